#include "session/dungeon_state.hpp"

#include "maze/advice/risk.hpp"
#include "maze/solving/solver.hpp"
#include "overloaded.hpp"

namespace dungeon {
namespace {

int stars_for(const PuzzleResult& result) {
  if (!result.solved) {
    return 0;
  }
  if (result.hints > 0) {
    return 1;
  }
  return result.first_attempt && result.gambles == 0 && result.deaths == 0 ? 3 : 2;
}

}  // namespace

std::unique_ptr<SessionState> DungeonState::copy() const {
  return std::make_unique<DungeonState>(*this);
}

std::optional<std::size_t> DungeonState::par() const { return maze::par_of(*layout); }

DungeonSession::Outcome DungeonState::act(const DungeonAction& action, bool is_grouped) {
  if (is_barred(action)) {
    return {false, {dungeon_event::Refused{Refusal::marked_as_deadly}}};
  }
  // Only a puzzle's result tells of gambles, so other games are spared the proof.
  gambles_ += origin().puzzle && is_gamble(action) ? 1U : 0U;
  maze::Game::Turn turn = perform(action, is_grouped);
  if (turn.accepted && status() == Status::lost) {
    ++deaths_;
    const bool fell = std::holds_alternative<dungeon_event::Fell>(turn.events.back());
    last_death_ = {std::get<dungeon_action::Walk>(action).direction,
                   fell ? Hazard::pit : Hazard::otyugh, turn.changes.back()};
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
                 [&](const note::Hinted&) { ++hints; },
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
  return entered_by(action) &&
         maze::is_gamble(knowledge(), std::get<dungeon_action::Walk>(action).direction);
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
  return maze::review_death(before.knowledge(), last_death_->direction, last_death_->hazard);
}

GoalProgress DungeonState::goal() const {
  const int parts = layout->treasures_to_fetch() + 1;
  const int left = knowledge().treasures_left();
  return {status() == Status::won && left == 0 ? parts : parts - left - 1, parts};
}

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
                      .first_attempt = !attempt_ || attempt_->rank == note::Attempt::Rank::first};
  result.stars = stars_for(result);
  return result;
}

}  // namespace dungeon
