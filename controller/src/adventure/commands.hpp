#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/command.hpp"
#include "adventure/engine.hpp"
#include "adventure/parsing/line_starts.hpp"

namespace dungeon::adventure {

/// The names that a command applies to here and now, or nothing if it does not apply.
using Offer = std::optional<std::vector<std::string>>;

struct Entry {
  /// Any of these starts it.
  std::vector<std::string> words;
  std::string usage;
  std::string summary;
  /// Without this, the grammar reads it.
  std::function<Command(const Engine& game, std::string_view rest)> read = {};
  /// Without this, the command always applies.
  std::function<Offer(const Engine& game)> offer = {};
};

/// The commands that `help` lists: the few verbs that any world can be played with, and whatever a
/// session or a program adds.
class CommandTable {
 public:
  struct Found {
    const Entry& command;
    /// The command's own words for those that were typed, which may be a synonym.
    std::string_view words;
    std::string_view rest;
  };

  CommandTable();
  // `help` refers to the table that it is in.
  CommandTable(const CommandTable&) = delete;
  CommandTable& operator=(const CommandTable&) = delete;

  /// A word that already has a meaning gets the new one.
  void add(Entry command);
  /// Returns false, and does nothing, if `word` starts no command.
  bool add_synonym(std::string_view synonym, std::string_view word);

  std::optional<Found> find(std::string_view line) const;
  /// The same, if the line starts with a synonym that was added.
  std::optional<Found> find_synonym(std::string_view line) const;
  /// All that can start a line, with the grammar's, in alphabetical order.
  const std::vector<std::string>& words() const;

 private:
  struct Start {
    std::size_t command;
    std::string words;
    bool is_synonym = false;
  };

  Command help(const Engine& game, std::string_view rest) const;

  std::vector<Entry> commands_;
  LineStarts<Start> starts_;
  bool has_synonyms_ = false;
  /// Empty until they are asked for.
  mutable std::vector<std::string> words_;
};

}  // namespace dungeon::adventure
