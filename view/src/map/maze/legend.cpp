#include "map/maze/legend.hpp"

#include <algorithm>
#include <array>

#include "map/maze/symbols.hpp"
#include "map/maze/tile.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

struct RoleMeaning {
  Role role;
  std::string_view words;
};

constexpr std::array role_meanings = std::to_array<RoleMeaning>({
    {Role::player, "you"},
    {Role::start, "start"},
    {Role::end, "end"},
    {Role::daylight, "daylight, end"},
    {Role::untaken_exit, "exit not taken"},
    {Role::pit, "pit"},
    {Role::draft, "pits next door"},
    {Role::otyugh, "Otyugh"},
    {Role::injured_otyugh, "injured Otyugh"},
    {Role::slain_otyugh, "slain Otyugh"},
    {Role::strong_smell, "strong smell"},
    {Role::faint_smell, "faint smell"},
    {Role::stale_smell, "stale smell"},
    {Role::marked_pit, "marked pit"},
    {Role::marked_otyugh, "marked Otyugh"},
    {Role::marked_safe, "marked safe"},
    {Role::treasure, "treasure"},
    {Role::arrows, "arrows"},
    {Role::cave, "cave"},
    {Role::passage, "passage, tunnel"},
    {Role::wrap, "wraps round"},
    {Role::unexplored, "unexplored"},
});

std::u32string sample_of(Role role, Charset charset) {
  switch (role) {
    case Role::cave: return charset == Charset::ascii ? U".-." : U"╭─╮";
    case Role::passage: return charset == Charset::ascii ? U"###" : U"══╗";
    case Role::wrap:
      return {wrap_cell(Move::west, charset).glyph, U' ', wrap_cell(Move::east, charset).glyph};
    case Role::unexplored: return {unexplored_cell(charset).glyph};
    case Role::draft: return U"1-4";
    case Role::marked_pit:
    case Role::marked_otyugh:
    case Role::marked_safe: return {U'[', symbol_of(role).glyph, U']'};
    default: return {symbol_of(role).glyph};
  }
}

template <class Wanted>
Legend legend_where(Wanted is_wanted, Charset charset) {
  Legend legend;
  for (const auto& [role, words] : role_meanings) {
    if (is_wanted(role)) {
      legend.push_back({sample_of(role, charset), role, words});
    }
  }
  return legend;
}

}  // namespace

Legend legend_of(const CellGrid& drawing, Charset charset) {
  const std::span<const Cell> cells = drawing.cells();
  return legend_where(
      [&](Role role) { return std::ranges::find(cells, role, &Cell::role) != cells.end(); },
      charset);
}

Legend legend_of(std::span<const Role> roles, Charset charset) {
  return legend_where([&](Role role) { return std::ranges::find(roles, role) != roles.end(); },
                      charset);
}

std::string legend_text(const Legend& legend) {
  constexpr std::size_t columns = 4;
  constexpr std::size_t sample_width = 3;
  constexpr std::size_t meaning_width = 16;
  std::string lines;
  for (std::size_t i = 0; i < legend.size(); ++i) {
    const LegendEntry& entry = legend[i];
    lines.append(sample_width - entry.sample.size(), ' ');
    for (const char32_t glyph : entry.sample) {
      text::append_character(lines, glyph);
    }
    lines.append(" ").append(entry.meaning);
    const bool ends_line = i % columns == columns - 1 || i + 1 == legend.size();
    lines += ends_line ? "\n" : std::string(meaning_width - entry.meaning.size(), ' ');
  }
  return lines;
}

}  // namespace dungeon::maze
