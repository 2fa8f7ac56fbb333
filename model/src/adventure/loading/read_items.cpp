#include <algorithm>
#include <utility>

#include "adventure/loading/readers.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

ItemDefinition read_item_details(const Fields& fields, PartialWorld& partial) {
  ItemDefinition item;
  item.fixed_in_place = fields["fixedInPlace"].is_true();
  // In later versions these can refer to anything, so they are read last.
  const bool is_plain = fields.object().format_version() == 1;
  if (is_plain) {
    item.description = read_text(fields["description"], {partial});
  }
  if (const Value use_text = fields["useText"]; !use_text.is_null()) {
    item.use_text = is_plain ? read_text(use_text, {partial}) : Text{};
  }
  item.used_up = fields["usedUp"].is_true();
  item.fatal_at_last_stage = fields["fatalAtLastStage"].is_true();
  item.aliases = read_aliases(fields["aliases"]);
  fields["stages"].for_one_or_each(
      [&](const Value& entry) { item.stages.push_back(entry.text_or_empty()); });

  if (item.used_up && !item.use_text) {
    fields["usedUp"].warn("an item with no 'useText' cannot be used, so this does nothing");
  }
  if (item.fatal_at_last_stage && item.stages.size() < 2) {
    fields["fatalAtLastStage"].warn(
        "an item needs two or more 'stages' to advance to its last, so this does nothing");
    item.fatal_at_last_stage = false;
  }
  return item;
}

ItemId add_item(std::string_view name, ItemDefinition item, const Value& entry,
                PartialWorld& partial) {
  const auto id = static_cast<ItemId>(partial.world.items.size());
  const auto [name_id, is_new] = partial.items.add(name);
  if (is_new) {
    partial.world.namesakes.emplace_back();
    partial.most_stages.push_back(0);
  }
  partial.world.namesakes[name_id].push_back(id);
  partial.name_of.push_back(name_id);
  partial.most_stages[name_id] = std::max(partial.most_stages[name_id], item.stages.size());
  item.name = text::trim(name);
  item.place = entry.place();
  partial.world.items.push_back(std::move(item));
  return id;
}

ItemDefinition::Holds read_kind(const Fields& fields) {
  using enum ItemDefinition::Holds;
  const std::string kind = text::fold(fields["kind"].text_or_empty());
  if (kind == "supporter" || kind == "character") {
    return kind == "supporter" ? on_top : as_character;
  }
  if (!kind.empty() && kind != "container") {
    fields["kind"].fail_expecting("'container', 'supporter' or 'character'");
  }
  return kind.empty() && fields["items"].is_null() ? nothing : inside;
}

/// Even what is fixed in place can be held, since an effect can hand it over.
void make_scenery(ItemId id, const Value& entry, ItemLocation location, Definition& world) {
  if (!std::exchange(world.items[id].scenery, true) && entry.format_version() >= 3) {
    world.items[id].has_been_held =
        world.add_variable({Variable::Kind::telling, id, location == in_inventory ? 1 : 0});
  }
}

/// Gives an item a variable for each state that it can be in.
void read_states(const Fields& fields, ItemId id, ItemLocation location, Definition& world) {
  using enum Variable::Kind;
  const auto variable = [&](Variable::Kind kind, bool value) {
    return world.add_variable({kind, id, value ? 1 : 0});
  };
  ItemDefinition& item = world.items[id];
  const bool has_opener = !fields["validKeyNames"].is_null() || !fields["unlockCode"].is_null();
  const std::optional<bool> open = fields["open"].boolean();
  const std::optional<bool> locked = fields["locked"].boolean();
  if (open == true && locked == true) {
    fields["locked"].fail("an item cannot start both open and locked");
  }
  if (locked || has_opener) {
    item.unlocked = variable(item_unlocked, !locked.value_or(open != true));
  }
  if (open || item.unlocked) {
    item.open = variable(item_open, open == true);
  }
  if (const auto on = fields["switchedOn"].boolean()) {
    item.on = variable(item_on, *on);
  }
  const bool worn = fields["worn"].is_true();
  if (worn && (location != in_inventory || item.hiding_place)) {
    fields["worn"].fail("only what the player holds at the start can start worn");
  }
  if (worn || fields["wearable"].is_true()) {
    item.worn = variable(item_worn, worn);
  }
}

/// The fields of version 2 that refer to nothing else.
void read_nature(const Fields& fields, ItemId id, ItemLocation location, PartialWorld& partial) {
  ItemDefinition& item = partial.world.items[id];
  item.holds = read_kind(fields);
  const bool is_character = item.holds == ItemDefinition::Holds::as_character;
  if (fields["scenery"].is_true()) {
    make_scenery(id, fields.object(), location, partial.world);
  }
  item.fixed_in_place =
      fields["fixedInPlace"].quietly().boolean().value_or(item.scenery || is_character);
  item.gives_light = fields["givesLight"].is_true();
  item.plural = fields["plural"].is_true();
  if (const auto article = fields["article"].text()) {
    item.article = text::trim(*article);
  } else if (is_character && item.name[0] >= 'A' && item.name[0] <= 'Z') {
    item.article = "";
  }
  if (item.plural || item.article == "") {
    partial.world.name_forms.try_emplace(item.name, NameForm{item.article == "", item.plural});
  }
  if (fields["hidden"].is_true()) {
    item.hiding_place = location;
  }
  if (item.hiding_place == out_of_play) {
    fields["hidden"].fail("a spare item has no place to be revealed in; put it in a room");
  }
  read_states(fields, id, location, partial.world);
  partial.unfinished_items.emplace(id, fields);
  // Reading more items moves this one.
  std::vector<ItemId> contents = read_items(fields["items"], inside(id), partial);
  partial.world.items[id].contents = std::move(contents);
}

std::optional<ItemId> read_item(const Value& entry, ItemLocation location, PartialWorld& partial) {
  if (entry.is_text()) {
    const std::string_view name = *entry.text();
    return is_blank(name) ? std::nullopt : std::optional{add_item(name, {}, entry, partial)};
  }
  if (entry.type() != JsonType::object) {
    entry.fail_expecting("an item: its name in double quotes, or an object");
    return std::nullopt;
  }
  const Fields fields{entry, item_fields};
  const Value name_field = fields["name"];
  // An empty name or an empty object is a common way to write "no item".
  if (name_field.is_absent() && (fields.first_unknown() || !fields.given().empty())) {
    name_field.warn("this item has no name, so it is skipped");
  }
  const auto name = name_field.text();
  if (!name || is_blank(*name)) {
    return std::nullopt;
  }
  const ItemId id = add_item(*name, read_item_details(fields, partial), entry, partial);
  partial.read_dead_end(fields);
  if (entry.format_version() > 1) {
    read_nature(fields, id, location, partial);
  }
  return id;
}

}  // namespace

std::vector<std::string> read_aliases(const Value& list) {
  std::vector<std::string> aliases;
  list.for_one_or_each([&](const Value& entry) {
    if (const auto alias = entry.text(); alias && !is_blank(*alias)) {
      aliases.emplace_back(text::trim(*alias));
    }
  });
  return aliases;
}

std::vector<ItemId> read_items(const Value& list, ItemLocation location, PartialWorld& partial) {
  std::vector<ItemId> items;
  list.for_one_or_each([&](const Value& entry) {
    if (const auto item = read_item(entry, location, partial);
        item && !partial.world.items[*item].hiding_place) {
      items.push_back(*item);
    }
  });
  return items;
}

std::optional<ItemId> read_door(const Value& entry, RoomId room, bool hidden,
                                PartialWorld& partial) {
  const std::optional<ItemId> id = read_item(entry, room, partial);
  if (!id) {
    return std::nullopt;
  }
  ItemDefinition& door = partial.world.items[*id];
  make_scenery(*id, entry, room, partial.world);
  door.fixed_in_place = true;
  if (!door.open) {
    door.open = partial.world.add_variable({Variable::Kind::item_open, *id});
  }
  if (hidden || door.hiding_place) {
    door.hiding_place = room;
  } else {
    partial.world.rooms[room].items.push_back(*id);
  }
  return id;
}

}  // namespace dungeon::adventure::loading
