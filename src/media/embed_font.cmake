# Writes SOURCE, which holds the bytes of FONT.
file(READ ${FONT} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${SOURCE} "#include \"media/bytes.h\"
namespace sward {
ByteSpan embeddedFontBytes() {
  static const uint8_t bytes[] = {${bytes}};
  return bytes;
}
}
")
