#include <vector>

#include "map/maze/legend.hpp"
#include "map/maze/sheet.hpp"
#include "map/maze/whole_map.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

void print_sheet_line(Printer& out, Sheet& sheet, int y) {
  // One line may be a hundred million cells long, so it too is handed over in pieces.
  constexpr std::size_t piece_size = 4096;
  const Extent across = sheet.across();
  std::string piece;
  std::size_t blanks_owed = 0;
  for (int x = across.first; x < across.last && out.is_wanted(); ++x) {
    const char32_t glyph = sheet.at(x, y).glyph;
    if (glyph == U' ') {
      ++blanks_owed;
      continue;
    }
    if (blanks_owed > 0) {
      piece.append(std::exchange(blanks_owed, 0), ' ');
    }
    text::append_character(piece, glyph);
    if (piece.size() >= piece_size) {
      out.put(piece);
      piece.clear();
    }
  }
  out.put(piece + '\n');
}

/// `roles` are those of the legend that only this drawing has.
void write_sheet(const Layout& layout, const Sheet::SpotAt& spot_at, std::vector<Role> roles,
                 Charset charset, const TextSink& sink) {
  Printer out{sink};
  Sheet sheet{layout.maze.grid(), spot_at, charset};
  for (int y = sheet.down().first; y < sheet.down().last && out.is_wanted(); ++y) {
    print_sheet_line(out, sheet, y);
  }
  using enum Role;
  roles.insert(roles.end(), {start, end, otyugh, treasure, arrows, cave, passage});
  if (layout.settings.pits > 0) {
    roles.push_back(pit);
  }
  if (sheet.grid().wrapped) {
    roles.push_back(wrap);
  }
  out.put("\n" + legend_text(legend_of(roles, charset)));
  out.flush();
}

}  // namespace

void write_text_map(const Layout& layout, Charset charset, const TextSink& sink) {
  write_sheet(layout, [&](Index at) { return Spot::as_built(layout, at); }, {}, charset, sink);
}

}  // namespace dungeon::maze

std::string dungeon::whole_map_text(const DungeonModel& model, Charset charset) {
  const maze::Engine& engine = maze::ModelAccess::engine_of(model);
  std::string text;
  maze::write_sheet(
      engine.layout(), [&](maze::Index at) { return maze::Spot::as_played(engine, at); },
      {Role::player, Role::injured_otyugh, Role::slain_otyugh}, charset,
      [&](std::string_view piece) {
        text += piece;
        return true;
      });
  return text;
}
