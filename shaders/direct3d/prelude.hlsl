// What Direct3D spells its own way.
#define PIXEL_STAGE 1
#define LOOP [loop]
#define choose(mask, yes, no) ((mask) ? (yes) : (no))
#define wordAt(words, index) words.Load(int(index))
#define colorAt(image, column, row) image.Load(int3(column, row, 0))
