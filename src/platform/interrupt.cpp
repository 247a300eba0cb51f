#include "platform/interrupt.h"

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <thread>

#include "platform/whole_file.h"

#ifdef _WIN32
#include <windows.h>
#endif

namespace sward {
namespace {

constexpr std::chrono::seconds kTimeToUnwind{1};

std::atomic<int> caughtSignal{0};

// Runs on a thread of its own. The job may be stuck in a stalled pipe or a huge frame.
[[noreturn]] void stopFor(int signal) {
  caughtSignal = signal;
  std::this_thread::sleep_for(kTimeToUnwind);
  abandonTemporaries();
  std::_Exit(Interrupted(signal).exitCode);
}

#ifdef _WIN32
BOOL WINAPI onConsoleEvent(DWORD event) { stopFor(event <= CTRL_BREAK_EVENT ? SIGINT : SIGTERM); }
#endif

}  // namespace

Interrupted::Interrupted(int signal)
    : std::runtime_error(signal == SIGINT ? "interrupted" : "terminated"), exitCode(128 + signal) {}

void watchForInterrupts() {
#ifdef _WIN32
  SetConsoleCtrlHandler(onConsoleEvent, TRUE);
#else
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  sigset_t watched;
  sigemptyset(&watched);
  sigaddset(&watched, SIGINT);
  sigaddset(&watched, SIGTERM);
  // Under nohup it is ignored, and must stay so.
  struct sigaction hangUp{};
  if (sigaction(SIGHUP, nullptr, &hangUp) == 0 && hangUp.sa_handler != SIG_IGN) sigaddset(&watched, SIGHUP);
  pthread_sigmask(SIG_BLOCK, &watched, nullptr);
  std::thread([watched] {
    int signal = 0;
    if (sigwait(&watched, &signal) == 0) stopFor(signal);
  }).detach();
#endif
}

bool interrupted() { return caughtSignal != 0; }

void throwIfInterrupted() {
  if (interrupted()) throw Interrupted(caughtSignal);
}

}  // namespace sward
