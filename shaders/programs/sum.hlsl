// Adds sub-frames together, for supersampling and motion blur.

Pixel pixelAt(Varyings given, Fragment fragment) {
  const Bits column = toBits(fragment.pixel.x - 0.5f);
  const Bits row = toBits(fragment.pixel.y - 0.5f);
  Real4 sum = colorAt(picture, column, row);
  if (draw.count > 1u) sum = sum + colorAt(secondPicture, column, row);
  if (draw.count > 2u) sum = sum + colorAt(thirdPicture, column, row);
  if (draw.count > 3u) sum = sum + colorAt(fourthPicture, column, row);
  return pixelWith(sum * draw.weight);
}
