#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "adventure/access.hpp"
#include "adventure/loading/encoding.hpp"
#include "adventure/loading/ending.hpp"
#include "adventure/loading/entry_limit.hpp"
#include "adventure/loading/field_names.hpp"
#include "adventure/loading/hidden_names.hpp"
#include "adventure/loading/readers.hpp"
#include "dungeon/model/adventure/world.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr std::size_t newest_format = 3;

bool check_format_version(const Value& version) {
  const auto number = version.ordinal();
  if (number.value_or(1) <= newest_format) {
    return number || version.is_null();
  }
  version.fail(fmt::format("format version {} is too new; this release reads up to version {}",
                           excerpt(*version.digits()), newest_format));
  return false;
}

Style read_style(const Value& value) {
  const std::string name = text::fold(value.text().value_or("classic"));
  if (name == "compact") {
    return Style::compact;
  }
  if (name == "brief") {
    return Style::brief;
  }
  if (name != "classic") {
    value.fail_expecting("'classic', 'compact' or 'brief'");
  }
  return Style::classic;
}

void read_player(const Value& value, PartialWorld& partial) {
  int players = 0;
  value.for_one_or_each([&](const Value& player) {
    if (++players == 1) {
      partial.world.held =
          read_items(Fields{player, player_fields}["items"], in_inventory, partial);
    } else {
      player.fail("a world has only one player");
    }
  });
}

/// Reads the three fields that hold items in the order of the file, since items are numbered so.
/// Returns each room's list of directions.
std::vector<Value> read_rooms_and_items(const Fields& fields, PartialWorld& partial) {
  std::array<std::string_view, 3> parts{"rooms", "player", "spareItems"};
  std::ranges::stable_sort(parts, {}, [&](std::string_view part) { return fields[part].node(); });
  std::vector<Value> directions;
  for (const std::string_view part : parts) {
    if (part == "rooms") {
      directions = read_rooms(fields[part], partial);
    } else if (part == "player") {
      read_player(fields[part], partial);
    } else {
      read_items(fields[part], out_of_play, partial);
    }
  }
  return directions;
}

/// A response that is faulty or ignored may be the one that wins.
void check_ending(const Value& ending, const Definition& world, const Source& source,
                  bool responses_are_sound) {
  if (ending.is_null() && responses_are_sound && !has_winning_action(world)) {
    const std::string_view too_new = source.ignored.any_too_new();
    ending.fail(fmt::format(
        "this is missing; give the name of a room, or give an action a 'win' effect{}{}",
        too_new.empty() ? "" : "; note that ", too_new));
  }
  if (world.ending && !source.log.has_errors() && !may_reach(world, *world.ending)) {
    ending.warn(fmt::format("the ending room {} cannot be reached from {}",
                            cite(world.rooms[*world.ending].name),
                            cite(world.rooms[world.start].name)));
  }
}

/// What it returns is whole only if no error was reported.
Definition read_definition(Source& source) {
  const Value root{source};
  if (root.type() != JsonType::object) {
    root.fail_expecting("an object with 'startingRoom', 'endingRoom' and 'rooms'");
    return {};
  }
  // The version decides what the other fields mean.
  const Value version = Fields{root.quietly(), world_fields}["formatVersion"];
  source.format_version = version.ordinal().value_or(1);
  source.states_its_version = !version.is_null();
  const Fields fields{root, world_fields};
  if (!check_format_version(fields["formatVersion"])) {
    return {};
  }
  if (count_entries(source.document, source.format_version) > most_entries) {
    root.fail(fmt::format("the world's lists are past the limit of {} entries", most_entries));
    return {};
  }
  PartialWorld partial;
  if (source.format_version == 1) {
    partial.world.has_characters = false;
    partial.world.conventions = {.stand_ins_ignore_quotes = false,
                                 .lists_own_actions = false,
                                 .each_item_has_article = false,
                                 .shows_room_on_entering = false};
  }
  partial.world.conventions.spills_contents = source.format_version >= 3;
  partial.world.author = fields["author"].text_or_empty();
  partial.world.introduction = fields["introduction"].text_or_empty();
  partial.world.title = fields["title"].text_or_empty();
  partial.world.style = read_style(fields["style"]);
  partial.world.synonyms = read_synonyms(fields["commandSynonyms"]);
  const std::vector<Value> directions = read_rooms_and_items(fields, partial);
  // These come before the exits, so that the suggester's budget goes to them first.
  partial.world.start = partial.require_room(fields["startingRoom"]).value_or(0);
  if (!fields["endingRoom"].is_null()) {
    partial.world.ending = partial.require_room(fields["endingRoom"]);
  }
  read_exits(directions, partial);
  const std::size_t earlier_errors = source.log.error_count();
  read_behaviour(fields, partial);
  check_ending(fields["endingRoom"], partial.world, source,
               source.log.error_count() == earlier_errors && !partial.has_skipped_response);
  return std::move(partial.world);
}

std::string file_name_in(std::string_view path) {
  constexpr std::string_view suffix = ".json";
  std::string_view name = path.substr(path.find_last_of("/\\") + 1);
  name.remove_suffix(text::ascii_lower(name).ends_with(suffix) ? suffix.size() : 0);
  return text::repair_utf8(name);
}

LoadedWorld read_file_bytes(std::string_view bytes, std::string_view path) {
  DiagnosticLog log;
  std::string json = decode(bytes, log);
  SourceMap source_map{json};
  const auto parsed = Document::parse(json);
  if (const auto* error = std::get_if<SyntaxError>(&parsed)) {
    // Columns count the characters of comments too, which parsing has blanked byte by byte.
    DiagnosticLog repeated;
    const std::string written = decode(bytes, repeated);
    log.add_after(std::string_view{written}.substr(0, error->offset), Diagnostic::Severity::error,
                  error->message);
    return {std::nullopt, std::move(log).finish()};
  }
  Source source{std::get<Document>(parsed), log};
  Definition definition = read_definition(source);
  const bool has_errors = log.has_errors();
  LoadedWorld loaded{std::nullopt, std::move(log).finish(source_map, json)};
  if (!has_errors) {
    definition.file = file_name_in(path);
    definition.text = std::move(json);
    definition.source_map = std::move(source_map);
    definition.remarks = warn_of_hidden_names(definition);
    std::ranges::move(source.ignored.remarks_on(definition),
                      std::back_inserter(definition.remarks));
    loaded.world = Access::world_from(std::move(definition));
  }
  return loaded;
}

}  // namespace
}  // namespace dungeon::adventure::loading

namespace dungeon {

LoadedWorld load_world(std::string_view bytes, std::string_view path) {
  return adventure::loading::read_file_bytes(bytes, path);
}

}  // namespace dungeon
