#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "adventure/parsing/words.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {

/// Gives meanings to runs of words, and finds the longest run that a line starts with.
template <class Value>
class LineStarts {
 public:
  struct Found {
    const Value& value;
    /// What follows the words, as it was typed.
    std::string_view rest;
  };

  void define(std::string_view words, Value value) {
    entries_.insert_or_assign(text::fold(words), std::move(value));
  }

  /// Words are compared folded, and the line's last may have a full stop after it.
  std::optional<Found> find(std::string_view line) const {
    std::optional<Found> longest;
    std::string words;
    for (line = text::trim(line); !line.empty() && any_starts_with(words); words += ' ') {
      words += text::fold(pop_word(line));
      auto entry = entries_.find(words);
      if (entry == entries_.end() && line.empty()) {
        entry = entries_.find(without_end_marks(words));
      }
      if (entry != entries_.end()) {
        longest.emplace(Found{entry->second, line});
      }
    }
    return longest;
  }

  /// In alphabetical order.
  const auto& entries() const { return entries_; }

 private:
  bool any_starts_with(const std::string& words) const {
    const auto next = entries_.lower_bound(words);
    return next != entries_.end() && next->first.starts_with(words);
  }

  std::map<std::string, Value, std::less<>> entries_;
};

}  // namespace dungeon::adventure
