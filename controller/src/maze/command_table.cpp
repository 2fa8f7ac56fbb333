#include "maze/command_table.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "dungeon/model/text.hpp"
#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_words.hpp"
#include "session/session_text.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

using Entry = CommandTable::Entry;
using Answers = CommandTable::Answers;

void require_one_word(std::string_view word) {
  const std::string folded = text::fold(word);
  if (folded.empty() || folded.find(' ') != std::string::npos) {
    throw std::invalid_argument{"a command starts with one word, not " + text::in_quotes(word)};
  }
}

const Entry* started_by(std::string_view word, const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) {
    for (const std::string& folded : entry.words) {
      if (text::lowers_to(word, folded)) {
        return &entry;
      }
    }
  }
  return nullptr;
}

/// What `take` can be asked for.
enum class LootWord { arrows, treasure, all, sapphire, diamond, ruby };

constexpr auto before_a_direction = std::to_array<std::string_view>({"to", "towards", "the"});
constexpr auto before_loot = std::to_array<std::string_view>({"up", "all", "the"});
constexpr auto before_a_place = std::to_array<std::string_view>({"to", "row", "column"});
constexpr auto before_a_mark = std::to_array<std::string_view>({"as", "a", "an"});

bool is_word_or_initial(std::string_view word, std::string_view whole) {
  return word.size() == 1 ? text::ascii_lower(word[0]) == whole[0] : text::lowers_to(word, whole);
}

[[gnu::flatten]] std::optional<int> direction_number_in(std::string_view word) {
  const std::optional<Move> direction = direction_in(word);
  return direction ? std::optional{static_cast<int>(*direction)} : std::nullopt;
}

std::optional<int> loot_number_in(std::string_view word) {
  using enum LootWord;
  // A letter stands for the first word that it starts.
  constexpr auto words = std::to_array<std::pair<std::string_view, LootWord>>({
      {"arrows", arrows},
      {"arrow", arrows},
      {"treasure", treasure},
      {"all", all},
      {"sapphires", sapphire},
      {"sapphire", sapphire},
      {"diamonds", diamond},
      {"diamond", diamond},
      {"rubies", ruby},
      {"ruby", ruby},
  });
  for (const auto& [whole, meaning] : words) {
    if (is_word_or_initial(word, whole)) {
      return static_cast<int>(meaning);
    }
  }
  return std::nullopt;
}

/// Hints write a place as "(3, 4)", and so may the player.
std::optional<int> coordinate_in(std::string_view word) {
  word.remove_prefix(word.starts_with('(') ? 1 : 0);
  word.remove_suffix(word.ends_with(')') ? 1 : 0);
  return text::number_in<int>(word);
}

std::optional<int> mark_number_in(std::string_view word) {
  for (const Mark mark : {Mark::none, Mark::pit, Mark::otyugh, Mark::safe}) {
    if (is_word_or_initial(word, name_of(mark))) {
      return static_cast<int>(mark);
    }
  }
  return std::nullopt;
}

TypedCommand pick_up(const Answers& said) {
  switch (static_cast<LootWord>(said[0])) {
    case LootWord::arrows: return Command{PickArrows{}};
    case LootWord::treasure: return Command{PickTreasure{}};
    case LootWord::sapphire: return NamedGem{Treasure::sapphire};
    case LootWord::diamond: return NamedGem{Treasure::diamond};
    case LootWord::ruby: return NamedGem{Treasure::ruby};
    case LootWord::all: break;
  }
  return Command{dungeon_command::PickUpAll{}};
}

}  // namespace

namespace question {
const Question way_to_move{where_to_move, guidance::directions, direction_number_in,
                           before_a_direction};
const Question way_to_shoot{where_to_shoot, guidance::directions, direction_number_in,
                            before_a_direction};
const Question distance{how_far_to_shoot, guidance::distances, distance_in};
const Question loot{what_to_pick, guidance::pickups, loot_number_in, before_loot};
const Question row{guidance::which_row, guidance::rows, coordinate_in, before_a_place};
const Question column{guidance::which_column, guidance::columns, coordinate_in, before_a_place};
const Question mark{guidance::which_mark, guidance::marks, mark_number_in, before_a_mark};
}  // namespace question

std::optional<Move> direction_in(std::string_view word) {
  for (const Move direction : all_moves) {
    if (is_word_or_initial(word, name_of(direction))) {
      return direction;
    }
  }
  return std::nullopt;
}

std::optional<Place> place_in(std::string_view word) {
  if (const std::size_t comma = word.find(','); comma != std::string_view::npos) {
    const std::optional<int> row = coordinate_in(word.substr(0, comma));
    const std::optional<int> column = coordinate_in(word.substr(comma + 1));
    return row && column ? std::optional{Place{*row, *column}} : std::nullopt;
  }
  const char letter = word.size() == 2 ? text::ascii_lower(word[0]) : '\0';
  if (letter < 'a' || letter > 'z' || word[1] < '1' || word[1] > '9') {
    return std::nullopt;
  }
  return Place{word[1] - '1', letter - 'a'};
}

std::optional<int> distance_in(std::string_view word) {
  if (word.size() == 1 && word[0] >= '1' && word[0] <= '0' + longest_shot) {
    return word[0] - '0';
  }
  return std::nullopt;
}

bool is_cancel(std::string_view word) {
  return is_word_or_initial(word, "quit") || text::lowers_to(word, "exit");
}

const Entry& CommandTable::shot_from_afar() {
  static const Entry entry{
      {},
      "",
      {&question::way_to_shoot, &question::distance, &question::row, &question::column},
      [](const Answers& said) {
        return Command{AimedShot{{said[2], said[3]}, {static_cast<Move>(said[0]), said[1]}}};
      }};
  return entry;
}

CommandTable::CommandTable() {
  using namespace dungeon_command;
  using namespace question;
  using std::string;
  add({{"m", "move", "go"}, string{guidance::move}, {&way_to_move}, [](const Answers& said) {
         return Command{Walk{static_cast<Move>(said[0])}};
       }});
  // Even a shot that must be refused gets both questions, so that no answer is read as a command.
  add({{"s", "shoot"},
       string{guidance::shoot},
       {&way_to_shoot, &distance},
       [](const Answers& said) { return Command{Shoot{static_cast<Move>(said[0]), said[1]}}; }});
  add({{"p", "pickup", "take"}, string{guidance::pickup}, {&loot}, pick_up});
  add({{"pick"}, "", {&loot}, pick_up});
  add({"q", "quit", "exit"}, guidance::quit, ConsoleCommand::quit);
  add({"l", "look"}, guidance::look, ConsoleCommand::look);
  add({"i", "inventory"}, guidance::inventory, ConsoleCommand::inventory);
  add({"help", "?"}, guidance::help, ConsoleCommand::help);
  // S is shoot, so for the sake of a safe habit no lone letter moves.
  for (const Move direction : all_moves) {
    add({string{name_of(direction)}}, "", Command{Walk{direction}});
  }

  constexpr Played session = Played::session;
  const auto travel = [](const Answers& said) { return Command{Travel{{said[0], said[1]}}}; };
  const auto set_mark = [](const Answers& said) {
    return Command{SetMark{{said[0], said[1]}, static_cast<Mark>(said[2])}};
  };
  const auto inspect = [](const Answers& said) { return Inspect{{said[0], said[1]}}; };
  add({"explore"}, guidance::explore, Command{Explore{}}, session);
  add({{"travel"}, string{guidance::travel}, {&row, &column}, travel, session});
  add({{"mark"}, string{guidance::mark}, {&row, &column, &mark}, set_mark, session});
  add({"map"}, session_text::map_help.in_a_dungeon, DrawMap{}, session);
  add({"hint"}, session_text::hint_help.in_a_dungeon, Command{Hint{}}, session);
  add({"undo"}, session_text::undo_help.in_a_dungeon, Command{Undo{}}, session);
  add({"save"}, session_text::save_help.in_a_dungeon, SaveAs{}, session);
  add({{"inspect"}, string{guidance::inspect}, {&row, &column}, inspect, Played::hunt});
}

const CommandTable& CommandTable::built_in() {
  static const CommandTable table;
  return table;
}

void CommandTable::add(Entry entry) {
  std::ranges::for_each(entry.words, require_one_word);
  for (std::string& word : entry.words) {
    word = release(word);
  }
  entries_.push_back(std::move(entry));
}

void CommandTable::add(std::vector<std::string> words, std::string_view help, TypedCommand command,
                       Played needs) {
  const auto make = [fixed = std::move(command)](const Answers&) { return fixed; };
  add({std::move(words), std::string{help}, {}, make, needs});
}

void CommandTable::add_synonym(std::string_view synonym, std::string_view word) {
  require_one_word(synonym);
  const Entry* entry = find(word);
  if (entry == nullptr) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
  const auto place = static_cast<std::size_t>(entry - entries_.data());
  entries_[place].words.push_back(release(synonym));
}

const Entry* CommandTable::find(std::string_view word) const {
  // Nearly every word is ASCII, which needs no copy to be matched.
  const Entry* entry = started_by(word, entries_);
  return entry != nullptr ? entry : started_by(text::fold(word), entries_);
}

std::string CommandTable::release(std::string_view word) {
  std::string folded = text::fold(word);
  for (Entry& entry : entries_) {
    std::erase(entry.words, folded);
  }
  return folded;
}

}  // namespace dungeon::maze
