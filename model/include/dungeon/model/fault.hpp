#pragma once

#include "dungeon/model/expected.hpp"

namespace dungeon {

/// The cause of an Error. Its sentence, in view/errors, shows which details go with each.
enum class Fault : std::uint8_t {
  // Settings
  rows_out_of_range,
  columns_out_of_range,
  percent_out_of_range,
  setting_out_of_range,
  bad_wrapped,
  settings_swapped,
  mazes_too_short,
  too_many_monsters,
  too_many_pits,
  no_seed,
  // The names of puzzles
  unknown_level,
  unknown_kind,
  bad_puzzle_number,
  no_such_puzzle,
  bad_date,
  no_such_date,
  wrong_date,
  wrong_settings,
  seed_is_no_hunt,
  // Drawings
  drawing_too_large,
  bad_width,
  short_passage,
  unknown_mark,
  not_ascii,
  mark_between_rows,
  otyugh_in_tunnel,
  shared_pit,
  stray_daylight,
  start_is_end,
  second_mark,
  missing_mark,
  no_way_to_end,
  // Codes
  no_code,
  code_too_long,
  stray_word,
  part_missing,
  part_too_large,
  part_not_a_number,
  bad_wrapping_part,
  // Saves
  unreadable,
  empty_save,
  not_a_save,
  line_too_long,
  damaged_header,
  bad_save_version,
  save_too_new,
  bad_field,
  bad_check,
  bad_deal,
  not_a_dungeon,
  world_not_text,
  bad_world,
  not_a_step,
  unknown_step,
  other_game,
  step_refused,
  step_differs,
  // Records
  not_records,
  damaged_records,
  records_too_new,
  puzzles_not_a_list,
  records_too_large,
  records_full,
};

constexpr Error::Kind kind_of(Fault fault) {
  if (fault == Fault::other_game || fault == Fault::step_refused || fault == Fault::step_differs) {
    return Error::Kind::does_not_replay;
  }
  return fault == Fault::save_too_new || fault == Fault::records_too_new ? Error::Kind::too_new
                                                                         : Error::Kind::bad_input;
}

}  // namespace dungeon
