#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/actions/action_finder.hpp"
#include "adventure/actions/command.hpp"
#include "adventure/commands.hpp"
#include "adventure/engine.hpp"
#include "adventure/syntax/vocabulary.hpp"

namespace dungeon::adventure {

/// Decides what one command means in a game as it stands. Where it could mean two things, `quit`
/// comes first, then the world's phrase, then an exit's exact name, then the verb table.
class LineReader {
 public:
  /// The game must outlive the reader.
  explicit LineReader(const Engine& game);

  Command read(std::string_view line, const Pronouns& pronouns = {}) const;
  /// For a reading that has been made already: one of a list, or one that a question has settled.
  Command read(const Reading& reading) const;

  const Engine& game() const { return game_; }
  CommandTable& commands() { return commands_; }
  const CommandTable& commands() const { return commands_; }

 private:
  /// A line, in the forms in which it is tried.
  struct Wordings {
    std::string typed;
    /// After the world's synonyms.
    std::string reworded;
    /// With the first word of its command in `help`, if it has one.
    std::string usual = {};
  };

  Command read_as_it_is(std::string_view line, const Pronouns& pronouns) const;
  Command read_request(const Wordings& line, Command request) const;
  Command read_in_world(const Wordings& line, std::span<const Reading> readings) const;
  Command read_unanswered(const Wordings& line, std::span<const Reading> readings,
                          std::span<const std::string> phrases) const;

  /// Likeliest first.
  std::vector<Reading> readings_of(const Wordings& line, const Pronouns& pronouns) const;
  /// An action that the line spells out so plainly that no guess at a phrase may take it over.
  std::optional<Command> plain_action(const Wordings& line,
                                      std::span<const Reading> readings) const;

  std::string reword(std::string_view line) const;
  /// The world's action that this phrase would start now, if any.
  std::optional<Action> phrase_action(std::string_view phrase) const;

  const Engine& game_;
  CommandTable commands_;
  Vocabulary<std::string_view> synonyms_;
  ActionFinder actions_;
};

}  // namespace dungeon::adventure
