#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "dungeon/controller/maze/commands.hpp"
#include "input/typed_input.hpp"
#include "maze/guidance_text.hpp"

namespace dungeon::maze {

/// Asks to be told something. `place` is what a hunt's board would show of one.
struct Enquiry {
  enum class About { look, inventory, help, map, place } about;
  Place place = {};
};
/// `cancel` drops a command's questions.
enum class Stop { cancel, quit };
struct EndOfInput {};
struct SaveAs {
  std::string name;
};
/// Picks up the treasure, if this gem is part of it.
struct NamedGem {
  Treasure kind;
};
/// Words that make no command, and what to tell the player.
struct Mistake {
  std::string text;
};
/// One of those that a program has added.
struct Added {
  std::size_t number;
};

struct Question {
  guidance::Asking words;
  /// The number that a word stands for.
  std::optional<int> (*read)(std::string_view word);
  /// Words that may come before the answer, as in "go to the north".
  std::span<const std::string_view> fillers = {};
};

/// The command is not whole yet.
struct OpenQuestion {
  const Question* question;
  /// The word just read, if it was no answer.
  std::optional<Typed> refused = {};
};

/// What the player has typed. Reading it has changed nothing.
using Reading = std::variant<Command, OpenQuestion, Enquiry, Stop, SaveAs, NamedGem, Mistake, Added,
                             EndOfInput>;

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
  /// The number that each question's answer stands for, in order.
  using Answers = std::array<int, 4>;

  struct Entry {
    std::vector<std::string> words;
    /// If empty, `help` leaves the command out.
    std::string help;
    /// What it means if it has no questions, and otherwise what makes that of the answers.
    Reading meaning;
    std::vector<const Question*> questions = {};
    Reading (*make)(const Answers&) = nullptr;
    Played needs = Played::any_dungeon;
  };

  /// Starts with the built-in commands.
  CommandTable();
  static const CommandTable& built_in();
  /// What a shot becomes if "from" follows its words.
  static const Entry& shot_from_afar();

  void add(Entry entry);
  /// Throws std::invalid_argument if `word` starts no command.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// Null if the word starts no command in such a game.
  const Entry* find(std::string_view word, Played played) const;
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  /// Takes a word from whichever command has it, and returns it as the table stores it.
  std::string release(std::string_view word);

  std::vector<Entry> entries_;
};

}  // namespace dungeon::maze
