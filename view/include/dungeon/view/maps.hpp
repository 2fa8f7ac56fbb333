#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "dungeon/model/adventure/world.hpp"
#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/view/charset.hpp"

namespace dungeon {

enum class MapFormat { text, svg, json, dot };

/// Takes the next piece of a long text. Returns false if it wants no more.
using TextSink = std::function<bool(std::string_view)>;

// Everything as it was at the start, which is a spoiler. It is written as it is made, so a map of
// any size takes little memory. False if the format does not suit the kind of game.
bool write_whole_map(const DungeonSession& session, MapFormat format, const TextSink& sink,
                     Charset charset = Charset::ascii);
bool write_whole_map(const World& world, MapFormat format, const TextSink& sink,
                     Charset charset = Charset::ascii);

}  // namespace dungeon
