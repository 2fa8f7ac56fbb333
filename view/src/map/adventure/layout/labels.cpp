#include "map/adventure/layout/labels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "map/adventure/room_list.hpp"
#include "text/utf8.hpp"
#include "text/wrapping.hpp"

namespace dungeon::adventure {
namespace {

using Label = WorldLayout::Line;

constexpr int label_padding = 9;

/// Sets paragraphs one below another. No font is at hand, so widths are a generous guess.
class Typesetter {
 public:
  explicit Typesetter(int width) : width_{width - (2 * label_padding)} {}

  void add(Label::Kind kind, std::string_view paragraph) {
    const bool is_name = kind == Label::Kind::name;
    const int columns = width_ / (is_name ? 8 : 6);
    const int most_lines = is_name ? 3 : 8;
    baseline_ += lines_.empty() ? 0 : 3;
    for (const std::string& line :
         text::wrap(short_line(paragraph, most_lines * columns), columns)) {
      baseline_ += is_name ? 16 : 13;
      lines_.push_back({kind, std::string{text::trim(line)}, {0, baseline_}});
    }
  }

  void add_all(const std::vector<MapSketch::Note>& notes) {
    constexpr std::size_t most_notes = 14;
    for (std::size_t i = 0; i < std::min(notes.size(), most_notes); ++i) {
      add(notes[i].kind, notes[i].text);
    }
    if (notes.size() > most_notes) {
      add(Label::Kind::exit, fmt::format("and {} more", notes.size() - most_notes));
    }
  }

  std::vector<Label> lines() && { return std::move(lines_); }

 private:
  int width_;
  int baseline_ = label_padding;
  std::vector<Label> lines_;
};

std::string destination_of(const MapSketch::Exit& exit, const MapSketch& sketch) {
  if (exit.to) {
    return short_line(sketch.rooms[*exit.to].shown.name, 60);
  }
  return exit.untried ? "?" : "nowhere";
}

/// Nothing if the exit's way on the map says it all.
std::optional<MapSketch::Note> note_on_exit(const MapSketch::Exit& exit, bool is_straight,
                                            const MapSketch& sketch) {
  const bool is_shown = is_straight && exit.heading.is_plain && exit.heading.bearing.is_compass();
  if (is_shown && exit.detail.empty()) {
    return std::nullopt;
  }
  std::string text = exit.name + (is_shown ? "" : " → " + destination_of(exit, sketch));
  if (exit.locked || !exit.detail.empty()) {
    text += fmt::format(" ({})", exit.detail.empty() ? "locked" : exit.detail);
  }
  if (exit.is_action) {
    return {{Label::Kind::action, text}};
  }
  return {{exit.locked ? Label::Kind::lock : Label::Kind::exit, text}};
}

}  // namespace

std::vector<Label> lines_of_room(std::size_t room, const MapSketch& sketch,
                                 const Placement& placement) {
  std::vector<MapSketch::Note> notes = sketch.rooms[room].notes;
  for (const MapSketch::Exit& exit : sketch.rooms[room].exits) {
    // A way that has to wind is hard to follow among others, so it is put in words too.
    const auto& [floor, column, row] = placement.cell_of(room);
    const auto& [east, south] = exit.heading.bearing;
    const bool is_straight =
        exit.untried || (exit.to && placement.cell_of(*exit.to) ==
                                        Placement::Cell{floor, column + east, row + south});
    if (auto note = note_on_exit(exit, is_straight, sketch)) {
      notes.push_back(std::move(*note));
    }
  }
  Typesetter setter{sketch.room_width};
  setter.add(Label::Kind::name, sketch.rooms[room].shown.name);
  setter.add_all(notes);
  return std::move(setter).lines();
}

std::vector<Label> lines_of_footnotes(const MapSketch& sketch, int width) {
  Typesetter setter{width};
  setter.add_all(sketch.footnotes);
  return std::move(setter).lines();
}

int height_of(const std::vector<Label>& lines) {
  constexpr int descent = 6;
  // An even height has a whole number for its middle.
  return lines.empty() ? 0 : (lines.back().at.y + descent + label_padding + 1) / 2 * 2;
}

std::string short_line(std::string_view text, int most_columns) {
  const std::string line = on_one_line(text);
  std::string_view rest = line;
  for (int columns = 0; !rest.empty() && columns < most_columns;) {
    columns += std::max(1, text::width_of(text::pop_character(rest)));
  }
  return rest.empty() ? line : line.substr(0, line.size() - rest.size()) + "…";
}

}  // namespace dungeon::adventure
