#pragma once

#include <span>
#include <string>
#include <string_view>

#include "dungeon/view/help_table.hpp"

namespace dungeon::adventure {
class State;
}

// What every style says alike to a line that is no action. lines.hpp fills in the blanks.
namespace dungeon::adventure::reply {

using Line = std::string_view;

inline constexpr Line prompt = "> ";
inline constexpr Line blank_line = "Type a command, or 'help' for a list.";
inline constexpr Line too_long = "That line is over 64 KiB long, so it was skipped.";
inline constexpr Line not_utf8 = "That line is not UTF-8 text, so it was skipped.";
inline constexpr Line goodbye = "Goodbye.";
inline constexpr Line too_many_commands =
    "A line holds at most 100 commands, so the rest were skipped.";
inline constexpr Line save_stands_alone = "Type 'save FILE' on a line of its own.";
inline constexpr Line nothing_to_repeat = "There is no command to repeat.";
inline constexpr Line nothing_to_correct = "There is no mistyped word to correct.";
inline constexpr Line rest_not_understood = "I don't understand the words after '{text}'.";
inline constexpr Line unclear_pronoun =
    "It is not clear what '{text}' stands for. Please use a name.";

inline constexpr Line did_you_mean = "Did you mean '{text}'?";
inline constexpr Line which_one = "Which do you mean: {text}?";
inline constexpr Line what = "{text} what?";
inline constexpr Line whom = "{text} whom?";
inline constexpr Line what_second = "What do you want to {name} {the} {text}?";
inline constexpr Line whom_second = "Whom do you want to {name} {the} {text}?";
inline constexpr Line go_where = "Go where?";
inline constexpr Line oops_what = "Type 'oops' and the word that you meant.";
inline constexpr Line unlock_what = "Unlock what? Try 'use ITEM with EXIT'.";
inline constexpr Line unlock_with_what = "With what? Try 'use ITEM with {name}'.";

inline constexpr Line nowhere_before = "You have not been anywhere else yet.";
inline constexpr Line no_way_back = "No exit leads back from here.";
inline constexpr Line exit_is_open = "The way {name} is open.";
inline constexpr Line exit_is_locked = "The way {name} is locked. {text}";
inline constexpr Line nothing_that_way = "You see nothing unusual that way.";
inline constexpr Line only_scenery = "You notice nothing more about that.";
inline constexpr Line as_ever = "You look much as you always do.";
inline constexpr Line name_one_thing = "Please say which thing by its name, one at a time.";
inline constexpr Line not_so_many = "There are not as many as that.";
inline constexpr Line nothing_to = "There is nothing to {text}.";
inline constexpr Line nothing_in = "There is nothing in {the}.";
inline constexpr Line nothing_comes_of = "Nothing comes of using {the} with the {text}.";
inline constexpr Line gets_nowhere = "That gets you nowhere.";

/// The replies that a conversation offers, each on a line, after its number if that picks it.
std::string on_offer(const State& game);
/// What stands above and below the commands of `help`, and those of `help all`.
HelpTable help_here(bool world_has_verbs);
HelpTable help_in_full(std::span<const std::string> other_verbs);
std::string laid_out(const HelpTable& help);

}  // namespace dungeon::adventure::reply
