#include "dungeon/view/maps.hpp"

#include "adventure/access.hpp"
#include "map/adventure/world_map.hpp"
#include "map/maze/whole_map.hpp"
#include "maze/maze_words.hpp"
#include "screen/board.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {

bool write_whole_map(const DungeonSession& session, MapFormat format, const TextSink& sink,
                     Charset charset) {
  const maze::Layout& layout = *state_of(session).layout;
  if (maze::view_of(session.origin()).knows_passages && format == MapFormat::text) {
    sink(screen::board_text(session.same_game().whole_map(), true, charset));
    return true;
  }
  Printer out{sink};
  switch (format) {
    case MapFormat::text: maze::print_text_map(layout, charset, out); break;
    case MapFormat::svg: maze::print_svg_map(layout, session.origin(), out); break;
    case MapFormat::json: maze::print_json_map(layout, session.origin(), out); break;
    case MapFormat::drawing: maze::print_drawing(layout, out); break;
    case MapFormat::dot: return false;
  }
  out.flush();
  return true;
}

bool write_whole_map(const World& world, MapFormat format, const TextSink& sink, Charset charset) {
  const adventure::Definition& definition = adventure::Access::definition_of(world);
  switch (format) {
    case MapFormat::text: adventure::write_text_map(definition, charset, sink); return true;
    case MapFormat::dot: adventure::write_dot_map(definition, sink); return true;
    case MapFormat::svg: adventure::write_svg_map(lay_out(world), sink); return true;
    case MapFormat::json:
    case MapFormat::drawing: break;
  }
  return false;
}

std::string explored_map_svg(const ExploredWorld& explored) {
  std::string svg;
  adventure::write_svg_map(lay_out(explored), [&](std::string_view piece) {
    svg += piece;
    return true;
  });
  return svg;
}

}  // namespace dungeon
