#include "dungeon/view/world_layout.hpp"

#include "adventure/access.hpp"
#include "map/adventure/layout/labels.hpp"
#include "map/adventure/layout/routing.hpp"
#include "map/adventure/room_list.hpp"

namespace dungeon {
namespace {

void move_lines(std::vector<WorldLayout::Line>& lines, WorldLayout::Point top_middle) {
  for (WorldLayout::Line& line : lines) {
    line.at = {top_middle.x, top_middle.y + line.at.y};
  }
}

WorldLayout lay_out_sketch(const adventure::MapSketch& sketch) {
  const adventure::Placement placement{sketch};
  WorldLayout layout;
  for (std::size_t number = 0; number < sketch.rooms.size(); ++number) {
    WorldLayout::Room& room = layout.rooms.emplace_back(sketch.rooms[number].shown);
    room.name = adventure::on_one_line(room.name);
    room.cell = placement.cell_of(number);
    room.lines = adventure::lines_of_room(number, sketch, placement);
    room.box = {0, 0, sketch.room_width, adventure::height_of(room.lines)};
  }

  constexpr int title_height = 40;
  constexpr int title_letter_width = 11;
  const adventure::MapGrid grid{layout.rooms, placement, sketch.room_width,
                                sketch.title.empty() ? 0 : title_height};
  for (WorldLayout::Room& room : layout.rooms) {
    const int middle = grid.x_at(2 * room.cell.column);
    room.box.x = middle - (room.box.width / 2);
    room.box.y = grid.y_at(room.cell.floor, 2 * room.cell.row) - (room.box.height / 2);
    move_lines(room.lines, {middle, room.box.y});
  }
  layout.ways = route_links(links_of(sketch, placement), layout.rooms, placement, grid);
  layout.floors = grid.floors();
  layout.width = grid.width();
  layout.title = adventure::short_line(sketch.title, (layout.width / title_letter_width) - 1);
  layout.footnotes = adventure::lines_of_footnotes(sketch, layout.width);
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
