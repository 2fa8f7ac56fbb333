#include "session/dungeon_state.hpp"

#include <algorithm>

#include "overloaded.hpp"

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

}  // namespace dungeon
