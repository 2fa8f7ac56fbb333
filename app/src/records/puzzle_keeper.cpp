#include "records/puzzle_keeper.hpp"

#include <optional>
#include <utility>

#include <fmt/format.h>

#include "dungeon/model/restore.hpp"
#include "saves/autosaves.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

/// Only its first line is read unless it is a puzzle, since another game may be vast.
std::optional<DungeonSession> puzzle_saved_in(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  std::string start(1024, '\0');
  start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
  if (const std::optional<Deal> deal = deal_in_save(start); !deal || !deal->puzzle) {
    return std::nullopt;
  }
  file.clear();
  Expected<Restored> saved = restore(file.seekg(0));
  return saved ? std::optional{std::get<DungeonSession>(std::move(saved->game))} : std::nullopt;
}

}  // namespace

Records records_in_saves() {
  Records records;
  for (const std::string& path : autosaves::unfinished()) {
    if (const std::optional<DungeonSession> puzzle = puzzle_saved_in(path)) {
      records.enter(*puzzle);
    }
  }
  return records;
}

// A puzzle that is only looked at needs no save, so the time before its first step is added later.
void PuzzleKeeper::count_time() {
  if (saves_.has_a_step() && !session_.puzzle_result()->solved) {
    session_.add_time(stopwatch_.lap());
  }
}

void PuzzleKeeper::keep() {
  if (session_.save_length() != lines_seen_) {
    share_records(Patience::zero(), true);
    lines_seen_ = session_.save_length();
  }
  saves_.keep();
}

bool PuzzleKeeper::finish() {
  records_.enter(session_);
  return records_.puzzles().empty() || share_records(usual_patience, false);
}

bool PuzzleKeeper::share_records(Patience patience, bool has_stepped) {
  bool needs_update = has_stepped;
  // Even with no records to be had, the save must note the attempt at its first step.
  const auto update_once = [&] {
    if (std::exchange(needs_update, false)) {
      records_.update(session_, {opened_, now()});
    }
  };
  try {
    const Records stored = load_records(patience);
    records_.merge(stored);
    update_once();
    if (records_ != stored) {
      records_ = add_to_records(records_, patience);
    }
    has_complained_ = false;
    return true;
  } catch (const Failure& failure) {
    update_once();
    const bool will_soon_pass =
        has_stepped && dynamic_cast<const RecordsAreLocked*>(&failure) != nullptr;
    if (!will_soon_pass && !std::exchange(has_complained_, true)) {
      complain(fmt::format(
          "this puzzle is not going into your records: {}. They will take it from its save when "
          "they can",
          failure.what()));
    }
    return false;
  }
}

}  // namespace dungeon::app
