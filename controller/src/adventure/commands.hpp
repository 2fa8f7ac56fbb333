#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/actions/command.hpp"
#include "adventure/engine.hpp"
#include "adventure/syntax/vocabulary.hpp"

namespace dungeon::adventure {

/// The names that a command applies to here and now, or nothing if it does not apply.
using Offer = std::optional<std::vector<std::string>>;

struct Entry {
  /// Any of these starts it. A world's phrase that starts with the first also answers to the rest.
  std::vector<std::string> words;
  std::string usage;
  std::string summary;
  /// Without this, the verb table reads it.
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
  /// All that can start a line, with the verb table's, in alphabetical order.
  std::vector<std::string> words() const;

 private:
  struct Start {
    std::size_t command;
    std::string words;
  };

  Command help(const Engine& game, std::string_view rest) const;

  std::vector<Entry> commands_;
  Vocabulary<Start> starts_;
};

}  // namespace dungeon::adventure
