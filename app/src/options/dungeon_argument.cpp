// A GAME that is a dungeon, however it is named.

#include <array>
#include <iterator>
#include <sstream>

#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/view/wording.hpp"
#include "messages.hpp"
#include "options/game_argument.hpp"
#include "system/environment.hpp"
#include "system/progress_bar.hpp"

namespace dungeon::app {
namespace {

constexpr std::array<std::string_view, 6> setting_names{
    "ROWS", "COLUMNS", "WRAPPED", "INTERCONNECTIVITY", "PERCENT", "MONSTERS"};

void require_six(const std::vector<std::string>& words) {
  if (words.size() == setting_names.size()) {
    return;
  }
  if (words.size() == setting_names.size() + 1 && text::number_in(words.back())) {
    fail("{} is one value too many; if it is the seed, write --seed {}", in_quotes(words.back()),
         *text::number_in(words.back()));
  }
  if (words.size() == 1 && !text::number_in(words[0])) {
    fail("{} is not a dungeon; give six settings, as in: 5 4 true 5 50 3", in_quotes(words[0]));
  }
  fail(
      "{}; a dungeon has six settings, ROWS COLUMNS WRAPPED INTERCONNECTIVITY PERCENT MONSTERS, as "
      "in: 5 4 true 5 50 3",
      words.size() < setting_names.size()
          ? fmt::format("{} is missing", setting_names[words.size()])
          : fmt::format("{} is one value too many", in_quotes(words[setting_names.size()])));
}

std::vector<std::string> words_of(const std::string& line) {
  std::istringstream words{line};
  return {std::istream_iterator<std::string>{words}, {}};
}

DungeonSession drawn_dungeon(const Arguments& arguments) {
  if (const std::string_view other = arguments.first_of(dungeon_options); other != "drawing") {
    fail("--drawing is the whole dungeon, so leave out --{}", other);
  }
  if (!arguments.words.empty()) {
    fail("--drawing is the whole dungeon, so leave out {}", in_quotes(arguments.words.front()));
  }
  const std::string path = arguments.value("drawing").value();
  Expected<DungeonSession> drawn = DungeonSession::from_drawing(read_file(path));
  if (!drawn) {
    fail("{}: {}", text::printable(path), drawn.error().what());
  }
  return std::move(drawn).value();
}

template <class Value>
Value value_of(std::string_view option, Expected<Value> read) {
  if (!read) {
    fail("--{}: {}", option, read.error().what());
  }
  return std::move(read).value();
}

void require_one_puzzle(const Arguments& arguments, bool is_guided) {
  arguments.keep_apart("daily", {"level", "puzzle"},
                       ", since the date picks the puzzle; leave one out");
  if (arguments.has("puzzle") && !arguments.has("level") && !is_guided) {
    fail("--puzzle needs --level, as in: --level easy --puzzle 1");
  }
  const std::string_view chosen = arguments.first_of({"daily", "level", "hunt"});
  arguments.keep_apart(chosen, {"seed"}, ", since a puzzle has a seed of its own; leave one out");
  arguments.keep_apart(chosen, {"pits", "daylight"},
                       ", since a puzzle has pits and daylight of its own; leave one out");
  arguments.limit_words(0, fmt::format("--{} takes the place of the settings", chosen));
}

DungeonSession daily_in(const std::string& given, PuzzleKind kind) {
  const Date date = given.empty() ? today() : value_of("daily", read_date(given));
  const std::optional<PuzzleName> name = daily_puzzle(date, kind);
  if (!name) {
    fail("the system's date is not in the years 1 to 9999; give --daily=YYYY-MM-DD");
  }
  DungeonSession session = DungeonSession::puzzle(*name).value();
  return given.empty() ? announced(std::move(session)) : session;
}

DungeonSession puzzle_in(const Arguments& arguments) {
  const bool is_guided =
      arguments.has("hunt") && !arguments.has("level") && arguments.value("puzzle") == "guided";
  require_one_puzzle(arguments, is_guided);
  const PuzzleKind kind = arguments.has("hunt") ? PuzzleKind::hunt : PuzzleKind::treasure;
  if (is_guided) {
    return DungeonSession::puzzle(guided_hunt).value();
  }
  if (!arguments.has("level")) {
    return daily_in(arguments.value("daily").value_or(""), kind);
  }
  const Level level = value_of("level", read_level(*arguments.value("level")));
  if (const std::optional<std::string> number = arguments.value("puzzle")) {
    return DungeonSession::puzzle(
               {level, value_of("puzzle", read_puzzle_number(*number)), {}, kind})
        .value();
  }
  return announced(DungeonSession::random_puzzle(level, kind));
}

/// The part of a word that may hold a code. A world called easy-1.json is not a puzzle, even if
/// the file is missing, and in an address only what follows the # is a code.
std::string_view part_for_a_code(std::string_view word) {
  if (const std::size_t hash = word.find('#');
      hash != std::string_view::npos && word.find_first_of(" \n") == std::string_view::npos) {
    return word.substr(hash);
  }
  const bool is_a_path = word.find_first_of("/.") < word.find_last_not_of('.');
  const bool is_prose = word.find_first_of("\n#") != std::string_view::npos;
  return is_a_path && !is_prose ? "" : word;
}

}  // namespace

void expand_game_code(Arguments& arguments, std::span<const Option> known) {
  if (arguments.words.size() != 1) {
    return;
  }
  const std::string word = arguments.words.front();
  if (::access(word.c_str(), F_OK) == 0 || !has_game_code(part_for_a_code(word))) {
    return;
  }
  const Expected<GameCode> code = find_game(part_for_a_code(word));
  if (!code) {
    fail("{} is not a file, and as a game's code it cannot be played: {}", in_quotes(word),
         code.error().what());
  }
  if (const std::string_view option = arguments.first_of(dungeon_options); !option.empty()) {
    fail("--{} cannot go with {}, which names the whole game; leave it out", option,
         in_quotes(word));
  }
  Arguments meant{words_of(maze::command_for(code->deal)), known};
  if (code->is_random) {
    meant.options.erase(code->deal.puzzle ? "puzzle" : "seed");
  }
  arguments.words.assign(meant.words.begin() + 1, meant.words.end());
  arguments.options.merge(meant.options);
}

bool names_a_world(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words;
  if (words.empty() || words.size() == setting_names.size()) {
    return false;
  }
  if (words.size() == 1) {
    return !text::number_in(words[0]) || ::access(words[0].c_str(), F_OK) == 0;
  }
  return !text::number_in(words[0]) && !text::number_in(words[1]);
}

bool names_a_puzzle(const Arguments& arguments) {
  return !arguments.first_of({"level", "puzzle", "daily", "hunt"}).empty();
}

DungeonSettings settings_in(const Arguments& arguments) {
  require_six(arguments.words);
  DungeonSettings settings =
      read_settings(std::span{arguments.words}.first<6>(), arguments.value("pits")).value();
  settings.daylight = arguments.has("daylight");
  return settings;
}

DungeonSettings settings_to_play(Arguments arguments) {
  arguments.words =
      arguments.words.empty() ? words_of(maze::spell(DungeonSettings{})) : arguments.words;
  return settings_in(arguments);
}

DungeonSession dungeon_in(const Arguments& arguments) {
  if (!names_a_puzzle(arguments) && !arguments.has("drawing")) {
    const DungeonSettings settings = settings_in(arguments);
    if (!arguments.has("seed")) {
      fail("--seed is needed to say which dungeon, as in: {} --seed 42", maze::spell(settings));
    }
  }
  return dungeon_to_play(arguments);
}

DungeonSession dungeon_to_play(const Arguments& arguments) {
  if (arguments.has("drawing")) {
    return drawn_dungeon(arguments);
  }
  if (names_a_puzzle(arguments)) {
    return puzzle_in(arguments);
  }
  const DungeonSettings settings = settings_to_play(arguments);
  if (const std::optional<std::uint64_t> seed = arguments.number("seed")) {
    return DungeonSession::start({settings, *seed}, digging_bar()).value();
  }
  return announced(DungeonSession::deal(settings, digging_bar()).value());
}

DungeonSession announced(DungeonSession session) {
  if (const std::optional<SeedSearch>& search = session.seed_search();
      search && !maze::caveat_on(*search).empty()) {
    notice("{}", maze::caveat_on(*search));
  }
  notice("To play this game again: {}", maze::command_for(session.origin()));
  return session;
}

void require_games_after(const Deal& first, std::uint64_t games) {
  const std::uint64_t later = last_game_number(first) - game_number(first);
  if (games - 1 > later) {
    fail("--games {} from {} runs past the last {}, {}; make it {} or less", games,
         game_number(first), first.puzzle ? "puzzle" : "seed", last_game_number(first), later + 1);
  }
}

}  // namespace dungeon::app
