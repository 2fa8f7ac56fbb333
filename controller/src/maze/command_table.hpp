#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "dungeon/controller/maze/commands.hpp"
#include "session/request.hpp"

namespace dungeon::maze {

/// What any console does by itself, without changing the game. `cancel` drops a question.
enum class ConsoleCommand { look, inventory, help, cancel, quit };

struct DrawMap {};
/// Tells what a hunt's board would show of a place.
struct Inspect {
  Place place;
};
struct SaveAs {
  std::string name;
};
/// The same, where it takes a session.
using SessionRequest = std::variant<DrawMap, Inspect, SaveAs>;

/// Picks up the treasure, if this gem is part of it.
struct NamedGem {
  Treasure kind;
};
/// Words that make no command, and what to tell the player.
struct Mistake {
  std::string text;
};

/// What the player has typed. Reading it has changed nothing.
using TypedCommand =
    std::variant<Command, ConsoleCommand, SessionRequest, NamedGem, Mistake, AddedCommand>;

struct Question {
  std::string_view text;
  /// What would answer it, for a player who typed something else.
  std::string_view choices;
  /// The number that a word stands for.
  std::optional<int> (*read)(std::string_view word);
  /// Words that may come before the answer, as in "go to the north".
  std::span<const std::string_view> fillers = {};
};

/// The questions that the reader must know by name.
namespace question {
extern const Question way_to_shoot;
extern const Question row;
}  // namespace question

std::optional<Move> direction_in(std::string_view word);
/// A place in one word: "2,1", or as a hunt names it, "b3".
std::optional<Place> place_in(std::string_view word);
std::optional<int> distance_in(std::string_view word);
bool is_cancel(std::string_view word);

/// What a console plays. Each has the commands of those before it.
enum class Played { any_dungeon, session, hunt };

/// The commands of a dungeon's console. Words match in any letter case, and each has one meaning:
/// the one it was given last. Adding a word that cannot be typed throws std::invalid_argument.
class CommandTable {
 public:
  static constexpr std::size_t most_questions = 4;
  /// The number that each question's answer stands for, in order.
  using Answers = std::array<int, most_questions>;

  struct Entry {
    std::vector<std::string> words;
    /// If empty, `help` leaves the command out.
    std::string help;
    std::vector<const Question*> questions;
    std::function<TypedCommand(const Answers&)> make;
    Played needs = Played::any_dungeon;
  };

  /// Starts with the built-in commands.
  CommandTable();
  static const CommandTable& built_in();

  /// Adds a command that asks nothing.
  void add(std::vector<std::string> words, std::string_view help, TypedCommand command,
           Played needs = Played::any_dungeon);
  /// Throws std::invalid_argument if `word` starts no command.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// Null if the word starts no command.
  const Entry* find(std::string_view word) const;
  /// What a shot becomes if "from" follows its words.
  static const Entry& shot_from_afar();
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  void add(Entry entry);
  /// Takes a word from whichever command has it, and returns it as the table stores it.
  std::string release(std::string_view word);

  std::vector<Entry> entries_;
};

}  // namespace dungeon::maze
