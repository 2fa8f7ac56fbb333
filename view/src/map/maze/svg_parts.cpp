#include "map/maze/svg_parts.hpp"

#include <algorithm>

#include "maze/maze_words.hpp"
#include "maze/split_mix.hpp"

namespace dungeon::maze::svg {
namespace {

struct Point {
  std::int64_t x = 0;
  std::int64_t y = 0;

  Point moved(Move direction, std::int64_t distance) const {
    const auto [down, across] = step_towards(direction);
    return {x + (across * distance), y + (down * distance)};
  }
};

/// From one location to the next.
constexpr std::int64_t pitch = 100;
constexpr std::int64_t bend_radius = 32;

Point centre_of(Place place) { return {place.column * pitch, place.row * pitch}; }

std::uint64_t cave_shape(std::uint64_t variety) { return split_mix(0, variety) % cave_shapes; }

}  // namespace

void print_page(Printer& out, const Grid& shown, std::string_view subject,
                std::string_view more_shapes, const std::vector<LegendItem>& legend,
                const std::function<void()>& print_dungeon) {
  constexpr std::int64_t caption_width = 560;
  constexpr std::int64_t heading_height = 70;
  constexpr std::array legend_lefts{-222, -92, 34, 150};
  constexpr std::size_t legend_row_height = 36;
  const std::size_t legend_rows = (legend.size() + legend_lefts.size() - 1) / legend_lefts.size();
  const auto legend_height = static_cast<std::int64_t>(32 + (legend_row_height * legend_rows));
  const std::int64_t margin = shown.wrapped ? 66 : 40;
  const std::int64_t ground_width = (shown.columns * pitch) + (2 * margin);
  const std::int64_t ground_height = (shown.rows * pitch) + (2 * margin);
  // The heading and the legend grow with the dungeon, to be legible when all of it is in view.
  const auto zoom = std::max<std::int64_t>(1, std::min(ground_width, 2 * ground_height) / 800);
  const std::int64_t width = std::max(ground_width, caption_width);
  const std::int64_t height = ground_height + ((heading_height + legend_height) * zoom);
  // A large picture starts zoomed out, since viewers limit their bitmaps.
  const auto pixels = [&](std::int64_t length) {
    constexpr std::int64_t most = 4096;
    return std::max<std::int64_t>(1, length * most / std::max({width, height, most}));
  };

  out.print(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 width="{}" height="{}" viewBox="0 0 {} {}" role="img"
 font-family="Verdana, 'DejaVu Sans', sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>Map of {}</title>
<defs>{}{}</defs>
)",
            pixels(width), pixels(height), width, height, subject, shapes, more_shapes);
  out.print(
      R"(<rect x="{0}" y="{0}" width="{1}" height="{2}" rx="{3}" fill="{4}" stroke="{5}" stroke-width="{6}"/>
)",
      zoom, width - (2 * zoom), height - (2 * zoom), 16 * zoom, colour::rock, colour::frame,
      2 * zoom);
  out.print(R"svg(<g transform="translate({} 0) scale({})">
<text y="40" fill="{}" font-family="Georgia, 'DejaVu Serif', serif" font-size="24">The Mines of Moria</text>
<text y="62" fill="{}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="12">{}</text>
</g>
)svg",
            width / 2, zoom, colour::floor, colour::faint, subject);
  const std::int64_t inset = margin + (pitch / 2);
  out.print("<g transform=\"translate({} {})\">\n", ((width - ground_width) / 2) + inset,
            (heading_height * zoom) + inset);
  print_dungeon();
  out.print(R"svg(</g>
<g transform="translate({} {}) scale({})" font-size="13" text-anchor="start">
<rect x="-262" width="524" height="{}" rx="10" fill="{}"/>
)svg",
            width / 2, height - (legend_height * zoom), zoom, legend_height - 18, colour::shade);
  for (std::size_t place = 0; const LegendItem& item : legend) {
    out.print(
        "<g transform=\"translate({} {})\">{}<text x=\"{}\" y=\"4\" fill=\"{}\">{}</text></g>\n",
        legend_lefts[place % legend_lefts.size()],
        25 + (legend_row_height * (place / legend_lefts.size())), item.sample, item.indent,
        colour::floor, item.meaning);
    ++place;
  }
  out.put("</g>\n</svg>\n");
}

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

void print_label(Printer& out, Place first, Move outward, bool wrapped, std::string_view name) {
  const Point label = centre_of(first).moved(outward, wrapped ? 96 : 66);
  out.print("<text x=\"{}\" y=\"{}\">{}</text>\n", label.x, label.y + 4, name);
}

void print_wrap(Printer& out, Place place, Move direction) {
  const Point tip = centre_of(place).moved(direction, 76);
  out.print("<use xlink:href=\"#wrap\" transform=\"translate({} {}) rotate({})\"/>\n", tip.x, tip.y,
            degrees_of(direction));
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

std::string use_of(std::string_view shape, std::string_view scale) {
  return fmt::format(R"svg(<use xlink:href="#{}" transform="scale({})"/>)svg", shape, scale);
}

std::string on_a_disc(std::string_view markup, int radius, std::string_view fill) {
  return fmt::format(R"(<circle r="{}" fill="{}"/>{})", radius, fill, markup);
}

int degrees_of(Move direction) {
  return std::array{0, 180, 90, 270}[static_cast<std::size_t>(direction)];
}

}  // namespace dungeon::maze::svg
