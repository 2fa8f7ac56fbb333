#pragma once

#include <map>
#include <string>
#include <vector>

#include "adventure/definition.hpp"

namespace dungeon::adventure {

/// What the whole map of a world says, in whichever format. None of the text is yet safe to print.
/// The definition must outlive it.
class Atlas {
 public:
  /// One of the world's own actions that moves the player, or wins.
  struct Leap {
    std::string phrase;
    /// Absent if it wins.
    std::optional<RoomId> to;

    bool operator==(const Leap&) const = default;
  };

  explicit Atlas(const Definition& world);

  /// "start", "end", both, or nothing.
  std::string room_note(RoomId room) const;
  /// What lies there at the start.
  std::string items_in(RoomId room) const;
  /// "locked: brass key or code 1234", or nothing if the exit is open.
  std::string lock_note(ExitId exit) const;
  /// The leaps that are tied to a room, or, given none, those that are not.
  const std::vector<Leap>& leaps_from(std::optional<RoomId> room) const;

 private:
  void note_case(const std::string& phrase, const Case& one);

  const Definition& world_;
  std::map<VariableId, std::vector<std::string>> opening_phrases_;
  std::map<std::optional<RoomId>, std::vector<Leap>> leaps_;
};

}  // namespace dungeon::adventure
