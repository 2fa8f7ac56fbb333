#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/command.hpp"
#include "adventure/commands.hpp"
#include "adventure/engine.hpp"
#include "adventure/vocabulary.hpp"

namespace dungeon::adventure {

/// Decides what a line means in a game as it stands. Where it could mean two things, `quit` comes
/// first, then the world's phrases, then an exit's exact name, then the commands.
class LineReader {
 public:
  /// The game must outlive the reader.
  explicit LineReader(const Engine& game);

  Command read(std::string_view line) const;

  const Engine& game() const { return game_; }
  CommandTable& commands() { return commands_; }
  const CommandTable& commands() const { return commands_; }

 private:
  /// What a line means to a world with no phrases. `reworded` is the line after synonyms.
  Command read_plainly(std::string_view line, std::string_view reworded) const;
  /// "pick up the key" for "pick the key up". Any other line is left as it is.
  std::string with_verb_joined(std::string_view line) const;
  std::string reword(std::string_view line) const;
  /// The ways in which the world might have phrased the line, nearest first.
  std::vector<std::string> phrasings(std::string_view line, const std::string& reworded,
                                     const Command& plain) const;
  /// Whether a line is one of the world's verbs and something in sight, as in "kill candle". To say
  /// that it is not understood would teach the player that the verb is unknown.
  bool is_idle_attempt(std::string_view line) const;
  /// The world's action that this phrase would start now, if any.
  std::optional<Action> phrase_action(std::string_view phrase) const;

  const Engine& game_;
  CommandTable commands_;
  Vocabulary<std::string_view> synonyms_;
  /// The first word of each of the world's phrases.
  std::set<std::string> world_verbs_;
};

}  // namespace dungeon::adventure
