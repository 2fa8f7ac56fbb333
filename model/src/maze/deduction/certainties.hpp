#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <boost/container/static_vector.hpp>

#include "dungeon/model/maze/dungeon_map.hpp"
#include "maze/knowledge.hpp"

// What the player is sure of from single clues: first of the passages, and then of the Otyughs.
namespace dungeon::maze::deduction {

/// The four sides of a location. One that is neither open nor unseen is a wall.
struct Sides {
  using Shapes = boost::container::static_vector<Exits, 1U << all_moves.size()>;

  Exits open;
  Exits unseen;

  bool is_surely_tunnel() const { return unseen.count() == 0 && open.is_tunnel(); }
  bool is_surely_cave() const { return open.count() > 2 || possible().count() < 2; }
  /// Those that are not known to be walls.
  Exits possible() const;
  /// Every set of exits that would make the location a cave.
  Shapes cave_shapes() const;
};

/// Where an arrow's distance ended.
struct LikelyLanding {
  Index at;
  /// If not, `at` may be a tunnel, which the arrow flew on through.
  bool sure;
};

/// What the player can tell of the passages, in the locations that they have not entered too.
class Chart {
 public:
  explicit Chart(const Knowledge& knowledge) : knowledge_{knowledge}, grid_{knowledge.grid()} {}

  const Knowledge& knowledge() const { return knowledge_; }
  Index neighbour(Index from, Move direction) const { return grid_.neighbour(from, direction); }
  Index next_door(Move direction) const { return knowledge_.next_door(direction); }
  /// Null if the player has not been there.
  const Visited* find(Index at) const { return knowledge_.find(at); }
  /// The place of a location in `Knowledge::visited`.
  std::size_t number_of(const Visited& visited) const {
    return static_cast<std::size_t>(&visited - knowledge_.visited().data());
  }

  /// The directions in which the grid goes on.
  Exits ways_on_grid(Index at) const;
  Exits seen_exits(Index at) const { return knowledge_.seen_exits(at); }
  Sides sides(Index at) const;
  /// Whether a new place may be a tunnel whose other end has not been visited.
  bool may_tunnel_into_the_unknown(Index at) const;
  bool may_be_within_two_moves(const Visited& from, Index at) const;
  /// The visited places that known passages put within two moves of another, the nearest first.
  std::vector<Index> visited_near(Index at) const;

  /// For a shot from where the player stands. If it cannot be aimed, it enters no place.
  ArrowWay arrow_way(Shoot shot) const;
  /// Nothing if the arrow fell, or flew where the chart cannot follow.
  std::optional<LikelyLanding> landing(const clue::Arrow& shot) const;
  /// For a place next to a visited one.
  bool may_be_the_end(Index at) const;

 private:
  /// Follows an arrow as far as it can, and counts `shot` down by the caves that it surely enters.
  ArrowWay::End follow(Index from, Shoot& shot, auto enter) const;
  /// By known passages. The nearest come first, beginning with `centre`.
  std::vector<Index> within(int moves, Index centre) const;

  const Knowledge& knowledge_;
  Grid grid_;
};

/// What shots and escapes have shown of one location.
enum class Evidence : std::uint8_t {
  nothing,
  missed,
  /// The Otyugh here is dead, or this is a tunnel.
  killed,
  /// An injured Otyugh lives here.
  injured,
  /// An injured Otyugh lives here, or in the cave that this tunnel leads to.
  injured_here_or_beyond,
  /// As one of those two, but a later arrow may have killed it.
  injured_or_dead,
};

/// What follows from one smell, shot or escape alone. Otyughs never move and are never born, so a
/// location that was once safe stays safe.
class Certainties : public Chart {
 public:
  explicit Certainties(const Knowledge& knowledge);

  Evidence evidence(Index at) const { return evidence_.get(at); }
  /// Whether any Otyugh that lives there is injured.
  bool was_hit(Index at) const { return evidence(at) >= Evidence::injured; }
  /// Whether an injured Otyugh lives there, or at the end of the tunnel that it may be.
  bool is_injured(Index at) const {
    return was_hit(at) && evidence(at) != Evidence::injured_or_dead;
  }
  /// Whether an Otyugh surely lives there: an injured one, or that of an end seen by daylight.
  bool is_occupied(Index at) const;
  /// A visited place where an Otyugh at `at` would have made a stronger smell.
  std::optional<Index> too_weak_a_smell(Index at) const;
  /// Whether a visit, a shot or a weak smell next door shows that no Otyugh lives there.
  bool is_plainly_safe(Index at) const;
  /// Whether any single clue shows it.
  bool is_safe(Index at) const { return is_plainly_safe(at) || no_smell_two_moves_from(at); }
  /// Whether a kill may have changed the smell since the player was there.
  bool is_stale(const Visited& place) const;
  /// Where each kill was, in order, if the chart can tell.
  const std::vector<std::optional<Index>>& graves() const { return graves_; }

 private:
  void note_shot(const clue::Arrow& shot);
  void note_kill(std::optional<LikelyLanding> landing);
  void note_injury(Index at, Evidence evidence);
  bool smelt_below(Smell smell, Index at) const;
  std::optional<Index> weak_smell_next_to(Index at) const;
  std::optional<Index> no_smell_two_moves_from(Index at) const;

  LocationMap<Evidence> evidence_;
  /// The locations whose Otyugh is known to be injured and alive.
  std::vector<Index> injured_;
  std::vector<std::optional<Index>> graves_;
};

}  // namespace dungeon::maze::deduction
