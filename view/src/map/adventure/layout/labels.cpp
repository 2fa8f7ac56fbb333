#include "map/adventure/layout/labels.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "map/adventure/atlas.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

using Label = WorldLayout::Line;

constexpr int label_padding = 9;

/// No font is at hand, so this is a generous guess.
int letter_width(Label::Kind kind) { return kind == Label::Kind::name ? 8 : 6; }

/// Nothing if the exit's way on the map says it all.
std::optional<MapSketch::Note> note_on_exit(const MapSketch::Exit& exit, bool is_straight,
                                            const MapSketch& sketch) {
  const bool is_shown = is_straight && exit.heading.is_plain && exit.heading.bearing.is_compass();
  if (is_shown && exit.detail.empty()) {
    return std::nullopt;
  }
  const std::string no_room = exit.untried ? "?" : "nowhere";
  const std::string to = exit.to ? short_line(sketch.rooms[*exit.to].shown.name, 60) : no_room;
  std::string text = exit.name + (is_shown ? "" : " → " + to);
  if (exit.locked || !exit.detail.empty()) {
    text += fmt::format(" ({})", exit.detail.empty() ? "locked" : exit.detail);
  }
  const Label::Kind of_exit = exit.locked ? Label::Kind::lock : Label::Kind::exit;
  return {{exit.is_action ? Label::Kind::action : of_exit, text}};
}

}  // namespace

std::vector<MapSketch::Note> notes_of_room(std::size_t room, const MapSketch& sketch,
                                           const Placement& placement) {
  std::vector<MapSketch::Note> notes = sketch.rooms[room].notes;
  notes.insert(notes.begin(), {Label::Kind::name, sketch.rooms[room].shown.name});
  for (const MapSketch::Exit& exit : sketch.rooms[room].exits) {
    // A way that has to wind is hard to follow among others, so it is put in words too.
    const bool is_straight =
        exit.untried || placement.offset_between(room, exit.to) == exit.heading.bearing;
    if (auto note = note_on_exit(exit, is_straight, sketch)) {
      notes.push_back(std::move(*note));
    }
  }
  return notes;
}

int width_for(const std::vector<MapSketch::Note>& notes) {
  constexpr int widest_word = 288;
  int widest = 0;
  for (const auto& [kind, words] : notes) {
    int word = 0;
    for (std::string_view rest = words; !rest.empty() && word < widest_word;) {
      const char32_t character = text::pop_character(rest);
      // Scripts of wide characters have no spaces, and may be broken anywhere.
      const int columns = character == ' ' ? 2 : text::width_of(character);
      word = columns > 1 ? 0 : word + (columns * letter_width(kind));
      widest = std::max(widest, word);
    }
  }
  return widest + (2 * label_padding);
}

std::vector<Label> lines_of(std::vector<MapSketch::Note> notes, int width) {
  if (constexpr std::size_t most_notes = 15; notes.size() > most_notes) {
    notes[most_notes] = {Label::Kind::exit, fmt::format("and {} more", notes.size() - most_notes)};
    notes.resize(most_notes + 1);
  }
  std::vector<Label> lines;
  int baseline = label_padding;
  for (const auto& [kind, words] : notes) {
    const bool is_name = kind == Label::Kind::name;
    const int columns = (width - (2 * label_padding)) / letter_width(kind);
    for (const std::string& line :
         text::wrap(short_line(words, (is_name ? 3 : 8) * columns), columns)) {
      baseline += is_name ? 16 : 13;
      lines.push_back({kind, std::string{text::trim(line)}, {0, baseline}});
    }
    baseline += 3;
  }
  return lines;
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
