#pragma once

#include <cstdint>
#include <deque>
#include <string>

#include "saving/save_format.hpp"

namespace dungeon {

/// Every step of a game, kept in a few bytes each, so that any of its save's lines can be made at
/// any time.
class Recording {
 public:
  explicit Recording(SaveHeader header) : header_{std::move(header)}, last_check_{header_.check} {}

  const Origin& origin() const { return header_.origin; }
  int version() const { return header_.version; }
  std::size_t length() const { return entries_.size() + 1; }
  std::uint64_t last_check() const { return last_check_; }

  void add(const Step& step, std::uint64_t check);
  /// The header is line 0.
  std::string lines(std::size_t first, std::size_t most) const;

 private:
  struct Entry {
    std::uint64_t check;
    /// Where its step ends in `steps_`.
    std::ptrdiff_t end;
  };

  SaveHeader header_;
  std::uint64_t last_check_;
  /// For each step, whether it is grouped, and then its packed words. Most games are never saved,
  /// so no line is spelt until it is asked for.
  std::deque<char> steps_;
  std::deque<Entry> entries_;
};

}  // namespace dungeon
