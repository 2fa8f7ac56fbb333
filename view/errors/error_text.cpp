// The sentence for each of the model's errors. `Error::what()` is a promise of the model's library,
// so this file is linked into that one. It needs nothing else of the view.

#include <utility>

#include <fmt/args.h>
#include <fmt/format.h>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/maze/dungeon.hpp"

namespace dungeon {
namespace {

using namespace std::string_literals;

std::string part_of_a_code(const std::string& field) {
  for (const auto& [name, words] : {std::pair{"interconnectivity", "the number of extra passages"},
                                    {"percent", "the percentage of loot"},
                                    {"monsters", "the number of Otyughs"},
                                    {"number", "the puzzle's number"}}) {
    if (field == name) {
      return words;
    }
  }
  return (field == "seed" || field == "date" ? "the " : "the number of ") + field;
}

std::string sentence_of(Fault fault, const std::vector<std::string>& details) {
  using enum Fault;
  std::string range = "{0} is {1}, but must be a whole number from {2} to {3}";
  const char* const wrapping =
      details.size() > 4 && details[4] == "1" ? "a wrapped" : "an unwrapped";
  const char* const limit = "(the limit is 25,000,000 locations)";
  const char* const versions = "the format version is {}, and this program reads versions 1 to {}";
  switch (fault) {
    case rows_out_of_range: return range + " in " + wrapping + " dungeon " + limit;
    case columns_out_of_range: return range + " in " + wrapping + " dungeon of {5} rows " + limit;
    case percent_out_of_range: return range;
    case setting_out_of_range: return range + " in " + wrapping + " {5}x{6} dungeon";
    case bad_wrapped: return "WRAPPED is {}, but must be true or false (or T, F, yes, no, 1 or 0)";
    case settings_swapped:
      return "the third and fourth settings look swapped: WRAPPED comes before INTERCONNECTIVITY, "
             "as in {} {} {} {} {} {}";
    case mazes_too_short:
      return "none of {} mazes of {}x{} with INTERCONNECTIVITY {} had two caves {} moves apart for the start and the end; "s +
             (details[3] == "0" ? "" : "lower INTERCONNECTIVITY, or ") + "raise ROWS or COLUMNS";
    case too_many_monsters:
      return "MONSTERS is {}, but the best of {} mazes had caves for only {}; lower MONSTERS to "
             "that or less, or raise ROWS or COLUMNS";
    case too_many_pits:
      return "--pits is {}, but this dungeon has room for {}, since a pit is never at the start, "
             "with an Otyugh or with loot; lower --pits, PERCENT or MONSTERS";
    case no_seed: return "this dungeon has no seed, so only the program that built it can open it";
    case unknown_level:
      return details.empty() ? "there is no such level"
                             : "there is no level {}: choose easy, medium, hard or fiendish";
    case unknown_kind:
      return details.empty() ? "there is no such kind of puzzle"
                             : "there is no kind of puzzle {}: choose treasure or hunt";
    case bad_puzzle_number: return "a puzzle's number is from 1 to 4294967295, not {}";
    case no_such_puzzle:
      return details.empty() ? "puzzles are numbered from 1"
                             : "there is no puzzle {}; they are numbered from 1 to {}";
    case bad_date: return "a date is written as YYYY-MM-DD, not {}";
    case no_such_date: return "there is no such date as {}";
    case wrong_date: return "that level and number are not the puzzle of that date";
    case wrong_settings: return "those are not the settings of that puzzle's level";
    case seed_is_no_hunt: return "that seed's dungeon is no hunt";
    case drawing_too_large: return "a dungeon has at most {} locations";
    case bad_width: return "the width must be from {} to {}";
    case short_passage: return "a passage must reach the next location, in column {}";
    case unknown_mark: return "'{}' is not one of S E D O I P 1-9 s d r o";
    case not_ascii: return "a drawing is plain ASCII, with no tabs";
    case mark_between_rows: return "only a bar under the first mark may stand between rows";
    case otyugh_in_tunnel: return "an Otyugh lives in a cave, and two exits make a tunnel";
    case shared_pit: return "a pit shares its location with nothing";
    case stray_daylight: return "daylight comes from the end, so D stands beside E";
    case start_is_end: return "the start cannot be the end";
    case second_mark: return "a second {}";
    case missing_mark: return "the drawing has no {}";
    case no_way_to_end: return "no way leads from this dungeon's start to its end";
    case no_code: return "there is no game's code, such as hard-12, in {}";
    case code_too_long: return "it is longer than any game's code or shared result";
    case stray_word: return "'{}' does not belong in it";
    case part_missing: return part_of_a_code(details[0]) + " is missing";
    case part_too_large: return part_of_a_code(details[0]) + " is too large";
    case part_not_a_number:
      return part_of_a_code(details[0]) + " must be a whole number, not '{1}'";
    case bad_wrapping_part: return "the third setting, for wrapping, must be true or false";
    case unreadable: return "the disk failed to read it";
    case empty_save: return "the file is empty";
    case not_a_save: return "this is not a saved game";
    case line_too_long: return "the line is longer than the limit of {} MiB";
    case damaged_header: return "the first line is cut short or damaged";
    case bad_save_version: return versions;
    case save_too_new: return versions + "; a newer release can open it"s;
    case bad_field: return R"("{}" is missing or out of range)";
    case bad_check: return R"("check" must be 16 hexadecimal digits)";
    case bad_deal:
      return R"(a dungeon needs its six "settings", and its "seed" as a string of digits)";
    case not_a_dungeon: return "it is a saved adventure, not a dungeon";
    case world_not_text: return R"("world" must be a string)";
    case bad_world: return "its world does not load: {}: {}";
    case not_a_step: return R"(this is not a JSON object with an "action" and a "check")";
    case unknown_step: return "this is not an action of this kind of game";
    case other_game: return "this is not the game that was recorded: its check value differs";
    case step_refused: return "the game does not replay as recorded: this action is refused";
    case step_differs: return "the game does not replay as recorded: its check value differs";
    case not_records: return "these are not a player's records";
    case damaged_records: return "the records are cut short, or are not JSON";
    case records_too_new: return "the records are of version {}, which needs a newer release";
    case puzzles_not_a_list: return R"("puzzles" must be a list)";
    case records_too_large: return "the records are larger than the limit of {} MiB";
    case records_full: return "the records would grow past the limit of {} MiB";
  }
  return "";
}

std::string sentence_of(Refusal refusal) {
  using enum Refusal;
  for (const auto& [reason, sentence] : {
           std::pair{game_over, "the game is over"},
           {nothing_to_explore,
            "nothing more is plainly safe, so the next step takes thought, or an arrow"},
           {nothing_to_pick_up, "there is nothing here to pick up"},
           {off_the_map, "({}, {}) is off the map, which has rows 0 to {} and columns 0 to {}"},
           {no_known_way, "({}, {}) cannot be reached over known ground"},
           {already_there, "({}, {}) is where you are"},
           {marked_as_deadly, "({}, {}) is marked as deadly: lift the mark to go there"},
           {already_visited, "({}, {}) has been visited, and needs no mark"},
           {not_visited, "({}, {}) has not been visited"},
       }) {
    if (reason == refusal) {
      return sentence;
    }
  }
  return "that shot cannot be taken from ({}, {})";
}

std::string filled_in(const std::string& sentence, const std::vector<std::string>& details) {
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const std::string& detail : details) {
    values.push_back(detail.c_str());
  }
  return fmt::vformat(sentence, values);
}

}  // namespace

Error::Error(std::vector<std::string> details, std::optional<Fault> fault,
             std::optional<Refusal> refusal)
    : std::runtime_error{filled_in(fault ? sentence_of(*fault, details) : sentence_of(*refusal),
                                   details)},
      kind_{fault ? kind_of(*fault) : Kind::bad_input},
      fault_{fault},
      refusal_{refusal},
      details_{std::move(details)} {}

Error Error::at(std::size_t line, std::optional<std::size_t> column) const {
  Error placed = *this;
  placed.line_ = line;
  static_cast<std::runtime_error&>(placed) = std::runtime_error{fmt::format(
      "line {}{}: {}", line, column ? fmt::format(", column {}", *column) : "", what())};
  return placed;
}

}  // namespace dungeon
