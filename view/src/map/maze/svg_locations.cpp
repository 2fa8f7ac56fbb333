#include "map/maze/svg_locations.hpp"

#include "maze/split_mix.hpp"

namespace dungeon::maze::svg {
namespace {

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  Point moved(Move direction, std::int64_t distance) const {
    switch (direction) {
      case Move::north: return {x, y - distance};
      case Move::south: return {x, y + distance};
      case Move::east: return {x + distance, y};
      case Move::west: break;
    }
    return {x - distance, y};
  }
};

constexpr std::int64_t bend_radius = 32;

Point centre_of(Place place) { return {place.column * pitch, place.row * pitch}; }

std::uint64_t cave_shape(std::uint64_t variety) { return split_mix(0, variety) % cave_shapes; }

}  // namespace

void print_outline(Printer& out, Place place, Exits exits, std::uint64_t variety) {
  const Point centre = centre_of(place);
  const auto step = [&](char command, Move direction, std::int64_t distance) {
    const Point to = centre.moved(direction, distance);
    out.print("{}{} {}", command, to.x, to.y);
  };
  out.put(R"(<path fill="none" d=")");
  if (exits.is_tunnel()) {
    const Move in = *exits.begin();
    const Move onward = *exits.without(in).begin();
    step('M', in, pitch / 2);
    step('L', in, bend_radius);
    step('Q', in, 0);
    step(' ', onward, bend_radius);
    step('L', onward, pitch / 2);
    out.put("\"/>\n");
    return;
  }
  for (const Move direction : exits) {
    step('M', direction, 0);
    step('L', direction, pitch / 2);
  }
  out.print("\"/><use xlink:href=\"#cave{}\" x=\"{}\" y=\"{}\"/>\n", cave_shape(variety), centre.x,
            centre.y);
}

void open_location(Printer& out, Place place, Exits exits) {
  // A bend cuts its corner, so its middle is off the centre of its location.
  Point middle = centre_of(place);
  for (const Move direction : exits.is_tunnel() ? exits : Exits{}) {
    middle = middle.moved(direction, bend_radius / 4);
  }
  out.print("<g transform=\"translate({} {})\">", middle.x, middle.y);
}

void print_number(Printer& out, Place first, Move outward, bool wrapped, int number, bool is_hunt) {
  std::string name = std::to_string(is_hunt ? number + 1 : number);
  if (is_hunt && outward == Move::north) {
    name = std::string(1, static_cast<char>('a' + number));
  }
  const Point label = centre_of(first).moved(outward, wrapped ? 96 : 66);
  out.print("<text x=\"{}\" y=\"{}\">{}</text>\n", label.x, label.y + 4, name);
}

void print_wrap(Printer& out, Place place, Move direction) {
  constexpr std::array degrees{0, 180, 90, 270};
  const Point tip = centre_of(place).moved(direction, 76);
  out.print("<use xlink:href=\"#wrap\" transform=\"translate({} {}) rotate({})\"/>\n", tip.x, tip.y,
            degrees[static_cast<std::size_t>(direction)]);
}

void print_landmark(Printer& out, const Landmark& landmark, std::uint64_t variety) {
  out.print(R"(<use xlink:href="#cave{0}" fill="{1}" stroke="{1}" stroke-width="22"/>)",
            cave_shape(variety), landmark.floor);
  out.put(banner(landmark, -40));
}

std::string banner(const Landmark& landmark, int y) {
  return fmt::format(
      R"(<rect x="-25" y="{}" width="50" height="17" rx="8.5" fill="{}" stroke="{}"/>)"
      R"(<text y="{}" fill="#fff" font-size="10" font-weight="bold" text-anchor="middle">{}</text>)",
      y - 9, landmark.banner, colour::floor, y + 3, landmark.word);
}

}  // namespace dungeon::maze::svg
