#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "dungeon/view/charset.hpp"

namespace dungeon::adventure {

/// A room as a map lists it. The text is as its author wrote it, and not yet safe to print.
struct ListedRoom {
  struct Way {
    std::string name;
    std::string leads_to;
    /// Such as what locks it. May be empty.
    std::string note;
  };

  std::string name;
  /// Such as "start". May be empty.
  std::string note;
  std::string items;
  std::vector<Way> ways;
  /// The items that actions bring into play there.
  std::string brought = {};
};

/// The room's name, and a branch below it for each way out.
std::string room_text(const ListedRoom& room, Charset charset);

/// Printable, with a space for each newline and tab.
std::string on_one_line(std::string_view text);

/// Adds to a list, with the separator first unless it is the first.
void add_to_list(std::string& list, std::string_view separator, std::string_view entry);

}  // namespace dungeon::adventure
