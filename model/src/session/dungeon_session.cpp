#include "dungeon/model/maze/dungeon_session.hpp"

#include <algorithm>
#include <limits>

#include "maze/building/generator.hpp"
#include "maze/dealing/seed_search.hpp"
#include "maze/deduction/chart.hpp"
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

/// Whether following it ends in its place, and not just next to it.
bool enters_its_place(const DungeonHint& hint) {
  if (hint.hunt) {
    return hint.hunt->kind == HuntStep::Kind::enter;
  }
  return std::holds_alternative<dungeon_action::Walk>(hint.action) &&
         hint.reason != HintReason::towards_shot && hint.reason != HintReason::towards_end &&
         hint.reason != HintReason::towards_gamble;
}

std::optional<Place> mark_in_the_way(const DungeonHint& hint, const DungeonState& state) {
  if (state.is_barred(hint.action)) {
    return state.entered_by(hint.action);
  }
  const bool is_marked = hint.place && is_deadly(state.mark_at(*hint.place));
  return is_marked && enters_its_place(hint) ? hint.place : std::nullopt;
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
  const maze::SharedLayout& layout = maze::ModelAccess::engine_of(model).shared_layout();
  // Hints count on there always being somewhere new to go.
  if (maze::ways_to_end(*layout, maze::Measure::moves).cost[layout->start] ==
      maze::WaysToEnd::cut_off) {
    return Error{"no way leads from this dungeon's start to its end"};
  }
  return session_in(layout, {.settings = layout->settings, .has_seed = false});
}

DungeonSession DungeonSession::same_game() const {
  return session_in(state_of(*this).layout, origin());
}

Expected<DungeonSession> DungeonSession::new_game(const BuildProgress& progress) const {
  return origin().puzzle ? random_puzzle(origin().puzzle->level, origin().puzzle->kind)
                         : deal(origin().settings, progress);
}

const Deal& DungeonSession::origin() const { return state_of(*this).origin(); }

const std::optional<SeedSearch>& DungeonSession::seed_search() const {
  return state_of(*this).seed_search;
}

const DungeonModel& DungeonSession::model() const { return state_of(*this).game().model(); }

Sight DungeonSession::observe() const { return state_of(*this).game().observe(); }

int DungeonSession::treasures_left() const { return state_of(*this).knowledge().treasures_left(); }

GoalProgress DungeonSession::goal() const { return state_of(*this).goal(); }

std::vector<DungeonAction> DungeonSession::legal_actions() const {
  const DungeonState& state = state_of(*this);
  std::vector<DungeonAction> actions = state.game().legal_actions();
  if (!state.marks().empty()) {
    std::erase_if(actions, [&](const DungeonAction& action) { return state.is_barred(action); });
  }
  return actions;
}

DungeonSession::Outcome DungeonSession::apply(const DungeonAction& action) {
  return state_of(*this).act(action);
}

std::optional<DungeonHint> DungeonSession::hint() {
  if (status() != Status::playing) {
    return std::nullopt;
  }
  DungeonState& state = state_of(*this);
  DungeonHint hint = state.kind().advise(state.game());
  // Exploring shuns a place that is marked as deadly, and would not say why.
  if (hint.hunt && hint.hunt->kind == HuntStep::Kind::explore && is_deadly(mark_at(*hint.place))) {
    hint.hunt->kind = HuntStep::Kind::enter;
  }
  hint.barred_by_mark = mark_in_the_way(hint, state);
  if (state.hunt_hint && state.hunt_hint->hunt == hint.hunt) {
    hint.stage =
        state.hunt_hint->stage == HintStage::clues ? HintStage::reasoning : HintStage::action;
    return state.hunt_hint = hint;
  }
  state.hunt_hint = hint.hunt ? std::optional{hint} : std::nullopt;
  if (!state.was_hinted_here()) {
    state.write(note::Hinted{});
  }
  return hint;
}

void DungeonSession::reveal_map() {
  if (!is_map_revealed()) {
    state_of(*this).write(note::MapRevealed{});
  }
}

bool DungeonSession::is_map_revealed() const { return state_of(*this).is_map_revealed(); }

bool DungeonSession::is_gamble(const DungeonAction& action) const {
  return state_of(*this).is_gamble(action);
}

bool DungeonSession::leaves_treasure_behind(const DungeonAction& action) const {
  const std::optional<Place> place = state_of(*this).entered_by(action);
  return place && leaves_treasure_behind(*place);
}

bool DungeonSession::leaves_treasure_behind(Place destination) const {
  const maze::Knowledge& known = state_of(*this).knowledge();
  return status() == Status::playing && known.treasures_left() > 0 && known.end() &&
         known.grid().place(*known.end()) == destination;
}

ArrowWay DungeonSession::arrow_way(const dungeon_action::Shoot& shot) const {
  return maze::arrow_way(state_of(*this).knowledge(), shot.direction, shot.distance);
}

std::optional<DeathReview> DungeonSession::death_review() const {
  return state_of(*this).death_review();
}

void DungeonSession::add_time(std::chrono::milliseconds played) {
  if (origin().puzzle && played.count() > 0) {
    constexpr std::chrono::milliseconds longest{std::numeric_limits<std::uint32_t>::max()};
    state_of(*this).write(
        note::TimePlayed{static_cast<std::uint32_t>(std::min(played, longest).count())});
  }
}

std::optional<PuzzleResult> DungeonSession::puzzle_result() const {
  return state_of(*this).puzzle_result();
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
