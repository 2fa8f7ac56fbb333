#include "maze/settings.hpp"

#include <utility>

#include <fmt/format.h>

#include "dungeon/model/text.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

/// The settings that are numbers. The values that each can have depend on those before it.
enum class Setting { rows, columns, interconnectivity, percent, monsters, pits };

struct SettingRule {
  std::string_view name;
  int value;
  int least;
  int most;
};

SettingRule rule_for(Setting setting, const Settings& s) {
  // With a side of 2, the passage across the edge would double the one inside.
  const int shortest_side = s.wrapped ? 3 : 2;
  switch (setting) {
    case Setting::rows: return {"ROWS", s.rows, shortest_side, most_locations / shortest_side};
    case Setting::columns: return {"COLUMNS", s.columns, shortest_side, most_locations / s.rows};
    case Setting::interconnectivity:
      return {"INTERCONNECTIVITY", s.interconnectivity, 0,
              s.wrapped ? (s.rows * s.columns) + 1 : (s.rows - 1) * (s.columns - 1)};
    case Setting::percent: return {"PERCENT", s.percent, 0, 100};
    case Setting::pits: return {"--pits", s.pits, 0, (s.rows * s.columns) - 2};
    case Setting::monsters: break;
  }
  return {"MONSTERS", s.monsters, 0, (s.rows * s.columns) - 1};
}

std::string why_this_range(Setting setting, const Settings& s) {
  const std::string_view kind = s.wrapped ? "a wrapped" : "an unwrapped";
  constexpr std::string_view limit = "(the limit is 25,000,000 locations)";
  switch (setting) {
    case Setting::rows: return fmt::format(" in {} dungeon {}", kind, limit);
    case Setting::columns: return fmt::format(" in {} dungeon of {} rows {}", kind, s.rows, limit);
    case Setting::percent: return "";
    case Setting::interconnectivity:
    case Setting::monsters:
    case Setting::pits: break;
  }
  return fmt::format(" in {} {}x{} dungeon", kind, s.rows, s.columns);
}

[[noreturn]] void reject_setting(Setting setting, std::string_view given,
                                 const Settings& settings) {
  const SettingRule rule = rule_for(setting, settings);
  throw ImpossibleSettings{fmt::format("{} is {}, but must be a whole number from {} to {}{}",
                                       rule.name, given, rule.least, rule.most,
                                       why_this_range(setting, settings))};
}

void check_setting(Setting setting, const Settings& settings) {
  const SettingRule rule = rule_for(setting, settings);
  if (rule.value < rule.least || rule.value > rule.most) {
    reject_setting(setting, std::to_string(rule.value), settings);
  }
}

std::optional<bool> truth_in(std::string_view word) {
  const std::string lower = text::ascii_lower(word);
  for (const auto& [yes, no] :
       {std::pair{"true", "false"}, {"t", "f"}, {"yes", "no"}, {"1", "0"}}) {
    if (lower == yes || lower == no) {
      return lower == yes;
    }
  }
  return std::nullopt;
}

bool wrapped_in(std::span<const std::string, 6> words) {
  const std::optional<bool> wrapped = truth_in(words[2]);
  if (text::number_in(words[2]) && !text::number_in(words[3]) && truth_in(words[3])) {
    throw ImpossibleSettings{fmt::format(
        "the third and fourth settings look swapped: WRAPPED comes before INTERCONNECTIVITY, as in "
        "{} {} {} {} {} {}",
        words[0], words[1], words[3], words[2], words[4], words[5])};
  }
  if (!wrapped) {
    throw ImpossibleSettings{
        fmt::format("WRAPPED is {}, but must be true or false (or T, F, yes, no, 1 or 0)",
                    text::cited(words[2]))};
  }
  return *wrapped;
}

/// "50%" and "50.0" are 50.
std::string_view whole_percent(std::string_view word) {
  word.remove_suffix(word.ends_with('%') ? 1 : 0);
  const std::size_t last = word.find_last_not_of('0');
  return last != std::string_view::npos && word[last] == '.' ? word.substr(0, last) : word;
}

void read_setting(Setting setting, std::string_view word, int Settings::* field,
                  Settings& settings) {
  const auto number =
      text::number_in<int>(setting == Setting::percent ? whole_percent(word) : word);
  if (!number) {
    reject_setting(setting, text::cited(word), settings);
  }
  settings.*field = *number;
  check_setting(setting, settings);
}

}  // namespace

void reject_short_mazes(const Settings& settings, int tries) {
  throw ImpossibleSettings{fmt::format(
      "none of {} mazes of {}x{} with INTERCONNECTIVITY {} had two caves {} moves apart for the "
      "start and the end; {}raise ROWS or COLUMNS",
      tries, settings.rows, settings.columns, settings.interconnectivity, shortest_journey,
      settings.interconnectivity > 0 ? "lower INTERCONNECTIVITY, or " : "")};
}

void reject_monsters(const Settings& settings, int tries, std::size_t room) {
  throw ImpossibleSettings{fmt::format(
      "MONSTERS is {}, but the best of {} mazes had caves for only {}; lower MONSTERS to that or "
      "less, or raise ROWS or COLUMNS",
      settings.monsters, tries, room)};
}

void reject_pits(const Settings& settings, std::size_t room) {
  throw ImpossibleSettings{fmt::format(
      "--pits is {}, but this dungeon has room for {}, since a pit is never at the start, with "
      "an Otyugh or with loot; lower --pits, PERCENT or MONSTERS",
      settings.pits, room)};
}

void check_settings(const Settings& settings) {
  for (const Setting setting : {Setting::rows, Setting::columns, Setting::interconnectivity,
                                Setting::percent, Setting::monsters, Setting::pits}) {
    check_setting(setting, settings);
  }
}

}  // namespace dungeon::maze

dungeon::Expected<dungeon::DungeonSettings> dungeon::read_settings(
    std::span<const std::string, 6> words, const std::optional<std::string>& pit_count) {
  using enum maze::Setting;
  try {
    DungeonSettings settings{.wrapped = maze::wrapped_in(words)};
    maze::read_setting(rows, words[0], &DungeonSettings::rows, settings);
    maze::read_setting(columns, words[1], &DungeonSettings::columns, settings);
    maze::read_setting(interconnectivity, words[3], &DungeonSettings::interconnectivity, settings);
    maze::read_setting(percent, words[4], &DungeonSettings::percent, settings);
    maze::read_setting(monsters, words[5], &DungeonSettings::monsters, settings);
    maze::read_setting(pits, pit_count.value_or("0"), &DungeonSettings::pits, settings);
    return settings;
  } catch (const maze::ImpossibleSettings& impossible) {
    return Error{impossible.what()};
  }
}
