#include "dungeon/view/maps.hpp"

#include "adventure/access.hpp"
#include "map/adventure/explored_map.hpp"
#include "map/adventure/world_map.hpp"
#include "map/maze/whole_map.hpp"
#include "maze/hunt/hunt_words.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {

bool write_whole_map(const DungeonSession& session, MapFormat format, const TextSink& sink,
                     Charset charset) {
  const maze::Layout& layout = *state_of(session).layout;
  if (session.is_hunt() && format == MapFormat::text) {
    sink(maze::hunt_map_text(session.same_game().whole_map(), true, charset));
    return true;
  }
  switch (format) {
    case MapFormat::text: maze::write_text_map(layout, charset, sink); return true;
    case MapFormat::svg: maze::write_svg_map(layout, session.origin(), sink); return true;
    case MapFormat::json: maze::write_json_map(layout, session.origin(), sink); return true;
    case MapFormat::drawing: maze::write_drawing(layout, sink); return true;
    case MapFormat::dot: break;
  }
  return false;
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

std::string explored_map_text(const ExploredWorld& explored, Charset charset) {
  return adventure::explored_map(explored, charset);
}

}  // namespace dungeon
