#include "adventure/loading/world_editor.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "adventure/loading/field_names.hpp"
#include "adventure/loading/json/tokens.hpp"

namespace dungeon::adventure::loading {
namespace {

struct Extent {
  std::size_t begin;
  std::size_t end;
};

/// The bytes of each node of a document, by NodeId.
std::vector<Extent> node_extents(std::string_view json) {
  std::vector<Extent> extents;
  std::vector<std::size_t> open;
  for (Token token = token_at(json, 0); token.kind != Token::Kind::end;
       token = token_at(json, token.end_offset())) {
    if (token.kind == Token::Kind::opener) {
      open.push_back(extents.size());
    }
    if (token.kind == Token::Kind::closer) {
      extents[open.back()].end = token.end_offset();
      open.pop_back();
    } else if (token.kind != Token::Kind::comma && token.kind != Token::Kind::colon) {
      extents.push_back({token.offset, token.end_offset()});
    }
  }
  return extents;
}

struct Splice {
  Extent replaced;
  std::string text;
};

/// Appends entries to a list in any of its forms: absent, null, a list, or one entry in its place.
Splice splice_for(const Value& list, std::string_view name, std::string_view entries,
                  std::string_view json, Extent extent) {
  const Extent before_closer{extent.end - 1, extent.end - 1};
  if (list.is_absent()) {
    return {before_closer, fmt::format(R"(, "{}": [{}])", name, entries)};
  }
  if (list.is_null()) {
    return {extent, fmt::format("[{}]", entries)};
  }
  if (list.type() == JsonType::list) {
    const bool is_empty = token_at(json, extent.begin + 1).kind == Token::Kind::closer;
    return {before_closer, fmt::format("{}{}", is_empty ? "" : ", ", entries)};
  }
  return {extent,
          fmt::format("[{}, {}]", json.substr(extent.begin, extent.end - extent.begin), entries)};
}

}  // namespace

WorldEditor::WorldEditor(std::string json)
    : json_{std::move(json)},
      document_{std::get<Document>(Document::parse(json_))},
      room_list_{Fields{Value{source_}, world_fields}["rooms"]} {
  room_list_.for_each_entry([&](const Value& room) {
    const Fields fields{room, room_fields};
    const auto name = fields["name"].text();
    if (name && !is_blank(*name) && room_names_.add(*name).is_new) {
      rooms_.push_back({fields["items"], fields["directions"]});
    }
  });
}

void WorldEditor::add_room(std::string_view entry) { append(room_list_, "rooms", entry); }

void WorldEditor::add_to_room(NameIndex::Id room, std::string_view list, std::string_view entry) {
  append(list == "items" ? rooms_[room].items : rooms_[room].directions, list, entry);
}

void WorldEditor::append(const Value& list, std::string_view name, std::string_view entry) {
  const auto [pending, is_new] =
      pending_.try_emplace({list.node(), std::string{name}}, PendingList{list, ""});
  pending->second.entries.append(is_new ? "" : ", ").append(entry);
}

std::string WorldEditor::edited_text() const {
  const std::vector<Extent> extents = node_extents(json_);
  std::vector<Splice> splices;
  splices.reserve(pending_.size());
  for (const auto& [key, list] : pending_) {
    const auto& [node, name] = key;
    splices.push_back(splice_for(list.value, name, list.entries, json_, extents[node]));
  }
  std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.replaced.begin; });

  std::string edited;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    edited.append(json_, copied, splice.replaced.begin - copied).append(splice.text);
    copied = splice.replaced.end;
  }
  edited.append(json_, copied);
  return edited;
}

}  // namespace dungeon::adventure::loading
