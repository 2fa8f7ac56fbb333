#include "map/maze/svg_page.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "map/maze/svg_locations.hpp"

namespace dungeon::maze::svg {
namespace {

constexpr std::int64_t caption_width = 560;
constexpr std::int64_t heading_height = 70;
constexpr std::array legend_lefts{-222, -92, 34, 150};
constexpr std::size_t legend_row_height = 36;

}  // namespace

LegendItem shape_item(std::string_view meaning, std::string_view shape, std::string_view scale,
                      std::string_view ground) {
  return {meaning,
          fmt::format(
              R"svg(<circle r="15" fill="{}"/><use xlink:href="#{}" transform="scale({})"/>)svg",
              ground, shape, scale)};
}

LegendItem banner_item(std::string_view meaning, const Landmark& landmark) {
  return {meaning, banner(landmark, 0), 32};
}

Page::Page(const Grid& shown, std::vector<LegendItem> legend)
    : legend_{std::move(legend)},
      margin_{shown.wrapped ? 66 : 40},
      ground_width_{(shown.columns * pitch) + (2 * margin_)},
      ground_height_{(shown.rows * pitch) + (2 * margin_)},
      zoom_{std::max<std::int64_t>(1, std::min(ground_width_, 2 * ground_height_) / 800)},
      width_{std::max(ground_width_, caption_width)},
      height_{ground_height_ + ((heading_height + legend_height()) * zoom_)} {}

void Page::open(Printer& out, std::string_view subject, std::string_view more_shapes) const {
  out.print(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"
 width="{}" height="{}" viewBox="0 0 {} {}" role="img"
 font-family="Verdana, 'DejaVu Sans', sans-serif" text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">
<title>Map of {}</title>
<defs>{}{}</defs>
)",
            pixels(width_), pixels(height_), width_, height_, subject, shapes, more_shapes);
  out.print(
      R"(<rect x="{0}" y="{0}" width="{1}" height="{2}" rx="{3}" fill="{4}" stroke="{5}" stroke-width="{6}"/>
)",
      zoom_, width_ - (2 * zoom_), height_ - (2 * zoom_), 16 * zoom_, colour::rock, colour::frame,
      2 * zoom_);
  out.print(R"svg(<g transform="translate({} 0) scale({})">
<text y="40" fill="{}" font-family="Georgia, 'DejaVu Serif', serif" font-size="24">The Mines of Moria</text>
<text y="62" fill="{}" font-family="Menlo, Consolas, 'DejaVu Sans Mono', monospace" font-size="12">{}</text>
</g>
)svg",
            width_ / 2, zoom_, colour::floor, colour::faint, subject);
  const std::int64_t inset = margin_ + (pitch / 2);
  out.print("<g transform=\"translate({} {})\">\n", ((width_ - ground_width_) / 2) + inset,
            (heading_height * zoom_) + inset);
}

void Page::close(Printer& out) const {
  out.print(R"svg(</g>
<g transform="translate({} {}) scale({})" font-size="13" text-anchor="start">
<rect x="-262" width="524" height="{}" rx="10" fill="{}"/>
)svg",
            width_ / 2, height_ - (legend_height() * zoom_), zoom_, legend_height() - 18,
            colour::shade);
  for (std::size_t place = 0; const LegendItem& item : legend_) {
    out.print(
        "<g transform=\"translate({} {})\">{}<text x=\"{}\" y=\"4\" fill=\"{}\">{}</text></g>\n",
        legend_lefts[place % legend_lefts.size()],
        25 + (legend_row_height * (place / legend_lefts.size())), item.sample, item.indent,
        colour::floor, item.meaning);
    ++place;
  }
  out.put("</g>\n</svg>\n");
  out.flush();
}

std::int64_t Page::legend_height() const {
  const std::size_t rows = (legend_.size() + legend_lefts.size() - 1) / legend_lefts.size();
  return static_cast<std::int64_t>(32 + (legend_row_height * rows));
}

// A large picture starts zoomed out, since viewers limit their bitmaps.
std::int64_t Page::pixels(std::int64_t length) const {
  constexpr std::int64_t most = 4096;
  return std::max<std::int64_t>(1, length * most / std::max({width_, height_, most}));
}

}  // namespace dungeon::maze::svg
