#pragma once

#include <string>

namespace dungeon::app {

/// The body at an http or https URL. Throws a Failure that names the cause, or the limit passed.
std::string download_world(const std::string& url);

}  // namespace dungeon::app
