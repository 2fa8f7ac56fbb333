// How a dungeon's session begins, and what can be proved of it from its start.

#include <algorithm>
#include <limits>
#include <memory>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/kind.hpp"
#include "maze/solving/solver.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

std::optional<Fault> fault_in(const PuzzleName& name) {
  if (std::ranges::find(all_levels, name.level) == all_levels.end()) {
    return Fault::unknown_level;
  }
  if (std::ranges::find(all_puzzle_kinds, name.kind) == all_puzzle_kinds.end()) {
    return Fault::unknown_kind;
  }
  if (name.number == 0 && name != guided_hunt) {
    return Fault::no_such_puzzle;
  }
  if (name.date && daily_puzzle(*name.date, name.kind) != name) {
    return Fault::wrong_date;
  }
  return std::nullopt;
}

Expected<DungeonSession> session_without_seed(const maze::SharedLayout& layout,
                                              std::string_view drawing = {}) {
  // Hints count on there always being somewhere new to go.
  if (maze::ways_to_end(*layout, maze::Measure::moves).cost[layout->start] ==
      maze::WaysToEnd::cut_off) {
    return Error{Fault::no_way_to_end};
  }
  return session_in(
      layout, {.settings = layout->settings, .has_seed = false, .drawing = std::string{drawing}});
}

}  // namespace

DungeonSession session_in(const maze::SharedLayout& layout, const Deal& origin) {
  return SessionAccess::session_from<DungeonSession>(
      std::make_unique<DungeonState>(layout, origin));
}

Expected<DungeonSession> DungeonSession::start(const Deal& deal,
                                               const BuildProgress& progress) try {
  if (const std::optional<Fault> fault = deal.puzzle ? fault_in(*deal.puzzle) : std::nullopt) {
    return Error{*fault};
  }
  if (!deal.drawing.empty()) {
    return from_drawing(deal.drawing);
  }
  if (!deal.has_seed || (deal.puzzle && deal.settings != settings_of(*deal.puzzle))) {
    return Error{deal.has_seed ? Fault::wrong_settings : Fault::no_seed};
  }
  DungeonSession session = session_in(maze::generate(deal, progress), deal);
  // A hunt's hints and reviews count on there always being a next step.
  if (deal.is_hunt() && session.grade().guess_free != Finding::yes) {
    return Error{Fault::seed_is_no_hunt};
  }
  return session;
} catch (const Error& error) {
  return error;
}

Expected<DungeonSession> DungeonSession::deal(const DungeonSettings& settings,
                                              const BuildProgress& progress) try {
  // Nine digits are few enough to read out to a friend.
  const SeedSearch search = maze::find_seed(settings, GameRandomizer{}.below(1'000'000'000));
  DungeonSession session = start({settings, search.seed}, progress).value();
  state_of(session).seed_search = search;
  return session;
} catch (const Error& error) {
  return error;
}

Expected<DungeonSession> DungeonSession::puzzle(const PuzzleName& name) {
  const std::optional<Fault> fault = fault_in(name);
  return fault ? Error{*fault} : start(maze::deal_puzzle(name));
}

DungeonSession DungeonSession::random_puzzle(Level level, PuzzleKind kind) {
  // Six digits are easy to pass on, and fall short of any day's number that is still to come.
  const auto number = static_cast<std::uint32_t>(GameRandomizer{}.below(999'999) + 1);
  return puzzle({level, number, std::nullopt, kind}).value();
}

Expected<DungeonSession> DungeonSession::from_model(const DungeonModel& model) {
  return session_without_seed(maze::ModelAccess::engine_of(model).shared_layout());
}

Expected<DungeonSession> DungeonSession::from_drawing(std::string_view drawing) try {
  // As in any dungeon, half the rolls escape. One seed for them makes each game the same.
  maze::Layout layout = *maze::read_drawing(drawing);
  layout.escapes = std::uint64_t{0};
  return session_without_seed(std::make_shared<const maze::Layout>(std::move(layout)), drawing);
} catch (const Error& error) {
  return error;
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

DungeonSettings settings_of(const PuzzleName& name) {
  return maze::kind_of(name.kind).settings_of(name.level);
}

Expected<DungeonSession> start_game(const GameCode& code, const BuildProgress& progress) {
  if (const std::optional<PuzzleName>& puzzle = code.deal.puzzle) {
    return code.is_random ? DungeonSession::random_puzzle(puzzle->level, puzzle->kind)
                          : DungeonSession::puzzle(*puzzle);
  }
  return code.is_random ? DungeonSession::deal(code.deal.settings, progress)
                        : DungeonSession::start(code.deal, progress);
}

std::uint64_t game_number(const Deal& deal) {
  return deal.puzzle ? deal.puzzle->number : deal.seed;
}

std::uint64_t last_game_number(const Deal& like) {
  return like.puzzle ? std::numeric_limits<decltype(PuzzleName::number)>::max()
                     : std::numeric_limits<decltype(Deal::seed)>::max();
}

Expected<DungeonSession> numbered_game(const Deal& like, std::uint64_t number) try {
  if (!like.puzzle) {
    // Such games are wanted by the thousand.
    const Deal deal{like.settings, number};
    return session_in(std::make_shared<const maze::Layout>(maze::candidate(deal)), deal);
  }
  if (number == 0 || number > last_game_number(like)) {
    return Error{Fault::no_such_puzzle, number, last_game_number(like)};
  }
  return DungeonSession::puzzle({.level = like.puzzle->level,
                                 .number = static_cast<std::uint32_t>(number),
                                 .kind = like.puzzle->kind});
} catch (const Error& error) {
  return error;
}

Expected<DungeonSession> first_game_from(const Deal& like, std::uint64_t number) {
  constexpr std::uint64_t most_tried = 100;
  Expected<DungeonSession> first = numbered_game(like, number);
  for (std::uint64_t next = number + 1; !first && next != 0 && next - number < most_tried; ++next) {
    if (Expected<DungeonSession> game = numbered_game(like, next)) {
      return game;
    }
  }
  return first;
}

const std::optional<SeedSearch>& DungeonSession::seed_search() const {
  return state_of(*this).seed_search;
}

DungeonSolution DungeonSession::solve() const {
  return state_of(*this).kind.solve(state_of(*this).layout);
}

Judgement DungeonSession::judge() const {
  return state_of(*this).kind.judge(state_of(*this).layout);
}

Grading DungeonSession::grade() const {
  return state_of(*this).kind.grade(*state_of(*this).layout);
}

}  // namespace dungeon
