#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <new>
#include <system_error>

#include "command_line.h"
#include "commands.h"
#include "core/error.h"
#include "core/path.h"
#include "job/interrupt.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

namespace sward::cli {
namespace {

int fail(int exitCode, const char* message) {
  std::fprintf(stderr, "%s\n", message);
  return exitCode;
}

int runProgram(const std::vector<std::string>& arguments) {
  try {
    const std::vector<Command> commands = allCommands();
    const Command* command = parseCommandLine(commands, arguments);
    const int exitCode = command != nullptr ? command->run() : kExitSuccess;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw RunError("cannot write to standard output: " + std::generic_category().message(errno));
    }
    return exitCode;
  } catch (const InputError& error) {
    return fail(kExitBadInput, error.what());
  } catch (const Interrupted& interrupt) {
    return fail(interrupt.exitCode, interrupt.what());
  } catch (const std::bad_alloc&) {
    return fail(kExitRunFailed, "out of memory");
  } catch (const std::exception& error) {
    return fail(kExitRunFailed, error.what());
  }
}

}  // namespace
}  // namespace sward::cli

#ifdef _WIN32
int wmain(int count, wchar_t** words) {
  SetConsoleOutputCP(CP_UTF8);
  _setmode(_fileno(stdout), _O_BINARY);
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(sward::utf8(words[index]));
  return sward::cli::runProgram(arguments);
}
#else
int main(int count, char** words) { return sward::cli::runProgram({words + 1, words + count}); }
#endif
