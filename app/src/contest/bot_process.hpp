#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "contest/child_process.hpp"
#include "contest/score.hpp"

namespace dungeon::app::contest {

using Seconds = std::chrono::duration<double>;

/// Why a bot plays no further.
struct Forfeit {
  Ending ending = Ending::crashed;
  std::string cause;
};

/// A bot, spoken to through pipes. Nothing that it does can keep us waiting past the timeout, or
/// fill our memory.
class BotProcess {
 public:
  BotProcess(const std::vector<std::string>& command, Seconds timeout)
      : child_{command}, timeout_{timeout} {}

  /// Sends a line of docs/json-protocol.md, and waits for the bot's. Throws if we are interrupted.
  std::variant<std::string, Forfeit> ask(std::string_view answer);
  /// Tells it how the game ended, and gives it a moment to finish by itself.
  void dismiss(std::string_view last_answer);
  /// Stops it. Returns the start of what it said aside, as lines that are safe to print.
  std::vector<std::string> finish();

 private:
  /// Moves the bytes that can be moved without waiting.
  void exchange();
  void send();
  bool has_read_anything() const;
  void wait_a_little() const;

  ChildProcess child_;
  Seconds timeout_;
  std::string unsent_;
  std::size_t bytes_sent_ = 0;
  std::string unread_;
  std::string remarks_;
  /// Until a bot reads, it may yet say that all it has written so far was no command.
  bool is_starting_ = true;
  bool has_marked_its_start_ = false;
};

}  // namespace dungeon::app::contest
