// How the full screen explains its keys.

#include <algorithm>
#include <array>
#include <span>
#include <sstream>
#include <utility>

#include "maze/guidance_text.hpp"
#include "screen/screen_view.hpp"

namespace dungeon::screen {
namespace {

std::vector<KeyLabel> command_labels(ScreenKind kind, std::string_view ways) {
  switch (kind) {
    case ScreenKind::dungeon:
      return {{ways, "move", 3}, {"s", "shoot", 2}, {"a", "arrows", 1}, {"t", "treasure", 1},
              {"u", "undo"},     {"H", "hint"},     {"?", "help", 4},   {"q", "quit", 4}};
    case ScreenKind::puzzle:
      return {
          {"e", "explore", 3},  {ways, "cursor", 2}, {"Tab", "next ?"}, {"Enter", "go there", 2},
          {"p", "mark pit", 1}, {"o", "or Otyugh"},  {"v", "or safe"},  {"s", "shoot", 1},
          {"u", "undo"},        {"H", "hint"},       {"?", "help", 4},  {"q", "quit", 4}};
    case ScreenKind::hunt: break;
  }
  return {{ways, "cursor", 2},  {"Tab", "next ?"},  {"Enter", "go in, aim", 3},
          {"p", "mark pit", 1}, {"o", "or Otyugh"}, {"v", "or safe"},
          {"u", "undo"},        {"H", "hint", 1},   {"?", "help", 4},
          {"q", "quit", 4}};
}

std::vector<KeyLabel> labels_for(const ScreenState& state, bool can_undo, bool can_scroll) {
  const std::string_view ways = state.charset == Charset::ascii ? "hjkl" : "←↓↑→";
  switch (state.awaiting) {
    case Awaiting::direction: return {{ways, "aim"}, {"Esc", "cancel"}};
    case Awaiting::distance: return {{"1-5", "caves"}, {"Esc", "cancel"}};
    case Awaiting::way_to_mark: return {{ways, "mark"}, {"Esc", "cancel"}};
    case Awaiting::aim:
      return {{"Enter", "shoot", 2}, {ways, "aim"}, {"1-5", "caves"}, {"Esc", "cancel", 1}};
    case Awaiting::yes_to_leave: return {{"y", "leave"}, {"Esc", "stay"}};
    case Awaiting::yes_to_capital: return {{"y", "yes"}, {"Esc", "no"}};
    case Awaiting::file_name: return {{"Enter", "save"}, {"Esc", "cancel"}};
    case Awaiting::end_of_help: return {{ways, "scroll", 0, can_scroll}, {"Esc", "back", 1}};
    case Awaiting::command: return command_labels(state.kind, ways);
    case Awaiting::choice_at_end: break;
  }
  const bool is_puzzle = state.kind != ScreenKind::dungeon;
  return {{"u", "undo", 3, can_undo},
          {"r", is_puzzle ? "try again" : "same dungeon again", 1},
          {"n", is_puzzle ? "new puzzle" : "new dungeon", 2},
          {ways, is_puzzle ? "cursor" : "scroll", 0, is_puzzle || can_scroll},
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

constexpr std::array dungeon_keys = std::to_array<KeyLabel>({
    {"arrow keys", "move; so do h j k l, for west, south, north and east"},
    {"s", "shoot: then a direction, then a distance from 1 to 5"},
    {"a  t", "pick up the arrows, or the treasure"},
    {"e  m", "explore what is plainly safe; mark the next place that way"},
    {"u  H", "take back the last action; suggest the next, and say why"},
    {"S", "save to a file of your own"},
    {"q", "quit; dungeon resume --screen goes on with the game"},
});

constexpr std::array puzzle_keys = std::to_array<KeyLabel>({
    {"Goal", "Leave by the end with all the treasure. It never takes a guess."},
    {"1 to 4", "A draft: that many pits are one passage away. A pit is deadly."},
    {"!  ~",
     "Smells. Strong !: an Otyugh next door, or several two moves away. Faint ~: just one, "
     "two moves away. A stale : is from before a kill."},
    {"Otyughs", "Live only in caves ( ). One guards the end. Two hits kill one."},
    {"Arrows",
     "Follow a tunnel's bends, cross caves straight, fly over pits, and hit only in the "
     "cave where they land. Distance counts caves."},
    {"? * $ /", "Not visited; the end, seen by daylight; treasure; arrows."},
    {"Stars",
     "One for solving it, two with no hint, and three if also at the first attempt, with no "
     "death and no step that might have been deadly."},
    {"", ""},
    {"e", "Explore all that is plainly safe, and pick up what lies there."},
    {"arrow keys", "Move the cursor [ ]; so do h j k l. Tab goes to the next ?."},
    {"Enter", "Go there; so does a click. Where you stand, explore."},
    {"p  o  v",
     "Mark a pit, an Otyugh or a safe place; again lifts the mark. A right click goes "
     "through them. Marks are only your own notes."},
    {"s", "Walk up to the place under the cursor, and aim at it."},
    {"H", "A hint. It shows its clues as { }."},
    {"u  a  t", "Undo; pick up arrows; pick up treasure."},
    {"S  q", "Save to a file of your own; quit, and dungeon resume goes on."},
});

constexpr std::array hunt_keys = std::to_array<KeyLabel>({
    {"Goal",
     "Slay every Otyugh. Each takes two arrows, through two different passages, and you have none "
     "to spare. It never takes a guess."},
    {"( )", "A lair: a cave with 3 or 4 exits. Otyughs live only in these."},
    {"1 to 4", "A draft: that many pits are one passage away. A pit is deadly."},
    {"!  ~",
     "Smells. Strong !: an Otyugh next door, or several two moves away. Faint ~: just one, two "
     "moves away. The cursor on a smell lights its lairs: * * next door, : : two moves away."},
    {"Arrows",
     "Follow a tunnel's bends, cross caves straight, and hit only where they land. A miss loses, "
     "but can be undone."},
    {"? O # x", "Not visited; a wounded Otyugh; the side it guards; a slain one."},
    {"Stars",
     "One for winning, two with no hint, and three if also at the first attempt, with no step or "
     "shot that might have failed."},
    {"", ""},
    {"arrow keys", "Move the cursor [ ]; so do h j k l. Tab goes to the next ?."},
    {"Enter",
     "Go into a ? beside where you have been, or aim from a visited place; so does a click. A "
     "direction picks the way out, and again the next cave on the flight. Enter shoots."},
    {"p  o  v", "Mark a pit, an Otyugh or a safe place; again lifts the mark."},
    {"H", "A hint: its clues { }, then the reasoning, then the action."},
    {"u  S  q", "Undo; save to a file; quit, and dungeon resume goes on."},
});

std::vector<Line> table_of(std::span<const KeyLabel> rows, int width) {
  constexpr int key_column = 12;
  std::vector<Line> table;
  for (const KeyLabel& row : rows) {
    std::string_view key = row.key;
    for (const std::string& part : text::wrap(row.meaning, width - key_column)) {
      table.push_back({{fmt::format("{:{}}", key, key_column), inviting}, {part}});
      key = "";
    }
  }
  return table;
}

}  // namespace

std::vector<KeyLabel> key_labels(const ScreenState& state, bool can_undo, bool can_scroll) {
  std::vector<KeyLabel> labels = labels_for(state, can_undo, can_scroll);
  std::erase_if(labels, [](const KeyLabel& label) { return !label.applies; });
  return labels;
}

Line key_line(std::vector<KeyLabel> labels, int width) {
  while (labels.size() > 1 && width_of(line_of(labels)) > width) {
    labels.erase(std::ranges::min_element(labels, {}, &KeyLabel::importance));
  }
  return line_of(labels);
}

std::vector<Line> help_page(ScreenKind kind, int width) {
  if (kind != ScreenKind::dungeon) {
    return kind == ScreenKind::hunt ? table_of(hunt_keys, width) : table_of(puzzle_keys, width);
  }
  std::vector<Line> page = table_of(dungeon_keys, width);
  // The console's rules follow, without the line breaks that fit them to 80 columns.
  std::istringstream rules{std::string{maze::guidance::classic_rules}};
  for (std::string line, paragraph; std::getline(rules, line);) {
    paragraph += line + ' ';
    if (line.ends_with('.')) {
      page.emplace_back();
      std::ranges::copy(wrapped(std::exchange(paragraph, ""), width), std::back_inserter(page));
    }
  }
  return page;
}

}  // namespace dungeon::screen
