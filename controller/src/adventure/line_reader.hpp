#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "adventure/choosing/attempt.hpp"
#include "text/names.hpp"

namespace dungeon::adventure {

/// All the words of one game, indexed once. The game must outlive it.
struct Dictionary {
  explicit Dictionary(const State& state, CommandTable table = {});

  const State& game;
  CommandTable commands;
  std::map<std::string, std::string_view, std::less<>> synonyms;
  /// "n", "north" and so on, each with its point, but for those that the world gives a use.
  std::unordered_map<std::string_view, std::string_view> compass_words;
  // Each is made on first use.
  mutable std::optional<ItemNames> names;
  mutable std::optional<PhraseIndex> phrases;
};

/// The entry for the longest run of words that a line starts with, or null. They are compared
/// folded, and the line's last may have a full stop after it. The line loses them.
template <class Value>
const Value* pop_start(const std::map<std::string, Value, std::less<>>& starts,
                       std::string_view& line) {
  const Value* longest = nullptr;
  std::string words;
  for (std::string_view rest = line; !rest.empty(); words += ' ') {
    const auto next = starts.lower_bound(words);
    if (next == starts.end() || !next->first.starts_with(words)) {
      break;
    }
    words += text::fold(pop_word(rest));
    auto entry = starts.find(words);
    entry = entry == starts.end() && rest.empty() ? starts.find(without_end_marks(words)) : entry;
    if (entry != starts.end()) {
      longest = &entry->second;
      line = rest;
    }
  }
  return longest;
}

/// A command whose words have been matched to the grammar and to what is at hand.
struct BoundLine {
  /// What it is word for word, which leaves nothing to choose.
  std::optional<Command> literal = {};
  /// The ways in which it was written: after a world's synonyms, as typed, and more plainly.
  std::vector<std::string> lines = {};
  /// The likeliest comes first.
  std::vector<Reading> readings = {};
};

inline const Pronouns no_pronouns;

/// Decides what lines mean in a game as it stands: parsing/ matches a command to the grammar,
/// binding/ finds its things and ranks its readings, and choosing/ settles on an action. Before all
/// that come `quit`, then the world's exact phrase, then an exit's name, then the commands that a
/// session or a program has added. The game must not change while it is in use.
class LineReader {
 public:
  explicit LineReader(const Dictionary& words, const Pronouns& pronouns = no_pronouns)
      : words_{words}, pronouns_{pronouns} {}

  const Surroundings& here() const { return here_; }
  BoundLine bind(std::string_view line) const;
  Command decide(BoundLine&& line) const;
  Command read(std::string_view line) const { return decide(bind(line)); }
  /// For a reading that was made earlier: one of a list, or one that a question has settled.
  Command read(Reading reading) const;
  /// Reads a line as far as its first command goes. A full stop, "then", a comma or "and" ends one,
  /// unless it is a part of a name, a list, a phrase or a speech. `cut` gets the command and the
  /// rest, which cannot be read until that has been carried out.
  Command read_first(std::string_view line, Break& cut) const;
  bool starts_with_command(std::string_view line) const {
    return pop_start(words_.commands.starts, line) != nullptr;
  }

  /// A printable line that reads back as an action which the game accepts: the plain spelling,
  /// else one that tells namesakes apart, and else the reserved one, which nothing can hide.
  std::string spell(const ResolvedAction& action);
  /// One that the game would refuse gets its plain spelling.
  std::string spell(const Action& action);

  struct Correction {
    std::string line;
    /// The word was no slip, but a part of just one longer word: "flash" for "flashlight".
    bool completes_word = false;
  };
  /// The command with one word put right, if it then makes sense.
  std::optional<Correction> correction_for(std::string_view typed) const;
  /// The command with its unknown word replaced, as `oops` asks. Nothing if it has none.
  std::optional<std::string> with_word_replaced(std::string_view typed,
                                                std::string_view word) const;

 private:
  std::vector<std::string> with_synonyms(std::string_view typed) const;
  std::optional<Command> added_command(std::span<const std::string> lines) const;
  Found reply_meant(const BoundLine& line) const;
  /// Whether the line could be a command by itself, and needs no more words.
  bool is_whole_command(const BoundLine& line) const;
  std::vector<Word> unknown_words(std::string_view typed) const;
  bool makes_sense(std::string_view line) const;

  const Dictionary& words_;
  const Pronouns& pronouns_;
  const State& game_ = words_.game;
  Surroundings here_{game_, words_.names};
  /// A heap of namesakes shares one plain spelling, and reading that costs the whole heap.
  std::map<std::string, Found> spellings_read_;
};

}  // namespace dungeon::adventure
