#include "records/puzzle_keeper.hpp"

#include <utility>

#include <fmt/format.h>

#include "failure.hpp"
#include "records/records_file.hpp"
#include "system/calendar.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

// A puzzle that is only looked at needs no save, so the time before its first step is added later.
void PuzzleKeeper::count_time() {
  if (session_.save_length() > 1 && !session_.puzzle_result()->solved) {
    session_.add_time(stopwatch_.lap());
  }
}

void PuzzleKeeper::keep() {
  if (session_.save_length() != lines_seen_) {
    update_records();
    lines_seen_ = session_.save_length();
  }
  saves_.keep();
}

const std::optional<Records>& PuzzleKeeper::finish() {
  if (failing_) {
    update_records();
  }
  return records_;
}

void PuzzleKeeper::update_records() {
  try {
    records_ = change_records([&](Records& records) { return records.update(session_, today()); });
    failing_ = false;
  } catch (const Failure& failure) {
    records_.reset();
    if (!std::exchange(failing_, true)) {
      complain(fmt::format("this puzzle is not going into your records: {}. Play goes on",
                           failure.what()));
    }
  }
}

}  // namespace dungeon::app
