// The rules of a dungeon, and the DungeonModel through which they are played.

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/maze_engine.hpp"
#include "maze/reach.hpp"

namespace dungeon::maze {

using enum Engine::Change::Kind;

Engine::Engine(SharedLayout layout)
    : layout_{std::move(layout)},
      changed_contents_{layout_->maze.grid()},
      position_{layout_->start},
      arrows_{is_hunt() ? hits_to_kill * layout_->settings.otyughs() : starting_arrows} {}

Smell Engine::smell(Index here) const {
  // Otyughs never move, so the layout rules out most locations without a look-up.
  const Contents* const as_built = layout_->contents.data();
  return smell_at(layout_->maze, here, [&](Index at) {
    return as_built[at].otyugh_health > 0 && contents(at).otyugh_health > 0;
  });
}

Result<MoveOutcome> Engine::move_player(Move direction) {
  if (status_ != Status::playing) {
    return Refusal::game_over;
  }
  if (!is_open(position_, direction)) {
    return Refusal::wall;
  }
  const Index from = std::exchange(position_, layout_->maze.beyond(position_, direction));
  const std::uint8_t health = contents(position_).otyugh_health;
  const bool may_escape = health > 0 && health < hits_to_kill && !is_hunt();
  last_change_ = {may_escape ? walked_on_a_roll : walked, from};
  if (layout_->contents[position_].pit) {
    status_ = Status::lost;
    return MoveOutcome::fell;
  }
  if (may_escape ? !survives(layout_->escapes, rolls_++) : health > 0) {
    status_ = Status::lost;
    return MoveOutcome::eaten;
  }
  if (position_ == layout_->end && !is_hunt()) {
    status_ = Status::won;
  }
  return may_escape ? MoveOutcome::escaped : MoveOutcome::moved;
}

Result<Hoard> Engine::pick_treasure() {
  if (status_ != Status::playing) {
    return Refusal::game_over;
  }
  const Hoard found = contents(position_).treasure();
  if (found.empty()) {
    return Refusal::no_treasure_here;
  }
  contents_to_change(position_).gems = {};
  gain(found, 1);
  last_change_ = {took_treasure};
  return found;
}

Result<int> Engine::pick_arrows() {
  if (status_ != Status::playing) {
    return Refusal::game_over;
  }
  const int found = contents(position_).arrows;
  if (found == 0) {
    return Refusal::no_arrows_here;
  }
  contents_to_change(position_).arrows = 0;
  arrows_ += found;
  last_change_ = {took_arrows};
  return found;
}

std::optional<Refusal> Engine::refusal_of_shot(Index from, Move direction, int distance) const {
  if (status_ != Status::playing) {
    return Refusal::game_over;
  }
  if (arrows_ == 0) {
    return Refusal::out_of_arrows;
  }
  if (distance < 1 || distance > longest_shot) {
    return Refusal::bad_distance;
  }
  if (!is_open(from, direction)) {
    return Refusal::wall;
  }
  if (!is_hunt()) {
    return std::nullopt;
  }
  const std::optional<Landing> landing = landing_of(layout_->maze, from, direction, distance);
  if (!landing) {
    return Refusal::arrow_would_fall;
  }
  if (std::ranges::count(first_wounds_, *landing) > 0 &&
      contents(landing->cave).otyugh_health > 0) {
    return Refusal::side_is_guarded;
  }
  return std::nullopt;
}

Result<ArrowHitOutcome> Engine::shoot(Move direction, int distance) {
  if (const std::optional<Refusal> refusal = refusal_of_shot(position_, direction, distance)) {
    return *refusal;
  }
  --arrows_;
  const std::optional<Landing> landing = landing_of(layout_->maze, position_, direction, distance);
  if (!landing || contents(landing->cave).otyugh_health == 0) {
    last_change_ = {missed};
    status_ = is_hunt() ? Status::lost : status_;
    return ArrowHitOutcome::miss;
  }
  last_change_ = {hit, landing->cave};
  if (--contents_to_change(landing->cave).otyugh_health > 0) {
    if (is_hunt()) {
      first_wounds_.push_back(*landing);
    }
    return ArrowHitOutcome::injured;
  }
  // A hunter has no arrow to spare, so the last one makes the last kill.
  status_ = is_hunt() && arrows_ == 0 ? Status::won : status_;
  return ArrowHitOutcome::killed;
}

void Engine::quit() {
  if (status_ == Status::playing) {
    status_ = Status::quit;
  }
}

void Engine::revert(const Change& change) {
  status_ = Status::playing;
  // A pickup takes all there is, so what it took is what the layout says was here.
  const Contents& as_built = layout_->contents[position_];
  switch (change.kind) {
    case walked_on_a_roll: --rolls_; [[fallthrough]];
    case walked: position_ = change.at; break;
    case hit:
      if (++contents_to_change(change.at).otyugh_health == hits_to_kill && is_hunt()) {
        first_wounds_.pop_back();
      }
      [[fallthrough]];
    case missed: ++arrows_; break;
    case took_arrows:
      arrows_ -= as_built.arrows;
      contents_to_change(position_).arrows = as_built.arrows;
      break;
    case took_treasure:
      gain(as_built.treasure(), -1);
      contents_to_change(position_).gems = as_built.gems;
  }
}

Location Engine::location(Index at) const {
  const Maze& maze = layout_->maze;
  const Contents here = contents(at);
  return {maze.grid().row(at),
          maze.grid().column(at),
          maze.exits(at).is_cave() ? LocationKind::cave : LocationKind::tunnel,
          here.treasure(),
          here.arrows,
          layout_->draft(at),
          layout_->daylight(at)};
}

Contents& Engine::contents_to_change(Index at) {
  std::optional<Contents>& changed = changed_contents_[at];
  return changed ? *changed : changed.emplace(layout_->contents[at]);
}

bool Engine::is_open(Index from, Move direction) const {
  // A bot may cast any number to a Move.
  return direction <= all_moves.back() && layout_->maze.exits(from).has(direction);
}

void Engine::gain(Hoard treasure, int times) {
  treasure_.sapphires += times * treasure.sapphires;
  treasure_.diamonds += times * treasure.diamonds;
  treasure_.rubies += times * treasure.rubies;
}

}  // namespace dungeon::maze

namespace dungeon {

DungeonModel::DungeonModel(int rows, int columns, bool wrapped, int interconnectivity, int percent,
                           int monsters, Randomizer& randomizer)
    : DungeonModel{{rows, columns, wrapped, interconnectivity, percent, monsters}, randomizer} {}

DungeonModel::DungeonModel(const DungeonSettings& settings, Randomizer& randomizer) try
    : DungeonModel{maze::Engine{maze::generate(settings, randomizer)}} {
} catch (const Error& error) {
  throw std::invalid_argument{error.what()};
}

DungeonModel DungeonModel::from_drawing(std::string_view drawing, std::vector<bool> escapes) try {
  return DungeonModel{maze::Engine{maze::read_drawing(drawing, std::move(escapes))}};
} catch (const Error& error) {
  throw std::invalid_argument{error.what()};
}

DungeonModel::DungeonModel(maze::Engine engine)
    : engine_{std::make_unique<maze::Engine>(std::move(engine))} {}

DungeonModel::DungeonModel(const DungeonModel& other) : DungeonModel{*other.engine_} {}

DungeonModel& DungeonModel::operator=(const DungeonModel& other) {
  if (this != &other) {
    *engine_ = *other.engine_;
  }
  return *this;
}

DungeonModel::~DungeonModel() = default;

Location DungeonModel::start_location() const { return engine_->location(engine_->layout().start); }
Location DungeonModel::end_location() const { return engine_->location(engine_->layout().end); }
Location DungeonModel::current_location() const { return engine_->location(engine_->position()); }
std::vector<Move> DungeonModel::available_moves() const {
  return {engine_->exits().begin(), Exits::end()};
}

Player DungeonModel::player() const { return engine_->player(); }
Smell DungeonModel::smell() const { return engine_->smell(); }
Status DungeonModel::status() const { return engine_->status(); }

Result<MoveOutcome> DungeonModel::move_player(Move direction) {
  return engine_->move_player(direction);
}
Result<Hoard> DungeonModel::pick_treasure() { return engine_->pick_treasure(); }
Result<int> DungeonModel::pick_arrows() { return engine_->pick_arrows(); }
Result<ArrowHitOutcome> DungeonModel::shoot(Move direction, int distance) {
  return engine_->shoot(direction, distance);
}
void DungeonModel::quit() { engine_->quit(); }

}  // namespace dungeon
