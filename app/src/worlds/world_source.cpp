#include "worlds/world_source.hpp"

#include <algorithm>
#include <cerrno>
#include <vector>

#include <fmt/format.h>
#include <sys/stat.h>

#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "system/descriptor.hpp"
#include "worlds/download.hpp"
#include "worlds/size_limit.hpp"

namespace dungeon::app {
namespace {

/// The "https" of "HTTPS://host", or nothing if the name is not a URL.
std::string scheme_of(std::string_view name) {
  const std::size_t end = name.find("://");
  return end != std::string_view::npos && name.find('/') > end
             ? text::ascii_lower(name.substr(0, end))
             : "";
}

// Paths are shown whole, since the end of a long one is what tells it from its neighbours.
Failure unreadable_world(const std::string& path, std::string_view cause) {
  return Failure{fmt::format("cannot read '{}': {}", text::printable(path), cause)};
}

/// `known_size` is 0 for a pipe, whose size shows only as it is read.
std::string read_world_file(const std::string& path, std::size_t known_size) {
  if (known_size > most_world_bytes) {
    throw unreadable_world(path, world_too_large);
  }
  std::string bytes;
  bytes.reserve(known_size);
  if (const int error = read_all(path, most_world_bytes, bytes); error != 0) {
    throw unreadable_world(path, error == EFBIG ? std::string{world_too_large} : cause_of(error));
  }
  return bytes;
}

Failure no_such_world(const std::string& name) {
  if (const std::string scheme = scheme_of(name); !scheme.empty()) {
    return unreadable_world(name, fmt::format("the scheme {} is not supported; give an http or "
                                              "https URL, or a file's path",
                                              text::in_quotes(scheme)));
  }
  std::vector<std::string> names;
  for (const BundledWorld& world : bundled_worlds()) {
    names.emplace_back(world.name);
  }
  const auto meant = text::likely_meant(name.substr(0, name.rfind(".json")), names);
  return unreadable_world(name, "there is no such file or bundled world; " +
                                    (meant ? fmt::format("did you mean '{}'?", *meant)
                                           : "`dungeon worlds` lists the bundled ones"));
}

}  // namespace

std::string read_file(const std::string& path) { return read_world_file(path, 0); }

std::string read_world(const std::string& name) {
  if (const std::string scheme = scheme_of(name); scheme == "http" || scheme == "https") {
    return download_world(name);
  }
  struct stat status{};
  const int error = stat(name.c_str(), &status) == 0 ? 0 : errno;
  if (error == 0 && !S_ISDIR(status.st_mode)) {
    return read_world_file(name, static_cast<std::size_t>(status.st_size));
  }
  const auto worlds = bundled_worlds();
  if (const auto world = std::ranges::find(worlds, name, &BundledWorld::name);
      world != worlds.end()) {
    return std::string{world->text};
  }
  if (error == ENOENT) {
    throw no_such_world(name);
  }
  throw unreadable_world(name,
                         error == 0 ? "it is a folder; give a world's JSON file" : cause_of(error));
}

}  // namespace dungeon::app
