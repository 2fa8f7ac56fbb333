#include "adventure/loading/entry_limit.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "adventure/loading/field_names.hpp"

namespace dungeon::adventure::loading {
namespace {

using KnownFields = std::span<const FieldName>;

/// The fields of the objects in a field of version 1, if they may have lists in them.
KnownFields fields_within(std::string_view field) {
  constexpr auto nested = std::to_array<std::pair<std::string_view, KnownFields>>({
      {"rooms", room_fields},
      {"player", player_fields},
      {"items", item_fields},
      {"spareItems", item_fields},
      {"directions", direction_fields},
      {"customActions", action_fields},
      {"cases", case_fields},
  });
  const auto found =
      std::ranges::find(nested, field, [](const auto& entry) { return entry.first; });
  return found == nested.end() ? KnownFields{} : found->second;
}

/// With no vocabulary, every field counts. The limit on nesting bounds the recursion.
std::size_t entries_in(const Document& document, Document::NodeId parent,
                       std::optional<KnownFields> known) {
  std::size_t count = 0;
  const bool is_list = document.type(parent) == JsonType::list;
  for (auto node = parent + 1; node < document.after(parent); node = document.after(node)) {
    if (is_list) {
      count += (document.type(node) == JsonType::null ? 0 : 1) + entries_in(document, node, known);
      continue;
    }
    const std::string_view name = document.text(node++);
    if (!known) {
      count += entries_in(document, node, known);
    } else if (const FieldName* field = find_field(*known, name); field && field->since == 1) {
      count += entries_in(document, node, fields_within(field->name));
    }
  }
  return count;
}

}  // namespace

std::size_t count_entries(const Document& document, std::size_t format_version) {
  return entries_in(document, Document::root,
                    format_version == 1 ? std::optional<KnownFields>{world_fields} : std::nullopt);
}

}  // namespace dungeon::adventure::loading
