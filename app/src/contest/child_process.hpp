#pragma once

#include <array>
#include <cerrno>
#include <chrono>
#include <csignal>
#include <cstring>
#include <optional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include "messages.hpp"
#include "system/files.hpp"

namespace dungeon::app::contest {

struct CannotRun {
  int error;
};

/// A program that runs in a process group of its own, with pipes for its standard streams and no
/// other file of ours. It is stopped when this is destroyed.
class ChildProcess {
 public:
  /// Throws CannotRun.
  explicit ChildProcess(const std::vector<std::string>& command) {
    // If whoever started us ignores this, the system would reap the child unasked.
    std::signal(SIGCHLD, SIG_DFL);
    const std::array streams{open_pipe(STDIN_FILENO, input), open_pipe(STDOUT_FILENO, output),
                             open_pipe(STDERR_FILENO, errors)};
    if (const int error = spawn(command, streams); error != 0) {
      throw CannotRun{error};
    }
  }
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { stop(); }

  pid_t id() const { return id_; }
  /// "exited with code 3" or "was killed by signal 11 (...)". Nothing while it runs.
  std::optional<std::string> how_it_ended() const {
    siginfo_t end{};
    if (::waitid(P_PID, static_cast<id_t>(id_), &end, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        end.si_pid == 0) {
      return std::nullopt;
    }
    return end.si_code == CLD_EXITED ? fmt::format("exited with code {}", end.si_status)
                                     : fmt::format("was killed by signal {} ({})", end.si_status,
                                                   ::strsignal(end.si_status));
  }

  /// Closes its pipes and kills its group. False if it runs on, as another user's process may.
  /// The child is reaped last, since until then no other process or group can be given its id.
  bool stop() {
    using namespace std::chrono_literals;
    if (std::exchange(was_stopped_, true)) {
      return true;
    }
    ::kill(-id_, SIGKILL);
    for (Descriptor* pipe : {&input, &output, &errors}) {
      *pipe = Descriptor{-1};
    }
    const auto deadline = std::chrono::steady_clock::now() + 1s;
    while (::waitpid(id_, nullptr, WNOHANG) == 0) {
      if (std::chrono::steady_clock::now() >= deadline) {
        // One that took the signal is as good as gone, however busy the machine is.
        return ::kill(id_, SIGKILL) == 0;
      }
      std::this_thread::sleep_for(1ms);
    }
    return true;
  }

  // Our ends of the pipes, which never block.
  Descriptor input{-1};
  Descriptor output{-1};
  Descriptor errors{-1};

 private:
  /// Returns the child's end of a new pipe, for one of its standard streams.
  static Descriptor open_pipe(int stream, Descriptor& our_end) {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) {
      fail("cannot make a pipe for the bot: {}", cause_of(errno));
    }
    const bool child_reads = stream == STDIN_FILENO;
    our_end = Descriptor{ends[child_reads ? 1 : 0]};
    ::fcntl(our_end.number(), F_SETFL, O_NONBLOCK);
    return Descriptor{ends[child_reads ? 0 : 1]};
  }

  /// Returns 0, or the errno that stopped it.
  int spawn(std::vector<std::string> command, const std::array<Descriptor, 3>& streams) {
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
    // The C library has one call for this only from glibc 2.34.
    for (const auto& open_file : std::filesystem::directory_iterator{"/proc/self/fd"}) {
      if (const int number = std::stoi(open_file.path().filename()); number >= stream) {
        ::posix_spawn_file_actions_addclose(&files, number);
      }
    }

    // A new session has no terminal to read or to signal, and its leader cannot leave the group.
    posix_spawnattr_t attributes;
    ::posix_spawnattr_init(&attributes);
    ::posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
    sigset_t every_signal;
    ::sigfillset(&every_signal);
    ::posix_spawnattr_setsigdefault(&attributes, &every_signal);
    const int error = ::posix_spawnp(&id_, words[0], &files, &attributes, words.data(), environ);

    ::posix_spawnattr_destroy(&attributes);
    ::posix_spawn_file_actions_destroy(&files);
    return error;
  }

  pid_t id_ = 0;
  bool was_stopped_ = false;
};

}  // namespace dungeon::app::contest
