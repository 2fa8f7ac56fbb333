#pragma once

#include <span>
#include <string>

#include "adventure/phrasebook.hpp"
#include "dungeon/model/adventure/scene.hpp"

// Items as they are listed in a world of format version 2, where each has an article of its own.
namespace dungeon::adventure {

/// "a lamp (on), some oil, and Mrs Pike".
std::string list_in_full(std::span<const Scene::Item> items, const Phrasebook& phrases);

/// A line for each of these items that is seen to hold something, and for what that holds in turn.
std::string contents_lines(std::span<const Scene::Item> items, const Phrasebook& phrases);

/// Whether it is open or on, and what it holds.
std::string state_lines(const Scene::Item& item, const Phrasebook& phrases);

NameForm form_of(const Scene::Item& item);

}  // namespace dungeon::adventure
