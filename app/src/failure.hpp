#pragma once

#include <stdexcept>
#include <string>

namespace dungeon::app {

enum class ExitCode { done = 0, answer_is_no = 1, bad_input = 2, undecided = 3 };

/// Ends the program. The message names the value, the cause and what would work; `main` prints it.
class Failure : public std::runtime_error {
 public:
  explicit Failure(const std::string& message, ExitCode code = ExitCode::bad_input)
      : std::runtime_error{message}, code_{code} {}

  ExitCode code() const { return code_; }

 private:
  ExitCode code_;
};

}  // namespace dungeon::app
