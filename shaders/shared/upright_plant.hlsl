// What blades and cards share: a root, and a tip that the winds move.

struct Instance {
  Real3 root;
  Real3 tip;  // from the root
  Real2 side;
  Real sideRise;  // of the ground along a blade's side
  Real tint;
  Real blending;
  Real3 lighting;
};

Real3 tipOf(Plant plant) {
  return bentTip(xzOf(plant.root)) * (plant.height * draw.height * plant.size) +
         withHeight(swayOf(draw.sway, plant), 0.0f);
}
