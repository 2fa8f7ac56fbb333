#include "adventure/analysis/state_space.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace dungeon::adventure {
namespace {

constexpr Work work_per_turn = 4;
/// A turn copies the things at hand and the situation. This many of them make one unit of work.
constexpr Work copies_per_unit = 4;
/// Going to a state only reads its situation.
constexpr Work reads_per_unit = 32;

}  // namespace

StateSpace::StateSpace(Engine game)
    : game_{std::move(game)},
      has_timers_{std::ranges::any_of(relevance_.names, &Relevance::Name::timed)} {
  begin();
}

std::vector<StateSpace::Step> StateSpace::steps_from(StateId state, MoveSet move_set,
                                                     WorkBudget& budget) {
  game_at(state);
  budget.spend(1 + (situations()[arranged_].size() / reads_per_unit));
  const bool held_tick = is_ticking(in_inventory);
  const bool room_ticks = is_ticking(game_.room());

  std::vector<Step> steps;
  for (const NumberedMove move : moves_.pick(game_, move_set, budget)) {
    if (budget.exhausted()) {
      break;
    }
    if (const auto room = plain_destination(move, held_tick, room_ticks)) {
      steps.push_back({move, room == world().ending ? won : number({*room, arranged_})});
    } else if (const auto to = try_move(move, budget)) {
      steps.push_back({move, *to});
    }
  }
  return steps;
}

const Engine& StateSpace::game_at(StateId state) {
  situations_->arrange(game_, arranged_, situation(state));
  arranged_ = situation(state);
  game_.put_player(room(state));
  return game_;
}

void StateSpace::restart() {
  game_at(start);
  begin();
}

void StateSpace::begin() {
  situations_.emplace(world(), relevance_);
  states_.clear();
  ids_.clear();
  arranged_ = situations_->of(game_);
  number({game_.room(), arranged_});
}

StateId StateSpace::number(State state) {
  const std::uint64_t key = (std::uint64_t{state.situation} * world().rooms.size()) + state.room;
  const auto [entry, is_new] = ids_.try_emplace(key, static_cast<StateId>(states_.size()));
  if (is_new) {
    states_.push_back(state);
  }
  return entry->second;
}

bool StateSpace::is_ticking(ItemLocation location) const {
  const auto ticks = [&](const Thing& thing) {
    return !thing.is_settled() &&
           relevance_.names[lexicon().name_of(ItemLocations::id_of(thing))].timed;
  };
  return has_timers_ && std::ranges::any_of(game_.items().staged_at(location).things(), ticks);
}

/// Where a move leaves the player, if it can change nothing else that matters. Most moves are such,
/// and sparing the engine them keeps a search linear however many things lie about.
std::optional<RoomId> StateSpace::plain_destination(NumberedMove move, bool held_tick,
                                                    bool room_ticks) const {
  std::optional<RoomId> room;
  if (move.kind == NumberedMove::Kind::go && !relevance_.guarded_exits[move.subject]) {
    room = world().exits[move.subject].to;
  } else if (move.kind == NumberedMove::Kind::wait && !relevance_.wait_is_replaced) {
    room = game_.room();
  }
  const bool time_tells = held_tick || (room_ticks && room == game_.room());
  return time_tells ? std::nullopt : room;
}

std::optional<StateId> StateSpace::try_move(NumberedMove move, WorkBudget& budget) {
  const Work copies = world().rooms[game_.room()].items.size() + world().held.size() +
                      situations()[arranged_].size();
  budget.spend(work_per_turn + moves_.deciding_work() + (copies / copies_per_unit));

  const Engine::Turn turn = game_.apply(moves_.action_of(move));
  std::optional<StateId> to;
  if (game_.status() == Status::won) {
    to = won;
  } else if (turn.accepted && game_.status() == Status::playing) {
    to = number({game_.room(), situations_->after(arranged_, turn.changes, game_)});
  }
  for (const Change& change : std::views::reverse(turn.changes)) {
    game_.revert(change);
  }
  return to;
}

}  // namespace dungeon::adventure
