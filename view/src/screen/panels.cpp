#include "screen/panels.hpp"

#include <sstream>

#include <fmt/format.h>

#include "map/maze/legend.hpp"
#include "maze/maze_words.hpp"
#include "screen/messages.hpp"
#include "screen/palette.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"
#include "text/wrapping.hpp"

namespace dungeon::screen {
namespace {

Line amount_line(std::string_view name, int amount, Role role) {
  return {{fmt::format("{:<10}", name)},
          {fmt::format("{:>3}", amount), amount > 0 ? style_of(role) : quiet}};
}

Span smell_span(Smell smell) {
  switch (smell) {
    case Smell::strong: return {"STRONG", style_of(Role::strong_smell)};
    case Smell::faint: return {"faint", style_of(Role::faint_smell)};
    case Smell::none: break;
  }
  return {"none", quiet};
}

Line exits_line(Exits exits) {
  Line line{{"Exits"}};
  for (const Move direction : exits) {
    line.push_back({{' ', maze::letter_of(direction)}, strong});
  }
  return line;
}

Line loot_line(const Location& here) {
  Line line{{"Loot  "}};
  if (here.arrows() > 0) {
    line.push_back({text::counted(here.arrows(), "arrow", "arrows"), style_of(Role::arrows)});
  }
  if (here.has_treasure()) {
    line.push_back({here.arrows() > 0 ? ", " : ""});
    line.push_back({"treasure", style_of(Role::treasure)});
  }
  if (line.size() == 1) {
    line.push_back({"none", quiet});
  }
  return line;
}

/// As `text::wrap`, but a place such as "(1, 2)" stays on one line.
std::vector<std::string> wrap_keeping_places(std::string line, int width) {
  constexpr std::string_view digits = "0123456789";
  constexpr char glue = '_';
  const auto swap_gaps = [&](std::string& text, char from, char to) {
    for (std::size_t at = text.find('('); at != std::string::npos; at = text.find('(', at + 1)) {
      const std::size_t comma = text.find_first_not_of(digits, at + 1);
      if (comma > at + 1 && comma < text.size() - 1 && text[comma] == ',' &&
          text[comma + 1] == from) {
        text[comma + 1] = to;
      }
    }
  };
  swap_gaps(line, ' ', glue);
  std::vector<std::string> parts = text::wrap(line, width);
  for (std::string& part : parts) {
    swap_gaps(part, glue, ' ');
  }
  return parts;
}

Style style_for(Message::Tone tone) {
  switch (tone) {
    case Message::Tone::good: return good;
    case Message::Tone::bad: return alarming;
    case Message::Tone::notice: return {Colour::yellow, Emphasis::bold};
    case Message::Tone::plain: break;
  }
  return {};
}

}  // namespace

Panel pack_panel(const Player& player) {
  const Hoard hoard = player.treasure();
  return {"You carry",
          {amount_line("Arrows", player.arrows(), Role::arrows),
           amount_line("Sapphires", hoard.sapphires, Role::treasure),
           amount_line("Diamonds", hoard.diamonds, Role::treasure),
           amount_line("Rubies", hoard.rubies, Role::treasure)}};
}

Panel location_panel(const Sight& sight) {
  const Location& here = sight.here;
  Line senses{{"Smell "}, smell_span(sight.smell)};
  if (here.draft() > 0) {
    senses.insert(senses.end(),
                  {{"  Draft "}, {std::to_string(here.draft()), style_of(Role::draft)}});
  }
  return {fmt::format("{} at {}, {}", here.kind() == LocationKind::cave ? "Cave" : "Tunnel",
                      here.row(), here.column()),
          {senses, exits_line(sight.exits), loot_line(here)}};
}

Panel legend_panel(const CellGrid& map, Charset charset) {
  Panel panel{"Legend", {}};
  for (const maze::LegendEntry& entry : maze::legend_of(map, charset)) {
    std::string sample;
    for (const char32_t glyph : entry.sample) {
      text::append_character(sample, glyph);
    }
    const std::string padding(entry.sample.size() == 1 ? 1 : 0, ' ');
    panel.lines.push_back({{padding},
                           {sample, style_of(entry.role)},
                           {fmt::format("{} {}", padding, entry.meaning)}});
  }
  return panel;
}

Line status_line(const Sight& sight, int width) {
  const Hoard hoard = sight.player.treasure();
  const auto line_with = [&](const char* arrows, const char* treasure) {
    return Line{{"Smell "},
                smell_span(sight.smell),
                {arrows},
                {std::to_string(sight.player.arrows()), style_of(Role::arrows)},
                {treasure},
                {std::to_string(hoard.sapphires + hoard.diamonds + hoard.rubies),
                 style_of(Role::treasure)}};
  };
  const Line in_words = line_with("  Arrows ", "  Treasure ");
  return width_of(in_words) <= width ? in_words : line_with(" /", " $");
}

MessageLines message_lines(const ScreenState& state, int width) {
  MessageLines result;
  const auto add = [&](const std::string& message, Style style, bool is_fresh) {
    const char* marker = is_fresh ? "> " : "  ";
    std::istringstream lines{message};
    for (std::string line; std::getline(lines, line);) {
      for (const std::string& part : wrap_keeping_places(line, width - 2)) {
        result.lines.push_back({{marker, inviting}, {part, style}});
        result.fresh += is_fresh ? 1 : 0;
        marker = "  ";
      }
    }
  };
  const std::optional<std::string> question = messages::question(state);
  for (std::size_t left = state.messages.size(); const Message& message : state.messages) {
    const bool is_fresh = left-- <= state.fresh_messages && !question;
    add(message.text, is_fresh ? style_for(message.tone) : quiet, is_fresh);
  }
  if (question) {
    add(*question, strong, true);
  }
  return result;
}

}  // namespace dungeon::screen
