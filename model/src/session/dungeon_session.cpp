// A dungeon's session in play: its actions, its hints, and the tallies of its result.

#include "dungeon/model/maze/dungeon_session.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "maze/hunt/board.hpp"
#include "overloaded.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

int stars_for(const PuzzleResult& result) {
  if (!result.solved) {
    return 0;
  }
  if (result.hints > 0 || result.saw_map) {
    return 1;
  }
  return result.first_attempt && result.gambles == 0 && result.deaths == 0 ? 3 : 2;
}

Hazard hazard_in(const DungeonEvent& loss) {
  if (std::holds_alternative<dungeon_event::TooFewArrows>(loss)) {
    return Hazard::miss;
  }
  return std::holds_alternative<dungeon_event::Fell>(loss) ? Hazard::pit : Hazard::otyugh;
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

/// Nothing unless the action is a move through an open exit.
std::optional<Place> entered_by(const DungeonAction& action, const DungeonState& state) {
  const maze::Knowledge& known = state.knowledge();
  const auto* walk = std::get_if<dungeon_action::Walk>(&action);
  if (walk == nullptr || state.status() != Status::playing || !known.has_exit(walk->direction)) {
    return std::nullopt;
  }
  return known.grid().place(known.next_door(walk->direction));
}

/// Whether the player's own mark bars the action.
bool is_barred(const DungeonAction& action, const DungeonState& state) {
  const std::optional<Place> place = state.marks.empty() ? std::nullopt : entered_by(action, state);
  return place && state.marks.contains(*place) && is_deadly(state.marks.at(*place));
}

void note_kill(maze::Index lair, DungeonState& state) {
  const maze::hunt::Board board{state.knowledge()};
  // Its cave is safe now, and a mark left on it would bar the way.
  state.marks.erase(board.grid().place(lair));
  const KillStyle style =
      std::exchange(state.next_kill, std::nullopt)
          .value_or(board.is_crooked(lair) ? KillStyle::crooked : KillStyle::straight);
  // To undo a kill and make it again takes back no hint and no miss.
  const auto number = static_cast<std::size_t>(board.slain.size());
  state.kills.resize(std::max(state.kills.size(), number));
  KillStyle& kept = state.kills[number - 1];
  kept = kept >= KillStyle::hinted ? std::max(kept, style) : style;
}

}  // namespace

DungeonSession::Outcome DungeonState::act(const DungeonAction& action, bool is_grouped) {
  if (is_barred(action, *this)) {
    return {false, {dungeon_event::Refused{Refusal::marked_as_deadly}}};
  }
  // Only a puzzle's result tells of gambles, so other games are spared the proof.
  gambles += origin().puzzle && status() == Status::playing && kind.is_gamble(knowledge(), action)
                 ? 1U
                 : 0U;
  maze::Game::Turn turn = perform(action, is_grouped);
  const maze::Game::Change& change = turn.changes.back();
  played_on_with_map = played_on_with_map || (turn.accepted && is_map_revealed);
  if (turn.accepted && status() == Status::lost) {
    ++deaths;
    next_kill = KillStyle::after_a_miss;
    last_death = {action, hazard_in(turn.events.back()), change};
  } else if (turn.accepted && change.in_knowledge.killed && origin().is_hunt()) {
    note_kill(change.in_dungeon.at, *this);
  }
  return {turn.accepted, std::move(turn.events)};
}

void DungeonState::write(const Note& note) {
  const Overloaded take_in{
      [&](note::Marked marked) {
        marks[marked.place] = marked.mark;
        if (marked.mark == Mark::none) {
          marks.erase(marked.place);
        }
      },
      [&](note::Hinted) {
        count_hint();
        next_kill = next_kill.value_or(KillStyle::hinted);
      },
      [&](note::MapRevealed) { is_map_revealed = true; },
      [&](note::TimePlayed played) { time += std::chrono::milliseconds{played.milliseconds}; },
      [&](const note::Attempt& latest) { attempt = latest; }};
  std::visit(take_in, note);
  record(step_for(note));
}

const Deal& DungeonSession::origin() const { return state_of(*this).origin(); }
const DungeonModel& DungeonSession::model() const { return state_of(*this).game().model(); }
Sight DungeonSession::observe() const { return state_of(*this).game().observe(); }
int DungeonSession::treasures_left() const { return state_of(*this).knowledge().treasures_left(); }
bool DungeonSession::is_map_revealed() const { return state_of(*this).is_map_revealed; }

GoalProgress DungeonSession::goal() const {
  return state_of(*this).kind.goal(state_of(*this).knowledge());
}

std::vector<DungeonAction> DungeonSession::legal_actions() const {
  const DungeonState& state = state_of(*this);
  std::vector<DungeonAction> actions = state.game().legal_actions();
  if (!state.marks.empty()) {
    std::erase_if(actions, [&](const DungeonAction& action) { return is_barred(action, state); });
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
  DungeonHint hint = state.kind.advise(state.knowledge());
  // Exploring shuns a place that is marked as deadly, and would not say why.
  if (hint.hunt && hint.hunt->kind == HuntStep::Kind::explore && is_deadly(mark_at(*hint.place))) {
    hint.hunt->kind = HuntStep::Kind::enter;
  }
  if (is_barred(hint.action, state)) {
    hint.barred_by_mark = entered_by(hint.action, state);
  } else if (hint.place && is_deadly(mark_at(*hint.place)) && enters_its_place(hint)) {
    hint.barred_by_mark = hint.place;
  }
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

bool DungeonSession::is_gamble(const DungeonAction& action) const {
  const DungeonState& state = state_of(*this);
  return status() == Status::playing && state.kind.is_gamble(state.knowledge(), action);
}

bool DungeonSession::leaves_treasure_behind(const DungeonAction& action) const {
  const std::optional<Place> place = entered_by(action, state_of(*this));
  return place && leaves_treasure_behind(*place);
}

bool DungeonSession::leaves_treasure_behind(Place destination) const {
  const maze::Knowledge& known = state_of(*this).knowledge();
  return status() == Status::playing && known.treasures_left() > 0 && known.end() &&
         known.grid().place(*known.end()) == destination;
}

std::optional<DeathReview> DungeonSession::death_review() const {
  const DungeonState& state = state_of(*this);
  if (status() != Status::lost) {
    return std::nullopt;
  }
  maze::Game before = state.game();
  before.revert(state.last_death->change);
  return state.kind.review(before.knowledge(), state.last_death->action, state.last_death->hazard);
}

void DungeonSession::add_time(std::chrono::milliseconds played) {
  if (origin().puzzle && played.count() > 0) {
    constexpr std::chrono::milliseconds longest{std::numeric_limits<std::uint32_t>::max()};
    state_of(*this).write(
        note::TimePlayed{static_cast<std::uint32_t>(std::min(played, longest).count())});
  }
}

std::optional<PuzzleResult> DungeonSession::puzzle_result() const {
  const DungeonState& state = state_of(*this);
  if (!origin().puzzle) {
    return std::nullopt;
  }
  const auto kills = std::min<std::ptrdiff_t>(std::ssize(state.kills), state.knowledge().kills());
  PuzzleResult result{
      .name = *origin().puzzle,
      .solved = goal().is_reached(),
      .time = state.time,
      .hints = state.hints,
      .gambles = state.gambles,
      .deaths = state.deaths,
      .first_attempt = !state.attempt || state.attempt->rank == note::Attempt::Rank::first,
      .kills = {state.kills.begin(), state.kills.begin() + kills},
      .saw_map = state.played_on_with_map};
  result.stars = stars_for(result);
  return result;
}

}  // namespace dungeon
