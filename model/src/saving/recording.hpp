#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <vector>

#include "saving/save_format.hpp"

namespace dungeon {

/// Every step of a game, kept in a few bytes each, so that any of its save's lines can be made at
/// any time.
class Recording {
 public:
  explicit Recording(SaveHeader header) : header_{std::move(header)} {}

  const Origin& origin() const { return header_.origin; }
  int version() const { return header_.version; }
  std::size_t length() const { return entries_.size() + 1; }
  std::uint64_t last_check() const;

  void add(const Step& step, std::uint64_t check);
  /// The header is line 0.
  std::string lines(std::size_t first, std::size_t most) const;

 private:
  struct Entry {
    std::size_t line_start;
    std::uint64_t check;
  };

  SaveHeader header_;
  /// A long game repeats a few steps, so each is spelt once.
  std::vector<std::string> line_starts_;
  std::map<Step, std::size_t> numbers_;
  std::deque<Entry> entries_;
};

}  // namespace dungeon
