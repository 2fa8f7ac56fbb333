#include "world_json.hpp"

#include <algorithm>

#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/model/expected.hpp"

namespace dungeon::web {
namespace {

const char* severity_name(Diagnostic::Severity severity) {
  switch (severity) {
    case Diagnostic::Severity::warning: return "warning";
    case Diagnostic::Severity::note: return "note";
    case Diagnostic::Severity::error: break;
  }
  return "error";
}

constexpr std::string_view own_world_prefix = "own-";

}  // namespace

void refuse_world_if_too_large(std::string_view bytes) {
  if (bytes.size() > std::size_t{2} * 1024 * 1024) {
    throw Error{"its world is larger than 2 MB, which only the terminal program plays"};
  }
}

LoadedWorld load_for_page(std::string_view bytes, std::string_view file_name) {
  refuse_world_if_too_large(bytes);
  LoadedWorld loaded = load_world(bytes, file_name);
  if (loaded.world) {
    // Decoding can lengthen a text.
    refuse_world_if_too_large(loaded.world->text());
  }
  return loaded;
}

LoadedWorld world_in_request(const Request& request) {
  return request.arguments.contains("text")
             ? load_for_page(request.text("text"))
             : load_for_page(request.bytes, request.arguments.value("fileName", ""));
}

Json diagnostics_json(const std::vector<Diagnostic>& diagnostics) {
  constexpr std::size_t most_listed = 200;
  using enum Diagnostic::Severity;
  Json listed = Json::array();
  for (const Diagnostic::Severity severity : {error, warning, note}) {
    for (const Diagnostic& one : diagnostics) {
      if (one.severity == severity && listed.size() < most_listed) {
        listed.push_back({{"severity", severity_name(severity)},
                          {"place", one.place},
                          {"message", one.message},
                          {"line", one.line},
                          {"column", one.column}});
      }
    }
  }
  return listed;
}

std::string title_of_world(const World& world) {
  if (!world.name().empty()) {
    return world.name();
  }
  const std::string name = name_of_world(world);
  return name.starts_with(own_world_prefix) ? "An adventure" : name;
}

std::string name_of_world(const World& world) {
  const auto bundled = std::ranges::find(bundled_worlds(), world.text(), &BundledWorld::text);
  return bundled != bundled_worlds().end()
             ? std::string{bundled->name}
             : std::string{own_world_prefix} + std::to_string(hash_of(world.text()));
}

}  // namespace dungeon::web
