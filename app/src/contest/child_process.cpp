#include "contest/child_process.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "failure.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

constexpr std::array signals_that_end_us{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

/// 0 if there is none.
std::atomic<pid_t> running_group = 0;

void kill_running_group() {
  if (const pid_t group = running_group.exchange(0); group > 0) {
    ::kill(-group, SIGKILL);
  }
}

/// Ctrl-C does not reach a group of its own, which would otherwise outlive us.
void take_the_group_with_us() {
  for (const int number : signals_that_end_us) {
    const auto before = std::signal(number, [](int caught) {
      kill_running_group();
      std::signal(caught, SIG_DFL);
      std::raise(caught);
    });
    if (before == SIG_IGN) {
      std::signal(number, SIG_IGN);
    }
  }
}

/// Returns the child's end of a new pipe, for one of its standard streams.
Descriptor open_pipe(int stream, Descriptor& our_end) {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
    throw Failure{"cannot make a pipe for the bot: " + cause_of(errno)};
  }
  const bool child_reads = stream == STDIN_FILENO;
  our_end = Descriptor{ends[child_reads ? 1 : 0]};
  ::fcntl(our_end.number(), F_SETFL, O_NONBLOCK);
  return Descriptor{ends[child_reads ? 0 : 1]};
}

/// Returns 0, or the errno that stopped it.
int spawn(pid_t& id, std::vector<std::string> command, const std::array<Descriptor, 3>& streams) {
  std::vector<char*> words;
  words.reserve(command.size() + 1);
  for (std::string& word : command) {
    words.push_back(word.data());
  }
  words.push_back(nullptr);

  posix_spawn_file_actions_t files;
  ::posix_spawn_file_actions_init(&files);
  int stream = 0;
  for (const Descriptor& end : streams) {
    ::posix_spawn_file_actions_adddup2(&files, end.number(), stream++);
  }
  ::posix_spawn_file_actions_addclosefrom_np(&files, stream);

  // A new session has no terminal to read or to signal, and its leader cannot leave the group.
  posix_spawnattr_t attributes;
  ::posix_spawnattr_init(&attributes);
  ::posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK);
  sigset_t every_signal;
  ::sigfillset(&every_signal);
  ::posix_spawnattr_setsigdefault(&attributes, &every_signal);

  // Held, so that no signal comes between the group's start and our knowing of it.
  sigset_t held_before;
  ::pthread_sigmask(SIG_BLOCK, &every_signal, &held_before);
  ::posix_spawnattr_setsigmask(&attributes, &held_before);
  const int error = ::posix_spawnp(&id, words[0], &files, &attributes, words.data(), environ);
  running_group = error == 0 ? id : 0;
  ::pthread_sigmask(SIG_SETMASK, &held_before, nullptr);

  ::posix_spawnattr_destroy(&attributes);
  ::posix_spawn_file_actions_destroy(&files);
  return error;
}

}  // namespace

ChildProcess::ChildProcess(const std::vector<std::string>& command) {
  take_the_group_with_us();
  // If whoever started us ignores this, the system would reap the child unasked.
  std::signal(SIGCHLD, SIG_DFL);
  const std::array streams{open_pipe(STDIN_FILENO, input), open_pipe(STDOUT_FILENO, output),
                           open_pipe(STDERR_FILENO, errors)};
  if (const int error = spawn(id_, command, streams); error != 0) {
    throw Failure{fmt::format("cannot run {}: {}; name a program, as in: -- python3 bot.py",
                              text::in_quotes(command.front()), cause_of(error))};
  }
}

// The child is reaped last, since until then no other process or group can be given its id.
ChildProcess::~ChildProcess() {
  kill_running_group();
  while (::waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<std::string> ChildProcess::how_it_ended() const {
  siginfo_t end{};
  if (::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT) != 0 ||
      end.si_pid == 0) {
    return std::nullopt;
  }
  return end.si_code == CLD_EXITED ? fmt::format("exited with code {}", end.si_status)
                                   : fmt::format("was killed by signal {} ({})", end.si_status,
                                                 ::strsignal(end.si_status));
}

}  // namespace dungeon::app
