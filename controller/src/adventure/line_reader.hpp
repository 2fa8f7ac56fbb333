#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/commands.hpp"
#include "adventure/engine.hpp"
#include "adventure/meaning.hpp"
#include "adventure/vocabulary.hpp"

namespace dungeon::adventure {

/// Decides what a line means in a game as it stands. Where it could mean two things, `quit` comes
/// first, then the world's phrases, then an exit's exact name, then the commands.
class LineReader {
 public:
  /// The game must outlive the reader.
  explicit LineReader(const Engine& game);

  Meaning read(std::string_view line) const;

  const Engine& game() const { return game_; }
  CommandTable& commands() { return commands_; }
  const CommandTable& commands() const { return commands_; }

 private:
  /// What a line means to a world with no phrases. `reworded` is the line after synonyms.
  Meaning read_plainly(std::string_view line, std::string_view reworded) const;
  std::string reword(std::string_view line) const;
  /// The ways in which the world might have phrased the line, nearest first.
  std::vector<std::string> phrasings(std::string_view line, const std::string& reworded,
                                     const Meaning& plain) const;
  /// The world's action that this phrase would start now, if any.
  std::optional<Action> phrase_action(std::string_view phrase) const;

  const Engine& game_;
  CommandTable commands_;
  Vocabulary<std::string_view> synonyms_;
};

}  // namespace dungeon::adventure
