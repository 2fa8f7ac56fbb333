#include "dungeon/model/maze/dungeon_model.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/maze_engine.hpp"

namespace dungeon {

DungeonModel::DungeonModel(int rows, int columns, bool wrapped, int interconnectivity, int percent,
                           int monsters, Randomizer& randomizer)
    : DungeonModel{{rows, columns, wrapped, interconnectivity, percent, monsters}, randomizer} {}

DungeonModel::DungeonModel(const DungeonSettings& settings, Randomizer& randomizer)
    : DungeonModel{maze::Engine{maze::generate(settings, randomizer)}} {}

DungeonModel DungeonModel::from_drawing(std::string_view drawing, std::vector<bool> escapes) {
  return DungeonModel{maze::Engine{maze::read_drawing(drawing, std::move(escapes))}};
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
  std::vector<Move> moves;
  moves.reserve(all_moves.size());
  std::ranges::copy(engine_->exits(), std::back_inserter(moves));
  return moves;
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
