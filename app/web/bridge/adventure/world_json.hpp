#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "../calls.hpp"
#include "dungeon/model/adventure/world.hpp"

namespace dungeon::web {

/// Throws if it is too large for the page, which stores a game's whole world at every turn.
LoadedWorld load_for_page(std::string_view bytes, std::string_view file_name = {});
void refuse_world_if_too_large(std::string_view bytes);

/// The text that the request gives, or else its file.
LoadedWorld world_in_request(const Request& request);

/// The first 200, the gravest first.
Json diagnostics_json(const std::vector<Diagnostic>& diagnostics);

/// Its title, or failing that the name that it is bundled under.
std::string title_of_world(const World& world);
/// The same for the same text: a bundled world's name, or "own-" and a hash.
std::string name_of_world(const World& world);

}  // namespace dungeon::web
