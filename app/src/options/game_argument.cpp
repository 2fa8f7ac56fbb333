#include "options/game_argument.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <unistd.h>

#include "dungeon/dungeon.hpp"
#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "options/puzzle_argument.hpp"
#include "system/progress_bar.hpp"
#include "system/standard_streams.hpp"
#include "worlds/world_source.hpp"

namespace dungeon::app {
namespace {

constexpr std::array<std::string_view, 6> setting_names{
    "ROWS", "COLUMNS", "WRAPPED", "INTERCONNECTIVITY", "PERCENT", "MONSTERS"};

void require_six(const std::vector<std::string>& words) {
  if (words.size() == setting_names.size()) {
    return;
  }
  if (words.size() == setting_names.size() + 1 && text::number_in(words.back())) {
    throw Failure{fmt::format("{} is one value too many; if it is the seed, write --seed {}",
                              text::in_quotes(words.back()), *text::number_in(words.back()))};
  }
  if (words.size() == 1 && !text::number_in(words[0])) {
    throw Failure{fmt::format("{} is not a dungeon; give six settings, as in: 5 4 true 5 50 3",
                              text::in_quotes(words[0]))};
  }
  throw Failure{fmt::format(
      "{}; a dungeon has six settings, ROWS COLUMNS WRAPPED INTERCONNECTIVITY PERCENT MONSTERS, as "
      "in: 5 4 true 5 50 3",
      words.size() < setting_names.size()
          ? fmt::format("{} is missing", setting_names[words.size()])
          : fmt::format("{} is one value too many", text::in_quotes(words[setting_names.size()])))};
}

DungeonSettings settings_from(const std::vector<std::string>& words, const Arguments& arguments) {
  require_six(words);
  DungeonSettings settings =
      read_settings(std::span{words}.first<6>(), arguments.value("pits")).value();
  settings.daylight = arguments.has("daylight");
  return settings;
}

DungeonSession drawn_dungeon(const Arguments& arguments) {
  const auto reject = [](std::string_view other) {
    throw Failure{fmt::format("--drawing is the whole dungeon, so leave out {}", other)};
  };
  for (const std::string_view option : dungeon_options) {
    if (option != "drawing" && arguments.has(option)) {
      reject(fmt::format("--{}", option));
    }
  }
  if (!arguments.words().empty()) {
    reject(text::in_quotes(arguments.words().front()));
  }
  const std::string path = arguments.value("drawing").value();
  Expected<DungeonSession> drawn = DungeonSession::from_drawing(read_file(path));
  if (!drawn) {
    throw Failure{fmt::format("{}: {}", text::printable(path), drawn.error().what())};
  }
  return std::move(drawn).value();
}

/// A player needs to know that a world has faults, but only its author needs them all.
void report(const std::string& name, std::vector<Diagnostic> diagnostics) {
  constexpr std::size_t most_shown = 10;
  std::ranges::stable_sort(diagnostics, std::greater{}, &Diagnostic::severity);
  for (const Diagnostic& fault :
       std::span{diagnostics}.first(std::min(diagnostics.size(), most_shown))) {
    notice(adventure::diagnostic_line(name, fault));
  }
  if (diagnostics.size() > most_shown) {
    notice(fmt::format("{}: and {} more, which dungeon check lists", name,
                       diagnostics.size() - most_shown));
  }
}

}  // namespace

bool names_a_world(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.empty() || words.size() == setting_names.size()) {
    return false;
  }
  if (words.size() == 1) {
    return !text::number_in(words[0]) || ::access(words[0].c_str(), F_OK) == 0;
  }
  return !text::number_in(words[0]) && !text::number_in(words[1]);
}

std::vector<std::string> words_for(const DungeonSettings& settings) {
  return {std::to_string(settings.rows),       std::to_string(settings.columns),
          settings.wrapped ? "true" : "false", std::to_string(settings.interconnectivity),
          std::to_string(settings.percent),    std::to_string(settings.monsters)};
}

DungeonSettings settings_in(const Arguments& arguments) {
  return settings_from(arguments.words(), arguments);
}

DungeonSettings settings_to_play(const Arguments& arguments) {
  return settings_from(arguments.words().empty() ? words_for({}) : arguments.words(), arguments);
}

DungeonSession dungeon_in(const Arguments& arguments) {
  if (!names_a_puzzle(arguments) && !arguments.has("drawing")) {
    const DungeonSettings settings = settings_in(arguments);
    if (!arguments.has("seed")) {
      throw Failure{fmt::format("--seed is needed to say which dungeon, as in: {} --seed 42",
                                maze::spell(settings))};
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
  DungeonSession session = DungeonSession::deal(settings, digging_bar()).value();
  announce_deal(session);
  return session;
}

void announce_deal(const DungeonSession& session) {
  if (const std::optional<SeedSearch>& search = session.seed_search();
      search && !maze::caveat_on(*search).empty()) {
    notice(maze::caveat_on(*search));
  }
  notice("To play this game again: " + maze::command_for(session.origin()));
}

const std::string& world_name_in(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.empty()) {
    throw Failure{"WORLD is missing; name a file, a URL, or one that dungeon worlds lists"};
  }
  if (words.size() > 1) {
    throw Failure{fmt::format(
        "{} is one word too many after {}; a WORLD is one word, so quote a name with spaces",
        text::in_quotes(words[1]), text::in_quotes(words[0]))};
  }
  for (const std::string_view option : dungeon_options) {
    if (arguments.has(option)) {
      throw Failure{fmt::format("--{} is for a dungeon, and {} is a world; leave it out", option,
                                text::in_quotes(words[0]))};
    }
  }
  return words[0];
}

LoadedWorld load_named_world(const std::string& name) {
  const std::string bytes = read_world(name);
  if (looks_like_a_save(bytes)) {
    throw Failure{fmt::format("{} is a saved game, not a world; open it with dungeon resume",
                              text::in_quotes(name))};
  }
  return load_world(bytes);
}

World world_in(const Arguments& arguments) {
  const std::string& name = world_name_in(arguments);
  LoadedWorld loaded = load_named_world(name);
  if (auto warning = loaded.world ? ending_out_of_reach(*loaded.world) : std::nullopt) {
    loaded.diagnostics.push_back(*std::move(warning));
  }
  report(name, std::move(loaded.diagnostics));
  if (!loaded.world) {
    throw Failure{fmt::format("{} has errors, and cannot be loaded", text::in_quotes(name))};
  }
  return *loaded.world;
}

}  // namespace dungeon::app
