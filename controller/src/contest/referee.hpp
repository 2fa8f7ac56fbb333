#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <variant>

#include "contest/score.hpp"

// The rules of a contest. docs/teaching.md states them for the contestants.
namespace dungeon::contest {

inline constexpr std::uint64_t usual_games = 100;
inline constexpr std::uint64_t usual_max_turns = 1000;
inline constexpr std::chrono::seconds usual_timeout{5};
/// A bot floods if it writes more than this ahead of the game, or in one line.
inline constexpr std::size_t most_unread_bytes = std::size_t{64} * 1024;
/// A bot talks nonsense if this many lines in a row are no command that it may give.
inline constexpr int most_senseless_lines = 10;

/// Why a bot gave no line.
struct Forfeit {
  Ending ending = Ending::crashed;
  std::string cause;
};

/// The player of one game. It is sent only the lines of docs/json-protocol.md.
class Bot {
 public:
  Bot() = default;
  Bot(const Bot&) = delete;
  Bot& operator=(const Bot&) = delete;
  virtual ~Bot() = default;

  virtual std::variant<std::string, Forfeit> ask(std::string_view answer) = 0;
  /// Hears how the game ended, unless it forfeited.
  virtual void dismiss(std::string_view last_answer) = 0;
};

/// Has the bot play a new game, unaided. The game is left as it ended, to be saved.
Score referee(AnySession& game, Bot& bot, std::uint64_t max_turns);

}  // namespace dungeon::contest
