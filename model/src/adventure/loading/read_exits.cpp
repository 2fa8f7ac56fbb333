#include <set>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "adventure/loading/vocabulary.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

std::optional<RoomId> read_destination(const Value& reference, std::string_view exit,
                                       Draft& draft) {
  const auto name = reference.text();
  if (const auto room = name ? draft.rooms.find(*name) : std::nullopt) {
    return room;
  }
  if (name && !is_blank(*name)) {
    reference.warn(fmt::format("the exit {} leads to {}, but there is no such room{}", cite(exit),
                               cite(*name), draft.suggester.suggest(*name, draft.rooms.names())));
  } else if (name || reference.is_null()) {
    reference.warn(fmt::format("the exit {} leads to no room, so it cannot be taken", cite(exit)));
  }
  return std::nullopt;
}

/// A key is written as an item is: as its name, or as an object with one.
std::optional<std::string_view> read_key_name(const Value& entry) {
  return entry.type() == JsonType::object ? name_or_skip(Fields{entry, item_fields}["name"], "key")
                                          : entry.text();
}

std::vector<NameId> read_keys(const Value& list, Draft& draft) {
  std::vector<NameId> keys;
  std::set<NameId> listed;
  list.for_one_or_each([&](const Value& entry) {
    const auto name = read_key_name(entry);
    if (!name || is_blank(*name)) {
      return;
    }
    const auto key = draft.items.find(*name);
    if (!key) {
      entry.warn(fmt::format("the key {} exists nowhere in the world{}", cite(*name),
                             draft.suggester.suggest(*name, draft.items.names())));
    } else if (listed.insert(*key).second) {
      keys.push_back(*key);
    }
  });
  return keys;
}

std::optional<std::string> read_code(const Value& value) {
  const auto code = value.type() == JsonType::number ? value.digits() : value.text();
  if (!code) {
    return std::nullopt;
  }
  if (is_blank(*code)) {
    value.warn("an empty code cannot be entered, so it is ignored");
    return std::nullopt;
  }
  return std::string{text::trim(*code)};
}

void read_exit(const Value& entry, RoomId from, Draft& draft) {
  const Fields fields{entry, direction_fields};
  const auto name = name_or_skip(fields["directionName"], "direction");
  if (!name) {
    return;
  }
  const auto id = static_cast<ExitId>(draft.world.exits.size());
  if (const auto [first, is_new] = draft.exits.try_emplace({from, text::fold(*name)}, id);
      !is_new) {
    fields["directionName"].warn(
        fmt::format("there is already a direction {} at {}, so this one is skipped", cite(*name),
                    draft.world.exits[first->second].place.path));
    return;
  }
  auto code = read_code(fields["unlockCode"]);
  const bool open = fields["enabled"].boolean().value_or(!code);
  draft.world.exits.push_back(
      {.name = std::string{text::trim(*name)},
       .from = from,
       .to = read_destination(fields["room"], *name, draft),
       .open = draft.world.add_variable({Variable::Kind::exit_open, id, open ? 1 : 0}),
       .shown = {},
       .door = {},
       .keys = read_keys(fields["validKeyNames"], draft),
       .code = std::move(code),
       .locked_text = fields["lockedText"].text_or_empty(),
       .place = entry.place()});
  draft.world.rooms[from].exits.push_back(id);
  draft.exit_names[from].push_back(*name);
}

}  // namespace

void read_exits(const std::vector<Value>& lists, Draft& draft) {
  std::size_t count = 0;
  for (const Value& list : lists) {
    count += list.entry_count();
  }
  draft.world.exits.reserve(count);
  draft.exit_names.resize(lists.size());
  for (RoomId from = 0; from < lists.size(); ++from) {
    lists[from].for_each_entry([&](const Value& entry) {
      if (entry.expect_object()) {
        read_exit(entry, from, draft);
      }
    });
  }
}

}  // namespace dungeon::adventure::loading
