#pragma once

#include <span>
#include <string>
#include <string_view>

#include "adventure/phrasebook.hpp"

// Articles for names whose author gave none. A guess departs from "a" only where that is plainly
// wrong.
namespace dungeon::adventure {

/// "a ", "an " or "some " to go before a name, or nothing if it has an article already.
std::string_view article_for(std::string_view name);

/// Whether a name looks like a plural, as "old lamps" does.
bool seems_plural(std::string_view name);

/// "a sweatshirt, coin, and key": one article serves the names after it, as far as it can.
std::string join_after_article(std::span<const std::string> names, const Joiners& joiners);

}  // namespace dungeon::adventure
