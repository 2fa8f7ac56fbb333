#include <algorithm>
#include <utility>

#include "adventure/loading/readers.hpp"
#include "adventure/loading/vocabulary.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

ItemDefinition read_item_details(const Fields& fields) {
  ItemDefinition item;
  item.description = fields["description"].text_or_empty();
  item.fixed_in_place = fields["fixedInPlace"].boolean().value_or(false);
  if (const auto text = fields["useText"].text()) {
    item.use_text = std::string{*text};
  }
  item.used_up = fields["usedUp"].boolean().value_or(false);
  item.fatal_at_last_stage = fields["fatalAtLastStage"].boolean().value_or(false);
  fields["aliases"].for_one_or_each([&](const Value& entry) {
    if (const auto alias = entry.text(); alias && !is_blank(*alias)) {
      item.aliases.emplace_back(text::trim(*alias));
    }
  });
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

ItemId add_item(std::string_view name, ItemDefinition item, const Value& entry, Draft& draft) {
  const auto id = static_cast<ItemId>(draft.world.items.size());
  const auto [name_id, is_new] = draft.items.add(name);
  if (is_new) {
    draft.world.namesakes.emplace_back();
    draft.most_stages.push_back(0);
  }
  draft.world.namesakes[name_id].push_back(id);
  draft.most_stages[name_id] = std::max(draft.most_stages[name_id], item.stages.size());
  item.name = text::trim(name);
  item.place = entry.place();
  draft.world.items.push_back(std::move(item));
  return id;
}

std::optional<ItemId> read_item(const Value& entry, Draft& draft) {
  if (entry.type() == JsonType::string) {
    const std::string_view name = *entry.text();
    return is_blank(name) ? std::nullopt : std::optional{add_item(name, {}, entry, draft)};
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
  return add_item(*name, read_item_details(fields), entry, draft);
}

}  // namespace

std::vector<ItemId> read_items(const Value& list, Draft& draft) {
  std::vector<ItemId> items;
  list.for_one_or_each([&](const Value& entry) {
    if (const auto item = read_item(entry, draft)) {
      items.push_back(*item);
    }
  });
  return items;
}

}  // namespace dungeon::adventure::loading
