// The commands and options, and the help pages that are made of them.

#include <algorithm>
#include <array>

#include "commands/commands.hpp"

namespace dungeon::app {
namespace {

constexpr std::string_view about_game = R"(
GAME is a PUZZLE, SETTINGS, a CODE or a WORLD.

A CODE is one such as hard-12, or a link or a shared result that has one in it.

A PUZZLE is a dungeon with pits that reasoning alone can solve: see --level.
)";

constexpr std::string_view about_settings = R"(
SETTINGS are six values, such as 5 4 true 5 50 3:
  ROWS COLUMNS       at least 2 each, or 3 when wrapped
  WRAPPED            true or false: whether passages may cross the edges
  INTERCONNECTIVITY  how many passages are added to the bare maze
  PERCENT            0 to 100: how much of it holds treasure, and arrows
  MONSTERS           how many Otyughs; there is always one at the end
)";

constexpr std::string_view about_world =
    "\nA WORLD is a JSON file, an http or https URL, or a bundled name such as lab.\n";

std::string about_words_in(std::string_view usage) {
  const auto mentions = [&](std::string_view word) {
    return usage.find(word) != std::string_view::npos;
  };
  return fmt::format("{}{}{}", mentions("GAME") ? about_game : "",
                     mentions("GAME") || mentions("SETTINGS") ? about_settings : "",
                     mentions("GAME") || mentions("WORLD") ? about_world : "");
}

std::string option_line(const Option& option) {
  const std::string form = option.values == Option::Values::one_or_none
                               ? fmt::format("--{}[={}]", option.name, option.value)
                               : fmt::format("--{} {}", option.name, option.value);
  return fmt::format("  {:<18} {}\n", form, option.help);
}

}  // namespace

std::span<const ProgramCommand> program_commands() {
  static const std::vector<ProgramCommand> commands{
      {"play",
       "[GAME] [--seed N] [--save FILE] [--screen|--lines|--json]",
       "Play a game. The word play may be left out",
       "With no GAME, the settings are 5 4 true 5 50 3. With no seed, one that needs no\n"
       "guess is picked and reported. At a terminal a game is saved as you play, and a\n"
       "puzzle opens full screen.\n",
       {"hunt", "daily", "level", "puzzle", "seed", "drawing", "pits", "daylight", "save", "screen",
        "lines", "json", "unaided", "games", "max-turns"},
       run_play},
      {"resume",
       "[FILE] [--screen|--lines|--json] [--list] [--remove FILE]",
       "Go on with a saved game",
       "With no FILE, it is the last unfinished game that was played at a terminal.\n",
       {"screen", "lines", "json", "list", "remove"},
       run_resume},
      {"records",
       "[--import FILE]",
       "Show your solved puzzles, best times and streak",
       "Only puzzles played by hand at a terminal are recorded. An import keeps the best\n"
       "of both, and can be repeated.\n",
       {"import"},
       run_records,
       true},
      {"replay",
       "FILE",
       "Print a saved game turn by turn, and verify it",
       "Exits 1 if the game does not replay as it was recorded.\n",
       {},
       run_replay},
      {"solve",
       "GAME [--seed N] [--ending NAME]",
       "Print a sure win, one command a line",
       "SETTINGS need --seed. A puzzle's win brings out all its treasure. Exits 1 if\n"
       "there is no sure win, and 3 if the search stopped undecided. With --ending, it\n"
       "is the way to that ending of a world, even if that is a loss.\n",
       {"hunt", "daily", "level", "puzzle", "seed", "drawing", "pits", "daylight", "ending"},
       run_solve},
      {"map",
       "GAME [--seed N] [--format text|svg|json|dot|drawing]",
       "Show the whole map",
       "SETTINGS need --seed. json and drawing are for a dungeon, and dot for a world.\n",
       {"hunt", "daily", "level", "puzzle", "seed", "drawing", "pits", "daylight", "format"},
       run_map},
      {"survey",
       "SETTINGS [--from N] [--count N] [--jobs N] [--grades]",
       "Judge a range of seeds, as CSV",
       "Each row says whether that seed is winnable and fair, and gives its par.\n"
       "A summary goes to standard error.\n",
       {"pits", "daylight", "from", "count", "jobs", "grades"},
       run_survey},
      {"contest",
       "[GAME] [--games N] [--bots FOLDER] -- COMMAND...",
       "Score a bot, or a class's, over many games, as CSV",
       "COMMAND is run for each game, and plays it as by --json --unaided. By default\n"
       "there are 100 games of up to 1000 lines, drawn in secret. With --bots, COMMAND\n"
       "is given each file, and .py files and programs need none. A summary goes to\n"
       "standard error. It is no sandbox: the bot runs as you.\n",
       {"level", "puzzle", "seed", "drawing", "pits", "daylight", "hunt", "games", "max-turns",
        "timeout", "keep", "secret", "bots", "jobs", "no-travel"},
       run_contest,
       true},
      {"check",
       "WORLD [--format text|json] [--transcript FILE...]",
       "Report a world's faults, and whether it can be won",
       "Exits 0 if it can be won, 1 if it cannot, 2 if it has errors, and 3 if the\n"
       "search stopped undecided. With --transcript it only replays those files, shows\n"
       "each answer that differs, and exits 1 unless there is none or they are accepted.\n"
       "To record one: dungeon WORLD < COMMANDS > FILE\n",
       {"format", "transcript", "accept"},
       run_check},
      {"test",
       "WORLD [--walkthrough FILE|--ending NAME] [--at N] [--json]",
       "Play a world from any point, with its flags and counters",
       "It starts at the end of the walkthrough, or after N of its commands, but before\n"
       "any that ends the game. With --at alone, the walkthrough is that of solve.\n"
       "A test game is not saved unless you save it.\n",
       {"walkthrough", "ending", "at", "json"},
       run_test,
       true},
      {"upgrade",
       "WORLD",
       "Print a world in the newest format, with its comments",
       "Each change in how it plays is named on standard error. Write it to a new file:\n"
       "dungeon upgrade old.json > new.json\n",
       {},
       run_upgrade,
       true},
      {"worlds",
       "[NAME]",
       "List the bundled worlds, or print one's JSON",
       "To start a world of your own: dungeon worlds house > mine.json\n",
       {},
       run_worlds},
  };
  return commands;
}

std::span<const Option> program_options() {
  using enum Option::Values;
  static constexpr std::array options{
      Option{"hunt", "", "a puzzle that is a hunt for Otyughs; alone, today's"},
      Option{"daily", "DATE", "the puzzle of today, or of a date such as 2026-03-29", one_or_none},
      Option{"level", "LEVEL", "a puzzle that is easy, medium, hard or fiendish"},
      Option{"puzzle", "N", "which puzzle of that level, from 1 to 4294967295"},
      Option{"seed", "N", "which dungeon, from 0 to 18446744073709551615"},
      Option{"pits", "N", "make N locations pits, whose drafts are felt next door"},
      Option{"daylight", "", "show the way into the end cave from next door"},
      Option{"drawing", "FILE", "the dungeon that is drawn in a text file"},
      Option{"save", "FILE", "record the game in a new file"},
      Option{"screen", "", "play a dungeon full screen"},
      Option{"lines", "", "play by lines, with the map in words, for a screen reader"},
      Option{"json", "", "answer each line with one JSON object, for programs"},
      Option{"unaided", "", "refuse hint, explore, undo, restart, restore and save"},
      Option{"games", "N", "have a program play N seeds or puzzles in a row"},
      Option{"max-turns", "N", "cut a program's game short after N lines"},
      Option{"timeout", "SECONDS", "how long a contest's bot may take over a line (default 5)"},
      Option{"keep", "FOLDER", "save each game of a contest in a new folder"},
      Option{"secret", "TEXT", "draw a contest's games from TEXT, or with - from input"},
      Option{"bots", "FOLDER", "enter each file of a folder in the contest"},
      Option{"no-travel", "", "make a contest's bots find their own way, step by step"},
      Option{"list", "", "list the unfinished games"},
      Option{"remove", "FILE", "take a game off that list"},
      Option{"import", "FILE", "add the records in a file, such as the web page exports"},
      Option{"format", "FORMAT", "text, or another form of a map or report: svg, json, dot"},
      Option{"transcript", "FILE", "replay recorded games, and compare the answers", several},
      Option{"accept", "", "rewrite those transcripts with the new answers"},
      Option{"ending", "NAME", "aim for one ending of a world"},
      Option{"walkthrough", "FILE", "start a test game with a transcript, or a list of commands"},
      Option{"at", "N", "start it after only the first N commands"},
      Option{"from", "N", "the first seed (default 0)"},
      Option{"count", "N", "how many seeds (default 1000)"},
      Option{"jobs", "N", "how many at once (a survey: one a core; a contest: 1)"},
      Option{"grades", "", "add the columns guess_free, skill and steps"},
      Option{"help", "", "show help, for the program or for a command"},
      Option{"version", "", "show the version"},
  };
  return options;
}

std::string program_help() {
  std::string page = fmt::format(
      "usage: dungeon [play] {}\n"
      "       dungeon COMMAND ...\n\n"
      "Solve a puzzle in a maze of caves and tunnels, or play a text adventure.\n\nCommands:\n",
      program_commands().front().usage);
  for (const ProgramCommand& command : program_commands()) {
    page += fmt::format("  {:<18} {}\n", command.name, command.summary);
  }
  page += about_words_in("GAME") + "\nOptions:\n";
  for (const Option& option : program_options()) {
    page += option_line(option);
  }
  return page +
         "\nExit codes: 0 done, 1 the answer is no, 2 bad arguments or files, 3 undecided.\n";
}

std::string command_help(const ProgramCommand& command) {
  std::string page = fmt::format("usage: dungeon {} {}\n\n{}.\n{}{}", command.name, command.usage,
                                 command.summary, command.details, about_words_in(command.usage));
  page += command.options.empty() ? "" : "\nOptions:\n";
  for (const std::string_view name : command.options) {
    page += option_line(*std::ranges::find(program_options(), name, &Option::name));
  }
  return page;
}

}  // namespace dungeon::app
