#include "platform/standard_streams.h"

#include <cerrno>
#include <system_error>

#include "core/error.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace sward {

void printText(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

void say(std::string_view line) { std::fprintf(stderr, "%.*s\n", int(line.size()), line.data()); }

void flushStandardOutput() {
  if (std::fflush(stdout) != 0) {
    throw RunError("cannot write to standard output: " + std::generic_category().message(errno));
  }
  if (std::ferror(stdout) != 0) throw RunError("cannot write to standard output");
}

#ifdef _WIN32

// Windows's C library never gives the first three numbers to a file.
void reserveStandardStreams() {
  SetConsoleOutputCP(CP_UTF8);
  _setmode(_fileno(stdout), _O_BINARY);
}

std::FILE* standardStreamAt(const std::filesystem::path& /*path*/) { return nullptr; }

// Not _isatty, which takes NUL for a terminal.
bool isTerminal(std::FILE* stream) {
  DWORD mode = 0;
  return GetConsoleMode(GetStdHandle(stream == stdout ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE), &mode) != 0;
}

int terminalColumns() {
  CONSOLE_SCREEN_BUFFER_INFO screen{};
  return GetConsoleScreenBufferInfo(GetStdHandle(STD_ERROR_HANDLE), &screen) != 0 ? screen.dwSize.X : 80;
}

#else

void reserveStandardStreams() {
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // open() takes the lowest free number, and a folder can be neither read nor written.
    if (fcntl(stream, F_GETFD) < 0 && open("/", O_RDONLY) != stream) throw RunError("a standard stream is closed");
  }
}

std::FILE* standardStreamAt(const std::filesystem::path& path) {
  struct stat named{};
  if (stat(path.c_str(), &named) != 0) return nullptr;
  for (std::FILE* stream : {stdout, stderr}) {
    struct stat open{};
    if (fstat(fileno(stream), &open) == 0 && open.st_dev == named.st_dev && open.st_ino == named.st_ino) return stream;
  }
  return nullptr;
}

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

int terminalColumns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : 80;
}

#endif

}  // namespace sward
