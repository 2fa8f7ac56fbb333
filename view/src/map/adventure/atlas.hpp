#pragma once

#include <map>
#include <string>
#include <vector>

#include "adventure/definition.hpp"

namespace dungeon::adventure {

/// Printable, with a space for each newline and tab.
std::string on_one_line(std::string_view text);

/// Adds to a list, with the separator first unless it is the first.
void add_to_list(std::string& list, std::string_view separator, std::string_view entry);

/// What the whole map of a world says, in whichever format. None of the text is yet safe to print.
/// The definition must outlive it.
class Atlas {
 public:
  /// One of the world's own actions that moves the player, or wins.
  struct ScriptedMove {
    /// What the player types, in quotes, or else when it happens.
    std::string cause;
    /// Absent if it wins.
    std::optional<RoomId> to;

    bool operator==(const ScriptedMove&) const = default;
  };

  explicit Atlas(const Definition& world);

  /// Any of "start", "end" and "dark".
  std::string room_note(RoomId room) const;
  /// What is there at the start, seen or not: "rug, chest (locked: key; holds coin)".
  std::string items_in(ItemLocation location) const;
  /// "oak door; locked: brass key or code 1234", or nothing if it is a plain open exit.
  std::string exit_note(ExitId exit) const;

  // These are about the actions that are tied to a room, or, given none, those that are not.
  const std::vector<ScriptedMove>& scripted_moves_from(std::optional<RoomId> room) const;
  /// The spare items that they bring into play: `gold ("dig")`.
  std::string brought_into(std::optional<RoomId> room) const;

 private:
  using Causes = std::vector<std::string>;

  std::optional<RoomId> room_of(const ActionDefinition& action) const;
  std::optional<RoomId> room_of(const Case& one, std::optional<RoomId> of_action) const;
  void note_homes();
  void note_lock(const ActionDefinition& built_in);
  void note_case(const Case& one, const std::string& cause, std::optional<RoomId> room);
  void note_brought(ItemId item, const std::string& cause, std::optional<RoomId> room);
  std::string item_note(ItemId id) const;
  std::string lock_note(VariableId unlocked, std::string keys) const;

  const Definition& world_;
  /// Where each item starts, or will be once it is revealed.
  std::vector<ItemLocation> homes_;
  std::map<ItemLocation, std::vector<ItemId>> items_by_home_;
  std::vector<bool> is_door_;
  /// What unlocks or shows a thing, by its variable.
  std::map<VariableId, Causes> setters_;
  std::map<ItemId, Causes> revealers_;
  std::map<std::optional<RoomId>, std::vector<ScriptedMove>> scripted_moves_;
  std::map<std::optional<RoomId>, std::vector<std::string>> brought_;
};

}  // namespace dungeon::adventure
