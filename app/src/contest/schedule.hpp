#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <boost/uuid/name_generator_sha1.hpp>

#include "dungeon/model/maze/game_code.hpp"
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
  AnySession game(std::uint64_t index) {
    const auto* like = std::get_if<DungeonSession>(&like_);
    return like == nullptr || !like->origin().has_seed
               ? like_
               : numbered_game(like->origin(), number_at(index, like->origin())).value();
  }

 private:
  /// A spreadsheet shows a longer number rounded, and saves it so.
  static constexpr std::uint64_t last_secret_number = 99'999'999'999;

  /// The last 48 bits of the version 5 UUID of "DRAW:SECRET". That is SHA-1, which cannot be run
  /// backwards as the games' own generator can.
  static std::uint64_t secret_bits(const std::string& secret, std::uint64_t draw) {
    const boost::uuids::uuid hash = boost::uuids::name_generator_sha1{boost::uuids::uuid{}}(
        std::to_string(draw) + ':' + secret);
    std::uint64_t bits = 0;
    std::for_each(hash.end() - 6, hash.end(),
                  [&](std::uint8_t byte) { bits = (bits << 8) | byte; });
    return bits;
  }

  std::uint64_t number_at(std::uint64_t index, const Deal& like) {
    const std::uint64_t choices = std::min(last_game_number(like), last_secret_number);
    const std::scoped_lock lock{mutex_};
    while (numbers_.size() <= index) {
      const std::uint64_t next = numbers_.empty() ? game_number(like) : numbers_.back() + 1;
      std::uint64_t number = secret_ ? 1 + (secret_bits(*secret_, draws_++) % choices) : next;
      // Every puzzle can be dealt, and that is too slow to do twice or under the lock.
      if (!like.puzzle) {
        number = first_game_from(like, number).value().origin().seed;
      }
      if (taken_.insert(number).second || !secret_) {
        numbers_.push_back(number);
      }
    }
    return numbers_[index];
  }

  AnySession like_;
  std::optional<std::string> secret_;
  std::mutex mutex_;
  std::vector<std::uint64_t> numbers_;
  std::set<std::uint64_t> taken_;
  std::uint64_t draws_ = 0;
};

}  // namespace dungeon::app::contest
