#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "failure.hpp"
#include "system/descriptor.hpp"

namespace dungeon::app::contest {

struct CannotRun : Failure {
  CannotRun(const std::string& program, int error);

  std::string cause;
};

/// A program that runs in a process group of its own, with pipes for its standard streams and no
/// other file of ours. It is stopped when this is destroyed.
class ChildProcess {
 public:
  /// Throws CannotRun.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess() { stop(); }

  pid_t id() const { return id_; }
  /// "exited with code 3" or "was killed by signal 11 (...)". Nothing while it runs.
  std::optional<std::string> how_it_ended() const;
  /// Closes its pipes and kills its group. False if it runs on, as another user's process may.
  bool stop();

  // Our ends of the pipes, which never block.
  Descriptor input{-1};
  Descriptor output{-1};
  Descriptor errors{-1};

 private:
  pid_t id_ = 0;
  bool was_stopped_ = false;
};

}  // namespace dungeon::app::contest
