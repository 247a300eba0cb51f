#include "process.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdio>
#include <fstream>
#include <system_error>
#include <utility>

#include "files.h"

namespace sward::bench {
namespace {

constexpr const char* kMessagesFile = "messages.txt";

volatile std::sig_atomic_t interrupted = 0;

int checked(int status, const char* call) {
  if (status < 0) throw std::system_error(errno, std::generic_category(), call);
  return status;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(const char* path, int flags) : number_(checked(open(path, flags | O_CLOEXEC, 0600), path)) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(number_); }

  int number() const { return number_; }

 private:
  int number_;
};

pid_t startProcess(Words words, const Descriptor& in, const Descriptor& out, const Descriptor& messages) {
  std::vector<char*> arguments;
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  const pid_t child = checked(fork(), "fork");
  if (child != 0) return child;
  if (dup2(in.number(), 0) >= 0 && dup2(out.number(), 1) >= 0 && dup2(messages.number(), 2) >= 0) {
    execvp(arguments[0], arguments.data());
  }
  std::perror(arguments[0]);
  _exit(127);
}

std::vector<pid_t> startPipeline(const Pipeline& pipeline) {
  const Descriptor messages(kMessagesFile, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND);
  Descriptor in("/dev/null", O_RDONLY);
  std::vector<pid_t> children;
  for (size_t index = 0; index + 1 < pipeline.size(); ++index) {
    std::array<int, 2> ends{};
    checked(pipe2(ends.data(), O_CLOEXEC), "pipe");
    children.push_back(startProcess(pipeline[index], in, Descriptor(ends[1]), messages));
    in = Descriptor(ends[0]);
  }
  children.push_back(startProcess(pipeline.back(), in, Descriptor("/dev/null", O_WRONLY), messages));
  return children;
}

double secondsOf(const timeval& time) { return double(time.tv_sec) + double(time.tv_usec) * 1e-6; }

}  // namespace

void catchInterrupts() {
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int) { interrupted = 1; });
}

Usage runPipeline(const Pipeline& pipeline, int exitCode) {
  const auto start = std::chrono::steady_clock::now();
  const std::vector<pid_t> children = startPipeline(pipeline);
  Usage usage;
  std::string failure;
  for (size_t index = 0; index < children.size(); ++index) {
    int status = 0;
    rusage used{};
    checked(wait4(children[index], &status, 0, &used), "wait4");
    usage.cpuSeconds += secondsOf(used.ru_utime) + secondsOf(used.ru_stime);
    usage.peakBytes += double(used.ru_maxrss) * 1024;
    const int code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    if (code != exitCode) failure = fmt::format("{} ended with {}", pipeline[index][0], code);
  }
  usage.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  if (interrupted != 0) throw Interrupted{};
  usage.messages = readText(kMessagesFile);
  if (!failure.empty()) throw std::runtime_error(failure + ": " + usage.messages);
  return usage;
}

int coreCount() {
  cpu_set_t cores;
  checked(sched_getaffinity(0, sizeof cores, &cores), "sched_getaffinity");
  return CPU_COUNT(&cores);
}

std::string processorName() {
  std::ifstream facts("/proc/cpuinfo");
  for (std::string line; std::getline(facts, line);) {
    if (line.starts_with("model name")) return line.substr(std::min(line.size(), line.find(':') + 2));
  }
  return "an unnamed processor";
}

}  // namespace sward::bench
