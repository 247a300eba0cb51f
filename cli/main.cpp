#include <fmt/format.h>

#include <new>

#include "command_line.h"
#include "commands.h"
#include "core/error.h"
#include "core/path.h"
#include "platform/interrupt.h"
#include "platform/standard_streams.h"

namespace sward::cli {
namespace {

int fail(int exitCode, const char* message) {
  say(message);
  return exitCode;
}

int runProgram(const std::vector<std::string>& arguments) {
  try {
    reserveStandardStreams();
    const std::vector<Command> commands = allCommands();
    const Command* command = parseCommandLine(commands, arguments);
    const int exitCode = command != nullptr ? command->run() : kExitSuccess;
    flushStandardOutput();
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
  std::vector<std::string> arguments;
  for (int index = 1; index < count; ++index) arguments.push_back(sward::utf8(words[index]));
  return sward::cli::runProgram(arguments);
}
#else
int main(int count, char** words) { return sward::cli::runProgram({words + 1, words + count}); }
#endif
