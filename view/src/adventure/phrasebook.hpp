#pragma once

#include <string_view>

#include "adventure/definition.hpp"

namespace dungeon::adventure {

/// How the names in a list are joined.
struct Joiners {
  std::string_view between = ", ";
  std::string_view in_a_pair = ", ";
  std::string_view before_last = ", ";
};

/// All that one style says. The defaults are the classic style. An empty phrase is not said.
///
/// In a phrase, {name} is an item or exit as its author wrote it, {the} and {The} are an item
/// with its article, {is} and the {s} of a verb agree with it, and {text} is whatever else the
/// phrase is about.
struct Phrasebook {
  std::string_view room = "{text}";
  std::string_view journey_begins = "Your journey begins here";
  /// Whether entering a room shows its items and exits, as `look` does.
  bool enters_in_full = true;

  std::string_view items = "You can see {text} here.";
  Joiners item_joiners = {", ", " and ", ", and "};
  bool article_before_items = true;

  std::string_view exits = "From here, you can go: {text}";
  std::string_view no_exits = "There is no way on from here.";
  Joiners exit_joiners = {", ", " or ", ", or "};
  /// Whether north, south, east and west are listed first, in that order.
  bool compass_first = false;
  /// Whether a refusal names an item in lower case, or as it was typed.
  bool refuses_in_lower_case = false;

  std::string_view inventory = "You are carrying {text}.";
  std::string_view empty_inventory = "You are carrying nothing.";
  std::string_view worn_note = " (worn)";
  std::string_view on_note = " (on)";
  std::string_view inside = "In {the} you see {text}.";
  std::string_view on_top = "On {the} you see {text}.";
  std::string_view state = "{The} {is} {text}.";
  std::string_view nothing_special = "You see nothing special about {the}.";
  std::string_view darkness = "It is too dark to see.";
  std::string_view score = "You have scored {text}.";
  std::string_view no_score = "This world keeps no score.";

  std::string_view taken = "You take {the}. {text}";
  std::string_view dropped = "You drop {the}.";
  std::string_view dropped_unlisted =
      "You drop {the}. {The} {is} now part of the scenery here, and stays within reach.";
  std::string_view unlocked = "You unlock the way {name} with {the}.";
  std::string_view code_accepted = "The code is right. The way {name} is open.";
  std::string_view waited = "Time passes.";
  std::string_view received = "You now have {the}.";
  std::string_view appeared = "Now {the} {is} here.";
  std::string_view vanished = "That is the last of {the}.";
  std::string_view vanished_with = "{The} {is} gone with {text}.";
  std::string_view spilled = "With {text} gone, {the} {is} left.";
  std::string_view opened = "The way {name} is open.";
  std::string_view found_exit = "You find a new way: {name}.";
  std::string_view arrived = "{The} arrive{s}.";
  std::string_view left = "{The} leave{s}.";
  std::string_view left_by = "{The} head{s} {name}.";
  std::string_view darkened = "It is now too dark to see.";
  std::string_view scored = "[You gain {text}.]";
  std::string_view ending = "*** {name} ***";
  std::string_view done = "Done.";
  std::string_view won = "You have reached your final destination";
  std::string_view lost = "Your journey ends here. You have lost.";

  std::string_view game_over = "The game is over.";
  std::string_view no_such_exit = "I can't go {name}";
  std::string_view leads_nowhere = "The way {name} leads nowhere.";
  std::string_view locked = "The way {name} is locked. {text}";
  std::string_view already_open = "The way {name} is already open.";
  std::string_view not_here = "There {is} no {text} here.";
  std::string_view not_held = "You are not carrying any {text}.";
  std::string_view already_held = "You already have {the}.";
  std::string_view fixed_in_place = "You can't take {the} with you.";
  std::string_view scenery_stays = "That is not something you can take.";
  std::string_view wrong_key = "You can't unlock the way {name} with {the}.";
  std::string_view no_use = "You find no use for {the} by itself. Try using it with something.";
  std::string_view no_code_lock = "Nothing here is waiting for a code.";
  std::string_view wrong_code = "That is not the right code.";
  std::string_view not_now = "You can't do that here and now.";
  std::string_view too_dark = "You can't find that in the dark.";
  std::string_view item_locked = "{The} {is} locked. {text}";
  std::string_view no_key = "It will take the right key to work the lock of {the}.";
  std::string_view inside_itself = "Nothing can end up inside itself.";
  std::string_view not_inside = "{The} {is} not there.";
  std::string_view needs_topic = "You could ask {the} about: {text}.";

  /// Here {text} is the line as it was typed, and {name} its first word in lower case.
  std::string_view not_understood = "I don't understand '{text}'";
};

const Phrasebook& phrasebook(Style style);

}  // namespace dungeon::adventure
