// A GAME that is a world: where it comes from, and what a player is told of its faults.

#include <algorithm>
#include <cerrno>

#include <sys/stat.h>

#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/view/wording.hpp"
#include "messages.hpp"
#include "options/game_argument.hpp"
#include "system/download.hpp"
#include "system/files.hpp"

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
[[noreturn]] void cannot_read(const std::string& path, std::string_view cause) {
  fail("cannot read '{}': {}", text::printable(path), cause);
}

[[noreturn]] void no_such_world(const std::string& name) {
  if (const std::string scheme = scheme_of(name); !scheme.empty()) {
    cannot_read(name, fmt::format("the scheme {} is not supported; give an http or "
                                  "https URL, or a file's path",
                                  in_quotes(scheme)));
  }
  std::vector<std::string> names;
  for (const BundledWorld& world : bundled_worlds()) {
    names.emplace_back(world.name);
  }
  const auto meant = text::likely_meant(name.substr(0, name.rfind(".json")), names);
  cannot_read(name, "there is no such file or bundled world; " +
                        (meant ? fmt::format("did you mean '{}'?", *meant)
                               : "`dungeon worlds` lists the bundled ones"));
}

std::string bytes_named(const std::string& name) {
  if (const std::string scheme = scheme_of(name); scheme == "http" || scheme == "https") {
    return download_world(name);
  }
  struct stat status{};
  const int error = stat(name.c_str(), &status) == 0 ? 0 : errno;
  if (error == 0 && !S_ISDIR(status.st_mode)) {
    return read_file(name, static_cast<std::size_t>(status.st_size));
  }
  const auto worlds = bundled_worlds();
  if (const auto world = std::ranges::find(worlds, name, &BundledWorld::name);
      world != worlds.end()) {
    return std::string{world->text};
  }
  if (error == ENOENT) {
    no_such_world(name);
  }
  cannot_read(name, error == 0 ? "it is a folder; give a world's JSON file" : cause_of(error));
}

}  // namespace

void report_faults(const std::string& name, const std::vector<Diagnostic>& diagnostics) {
  using enum Diagnostic::Severity;
  constexpr std::size_t most_shown = 10;
  std::size_t seen = 0;
  for (const Diagnostic::Severity severity : {error, warning, note}) {
    for (const Diagnostic& fault : diagnostics) {
      if (fault.severity == severity && ++seen <= most_shown) {
        notice("{}", adventure::diagnostic_line(name, fault));
      }
    }
  }
  if (seen > most_shown) {
    notice("{}: and {} more, which dungeon check lists", name, seen - most_shown);
  }
}

const std::string& world_name_in(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words;
  if (words.empty()) {
    fail("WORLD is missing; name a file, a URL, or one that dungeon worlds lists");
  }
  if (words.size() > 1 && !arguments.has("transcript")) {
    fail("{} is one word too many after {}; a WORLD is one word, so quote a name with spaces",
         in_quotes(words[1]), in_quotes(words[0]));
  }
  if (const std::string_view option = arguments.first_of(dungeon_options); !option.empty()) {
    fail("--{} is for a dungeon, and {} is a world; leave it out", option, in_quotes(words[0]));
  }
  return words[0];
}

std::string read_world(const std::string& name) {
  std::string bytes = bytes_named(name);
  if (looks_like_a_save(bytes)) {
    fail("{} is a saved game, not a world; open it with dungeon resume", in_quotes(name));
  }
  return bytes;
}

std::string read_file(const std::string& path, std::size_t known_size) {
  if (known_size > most_world_bytes) {
    cannot_read(path, world_too_large);
  }
  std::string bytes;
  bytes.reserve(known_size);
  if (const int error = read_all(path, most_world_bytes, bytes); error != 0) {
    cannot_read(path, error == EFBIG ? std::string{world_too_large} : cause_of(error));
  }
  return bytes;
}

World world_in(const Arguments& arguments) {
  const std::string& name = world_name_in(arguments);
  LoadedWorld loaded = load_world(read_world(name), name);
  if (auto warning = loaded.world ? ending_out_of_reach(*loaded.world) : std::nullopt) {
    loaded.diagnostics.push_back(*std::move(warning));
  }
  report_faults(name, loaded.diagnostics);
  if (!loaded.world) {
    fail("{} has errors, and cannot be loaded", in_quotes(name));
  }
  return *loaded.world;
}

}  // namespace dungeon::app
