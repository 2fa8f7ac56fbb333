#include "contest/score.hpp"

#include "dungeon/model/maze/numbered_games.hpp"
#include "overloaded.hpp"

namespace dungeon::contest {
namespace {

std::optional<DungeonAction> action_behind(const DungeonEvent& event) {
  using namespace dungeon_event;
  using Cause = std::optional<DungeonAction>;
  return std::visit(
      Overloaded{
          [](const Moved& moved) -> Cause { return dungeon_action::Walk{moved.direction}; },
          [](const Shot& shot) -> Cause { return shot.shot; },
          [](const TookArrows&) -> Cause { return dungeon_action::PickArrows{}; },
          [](const TookTreasure&) -> Cause { return dungeon_action::PickTreasure{}; },
          [](const Escaped&) { return Cause{}; },
          [](const Eaten&) { return Cause{}; },
          [](const Fell&) { return Cause{}; },
          [](const TooFewArrows&) { return Cause{}; },
          [](const Won&) { return Cause{}; },
          [](const Refused&) { return Cause{}; },
      },
      event);
}

void complete(Score& score, const DungeonSession& game) {
  score.number = game_number(game.origin());
  const Judgement judgement = game.judge();
  score.par = judgement.par;
  score.hinted_actions = judgement.hinted_actions;
  if (const std::optional<DeathReview> death = game.death_review()) {
    score.cause = death->hazard == Hazard::pit ? "pit" : "otyugh";
  }
  if (const auto puzzle = game.puzzle_result(); puzzle && !puzzle->solved) {
    score.ending = score.ending == Ending::won ? Ending::left : score.ending;
  }
}

void complete(Score& score, const AdventureSession& game) {
  if (const auto par = game.same_game().solve().par()) {
    score.par = static_cast<int>(*par);
  }
}

}  // namespace

void Scorer::follow(std::span<const DungeonEvent> events) {
  for (const DungeonEvent& event : events) {
    if (const std::optional<DungeonAction> action = action_behind(event)) {
      auto& game = std::get<DungeonSession>(follower_);
      gambles_ += game.is_gamble(*action) ? 1U : 0U;
      game.apply(*action);
    }
  }
}

Score Scorer::score(const Session& game, Ending if_stopped, std::string cause) const {
  Score score{
      .ending = if_stopped, .cause = std::move(cause), .actions = game.turn(), .gambles = gambles_};
  if (game.status() != Status::playing) {
    score.ending = game.status() == Status::won ? Ending::won : Ending::died;
  }
  std::visit([&](const auto& kind) { complete(score, kind); }, follower_);
  return score;
}

}  // namespace dungeon::contest
