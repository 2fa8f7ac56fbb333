#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "dungeon/model/restore.hpp"

namespace dungeon::app::contest {

/// The games of a contest, in order. Several threads may ask at once.
class Schedule {
 public:
  /// With a secret, `like` only says what kind of game, and no game's number tells of another's.
  /// Without one it is the first, and the rest follow on. A world is the same game every time.
  Schedule(AnySession like, std::optional<std::string> secret)
      : like_{std::move(like)}, secret_{std::move(secret)} {}

  /// Counting from 0. Seeds that cannot be built are passed over.
  AnySession game(std::uint64_t index);

 private:
  std::uint64_t number_at(std::uint64_t index, const Deal& like);

  AnySession like_;
  std::optional<std::string> secret_;
  std::mutex mutex_;
  std::vector<std::uint64_t> numbers_;
  std::unordered_set<std::uint64_t> taken_;
  std::uint64_t draws_ = 0;
};

}  // namespace dungeon::app::contest
