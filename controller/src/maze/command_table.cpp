#include "maze/command_table.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "text/names.hpp"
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

/// Where the word is in the list. A letter stands for the first word that it starts.
std::optional<int> number_among(std::string_view word,
                                std::initializer_list<std::string_view> list) {
  const auto* found = std::ranges::find_if(
      list, [&](std::string_view whole) { return is_word_or_initial(word, whole); });
  return found != list.end() ? std::optional{static_cast<int>(found - list.begin())} : std::nullopt;
}

/// The words are in the order of `Mark`.
std::optional<int> mark_number_in(std::string_view word) {
  return number_among(word, {"none", "pit", "otyugh", "safe"});
}

/// There are two words for each of `pick_up`'s meanings.
std::optional<int> loot_number_in(std::string_view word) {
  return number_among(word, {"arrows", "arrow", "treasure", "treasure", "all", "all", "sapphires",
                             "sapphire", "diamonds", "diamond", "rubies", "ruby"});
}

Reading pick_up(const Answers& said) {
  const std::array<Reading, 6> meanings{Command{PickArrows{}},
                                        Command{PickTreasure{}},
                                        Command{dungeon_command::PickUpAll{}},
                                        NamedGem{Treasure::sapphire},
                                        NamedGem{Treasure::diamond},
                                        NamedGem{Treasure::ruby}};
  return meanings.at(static_cast<std::size_t>(said[0] / 2));
}

/// Hints write a place as "(3, 4)", and so may the player.
std::optional<int> coordinate_in(std::string_view word) {
  word.remove_prefix(word.starts_with('(') ? 1 : 0);
  word.remove_suffix(word.ends_with(')') ? 1 : 0);
  return text::number_in<int>(word);
}

Shoot shot_in(const Answers& said) { return {static_cast<Move>(said[0]), said[1]}; }

}  // namespace

namespace question {
const Question way_to_move{guidance::way_to_move, direction_number_in, before_a_direction};
const Question way_to_shoot{guidance::way_to_shoot, direction_number_in, before_a_direction};
const Question distance{guidance::distance, distance_in};
const Question loot{guidance::loot, loot_number_in, before_loot};
const Question row{guidance::row, coordinate_in, before_a_place};
const Question column{guidance::column, coordinate_in, before_a_place};
const Question mark{guidance::kind_of_mark, mark_number_in, before_a_mark};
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
  using namespace question;
  static const Entry entry{.words = {},
                           .help = {},
                           .meaning = {},
                           .questions = {&way_to_shoot, &distance, &row, &column},
                           .make = [](const Answers& said) -> Reading {
                             return AimedShot{{said[2], said[3]}, shot_in(said)};
                           }};
  return entry;
}

CommandTable::CommandTable() {
  using namespace dungeon_command;
  using namespace question;
  using About = Enquiry::About;
  using Words = std::vector<std::string>;
  Played needs = Played::any_dungeon;
  const auto plain = [&](Words words, std::string_view help, Reading meaning) {
    add({std::move(words), std::string{help}, std::move(meaning), {}, nullptr, needs});
  };
  const auto asking = [&](Words words, std::string_view help, std::vector<const Question*> asked,
                          Reading (*make)(const Answers&)) {
    add({std::move(words), std::string{help}, {}, std::move(asked), make, needs});
  };

  asking({"m", "move", "go"}, guidance::move, {&way_to_move},
         [](const Answers& said) -> Reading { return Walk{static_cast<Move>(said[0])}; });
  // Even a shot that must be refused gets both questions, so that no answer is read as a command.
  asking({"s", "shoot"}, guidance::shoot, {&way_to_shoot, &distance},
         [](const Answers& said) -> Reading { return shot_in(said); });
  asking({"p", "pickup", "take"}, guidance::pickup, {&loot}, pick_up);
  asking({"pick"}, "", {&loot}, pick_up);
  plain({"q", "quit", "exit"}, guidance::quit, Stop::quit);
  plain({"l", "look"}, guidance::look, Enquiry{About::look});
  plain({"i", "inventory"}, guidance::inventory, Enquiry{About::inventory});
  plain({"help", "?"}, guidance::help, Enquiry{About::help});
  // S is shoot, so for the sake of a safe habit no lone letter moves.
  for (const Move direction : all_moves) {
    plain({std::string{name_of(direction)}}, "", Walk{direction});
  }

  needs = Played::session;
  plain({"explore"}, guidance::explore, Explore{});
  asking({"travel"}, guidance::travel, {&row, &column},
         [](const Answers& said) -> Reading { return Travel{{said[0], said[1]}}; });
  asking({"mark"}, guidance::mark, {&row, &column, &mark}, [](const Answers& said) -> Reading {
    return SetMark{{said[0], said[1]}, static_cast<Mark>(said[2])};
  });
  plain({"map"}, guidance::map, Enquiry{About::map});
  plain({"hint"}, guidance::hint, Hint{});
  plain({"undo"}, guidance::undo, Undo{});
  plain({"save"}, guidance::save, SaveAs{});

  needs = Played::hunt;
  asking({"inspect"}, guidance::inspect, {&row, &column},
         [](const Answers& said) -> Reading { return Enquiry{About::place, {said[0], said[1]}}; });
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

void CommandTable::add_synonym(std::string_view synonym, std::string_view word) {
  require_one_word(synonym);
  const Entry* entry = find(word, Played::hunt);
  if (entry == nullptr) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
  const auto place = static_cast<std::size_t>(entry - entries_.data());
  entries_[place].words.push_back(release(synonym));
}

const Entry* CommandTable::find(std::string_view word, Played played) const {
  // Nearly every word is ASCII, which needs no copy to be matched.
  const Entry* entry = started_by(word, entries_);
  entry = entry != nullptr ? entry : started_by(text::fold(word), entries_);
  return entry != nullptr && entry->needs <= played ? entry : nullptr;
}

std::string CommandTable::release(std::string_view word) {
  std::string folded = text::fold(word);
  for (Entry& entry : entries_) {
    std::erase(entry.words, folded);
  }
  return folded;
}

}  // namespace dungeon::maze
