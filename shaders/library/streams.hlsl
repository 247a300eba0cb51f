// Every stream of random numbers. One key gives unrelated numbers in different streams, so a new use takes a new one.
// Changing a number changes the pictures of every seed.

// Of a plant's key.
CONSTANT uint kFirstPlaceStream = 0u;
CONSTANT uint kSecondPlaceStream = 1u;
CONSTANT uint kFacingStream = 2u;
CONSTANT uint kHeightStream = 3u;
CONSTANT uint kPhaseStream = 4u;
CONSTANT uint kTintStream = 5u;
CONSTANT uint kCoverStream = 7u;
CONSTANT uint kInDriftStream = 17u;
CONSTANT uint kLengthStream = 20u;
CONSTANT uint kDeadBladeStream = 22u;
CONSTANT uint kHeadStream = 23u;

// Of the key of a shell's cell.
CONSTANT uint kStrandPresenceStream = 0u;
CONSTANT uint kFirstStrandShapeStream = 1u;
CONSTANT uint kSecondStrandShapeStream = 2u;

// Of the key of a stroke on the painted card.
CONSTANT uint kStrokePlaceStream = 0u;
CONSTANT uint kStrokeWidthStream = 1u;
CONSTANT uint kStrokeLeanStream = 2u;

// Of a clump's key.
CONSTANT uint kClumpCenterStream = 16u;
CONSTANT uint kClumpHeightStream = 18u;
CONSTANT uint kClumpTintStream = 19u;
CONSTANT uint kClumpFacingStream = 21u;

// Of a pixel's key.
CONSTANT uint kDitherStream = 25u;

// Of noise. Where a count is given, so many streams follow from this one, an octave or a kind of plant each.
CONSTANT uint kTerrainStream = 6u;
CONSTANT uint kHillStreams = 8u;          // 3
CONSTANT uint kGustStreams = 11u;         // 2
CONSTANT uint kCloudShadowStreams = 13u;  // 2
CONSTANT uint kGrowthStreams = 26u;       // 3
CONSTANT uint kDriftStreams = 32u;        // 16
CONSTANT uint kCloudStreams = 48u;        // 6
CONSTANT uint kMottleStreams = 56u;       // 4
