// A dungeon's session in play: its actions, its hints, and the tallies of its result.

#include "dungeon/model/maze/dungeon_session.hpp"

#include <algorithm>
#include <limits>

#include "maze/deduction/chart.hpp"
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

std::optional<Place> mark_in_the_way(const DungeonHint& hint, const DungeonState& state) {
  if (state.is_barred(hint.action)) {
    return state.entered_by(hint.action);
  }
  const bool is_marked = hint.place && is_deadly(state.mark_at(*hint.place));
  return is_marked && enters_its_place(hint) ? hint.place : std::nullopt;
}

}  // namespace

std::unique_ptr<SessionState> DungeonState::copy() const {
  return std::make_unique<DungeonState>(*this);
}

std::optional<std::size_t> DungeonState::par() const { return kind().par(layout); }

DungeonSession::Outcome DungeonState::act(const DungeonAction& action, bool is_grouped) {
  if (is_barred(action)) {
    return {false, {dungeon_event::Refused{Refusal::marked_as_deadly}}};
  }
  // Only a puzzle's result tells of gambles, so other games are spared the proof.
  gambles_ += origin().puzzle && is_gamble(action) ? 1U : 0U;
  const int kills_before = knowledge().kills();
  maze::Game::Turn turn = perform(action, is_grouped);
  played_on_with_map_ = played_on_with_map_ || (turn.accepted && is_map_revealed_);
  if (turn.accepted && status() == Status::lost) {
    ++deaths_;
    last_death_ = {action, hazard_in(turn.events.back()), turn.changes.back()};
  } else if (knowledge().kills() > kills_before && origin().is_hunt()) {
    note_kill(std::get<dungeon_action::Shoot>(action));
  }
  return {turn.accepted, std::move(turn.events)};
}

void DungeonState::write(const Note& note) {
  std::visit(Overloaded{
                 [&](const note::Marked& marked) {
                   if (marked.mark == Mark::none) {
                     marks_.erase(marked.place);
                   } else {
                     marks_[marked.place] = marked.mark;
                   }
                 },
                 [&](const note::Hinted&) { count_hint(); },
                 [&](const note::MapRevealed&) { is_map_revealed_ = true; },
                 [&](const note::TimePlayed& played) {
                   time_ += std::chrono::milliseconds{played.milliseconds};
                 },
                 [&](const note::Attempt& attempt) { attempt_ = attempt; },
             },
             note);
  record(step_for(note));
}

std::optional<Place> DungeonState::entered_by(const DungeonAction& action) const {
  const auto* walk = std::get_if<dungeon_action::Walk>(&action);
  if (walk == nullptr || status() != Status::playing ||
      !knowledge().sight().exits.has(walk->direction)) {
    return std::nullopt;
  }
  const maze::Grid grid = knowledge().grid();
  return grid.place(grid.neighbour(knowledge().position(), walk->direction));
}

Mark DungeonState::mark_at(Place place) const {
  const auto found = marks_.find(place);
  return found == marks_.end() ? Mark::none : found->second;
}

bool DungeonState::is_barred(const DungeonAction& action) const {
  const std::optional<Place> place = marks_.empty() ? std::nullopt : entered_by(action);
  return place && is_deadly(mark_at(*place));
}

bool DungeonState::is_gamble(const DungeonAction& action) const {
  return status() == Status::playing && kind().is_gamble(game(), action);
}

std::optional<Hazard> DungeonState::killed_by() const {
  return status() == Status::lost ? std::optional{last_death_->hazard} : std::nullopt;
}

std::optional<DeathReview> DungeonState::death_review() const {
  if (status() != Status::lost) {
    return std::nullopt;
  }
  maze::Game before = game();
  before.revert(last_death_->change);
  return kind().review(before, last_death_->action, last_death_->hazard);
}

GoalProgress DungeonState::goal() const { return kind().goal(game()); }

std::optional<PuzzleResult> DungeonState::puzzle_result() const {
  if (!origin().puzzle) {
    return std::nullopt;
  }
  PuzzleResult result{.name = *origin().puzzle,
                      .solved = goal().is_reached(),
                      .time = time_,
                      .hints = hints,
                      .gambles = gambles_,
                      .deaths = deaths_,
                      .first_attempt = !attempt_ || attempt_->rank == note::Attempt::Rank::first,
                      .saw_map = played_on_with_map_};
  result.kills = kills_;
  result.kills.resize(std::min(kills_.size(), static_cast<std::size_t>(knowledge().kills())));
  result.stars = stars_for(result);
  return result;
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

}  // namespace dungeon
