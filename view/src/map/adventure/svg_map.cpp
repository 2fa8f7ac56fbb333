#include <algorithm>
#include <cmath>
#include <numbers>

#include "map/adventure/world_map.hpp"
#include "text/printable.hpp"

// Colours are attributes, which any style sheet overrides. A page themes the picture by its
// classes.
namespace dungeon::adventure {
namespace {

using SvgPoint = WorldLayout::Point;
using WayEnd = WorldLayout::Way::End;

constexpr std::string_view way_marks = R"svg(<defs>
<g id="map-arrow"><path class="arrow" d="M0 0 10 -5.5V5.5Z" fill="#6f6450"/></g>
<g id="map-untried"><circle class="untried" r="7.5" fill="#fffcf5" stroke="#6f6450" stroke-width="1.5"/><text class="untried-mark" y="3.7" font-size="10.5" font-weight="bold" fill="#272433">?</text></g>
<g id="map-lock"><circle class="lock" r="8.5" fill="#b3261e"/><path class="lock-mark" d="M-2.3 -1v-1.7a2.3 2.3 0 0 1 4.6 0V-1M-3 0h6v3.5h-6zM-2 1.7h4" fill="none" stroke="#fffcf5" stroke-width="1.7" stroke-linejoin="round"/></g>
</defs>
)svg";

/// The point so far from one towards another, but never past half way.
SvgPoint part_way(SvgPoint from, SvgPoint to, double distance) {
  const double share = std::min(0.5, distance / std::hypot(to.x - from.x, to.y - from.y));
  return {from.x + static_cast<int>(std::lround(share * (to.x - from.x))),
          from.y + static_cast<int>(std::lround(share * (to.y - from.y)))};
}

std::string with_rounded_corners(const std::vector<SvgPoint>& path) {
  constexpr double radius = 12;
  std::string data = fmt::format("M{} {}", path.front().x, path.front().y);
  for (std::size_t i = 1; i + 1 < path.size(); ++i) {
    const SvgPoint in = part_way(path[i], path[i - 1], radius);
    const SvgPoint out = part_way(path[i], path[i + 1], radius);
    data += fmt::format("L{} {}Q{} {} {} {}", in.x, in.y, path[i].x, path[i].y, out.x, out.y);
  }
  return data + fmt::format("L{} {}", path.back().x, path.back().y);
}

std::string_view style_of(WorldLayout::Line::Kind kind) {
  switch (kind) {
    using enum WorldLayout::Line::Kind;
    case name: return R"(class="name" font-size="13" font-weight="bold" fill="#272433")";
    case role: return R"(class="role" font-weight="bold" fill="#1d6b3c")";
    case items: return R"(class="items" font-style="italic" fill="#574f60")";
    case lock: return R"(class="locked" fill="#a3201a")";
    case action: return R"(class="action" fill="#6b3f94")";
    case exit: break;
  }
  return R"(class="exit" fill="#1f4f9e")";
}

std::string_view style_of(const WorldLayout::Room& room) {
  if (room.here) {
    return R"(fill="#ffd67a" stroke="#a86f06" stroke-width="3.5")";
  }
  if (room.end) {
    return R"(fill="#ffe6ad" stroke="#a86f06" stroke-width="2.5")";
  }
  if (room.start) {
    return R"(fill="#e3f2d9" stroke="#1d6b3c" stroke-width="2")";
  }
  return room.dark ? R"(fill="#dcdae6" stroke="#574f60")" : R"(fill="#fffcf5" stroke="#8a7f69")";
}

class LayoutPainter {
 public:
  explicit LayoutPainter(const TextSink& sink) : out_{sink} {}

  void paint(const WorldLayout& layout) {
    out_.print(
        R"(<svg xmlns="http://www.w3.org/2000/svg" class="world-map" width="{0}" height="{1}" )"
        R"(viewBox="0 0 {0} {1}" font-family="Helvetica, Arial, sans-serif" font-size="11" )"
        R"(text-anchor="middle">{2}{3}<rect class="paper" width="{0}" height="{1}" fill="#f6f0e3"/>{2})",
        layout.width, layout.height, '\n', way_marks);
    if (!layout.title.empty()) {
      out_.print(R"(<text class="title" x="{}" y="32" font-size="19" font-weight="bold" )"
                 "fill=\"#272433\">{}</text>\n",
                 layout.width / 2, text::xml_escaped(layout.title));
    }
    std::ranges::for_each(layout.floors, [&](const auto& floor) { paint_floor(floor); });
    std::ranges::for_each(layout.ways, [&](const auto& way) { paint_way(way); });
    for (std::size_t number = 0; number < layout.rooms.size() && out_.is_wanted(); ++number) {
      paint_room(layout.rooms[number], number);
    }
    std::ranges::for_each(layout.ways, [&](const auto& way) { paint_ends(way); });
    paint_lines(layout.footnotes);
    out_.put("</svg>\n");
    out_.flush();
  }

 private:
  void paint_box(const WorldLayout::Box& box, int radius, std::string_view style) {
    out_.print(R"(<rect x="{}" y="{}" width="{}" height="{}" rx="{}" {}/>)", box.x, box.y,
               box.width, box.height, radius, style);
  }

  void paint_floor(const WorldLayout::Floor& floor) {
    if (!floor.caption.empty()) {
      paint_box(floor.box, 14, R"(class="floor" fill="#ece3d0")");
      out_.print(R"(<text class="caption" x="{}" y="{}" text-anchor="start" font-size="12" )"
                 "font-weight=\"bold\" fill=\"#574f60\">{}</text>\n",
                 floor.box.x + 14, floor.box.y + 20, floor.caption);
    }
  }

  void paint_way(const WorldLayout::Way& way) {
    const std::string_view dashes = way.by_compass ? "none" : "0.1 6";
    out_.print(R"(<path class="way" d="{}" fill="none" stroke="#6f6450" stroke-width="2.5" )"
               "stroke-linecap=\"round\" stroke-dasharray=\"{}\"/>\n",
               with_rounded_corners(way.path), way.hidden ? "7 6" : dashes);
  }

  void paint_ends(const WorldLayout::Way& way) {
    const std::vector<SvgPoint>& path = way.path;
    if (!way.to) {
      paint_mark(way.at_from == WayEnd::locked ? "lock" : "untried", path.back());
      return;
    }
    paint_end(way.at_from, path.front(), path[1]);
    paint_end(way.at_to, path.back(), path[path.size() - 2]);
  }

  void paint_end(WayEnd end, SvgPoint edge, SvgPoint next) {
    const double angle = std::atan2(next.y - edge.y, next.x - edge.x);
    const SvgPoint beside{edge.x + static_cast<int>(std::lround(12 * std::cos(angle))),
                          edge.y + static_cast<int>(std::lround(12 * std::sin(angle)))};
    switch (end) {
      case WayEnd::open: break;
      case WayEnd::locked: paint_mark("lock", beside); break;
      case WayEnd::untried: paint_mark("untried", beside); break;
      case WayEnd::no_exit:
        paint_mark("arrow", edge, std::lround(angle * 180 / std::numbers::pi));
        break;
    }
  }

  void paint_mark(std::string_view name, SvgPoint at, long degrees = 0) {
    out_.print("<use href=\"#map-{}\" transform=\"translate({} {}) rotate({})\"/>\n", name, at.x,
               at.y, degrees);
  }

  void paint_room(const WorldLayout::Room& room, std::size_t number) {
    out_.print(R"(<g class="room{}{}{}{}" data-room="{}"><title>{}</title>)",
               room.start ? " start" : "", room.end ? " end" : "", room.dark ? " dark" : "",
               room.here ? " here" : "", number, text::xml_escaped(room.name));
    paint_box(room.box, 6, style_of(room));
    paint_lines(room.lines);
    out_.put("</g>\n");
  }

  void paint_lines(const std::vector<WorldLayout::Line>& lines) {
    for (const WorldLayout::Line& line : lines) {
      out_.print(R"(<text x="{}" y="{}" {}>{}</text>)", line.at.x, line.at.y, style_of(line.kind),
                 text::xml_escaped(line.text));
    }
  }

  Printer out_;
};

}  // namespace

void write_svg_map(const WorldLayout& layout, const TextSink& sink) {
  LayoutPainter{sink}.paint(layout);
}

}  // namespace dungeon::adventure
