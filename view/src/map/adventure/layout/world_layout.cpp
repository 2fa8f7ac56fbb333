#include "dungeon/view/world_layout.hpp"

#include <algorithm>

#include "adventure/access.hpp"
#include "map/adventure/atlas.hpp"
#include "map/adventure/layout/grid.hpp"
#include "map/adventure/layout/labels.hpp"

namespace dungeon {
namespace {

void move_lines(std::vector<WorldLayout::Line>& lines, WorldLayout::Point top_middle) {
  for (WorldLayout::Line& line : lines) {
    line.at = {top_middle.x, top_middle.y + line.at.y};
  }
}

WorldLayout lay_out_sketch(const adventure::MapSketch& sketch) {
  const adventure::Placement placement{sketch};
  std::vector<std::vector<adventure::MapSketch::Note>> notes;
  int room_width = sketch.is_whole ? 172 : 124;
  for (std::size_t room = 0; room < sketch.rooms.size(); ++room) {
    notes.push_back(adventure::notes_of_room(room, sketch, placement));
    room_width = std::max(room_width, adventure::width_for(notes.back()));
  }
  WorldLayout layout;
  for (std::size_t number = 0; number < sketch.rooms.size(); ++number) {
    WorldLayout::Room& room = layout.rooms.emplace_back(sketch.rooms[number].shown);
    room.name = adventure::on_one_line(room.name);
    room.cell = placement.cell_of(number);
    room.lines = adventure::lines_of(std::move(notes[number]), room_width);
    room.box = {0, 0, room_width, adventure::height_of(room.lines)};
  }

  constexpr int title_height = 40;
  constexpr int title_letter_width = 11;
  const adventure::MapGrid grid{layout.rooms, placement, room_width,
                                sketch.title.empty() ? 0 : title_height};
  for (WorldLayout::Room& room : layout.rooms) {
    const int middle = grid.x_at(2 * room.cell.column);
    room.box.x = middle - (room.box.width / 2);
    room.box.y = grid.y_at(room.cell.floor, 2 * room.cell.row) - (room.box.height / 2);
    move_lines(room.lines, {middle, room.box.y});
  }
  layout.ways = ways_of(sketch, layout.rooms, placement, grid);
  layout.floors = grid.floors();
  layout.width = grid.width();
  layout.title = adventure::short_line(sketch.title, (layout.width / title_letter_width) - 1);
  layout.footnotes = adventure::lines_of(sketch.footnotes, layout.width);
  layout.height = grid.bottom() + adventure::height_of(layout.footnotes);
  move_lines(layout.footnotes, {layout.width / 2, grid.bottom()});
  return layout;
}

}  // namespace

WorldLayout lay_out(const ExploredWorld& explored) {
  return lay_out_sketch(adventure::sketch_of(explored));
}

WorldLayout lay_out(const World& world) {
  return lay_out_sketch(adventure::sketch_of(adventure::Access::definition_of(world)));
}

}  // namespace dungeon
