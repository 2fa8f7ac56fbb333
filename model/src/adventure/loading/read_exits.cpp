#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "adventure/matching_keys.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

std::optional<RoomId> read_destination(const Value& reference, std::string_view exit,
                                       PartialWorld& partial) {
  const auto name = reference.text();
  if (const auto room = name ? partial.rooms.find(*name) : std::nullopt) {
    return room;
  }
  if (name && !is_blank(*name)) {
    reference.warn(fmt::format("the exit {} leads to {}, but there is no such room{}", cite(exit),
                               cite(*name),
                               partial.suggester.suggest(*name, partial.rooms.names())));
  } else if (name || reference.is_null()) {
    reference.warn(fmt::format("the exit {} leads to no room, so it cannot be taken", cite(exit)));
  }
  return std::nullopt;
}

std::vector<NameId> read_keys(const Value& list, PartialWorld& partial) {
  std::vector<NameId> keys;
  std::set<NameId> listed;
  list.for_one_or_each([&](const Value& entry) {
    // A key is written as an item is: as its name, or as an object with one.
    const auto name = entry.type() == JsonType::object
                          ? Fields{entry, item_fields}["name"].name_or_skip("key")
                          : entry.text();
    if (!name || is_blank(*name)) {
      return;
    }
    const auto key = partial.items.find(*name);
    if (!key) {
      entry.warn(fmt::format("the key {} exists nowhere in the world{}", cite(*name),
                             partial.suggester.suggest(*name, partial.items.names())));
    } else if (listed.insert(*key).second) {
      keys.push_back(*key);
    }
  });
  return keys;
}

std::optional<std::string> read_code(const Value& value) {
  const auto code = value.type() == JsonType::number ? value.digits() : value.text();
  if (code && is_blank(*code)) {
    value.warn("an empty code cannot be entered, so it is ignored");
    return std::nullopt;
  }
  return code ? std::optional<std::string>{text::trim(*code)} : std::nullopt;
}

/// The fields that an item and a direction have in common.
Lock read_lock(const Fields& fields, PartialWorld& partial) {
  return {read_keys(fields["validKeyNames"], partial), read_code(fields["unlockCode"]),
          fields["lockedText"].text_or_empty()};
}

void fit_lock(Lock lock, ExitDefinition& exit) {
  exit.keys = std::move(lock.keys);
  exit.code = std::move(lock.code);
  exit.locked_text = std::move(lock.text);
}

/// Doors are items, so only now are all the keys known.
void read_locks_of_items(PartialWorld& partial) {
  for (const auto& [id, fields] : partial.unfinished_items) {
    if (ItemDefinition& item = partial.world.items[id]; item.unlocked) {
      item.has_code = (partial.locks[id] = read_lock(fields, partial)).code.has_value();
    }
  }
  for (ExitDefinition& exit : partial.world.exits) {
    if (const auto lock = exit.door ? partial.locks.find(*exit.door) : partial.locks.end();
        lock != partial.locks.end()) {
      partial.count_repeats(
          (lock->second.keys.size() + lock->second.text.size()) / bytes_to_a_value,
          partial.unfinished_items.at(*exit.door).object());
      fit_lock(lock->second, exit);
      exit.open = *partial.world.items[*exit.door].unlocked;
    }
  }
}

class ExitReader {
 public:
  explicit ExitReader(PartialWorld& partial) : partial_{partial}, world_{partial.world} {}

  void read(const Value& entry, RoomId from) {
    const Fields fields{entry, direction_fields};
    const auto name = fields["directionName"].name_or_skip("direction");
    if (!name || !claim(from, *name, fields["directionName"])) {
      return;
    }
    ExitDefinition exit;
    exit.name = text::trim(*name);
    exit.from = from;
    exit.to = read_destination(fields["room"], *name, partial_);
    exit.place = entry.place();
    fit_lock(read_lock(fields, partial_), exit);
    const bool open = fields["enabled"].boolean().value_or(!exit.code);
    exit.open = world_.add_variable({Variable::Kind::exit_open, next_id(), open ? 1 : 0});
    partial_.read_dead_end(fields);
    if (entry.format_version() > 1) {
      read_additions(fields, exit);
    }
    add(std::move(exit));
  }

  /// These come after all that are written out. A way back shares all but its name with the way
  /// there.
  void add_ways_back() {
    for (const auto& [there, back] : ways_back_) {
      ExitDefinition exit = world_.exits[there];
      const bool is_named = !back.quietly().boolean();
      const auto name = is_named ? back.name_of("the way back") : opposite_of(exit.name);
      if (!name && !is_named) {
        back.fail(cite(exit.name) + " has no opposite; give the name of the way back");
      }
      if (name && exit.to && claim(*exit.to, *name, back)) {
        exit.name = text::trim(*name);
        std::swap(exit.from, *exit.to);
        // A way back has no object of its own to be marked in.
        if (world_.intended_dead_ends.contains(exit.place.node)) {
          world_.intended_dead_ends.insert(back.place().node);
        }
        exit.place = back.place();
        exit.aliases.clear();
        add(std::move(exit));
      }
    }
  }

 private:
  ExitId next_id() const { return static_cast<ExitId>(world_.exits.size()); }

  /// Whether a room has no exit of this name yet. The next to be added then has it.
  bool claim(RoomId room, std::string_view name, const Value& place) {
    const auto [first, is_new] = partial_.exits.try_emplace({room, text::fold(name)}, next_id());
    if (is_new) {
      partial_.exit_names[room].push_back(name);
    } else {
      place.warn(fmt::format("there is already a direction {} at {}, so this one is skipped",
                             cite(name), world_.exits[first->second].place.path));
    }
    return is_new;
  }

  void add(ExitDefinition exit) {
    if (exit.door) {
      world_.items[*exit.door].also_in.push_back(exit.from);
    }
    world_.rooms[exit.from].exits.push_back(next_id());
    world_.exits.push_back(std::move(exit));
  }

  void read_additions(const Fields& fields, ExitDefinition& exit) {
    exit.aliases = read_aliases(fields["aliases"]);
    if (fields["hidden"].is_true()) {
      exit.shown = world_.add_variable({Variable::Kind::exit_shown, next_id()});
    }
    if (const Value back = fields["back"]; back.quietly().boolean().value_or(!back.is_null())) {
      ways_back_.emplace_back(next_id(), back);
    }
    if (fields["door"].is_null()) {
      return;
    }
    exit.door = door_in(exit, fields["door"]);
    for (const std::string_view field : {"enabled", "validKeyNames", "unlockCode", "lockedText"}) {
      if (!fields[field].is_null()) {
        fields[field].fail(
            fmt::format("a direction with a door has the door's lock; give the door '{}'",
                        field == "enabled" ? "locked" : field));
      }
    }
  }

  /// Two directions between the same rooms that name the same door have its two sides.
  std::optional<ItemId> door_in(const ExitDefinition& exit, const Value& entry) {
    const bool is_name = entry.is_text();
    const Value name = is_name ? entry : Fields{entry.quietly(), item_fields}["name"];
    const std::string folded = text::fold(name.text_or_empty());
    const auto other_side = exit.to ? doors_.find({*exit.to, exit.from, folded}) : doors_.end();
    if (other_side != doors_.end()) {
      if (!is_name) {
        entry.fail(fmt::format(
            "this door is at {} already; describe it there, and give only its name here",
            world_.items[other_side->second].place.path));
      }
      return other_side->second;
    }
    const auto door = read_door(entry, exit.from, exit.shown.has_value(), partial_);
    if (door && exit.to) {
      doors_.try_emplace({exit.from, *exit.to, folded}, *door);
    }
    return door;
  }

  PartialWorld& partial_;
  Definition& world_;
  std::vector<std::pair<ExitId, Value>> ways_back_;
  /// By the rooms that it leads from and to, and its folded name.
  std::map<std::tuple<RoomId, RoomId, std::string>, ItemId> doors_;
};

}  // namespace

void read_exits(const std::vector<Value>& lists, PartialWorld& partial) {
  std::size_t count = 0;
  for (const Value& list : lists) {
    count += list.entry_count();
  }
  partial.world.exits.reserve(count);
  partial.exit_names.resize(lists.size());
  ExitReader reader{partial};
  for (RoomId from = 0; from < lists.size(); ++from) {
    lists[from].for_each_entry([&](const Value& entry) {
      if (entry.expect_object()) {
        reader.read(entry, from);
      }
    });
  }
  reader.add_ways_back();
  read_locks_of_items(partial);
}

}  // namespace dungeon::adventure::loading
