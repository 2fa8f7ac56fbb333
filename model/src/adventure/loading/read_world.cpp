#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/ending.hpp"
#include "adventure/loading/readers.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

void check_format_version(const Value& version) {
  const auto number = version.ordinal();
  if (number > newest_format) {
    version.give_up(fmt::format("format version {} is too new; this release reads up to version {}",
                                excerpt(*version.digits()), newest_format));
  } else if (!number && !version.is_null()) {
    throw GaveUp{};
  }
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

/// The word that a synonym would take away, if any. Solutions and lists of actions are spelt with
/// these, so they mean the same in every world. Nor can a world stop a player from keeping a game.
std::optional<std::string_view> reserved_word_in(std::string_view folded) {
  constexpr std::array<std::string_view, 5> verbs{"go", "take", "drop", "use", "enter"};
  constexpr std::array<std::string_view, 5> whole_lines{"wait", "quit", "exit", "save", "undo"};
  const std::string_view first_word = folded.substr(0, folded.find(' '));
  if (std::ranges::count(verbs, first_word) > 0 || std::ranges::count(whole_lines, folded) > 0) {
    return first_word;
  }
  return std::nullopt;
}

std::vector<Synonym> read_synonyms(const Value& object) {
  std::vector<Synonym> synonyms;
  std::map<std::string, std::size_t> by_folded_words;
  object.for_each_field([&](std::string_view words, Document::NodeId node) {
    const Value value = object.field(words, node);
    const auto meaning = value.text();
    const std::string folded = text::fold(words);
    if (meaning && (folded.empty() || is_blank(*meaning))) {
      value.warn("a synonym needs both words and a meaning, so this one is skipped");
    } else if (const auto reserved = meaning ? reserved_word_in(folded) : std::nullopt) {
      value.warn(fmt::format("'{}' cannot be redefined, so this synonym is skipped", *reserved));
    } else if (meaning) {
      const auto [entry, is_new] = by_folded_words.try_emplace(folded, synonyms.size());
      if (!is_new) {
        value.warn(cite(words) + " is given more than once; the earlier value is ignored");
      }
      synonyms.resize(by_folded_words.size());
      synonyms[entry->second] = {std::string{text::trim(words)}, std::string{text::trim(*meaning)},
                                 value.place().path};
    }
  });
  return synonyms;
}

/// Adds a room and its items, and leaves its list of directions unread.
void read_room(const Fields& fields, PartialWorld& partial, std::vector<Value>& directions) {
  const auto name = fields["name"].name_or_skip("room");
  if (!name) {
    return;
  }
  const auto [id, is_new] = partial.rooms.add(*name);
  if (!is_new) {
    fields["name"].warn(fmt::format("there is already a room {} at {}, so this one is skipped",
                                    cite(*name), partial.world.rooms[id].place.path));
    return;
  }
  RoomDefinition& room = partial.world.rooms.emplace_back();
  room.name = *name;
  room.place = fields.object().place();
  if (fields.object().format_version() == 1) {
    room.description = read_text(fields["description"], {partial});
  } else {
    room.dark = fields["dark"].is_true();
    partial.unfinished_rooms.push_back(fields);
  }
  room.items = read_items(fields["items"], id, partial);
  partial.read_dead_end(fields);
  directions.push_back(fields["directions"]);
}

void read_rooms(const Value& list, PartialWorld& partial, std::vector<Value>& directions) {
  directions.reserve(list.entry_count());
  partial.world.rooms.reserve(list.entry_count());
  list.for_each_entry([&](const Value& entry) {
    if (entry.expect_object()) {
      read_room({entry, room_fields}, partial, directions);
    }
  });
  if (directions.empty() && (list.is_null() || list.type() == JsonType::list)) {
    list.fail("the world has no rooms; it needs at least one, with a name");
  }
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
      read_rooms(fields[part], partial, directions);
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
    const std::string_view too_new =
        source.newer_fields.empty() ? std::string_view{} : source.newer_fields.begin()->second;
    ending.fail(fmt::format(
        "this is missing; give the name of a room, or give an action a 'win' effect{}{}",
        too_new.empty() ? "" : "; note that ", too_new));
  }
  if (world.ending && source.log.error_count() == 0 && !may_reach(world, *world.ending)) {
    ending.warn(fmt::format("the ending room {} cannot be reached from {}",
                            cite(world.rooms[*world.ending].name),
                            cite(world.rooms[world.start].name)));
  }
}

}  // namespace

Definition read_definition(Source& source) {
  const Value root{source};
  if (root.type() != JsonType::object) {
    root.fail_expecting("an object with 'startingRoom', 'endingRoom' and 'rooms'");
    return {};
  }
  // The version decides what the other fields mean.
  const Value version = Fields{root.quietly(), world_fields}["formatVersion"];
  source.version = version.ordinal().value_or(1);
  source.states_its_version = !version.is_null();
  const Fields fields{root, world_fields};
  check_format_version(fields["formatVersion"]);
  if (count_entries(source.document, source.version) > most_entries) {
    root.give_up(fmt::format("the world's lists are past the limit of {} entries", most_entries));
  }
  PartialWorld partial;
  if (source.version == 1) {
    partial.world.has_characters = false;
    partial.world.conventions = {.stand_ins_ignore_quotes = false,
                                 .lists_own_actions = false,
                                 .each_item_has_article = false,
                                 .shows_room_on_entering = false};
  }
  partial.world.conventions.spills_contents = source.version >= 3;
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

}  // namespace dungeon::adventure::loading
