#include <utility>

#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/loading/encoding.hpp"
#include "adventure/loading/readers.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

std::string file_name_in(std::string_view path) {
  constexpr std::string_view suffix = ".json";
  std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  name.remove_suffix(text::ascii_lower(name).ends_with(suffix) ? suffix.size() : 0);
  return text::repair_utf8(name);
}

/// A name that is at hand comes before every other built-in word.
void remark_on_hidden_names(const Definition& world, DiagnosticLog& remarks) {
  const auto check = [&](const std::string& name, const SourcePlace& place, std::string_view loss) {
    if (const std::string word = text::fold(name); word == "quit" || word == "exit") {
      remarks.add(place, Severity::warning,
                  fmt::format("the built-in word '{}' hides this {}", word,
                              fmt::format(fmt::runtime(loss), word)));
    }
  };
  for (const ExitDefinition& exit : world.exits) {
    check(exit.name, exit.place, "exit: typed alone it ends the game, and only 'go {}' moves");
  }
  for (const ItemDefinition& item : world.items) {
    check(item.name, item.place,
          "item: typed alone, as the answer to a question, it ends the game");
  }
}

void remark_on_unknown_fields(Source& source) {
  const std::vector<std::string_view>& names = source.unknown_fields;
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    list += i == Source::most_named ? " and others" : (i == 0 ? "" : ", ") + cite(names[i]);
  }
  if (!names.empty()) {
    source.remarks.add(source.first_unknown_field, Severity::note,
                       names.size() == 1 ? "the unknown field " + list + " does nothing"
                                         : "the unknown fields " + list + " do nothing");
  }
}

}  // namespace
}  // namespace dungeon::adventure::loading

dungeon::LoadedWorld dungeon::load_world(std::string_view bytes, std::string_view path) {
  using namespace adventure;
  loading::DiagnosticLog log;
  std::string json = loading::decode(bytes, log);
  SourceMap map;
  Definition definition;
  try {
    const loading::Document document{json, map};
    loading::Source source{document, log};
    definition = read_definition(source);
    loading::remark_on_hidden_names(definition, source.remarks);
    loading::remark_on_unknown_fields(source);
    definition.remarks = std::move(source.remarks).finish(map, json);
  } catch (const loading::GaveUp&) {  // NOLINT(bugprone-empty-catch): the log has the cause.
  } catch (const loading::SyntaxError& error) {
    log.add_at(map.position_of(error.offset, json), Diagnostic::Severity::error, error.message);
  }
  const bool has_errors = log.error_count() > 0;
  LoadedWorld loaded{std::nullopt, std::move(log).finish(map, json)};
  if (!has_errors) {
    definition.file = loading::file_name_in(path);
    definition.text = std::move(json);
    definition.source_map = std::move(map);
    loaded.world = Access::world_from(std::move(definition));
  }
  return loaded;
}
