#include "screen/guide.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include <fmt/format.h>

#include "maze/guidance_text.hpp"
#include "screen/palette.hpp"
#include "text/wrapping.hpp"

namespace dungeon::screen {
namespace {

struct KeyLabel {
  std::string_view key;
  std::string_view meaning;
  /// In a narrow window the lowest is left out first.
  int importance = 0;
  bool applies = true;
};

std::vector<KeyLabel> labels_for(Occasion occasion, Charset charset) {
  const std::string_view ways = charset == Charset::ascii ? "hjkl" : "←↓↑→";
  switch (occasion.awaiting) {
    case Awaiting::direction: return {{ways, "aim"}, {"Esc", "cancel"}};
    case Awaiting::distance: return {{"1-5", "caves"}, {"Esc", "cancel"}};
    case Awaiting::file_name: return {{"Enter", "save"}, {"Esc", "cancel"}};
    case Awaiting::end_of_help:
      return {{ways, "scroll", 0, occasion.can_scroll}, {"Esc", "back", 1}};
    case Awaiting::command:
      return {{ways, "move", 3}, {"s", "shoot", 2}, {"a", "arrows", 1}, {"t", "treasure", 1},
              {"u", "undo"},     {"H", "hint"},     {"?", "help", 4},   {"q", "quit", 4}};
    case Awaiting::choice_at_end: break;
  }
  return {{"u", "undo", 3, occasion.is_dead},
          {"r", "same dungeon again", 1},
          {"n", "new dungeon", 2},
          {ways, "scroll", 0, occasion.can_scroll},
          {"q", "quit", 4}};
}

Line line_of(const std::vector<KeyLabel>& labels) {
  Line line;
  for (const KeyLabel& label : labels) {
    line.push_back({fmt::format("{}{}", line.empty() ? "" : "  ", label.key), inviting});
    line.push_back({fmt::format(" {}", label.meaning)});
  }
  return line;
}

constexpr int key_column = 12;
constexpr std::array keys_explained = std::to_array<KeyLabel>({
    {"arrow keys", "move; so do h j k l, for west, south, north and east"},
    {"s", "shoot: then a direction, then a distance from 1 to 5"},
    {"a  t", "pick up the arrows, or the treasure"},
    {"u", "take back the last action"},
    {"H", "suggest the next action, and say why"},
    {"S", "save to a file of your own"},
    {"q", "quit; dungeon resume --screen goes on with the game"},
});

/// The console's rules, without the line breaks that fit them to 80 columns.
std::vector<std::string> rule_paragraphs() {
  std::vector<std::string> paragraphs{""};
  std::istringstream rules{std::string{maze::guidance::rules()}};
  for (std::string line; std::getline(rules, line) && !line.empty();) {
    if (paragraphs.back().ends_with(". ")) {
      paragraphs.emplace_back();
    }
    paragraphs.back() += line + ' ';
  }
  return paragraphs;
}

}  // namespace

Line key_line(Occasion occasion, int width, Charset charset) {
  std::vector<KeyLabel> labels = labels_for(occasion, charset);
  std::erase_if(labels, [](const KeyLabel& label) { return !label.applies; });
  while (labels.size() > 1 && width_of(line_of(labels)) > width) {
    labels.erase(std::ranges::min_element(labels, {}, &KeyLabel::importance));
  }
  return line_of(labels);
}

std::vector<Line> help_page(int width) {
  std::vector<Line> page;
  for (const KeyLabel& label : keys_explained) {
    std::string_view key = label.key;
    for (const std::string& part : text::wrap(label.meaning, width - key_column)) {
      page.push_back({{fmt::format("{:{}}", key, key_column), inviting}, {part}});
      key = "";
    }
  }
  for (const std::string& paragraph : rule_paragraphs()) {
    page.emplace_back();
    for (const std::string& part : text::wrap(paragraph, width)) {
      page.push_back({{part}});
    }
  }
  return page;
}

}  // namespace dungeon::screen
