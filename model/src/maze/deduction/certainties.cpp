#include "maze/deduction/certainties.hpp"

#include <algorithm>
#include <functional>
#include <span>
#include <variant>

#include "overloaded.hpp"

namespace dungeon::maze::deduction {

Exits Sides::possible() const {
  Exits all = open;
  for (const Move direction : unseen) {
    all.open(direction);
  }
  return all;
}

Sides::Shapes Sides::cave_shapes() const {
  Shapes shapes{open};
  for (const Move direction : unseen) {
    for (std::size_t i = shapes.size(); i-- > 0;) {
      shapes.emplace_back(shapes[i]).open(direction);
    }
  }
  const auto is_no_cave = [](Exits exits) { return exits.is_tunnel() || exits.count() == 0; };
  shapes.erase(std::ranges::remove_if(shapes, is_no_cave).begin(), shapes.end());
  return shapes;
}

Exits Chart::ways_on_grid(Index at) const {
  Exits ways;
  for (const Move direction : all_moves) {
    if (grid_.wrapped || !grid_.crosses_edge(at, direction)) {
      ways.open(direction);
    }
  }
  return ways;
}

Sides Chart::sides(Index at) const {
  if (const Visited* visited = find(at)) {
    return {visited->exits, {}};
  }
  Sides sides{seen_exits(at), {}};
  // A passage between two locations that are both joined to the explored part would close a loop.
  const bool no_second_join = knowledge_.settings().interconnectivity == 0 && sides.open != Exits{};
  for (const Move direction : ways_on_grid(at)) {
    const Index next = neighbour(at, direction);
    if (find(next) == nullptr && (!no_second_join || seen_exits(next) == Exits{})) {
      sides.unseen.open(direction);
    }
  }
  return sides;
}

bool Chart::may_tunnel_into_the_unknown(Index at) const {
  const Sides here = sides(at);
  return here.open.count() == 1 && here.unseen != Exits{} && at != knowledge_.end();
}

bool Chart::may_be_within_two_moves(const Visited& from, Index at) const {
  for (const Move first : from.exits) {
    const Index next = neighbour(from.location, first);
    for (const Move second : sides(next).possible()) {
      if (next == at || neighbour(next, second) == at) {
        return true;
      }
    }
  }
  return false;
}

std::vector<Index> Chart::visited_near(Index at) const {
  std::vector<Index> near = within(2, at);
  std::erase_if(near, [&](Index other) { return find(other) == nullptr; });
  return near;
}

ArrowWay::End Chart::follow(Index from, Shoot& shot, auto enter) const {
  using enum ArrowWay::End;
  const int distance = shot.distance;
  for (Index at = neighbour(from, shot.direction);; at = neighbour(at, shot.direction)) {
    enter(at);
    const Sides here = sides(at);
    if (here.is_surely_tunnel()) {
      if (at == from && shot.distance == distance) {
        return falls;  // A ring of tunnels, which only a drawn map can have.
      }
      shot.direction = here.open.round_the_bend(shot.direction);
    } else if ((!here.is_surely_cave() && at != knowledge_.end()) ||
               (shot.distance > 1 && here.unseen.has(shot.direction))) {
      return unknown;
    } else if (--shot.distance == 0 || !here.open.has(shot.direction)) {
      return shot.distance == 0 ? lands : falls;
    }
  }
}

ArrowWay Chart::arrow_way(Shoot shot) const {
  ArrowWay way;
  if (knowledge_.can_aim(shot)) {
    way.end = follow(knowledge_.position(), shot,
                     [&](Index at) { way.places.push_back(grid_.place(at)); });
  }
  return way;
}

std::optional<LikelyLanding> Chart::landing(const clue::Arrow& shot) const {
  Shoot left{shot.direction, shot.distance};
  Index last = shot.from;
  const ArrowWay::End end = follow(shot.from, left, [&](Index at) { last = at; });
  const bool sure = end == ArrowWay::End::lands;
  const bool if_a_cave = end == ArrowWay::End::unknown && left.distance == 1;
  return sure || if_a_cave ? std::optional{LikelyLanding{last, sure}} : std::nullopt;
}

bool Chart::may_be_the_end(Index at) const {
  if (knowledge_.settings().daylight) {
    return at == knowledge_.end();
  }
  const std::vector<Index> too_near =
      within(shortest_journey - 1, knowledge_.visited().front().location);
  return find(at) == nullptr && std::ranges::find(too_near, at) == too_near.end();
}

std::vector<Index> Chart::within(int moves, Index centre) const {
  std::vector<Index> near;
  near.reserve(static_cast<std::size_t>(2 * moves * (moves + 1)) + 1);
  near.push_back(centre);
  for (std::size_t done = 0; moves > 0; --moves) {
    for (const std::size_t ring_end = near.size(); done < ring_end; ++done) {
      for (const Move direction : seen_exits(near[done])) {
        const Index next = neighbour(near[done], direction);
        if (std::ranges::find(near, next) == near.end()) {
          near.push_back(next);
        }
      }
    }
  }
  return near;
}

Certainties::Certainties(const Knowledge& knowledge)
    : Chart{knowledge}, evidence_{knowledge.clues().size()} {
  // Old shots are traced over today's chart, which may show where they went.
  const Overloaded note{[&](const clue::Arrow& shot) { note_shot(shot); },
                        [&](clue::Escape escape) { note_injury(escape.at, Evidence::injured); }};
  for (const Clue& clue : knowledge.clues()) {
    std::visit(note, clue);
  }
}

bool Certainties::is_occupied(Index at) const {
  const bool guards_the_end =
      at == knowledge().end() && !is_safe(at) && std::ranges::none_of(graves_, std::logical_not{});
  return guards_the_end || evidence(at) == Evidence::injured;
}

std::optional<Index> Certainties::too_weak_a_smell(Index at) const {
  const std::optional<Index> near = weak_smell_next_to(at);
  return near ? near : no_smell_two_moves_from(at);
}

std::optional<Index> Certainties::no_smell_two_moves_from(Index at) const {
  for (const Move first : seen_exits(at)) {
    const Index next_door = neighbour(at, first);
    for (const Move second : seen_exits(next_door).without(opposite(first))) {
      if (const Index far = neighbour(next_door, second); smelt_below(Smell::faint, far)) {
        return far;
      }
    }
  }
  return std::nullopt;
}

bool Certainties::is_plainly_safe(Index at) const {
  const Evidence shot = evidence(at);
  return (find(at) != nullptr && !was_hit(at)) || shot == Evidence::missed ||
         shot == Evidence::killed || weak_smell_next_to(at);
}

bool Certainties::is_stale(const Visited& place) const {
  const auto later_kills =
      std::span{graves_}.subspan(static_cast<std::size_t>(place.kills_when_smelt));
  return place.smell != Smell::none &&
         std::ranges::any_of(later_kills, [&](const std::optional<Index>& grave) {
           return !grave || may_be_within_two_moves(place, *grave);
         });
}

void Certainties::note_shot(const clue::Arrow& shot) {
  const std::optional<LikelyLanding> landing = Chart::landing(shot);
  if (shot.outcome == ArrowHitOutcome::killed) {
    note_kill(landing);
  } else if (!landing) {
    return;
  } else if (shot.outcome == ArrowHitOutcome::miss) {
    if (evidence(landing->at) != Evidence::killed) {
      evidence_[landing->at] = Evidence::missed;
    }
  } else if (find(landing->at) == nullptr && evidence(landing->at) == Evidence::nothing) {
    // In a cave that the player has entered since, only an escape shows that it still lived.
    note_injury(landing->at, landing->sure ? Evidence::injured : Evidence::injured_here_or_beyond);
  }
}

void Certainties::note_kill(std::optional<LikelyLanding> landing) {
  const bool located = landing && landing->sure;
  graves_.push_back(located ? std::optional{landing->at} : std::nullopt);
  if (landing && evidence(landing->at) != Evidence::missed) {
    evidence_[landing->at] = Evidence::killed;
  }
  std::erase_if(injured_, [&](Index at) {
    Evidence& known = evidence_[at];
    if (known == Evidence::injured_here_or_beyond || (known == Evidence::injured && !located)) {
      known = Evidence::injured_or_dead;
    }
    return known != Evidence::injured;
  });
}

void Certainties::note_injury(Index at, Evidence evidence) {
  evidence_[at] = evidence;
  injured_.push_back(at);
}

bool Certainties::smelt_below(Smell smell, Index at) const {
  const Visited* visited = find(at);
  return visited != nullptr && visited->smell < smell;
}

std::optional<Index> Certainties::weak_smell_next_to(Index at) const {
  for (const Move direction : seen_exits(at)) {
    if (const Index next = neighbour(at, direction); smelt_below(Smell::strong, next)) {
      return next;
    }
  }
  return smelt_below(Smell::strong, at) ? std::optional{at} : std::nullopt;
}

}  // namespace dungeon::maze::deduction
