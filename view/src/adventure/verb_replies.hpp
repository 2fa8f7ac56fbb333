#pragma once

#include <string>
#include <string_view>

#include "adventure/definition.hpp"

// What is said of a verb, in every style. Each result is a printable line.
namespace dungeon::adventure::reply {

/// The stock reply to a verb that the world gives no meaning. `thing` may be empty.
std::string no_effect(std::string_view verb, std::string_view thing, NameForm form = {});

/// "Take what?"
std::string asks_for_thing(std::string_view verb);

/// "What do you want to put the coin in?" `thing` comes with its article.
std::string asks_for_second(std::string_view verb, std::string_view thing,
                            std::string_view preposition);

/// How it is done here, for a command of other games such as `restore`. Empty for any other verb.
std::string_view how_it_is_done(std::string_view verb);

}  // namespace dungeon::adventure::reply
