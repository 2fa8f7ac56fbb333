#include "screen/board.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "map/maze/symbols.hpp"
#include "screen/palette.hpp"

namespace dungeon::screen {
namespace {

constexpr int place_width = 5;
constexpr int place_middle = 2;
constexpr Size room_for_numbers{3, 1};

using PlaceCells = std::array<StyledCell, place_width>;

/// Where to begin, so that a line that is too long for its window has the focus in view.
int scrolled(int length, int window, int focus) {
  return std::clamp(focus - (window / 2), 0, std::max(length - window, 0));
}

char32_t tunnel_glyph(Exits exits) {
  if (exits.has(Move::north) == exits.has(Move::south)) {
    return exits.has(Move::north) ? U'│' : U'─';
  }
  if (exits.has(Move::north)) {
    return exits.has(Move::east) ? U'╰' : U'╯';
  }
  return exits.has(Move::east) ? U'╭' : U'╮';
}

/// A place's own part of its passages. A tunnel's run right through it.
PlaceCells floor_of(Exits exits, bool is_known, Style style) {
  const auto arm = [&](Move way, bool is_drawn) {
    return is_drawn && exits.has(way) ? StyledCell{U'─', style} : StyledCell{};
  };
  return {arm(Move::west, true), arm(Move::west, is_known),
          is_known && exits.is_tunnel() ? StyledCell{tunnel_glyph(exits), style} : StyledCell{},
          arm(Move::east, is_known), arm(Move::east, true)};
}

Cell symbol_of_unvisited(const MapPlace& place) {
  if (place.mark == Mark::safe) {
    return {U'✓', Role::marked_safe};
  }
  if (place.mark != Mark::none) {
    return maze::symbol_of(maze::role_of(place.mark));
  }
  return maze::symbol_of(place.exits.count() > 0 ? Role::untaken_exit : Role::unexplored);
}

/// The most telling first. The draft has the middle, so that the numbers stand in a grid.
std::vector<Cell> symbols_at(const MapPlace& place, bool is_player, bool is_revealed) {
  std::vector<Cell> symbols;
  const auto show_if = [&](bool applies, Role role) {
    if (applies) {
      symbols.push_back(maze::symbol_of(role));
    }
  };
  show_if(place.has_pit, Role::pit);
  show_if(place.has_otyugh, Role::otyugh);
  const bool has_clues = place.visited && symbols.empty();
  if (has_clues && place.draft > 0) {
    symbols.push_back(maze::draft_symbol(place.draft));
  }
  show_if(place.slain, Role::slain_otyugh);
  show_if(is_player, Role::player);
  show_if(has_clues && place.smell != Smell::none, maze::smell_role(place));
  show_if(place.is_end, Role::daylight);
  show_if(place.has_treasure, Role::treasure);
  show_if(place.arrows > 0, Role::arrows);
  if (!place.visited && !is_revealed && !place.guarded &&
      (place.mark != Mark::none || symbols.empty())) {
    symbols.push_back(symbol_of_unvisited(place));
  }
  return symbols;
}

/// A cave's walls stand close around what is in it, so that the eye takes them as a pair.
void fill(PlaceCells& cells, std::span<const Cell> symbols, std::optional<Style> walls) {
  std::vector<std::size_t> free{place_middle, place_middle - 1, place_middle + 1};
  std::size_t first = place_middle;
  std::size_t last = place_middle;
  for (const Cell& symbol : symbols.first(std::min(symbols.size(), free.size()))) {
    const bool is_smell = symbol.role == Role::strong_smell || symbol.role == Role::faint_smell ||
                          symbol.role == Role::stale_smell;
    const auto slot = is_smell && free.front() != place_middle ? free.end() - 1 : free.begin();
    cells[*slot] = {symbol.glyph, style_of(symbol.role)};
    first = std::min(first, *slot);
    last = std::max(last, *slot);
    free.erase(slot);
  }
  if (walls) {
    cells[first - 1] = {U'(', *walls};
    cells[last + 1] = {U')', *walls};
  }
}

void light_up(PlaceCells& cells, Light light) {
  const auto bracket = [&](std::u32string_view pair, Colour colour) {
    cells.front().glyph = pair.front();
    cells.back().glyph = pair.back();
    for (StyledCell& cell : cells) {
      cell.style = {colour, Emphasis::inverse};
    }
  };
  switch (light) {
    case Light::cursor: bracket(U"[]", Colour::plain); break;
    case Light::clue: bracket(U"{}", Colour::yellow); break;
    case Light::arrow_way: bracket(U"==", Colour::cyan); break;
    case Light::arrow_landing: bracket(U"><", Colour::cyan); break;
    case Light::smelt_next_door: bracket(U"**", Colour::magenta); break;
    case Light::smelt_afar: bracket(U"::", Colour::magenta); break;
    case Light::proved_otyugh:
      cells[place_middle].glyph = maze::symbol_of(Role::otyugh).glyph;
      bracket(U"{}", Colour::red);
      break;
    case Light::proved_pit:
      cells[place_middle].glyph = maze::symbol_of(Role::pit).glyph;
      bracket(U"{}", Colour::red);
      break;
  }
}

Style ground_style(const MapPlace& place, bool is_revealed) {
  return place.visited || !is_revealed ? style_of(Role::passage) : quiet;
}

PlaceCells cells_of(const DungeonMap& map, const MapPlace& place, bool is_revealed,
                    std::optional<Light> light) {
  const bool is_mapped = is_revealed || map.is_hunt;
  const Style style = ground_style(place, is_mapped);
  // In a hunt only a lair has walls, since that is where to look for an Otyugh.
  const bool is_cave = map.is_hunt ? place.exits.is_lair() : place.exits.is_cave();
  // The brackets of a light take the place of a cave's walls.
  const bool has_shape = (place.visited || is_mapped) && !(is_cave && light);
  PlaceCells cells = floor_of(place.exits, has_shape, style);
  if (map.is_hunt && place.exits.count() == 1) {
    cells[place_middle] = {U'·', style};
  }
  fill(cells, symbols_at(place, place.place == map.player, is_revealed),
       has_shape && is_cave ? std::optional{style} : std::nullopt);
  if (light) {
    light_up(cells, *light);
  }
  return cells;
}

}  // namespace

Size Board::size_of(const DungeonMap& map, Size pitch) {
  return {room_for_numbers.width + ((map.columns - 1) * pitch.width) + place_width,
          room_for_numbers.height + ((map.rows - 1) * pitch.height) + 1};
}

Board::Board(const DungeonMap& map, Size pitch, Area area, Place focus)
    : map_{map},
      pitch_{pitch},
      places_{area.x + room_for_numbers.width, area.y + room_for_numbers.height,
              area.width - room_for_numbers.width, area.height - room_for_numbers.height},
      origin_x_{places_.x + place_middle -
                scrolled(size_of(map, pitch).width - room_for_numbers.width, places_.width,
                         (focus.column * pitch.width) + place_middle)},
      origin_y_{places_.y - scrolled(size_of(map, pitch).height - room_for_numbers.height,
                                     places_.height, focus.row * pitch.height)} {}

std::optional<Place> Board::place_at(int x, int y) const {
  // A point half way between two places is neither, since a wrong step can be fatal.
  const int across = x - origin_x_ + ((pitch_.width - 1) / 2);
  const int down = y - origin_y_ + ((pitch_.height - 1) / 2);
  const Place place{down / pitch_.height, across / pitch_.width};
  const bool is_between = 2 * std::abs(x - x_of(place.column)) == pitch_.width ||
                          2 * std::abs(y - y_of(place.row)) == pitch_.height;
  return places_.contains(x, y) && !is_between ? std::optional{place} : std::nullopt;
}

void Board::draw(Canvas& canvas, bool is_revealed, const Lights& lights) const {
  draw_numbers(canvas, lights);
  for (int row = 0; row < map_.rows; ++row) {
    for (int column = 0; column < map_.columns; ++column) {
      const MapPlace* found = map_.find({row, column});
      const MapPlace place = found != nullptr ? *found : MapPlace{{row, column}};
      draw_passages(canvas, place, ground_style(place, is_revealed || map_.is_hunt));
      const auto light = lights.find(place.place);
      const PlaceCells cells =
          cells_of(map_, place, is_revealed,
                   light != lights.end() ? std::optional{light->second} : std::nullopt);
      for (int x = x_of(column) - place_middle; const StyledCell& cell : cells) {
        put(canvas, x++, y_of(row), cell);
      }
    }
  }
  for (const MapPlace& place : map_.places) {
    if (place.guarded) {
      draw_shield(canvas, place.place, *place.guarded);
    }
  }
}

void Board::draw_flight(Canvas& canvas, const Flight& flight) const {
  constexpr std::u32string_view plain = U"─│╭╮╰╯-|+";
  constexpr std::u32string_view flown = U"═║╔╗╚╝=H+";
  const auto towards = [](int from, int to) {
    return from + (from < to ? 1 : 0) - (from > to ? 1 : 0);
  };
  int x = x_of(flight.from.column);
  int y = y_of(flight.from.row);
  for (const Place next : flight.path) {
    while (x != x_of(next.column) || y != y_of(next.row)) {
      x = towards(x, x_of(next.column));
      y = towards(y, y_of(next.row));
      const std::size_t piece =
          places_.contains(x, y) ? plain.find(canvas.at(x, y).glyph) : std::u32string_view::npos;
      if (piece != std::u32string_view::npos) {
        canvas.put(x, y, flown[piece], inviting);
      }
    }
  }
}

void Board::draw_shield(Canvas& canvas, Place place, Move side) const {
  const int across = (side == Move::east ? 1 : 0) - (side == Move::west ? 1 : 0);
  const int down = (side == Move::south ? 1 : 0) - (side == Move::north ? 1 : 0);
  put(canvas, x_of(place.column) + (across * place_middle), y_of(place.row) + down,
      {U'#', alarming});
}

void Board::draw_numbers(Canvas& canvas, const Lights& lights) const {
  const auto cursor = std::ranges::find(lights, Light::cursor, &Lights::value_type::second);
  const Place at = cursor != lights.end() ? cursor->first : Place{-1, -1};
  const auto number = [&](int x, int y, int value, int of_cursor, char in_a_hunt) {
    const std::string name =
        map_.is_hunt ? std::string(1, static_cast<char>(in_a_hunt + value)) : std::to_string(value);
    canvas.write({x, y, 2, 1}, {{{name, value == of_cursor ? strong : quiet}}});
  };
  for (int column = 0; column < map_.columns; ++column) {
    if (places_.contains(x_of(column), places_.y)) {
      number(x_of(column), places_.y - 1, column, at.column, 'a');
    }
  }
  for (int row = 0; row < map_.rows; ++row) {
    if (places_.contains(places_.x, y_of(row))) {
      number(places_.x - 2, y_of(row), row, at.row, '1');
    }
  }
}

// Each passage is drawn from its west or north end.
void Board::draw_passages(Canvas& canvas, const MapPlace& place, Style style) const {
  const int x = x_of(place.place.column);
  const int y = y_of(place.place.row);
  for (int step = place_middle + 1;
       place.exits.has(Move::east) && step < pitch_.width - place_middle; ++step) {
    put(canvas, x + step, y, {U'─', style});
  }
  for (int step = 1; place.exits.has(Move::south) && step < pitch_.height; ++step) {
    put(canvas, x, y + step, {U'│', style});
  }
}

void Board::put(Canvas& canvas, int x, int y, StyledCell cell) const {
  if (places_.contains(x, y)) {
    canvas.put(x, y, cell.glyph, cell.style);
  }
}

}  // namespace dungeon::screen
