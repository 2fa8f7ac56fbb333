// How a dungeon's session begins, and what can be proved of it from its start.

#include <algorithm>
#include <memory>
#include <stdexcept>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/dealing/seed_search.hpp"
#include "maze/solving/ways_to_end.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

std::optional<Error> fault_in(const PuzzleName& name) {
  if (std::ranges::find(all_levels, name.level) == all_levels.end()) {
    return Error{"there is no such level"};
  }
  if (std::ranges::find(all_puzzle_kinds, name.kind) == all_puzzle_kinds.end()) {
    return Error{"there is no such kind of puzzle"};
  }
  if (name.number == 0 && name != guided_hunt) {
    return Error{"puzzles are numbered from 1"};
  }
  if (name.date && daily_puzzle(*name.date, name.kind) != name) {
    return Error{"that level and number are not the puzzle of that date"};
  }
  return std::nullopt;
}

Expected<DungeonSession> session_without_seed(const maze::SharedLayout& layout,
                                              std::string_view drawing = {}) {
  // Hints count on there always being somewhere new to go.
  if (maze::ways_to_end(*layout, maze::Measure::moves).cost[layout->start] ==
      maze::WaysToEnd::cut_off) {
    return Error{"no way leads from this dungeon's start to its end"};
  }
  return session_in(
      layout, {.settings = layout->settings, .has_seed = false, .drawing = std::string{drawing}});
}

}  // namespace

DungeonSession session_in(const maze::SharedLayout& layout, const Deal& origin) {
  return SessionAccess::session_from<DungeonSession>(
      std::make_unique<DungeonState>(layout, origin));
}

Expected<DungeonSession> DungeonSession::start(const Deal& deal, const BuildProgress& progress) {
  if (const std::optional<Error> fault = deal.puzzle ? fault_in(*deal.puzzle) : std::nullopt) {
    return *fault;
  }
  if (!deal.drawing.empty()) {
    return from_drawing(deal.drawing);
  }
  if (!deal.has_seed) {
    return Error{"this dungeon has no seed, so only the program that built it can open it"};
  }
  if (deal.puzzle &&
      deal.settings != maze::kind_of(deal.puzzle->kind).settings_of(deal.puzzle->level)) {
    return Error{"those are not the settings of that puzzle's level"};
  }
  try {
    const maze::SharedLayout layout = maze::generate(deal, progress);
    // A hunt's hints and reviews count on there always being a next step.
    if (deal.is_hunt() && maze::hunt_kind().grade(layout).guess_free != Finding::yes) {
      return Error{"that seed's dungeon is no hunt"};
    }
    return session_in(layout, deal);
  } catch (const maze::ImpossibleSettings& impossible) {
    return Error{impossible.what()};
  }
}

Expected<DungeonSession> DungeonSession::deal(const DungeonSettings& settings,
                                              const BuildProgress& progress) {
  // Nine digits are few enough to read out to a friend.
  const std::uint64_t first_seed = GameRandomizer{}.below(1'000'000'000);
  try {
    const SeedSearch search = maze::find_seed(settings, first_seed);
    const Deal deal{settings, search.seed};
    DungeonSession session = session_in(maze::generate(deal, progress), deal);
    state_of(session).seed_search = search;
    return session;
  } catch (const maze::ImpossibleSettings& impossible) {
    return Error{impossible.what()};
  }
}

Expected<DungeonSession> DungeonSession::puzzle(const PuzzleName& name) {
  if (const std::optional<Error> fault = fault_in(name)) {
    return *fault;
  }
  return start(maze::kind_of(name.kind).deal(name));
}

DungeonSession DungeonSession::random_puzzle(Level level, PuzzleKind kind) {
  // Six digits are easy to pass on, and fall short of any day's number that is still to come.
  const auto number = static_cast<std::uint32_t>(GameRandomizer{}.below(999'999) + 1);
  return puzzle({level, number, std::nullopt, kind}).value();
}

Expected<DungeonSession> DungeonSession::from_model(const DungeonModel& model) {
  return session_without_seed(maze::ModelAccess::engine_of(model).shared_layout());
}

Expected<DungeonSession> DungeonSession::from_drawing(std::string_view drawing) {
  try {
    maze::Layout layout = *maze::read_drawing(drawing);
    // As in any dungeon, half the rolls escape. One seed for them makes each game the same.
    layout.escapes = std::uint64_t{0};
    return session_without_seed(std::make_shared<const maze::Layout>(std::move(layout)), drawing);
  } catch (const std::invalid_argument& misdrawn) {
    return Error{misdrawn.what()};
  }
}

DungeonSession DungeonSession::same_game() const {
  return session_in(state_of(*this).layout, origin());
}

Expected<DungeonSession> DungeonSession::new_game(const BuildProgress& progress) const {
  if (!origin().drawing.empty()) {
    return same_game();
  }
  return origin().puzzle ? random_puzzle(origin().puzzle->level, origin().puzzle->kind)
                         : deal(origin().settings, progress);
}

DungeonSolution DungeonSession::solve() const {
  return state_of(*this).kind().solve(state_of(*this).layout);
}

Judgement DungeonSession::judge() const {
  return state_of(*this).kind().judge(state_of(*this).layout);
}

Grading DungeonSession::grade() const {
  return state_of(*this).kind().grade(state_of(*this).layout);
}

}  // namespace dungeon
