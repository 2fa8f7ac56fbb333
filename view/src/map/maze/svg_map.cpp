#include <algorithm>
#include <array>

#include "map/maze/svg_locations.hpp"
#include "map/maze/whole_map.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {
namespace svg {
namespace {

constexpr std::int64_t caption_width = 560;
constexpr std::int64_t heading_height = 70;
constexpr std::int64_t legend_height = 104;

/// The sizes of a picture: a heading, the dungeon within its margin, and a legend.
struct Page {
  explicit Page(const Grid& grid)
      : margin{grid.wrapped ? 66 : 40},
        ground_width{(grid.columns * pitch) + (2 * margin)},
        ground_height{(grid.rows * pitch) + (2 * margin)},
        zoom{std::max<std::int64_t>(1, std::min(ground_width, 2 * ground_height) / 800)},
        width{std::max(ground_width, caption_width)},
        height{ground_height + ((heading_height + legend_height) * zoom)} {}

  /// A length on screen. A large picture starts zoomed out, since viewers limit their bitmaps.
  std::int64_t pixels(std::int64_t length) const {
    constexpr std::int64_t most = 4096;
    return std::max<std::int64_t>(1, length * most / std::max({width, height, most}));
  }

  std::int64_t margin;
  std::int64_t ground_width;
  std::int64_t ground_height;
  /// The heading and the legend grow with the dungeon, to be legible when all of it is in view.
  std::int64_t zoom;
  std::int64_t width;
  std::int64_t height;
};

void print_opening(Printer& out, const Page& page, std::string_view command) {
  out.print(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 width="{}" height="{}" viewBox="0 0 {} {}" role="img"
 font-family="Verdana, 'DejaVu Sans', sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>Map of {}</title>
<defs>{}</defs>
)",
            page.pixels(page.width), page.pixels(page.height), page.width, page.height, command,
            shapes);
  out.print(
      R"(<rect x="{0}" y="{0}" width="{1}" height="{2}" rx="{3}" fill="{4}" stroke="{5}" stroke-width="{6}"/>
)",
      page.zoom, page.width - (2 * page.zoom), page.height - (2 * page.zoom), 16 * page.zoom,
      colour::rock, colour::frame, 2 * page.zoom);
}

void print_heading(Printer& out, const Page& page, std::string_view command) {
  out.print(R"svg(<g transform="translate({} 0) scale({})">
<text y="40" fill="{}" font-family="Georgia, 'DejaVu Serif', serif" font-size="24">The Mines of Moria</text>
<text y="62" fill="{}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="12">{}</text>
</g>
)svg",
            page.width / 2, page.zoom, colour::floor, colour::faint, command);
}

void print_legend(Printer& out, const Page& page, bool wrapped) {
  out.print(R"svg(<g transform="translate({} {}) scale({})" font-size="13" text-anchor="start">
<rect x="-262" width="524" height="86" rx="10" fill="{}"/>
)svg",
            page.width / 2, page.height - (legend_height * page.zoom), page.zoom, colour::shade);
  int place = 0;
  const auto entry = [&](std::string_view meaning, int indent, const auto& print_sample) {
    constexpr std::array lefts{-222, -92, 34, 150};
    out.print("<g transform=\"translate({} {})\">", lefts.at(static_cast<std::size_t>(place % 4)),
              25 + (36 * (place / 4)));
    print_sample();
    out.print("<text x=\"{}\" y=\"4\" fill=\"{}\">{}</text></g>\n", indent, colour::floor, meaning);
    ++place;
  };
  const auto shape_entry = [&](std::string_view meaning, std::string_view shape,
                               std::string_view scale, std::string_view ground = colour::floor) {
    entry(meaning, 22, [&] {
      out.print(R"svg(<circle r="15" fill="{}"/><use xlink:href="#{}" transform="scale({})"/>)svg",
                ground, shape, scale);
    });
  };
  for (const Treasure kind : all_treasures) {
    shape_entry(plural_of(kind), singular_of(kind), "1.2");
  }
  shape_entry("arrows", "arrow", "1.2");
  entry("start", 32, [&] { print_banner(out, start_landmark, 0); });
  entry("end", 32, [&] { print_banner(out, end_landmark, 0); });
  shape_entry("Otyugh", "otyugh", ".48");
  if (wrapped) {
    shape_entry("wraps round", "wrap", "1", colour::rock);
  }
  out.put("</g>\n");
}

}  // namespace
}  // namespace svg

void write_svg_map(const Layout& layout, std::uint64_t seed, const TextSink& sink) {
  const svg::Page page{layout.maze.grid()};
  const std::string command = command_for({layout.settings, seed});
  const std::int64_t inset = page.margin + (svg::pitch / 2);
  Printer out{sink};
  svg::print_opening(out, page, command);
  svg::print_heading(out, page, command);
  out.print("<g transform=\"translate({} {})\">\n", ((page.width - page.ground_width) / 2) + inset,
            (svg::heading_height * page.zoom) + inset);
  svg::print_ground(out, layout);
  svg::print_contents(out, layout);
  out.put("</g>\n");
  svg::print_legend(out, page, layout.maze.grid().wrapped);
  out.put("</svg>\n");
  out.flush();
}

}  // namespace dungeon::maze
