#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "contest/child_process.hpp"
#include "contest/referee.hpp"

namespace dungeon::app {

/// A bot that is a program, spoken to through pipes. Nothing that it does can keep us waiting past
/// the timeout, or fill our memory.
class BotProcess final : public contest::Bot {
 public:
  using Seconds = std::chrono::duration<double>;

  BotProcess(const std::vector<std::string>& command, Seconds timeout)
      : child_{command}, timeout_{timeout} {}

  std::variant<std::string, contest::Forfeit> ask(std::string_view answer) override;
  /// Gives it a moment to finish by itself.
  void dismiss(std::string_view last_answer) override;

  /// The start of what it wrote to its standard error, as lines that are safe to print.
  std::vector<std::string> remarks();

 private:
  /// Moves the bytes that can be moved without waiting.
  void exchange();
  void wait_a_little() const;

  ChildProcess child_;
  Seconds timeout_;
  std::string unsent_;
  std::string unread_;
  std::string remarks_;
};

}  // namespace dungeon::app
