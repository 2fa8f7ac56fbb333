#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace dungeon::adventure {

/// The rooms that the player has stood in, and what they saw of the exits. It has no way to reach
/// the world, so whatever is given only this cannot peek.
class Knowledge {
 public:
  /// A room's place in the order of first visits.
  using Visit = std::uint32_t;
  /// An exit's place among those of its room.
  using ExitNumber = std::uint32_t;

  struct Exit {
    std::string name;
    /// As it was when the player last stood in its room.
    bool open = true;
    /// Absent until it has been taken.
    std::optional<Visit> led_to;
    bool operator==(const Exit&) const = default;
  };

  struct Room {
    std::string name;
    std::vector<Exit> exits;
    bool operator==(const Room&) const = default;
  };

  /// The start comes first.
  const std::vector<Room>& rooms() const { return rooms_; }
  Visit here() const { return here_; }

  void stand_in(Visit room) { here_ = room; }
  Visit add_room(Room room) {
    rooms_.push_back(std::move(room));
    return static_cast<Visit>(rooms_.size() - 1);
  }
  void forget_last_room() { rooms_.pop_back(); }
  Exit& exit(Visit room, ExitNumber number) { return rooms_[room].exits[number]; }

  bool operator==(const Knowledge&) const = default;

 private:
  std::vector<Room> rooms_;
  Visit here_ = 0;
};

}  // namespace dungeon::adventure
