#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "dungeon/model/adventure/explored_world.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/view/charset.hpp"

namespace dungeon {

enum class MapFormat { text, svg, json, dot, drawing };

/// Takes the next piece of a long text. Returns false if it wants no more.
using TextSink = std::function<bool(std::string_view)>;

// What `DungeonSession::explored` gives, and so nothing that the player has not perceived. A large
// dungeon is shown around the player.

/// The answer to `map`: a drawing, the player's position and a legend, within 80 columns.
std::string explored_map_text(const DungeonMap& explored, Charset charset = Charset::ascii);
/// A picture that needs no other file, and may stand in a page beside others of its kind.
std::string explored_map_svg(const DungeonMap& explored);

/// The dump of a model: every place as it is now, with the player and a legend. For a picture or
/// JSON, give `DungeonSession::from_model` to `write_whole_map`.
std::string whole_map_text(const DungeonModel& model, Charset charset = Charset::ascii);

// Everything as it was at the start, which is a spoiler. It is written as it is made, so a map of
// any size takes little memory, but for the layout of a world's SVG. False if the format does not
// suit the kind of game.
bool write_whole_map(const DungeonSession& session, MapFormat format, const TextSink& sink,
                     Charset charset = Charset::ascii);
bool write_whole_map(const World& world, MapFormat format, const TextSink& sink,
                     Charset charset = Charset::ascii);

// The rooms of an adventure that the player has stood in, as `map` lists them and as a picture.
std::string explored_map_text(const ExploredWorld& explored, Charset charset = Charset::ascii);
std::string explored_map_svg(const ExploredWorld& explored);

}  // namespace dungeon
