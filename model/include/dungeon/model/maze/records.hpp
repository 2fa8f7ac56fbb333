#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/expected.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"

namespace dungeon {

/// All that is kept of one puzzle.
struct PuzzleRecord {
  Level level = Level::easy;
  std::uint32_t number = 1;
  std::uint32_t attempts = 0;
  /// The most that any attempt earned. 0 until it is solved.
  int stars = 0;
  /// Only a first attempt sets it, and not after a look at the whole map.
  std::optional<std::chrono::milliseconds> time = {};
  /// The day whose puzzle this is, if an attempt that counts for the streak solved it.
  std::optional<Date> daily = {};
  PuzzleKind kind = PuzzleKind::treasure;

  /// With its date, if it is some day's puzzle.
  PuzzleName name() const;
  bool operator==(const PuzzleRecord&) const = default;
};

struct RecordsSummary {
  struct OfLevel {
    std::size_t solved = 0;
    std::size_t with_three_stars = 0;
    std::optional<std::chrono::milliseconds> best_time = {};
  };

  /// Of treasure puzzles and of hunts, each in the order of `all_levels`.
  std::array<OfLevel, all_levels.size()> levels = {};
  std::array<OfLevel, all_levels.size()> hunt_levels = {};
  /// Days in a row with a daily of either kind. It stands until a whole day has been missed.
  std::size_t streak = 0;
  std::size_t longest_streak = 0;
};

/// When a game came on show, and when its latest step was taken.
struct PlayTimes {
  Moment opened;
  Moment now;
};

/// One player's puzzles. The front end stores the text, and tells the time.
class Records {
 public:
  /// The most that `read` takes.
  static constexpr std::size_t largest_text = std::size_t{16} * 1024 * 1024;

  /// The Error's kind is `too_new` for a later release's records, which are not damaged.
  static Expected<Records> read(std::string_view text);
  std::string text() const;
  /// The text, unless it is more than `read` would take back.
  Expected<std::string> text_to_store() const;

  /// Call this after each step of a game played by hand, on freshly read records, and before the
  /// session's new lines are stored: it notes in the session which attempt this is. True if the
  /// records have changed. A game that is no puzzle changes nothing.
  bool update(DungeonSession& session, const PlayTimes& times);
  /// Takes in a saved game as it stands, in case the records missed it. One that `update` has never
  /// seen was not played by hand, and changes nothing. True if the records have changed.
  bool enter(const DungeonSession& session);
  /// Keeps the best of both. Merging the same records again changes nothing.
  void merge(const Records& other);

  /// By kind, then by level, and then by number.
  const std::vector<PuzzleRecord>& puzzles() const { return puzzles_; }
  /// Null if it has not been attempted.
  const PuzzleRecord* find(const PuzzleName& name) const;
  RecordsSummary summary(const Date& today) const;

  bool operator==(const Records&) const = default;

 private:
  /// True if that changed anything.
  bool keep_best(const PuzzleRecord& record);
  /// Orders the list, and makes one record of all that are of the same puzzle.
  void tidy();

  std::vector<PuzzleRecord> puzzles_;
};

}  // namespace dungeon
