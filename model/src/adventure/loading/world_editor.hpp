#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/loading/name_index.hpp"
#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

/// Adds entries to the lists in a world's text and leaves every other byte as it is, so that the
/// rest keeps its order, its spellings and the author's own fields.
class WorldEditor {
 public:
  /// `json` is the text of a world that loads.
  explicit WorldEditor(std::string json);
  WorldEditor(const WorldEditor&) = delete;
  WorldEditor& operator=(const WorldEditor&) = delete;

  /// The rooms of the text as it was given.
  const NameIndex& rooms() const { return room_names_; }

  void add_room(std::string_view entry);
  /// `list` is "items" or "directions".
  void add_to_room(NameIndex::Id room, std::string_view list, std::string_view entry);
  std::string edited_text() const;

 private:
  struct RoomLists {
    Value items;
    Value directions;
  };

  struct PendingList {
    Value value;
    /// With commas between them.
    std::string entries;
  };

  void append(const Value& list, std::string_view name, std::string_view entry);

  std::string json_;
  Document document_;
  DiagnosticLog unread_;
  Source source_{document_, unread_};
  Value room_list_;
  NameIndex room_names_;
  std::vector<RoomLists> rooms_;
  /// By the list's node and name, since absent lists have the node of their room.
  std::map<std::pair<Document::NodeId, std::string>, PendingList> pending_;
};

}  // namespace dungeon::adventure::loading
