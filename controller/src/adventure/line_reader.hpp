#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/choosing/phrase_index.hpp"
#include "adventure/commands.hpp"

namespace dungeon::adventure {

/// A command whose words have been matched to the grammar and to what is at hand.
struct BoundLine {
  /// What it is word for word, which leaves nothing to choose.
  std::optional<Command> literal = {};
  /// The ways in which it was written: after a world's synonyms, as typed, and more plainly.
  std::vector<std::string> lines = {};
  /// The likeliest comes first.
  std::vector<Reading> readings = {};
};

/// Decides what one command means in a game as it stands: parsing/ matches it to the grammar,
/// binding/ finds its things and ranks its readings, and choosing/ settles on an action. Before
/// all that come `quit`, then the world's exact phrase, then an exit's name, then the commands that
/// a session or a program has added.
class LineReader {
 public:
  /// The game must outlive the reader.
  explicit LineReader(const Engine& game);

  BoundLine bind(std::string_view line, const Surroundings& here, const Pronouns& pronouns) const;
  Command decide(BoundLine line, const Surroundings& here) const;

  Command read(std::string_view line, const Pronouns& pronouns = {}) const;
  /// For a reading that has been made already: one of a list, or one that a question has settled.
  Command read(const Reading& reading) const;

  /// Whether the line could be a command by itself, and needs no more words.
  bool is_whole_command(const BoundLine& line) const;

  const Engine& game() const { return game_; }
  Surroundings surroundings() const { return Surroundings{game_, &all_items_}; }
  CommandTable& commands() { return commands_; }
  const CommandTable& commands() const { return commands_; }

 private:
  std::vector<std::string> with_synonyms(std::string_view typed) const;
  std::optional<Command> added_command(std::span<const std::string> lines) const;

  const Engine& game_;
  CommandTable commands_;
  LineStarts<std::string_view> synonyms_;
  PhraseIndex phrases_;
  mutable std::optional<NameFinder> all_items_;
};

}  // namespace dungeon::adventure
