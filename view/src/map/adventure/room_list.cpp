#include "map/adventure/room_list.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

struct Branches {
  std::string_view middle;
  std::string_view last;
  std::string_view trunk;
  std::string_view arrow;
};

std::string with_note(std::string_view name, std::string_view note) {
  return on_one_line(note.empty() ? std::string{name} : fmt::format("{} ({})", name, note));
}

}  // namespace

std::string room_text(const ListedRoom& room, Charset charset) {
  const Branches branches = charset == Charset::ascii ? Branches{"|-", "`-", "| ", "->"}
                                                      : Branches{"├─", "└─", "│ ", "→"};
  std::string lines = with_note(room.name, room.note) + '\n';
  for (const auto& [label, items] :
       {std::pair{"items", room.items}, {"brought by actions", room.brought}}) {
    if (!items.empty()) {
      lines += fmt::format("  {} {}: {}\n", room.ways.empty() ? "  " : branches.trunk, label,
                           on_one_line(items));
    }
  }
  for (const ListedRoom::Way& way : room.ways) {
    lines +=
        fmt::format("  {} {} {} {}\n", &way == &room.ways.back() ? branches.last : branches.middle,
                    on_one_line(way.name), branches.arrow, with_note(way.leads_to, way.note));
  }
  return lines;
}

std::string on_one_line(std::string_view text) {
  std::string line = text::printable(text);
  std::ranges::replace_if(line, [](char c) { return c == '\n' || c == '\t'; }, ' ');
  return line;
}

void add_to_list(std::string& list, std::string_view separator, std::string_view entry) {
  list.append(list.empty() ? "" : separator).append(entry);
}

}  // namespace dungeon::adventure
