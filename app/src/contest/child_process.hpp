#pragma once

#include <optional>
#include <string>
#include <vector>

#include <sys/types.h>

#include "system/descriptor.hpp"

namespace dungeon::app {

/// A program that runs in a process group of its own, with pipes for its standard streams and no
/// other file of ours. The group is killed when this is destroyed, or when a signal ends us.
/// There can be one at a time.
class ChildProcess {
 public:
  /// Throws a Failure if the command cannot be run.
  explicit ChildProcess(const std::vector<std::string>& command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  /// "exited with code 3" or "was killed by signal 11 (...)". Nothing while it runs.
  std::optional<std::string> how_it_ended() const;

  // Our ends of the pipes, which never block.
  Descriptor input{-1};
  Descriptor output{-1};
  Descriptor errors{-1};

 private:
  pid_t id_ = 0;
};

}  // namespace dungeon::app
