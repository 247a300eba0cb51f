# Run by sward_embed: writes SOURCE, which defines FUNCTION to return the bytes of FILE.
file(READ ${FILE} bytes HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
file(WRITE ${SOURCE} "#include <cstdint>
#include <span>
namespace sward {
std::span<const uint8_t> ${FUNCTION}() {
  static const uint8_t bytes[] = {${bytes}};
  return bytes;
}
}
")
