#include "maze/settings.hpp"

#include <fmt/format.h>

namespace dungeon::maze {
namespace {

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

}  // namespace

void reject_setting(Setting setting, std::string_view given, const Settings& settings) {
  const SettingRule rule = rule_for(setting, settings);
  throw ImpossibleSettings{fmt::format("{} is {}, but must be a whole number from {} to {}{}",
                                       rule.name, given, rule.least, rule.most,
                                       why_this_range(setting, settings))};
}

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

void check_setting(Setting setting, const Settings& settings) {
  const SettingRule rule = rule_for(setting, settings);
  if (rule.value < rule.least || rule.value > rule.most) {
    reject_setting(setting, std::to_string(rule.value), settings);
  }
}

void check_settings(const Settings& settings) {
  for (const Setting setting : {Setting::rows, Setting::columns, Setting::interconnectivity,
                                Setting::percent, Setting::monsters, Setting::pits}) {
    check_setting(setting, settings);
  }
}

}  // namespace dungeon::maze
