#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

#include "saving/save_format.hpp"

namespace dungeon {

/// Every step of a game, kept in a few bytes each, so that any of its save's lines can be made at
/// any time.
class Recording {
 public:
  explicit Recording(SaveHeader header) : header_{std::move(header)}, last_check_{header_.check} {}

  const Origin& origin() const { return header_.origin; }
  int version() const { return header_.version; }
  std::size_t length() const { return steps_ + 1; }
  std::uint64_t last_check() const { return last_check_; }

  void add(const Step& step, std::uint64_t check);
  /// The header is line 0.
  std::string lines(std::size_t first, std::size_t most) const;

 private:
  static constexpr std::size_t steps_in_a_block = 1024;

  struct Entry {
    std::uint64_t check;
    /// Where its words end in its block.
    std::uint32_t end;
    bool is_grouped;
  };

  SaveHeader header_;
  std::uint64_t last_check_;
  std::size_t steps_ = 0;
  /// The packed words of the steps, in blocks, so that a long game is never copied as it grows.
  /// Most games are never saved, so no line is spelt until it is asked for.
  std::vector<std::string> blocks_;
  std::deque<Entry> entries_;
};

}  // namespace dungeon
