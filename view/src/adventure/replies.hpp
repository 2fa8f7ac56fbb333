#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// What every style says alike: help, questions, and the answers to lines that are not actions.
namespace dungeon::adventure::reply {

inline constexpr std::string_view prompt = "> ";

inline constexpr std::string_view blank_line = "Type a command, or 'help' for a list.\n";
inline constexpr std::string_view too_long = "That line is over 64 KiB long, so it was skipped.\n";
inline constexpr std::string_view not_utf8 = "That line is not UTF-8 text, so it was skipped.\n";
inline constexpr std::string_view goodbye = "Goodbye.\n";

inline constexpr std::string_view too_many_commands =
    "A line holds at most 100 commands, so the rest were skipped.\n";
inline constexpr std::string_view save_stands_alone = "Type 'save FILE' on a line of its own.\n";
inline constexpr std::string_view nothing_to_repeat = "There is no command to repeat.\n";
inline constexpr std::string_view nothing_to_correct = "There is no mistyped word to correct.\n";

inline constexpr std::string_view unlock_what = "Unlock what? Try 'use ITEM with EXIT'.\n";
inline constexpr std::string_view nowhere_before = "You have not been anywhere else yet.\n";
inline constexpr std::string_view no_way_back = "No exit leads back from here.\n";
inline constexpr std::string_view only_scenery = "You notice nothing more about that.\n";
inline constexpr std::string_view name_one_thing =
    "Please say which thing by its name, one at a time.\n";
inline constexpr std::string_view gets_nowhere = "That gets you nowhere.\n";
inline constexpr std::string_view nothing_that_way = "You see nothing unusual that way.\n";
inline constexpr std::string_view not_so_many = "There are not as many as that.\n";
inline constexpr std::string_view oops_what = "Type 'oops' and the word that you meant.\n";
inline constexpr std::string_view go_where = "Go where?\n";
inline constexpr std::string_view as_ever = "You look much as you always do.\n";

/// A line that was read, shown where there is no terminal to show it.
std::string echo(std::string_view line);
std::string did_you_mean(std::string_view line);
/// For "take all" and its like, when that comes to nothing.
std::string nothing_to(std::string_view verb);
/// For a line whose verb is known, but whose other words name nothing and could name nothing.
std::string rest_not_understood(std::string_view verb);
/// "Take what?", "Talk to whom?"
std::string asks_for_thing(std::string_view start, bool wants_person);
/// "What do you want to put the coin in?" `thing` comes with its article.
std::string asks_for_second(std::string_view verb, std::string_view thing,
                            std::string_view preposition);
/// `thing` comes with its article.
std::string nothing_in(std::string_view thing);
std::string which_one(std::span<const std::string> names);
std::string exit_in_detail(std::string_view name, bool open, std::string_view locked_text);
std::string unclear_pronoun(std::string_view typed);
std::string not_in_sight(std::string_view typed);
std::string unlock_with_what(std::string_view exit);
std::string nothing_comes_of(std::string_view item, std::string_view target);

struct HelpLine {
  std::string_view usage;
  std::string_view summary;
};

inline constexpr HelpLine go_help{"go EXIT", "Take an exit"};
inline constexpr HelpLine back_help{"back", "Return to the room you came from"};
inline constexpr HelpLine take_help{"take ITEM", "Pick something up"};
inline constexpr HelpLine drop_help{"drop ITEM", "Put something down"};
inline constexpr HelpLine use_help{"use ITEM", "Use something"};
inline constexpr HelpLine unlock_help{"use ITEM with EXIT", "Try a key on a locked exit"};
inline constexpr HelpLine enter_help{"enter CODE", "Try a code on a lock"};
inline constexpr HelpLine look_help{"look", "Describe this room in full"};
inline constexpr HelpLine examine_help{"examine ITEM", "Look at something closely"};
inline constexpr HelpLine inventory_help{"inventory", "List what you are carrying"};
inline constexpr HelpLine wait_help{"wait", "Let a turn pass"};
inline constexpr HelpLine help_help{"help", "Show this list; 'help all' shows every word"};
inline constexpr HelpLine quit_help{"quit", "End the game"};

struct HelpEntry {
  HelpLine line;
  /// What the command applies to here, or in the full list, its words.
  std::vector<std::string> details;
};

std::string help_here(std::span<const HelpEntry> entries, bool world_has_phrases);
std::string help_in_full(std::span<const HelpEntry> entries,
                         std::span<const std::string> other_verbs);

}  // namespace dungeon::adventure::reply
