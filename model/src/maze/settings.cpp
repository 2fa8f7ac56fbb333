#include <algorithm>
#include <array>
#include <utility>

#include "dungeon/model/fault.hpp"
#include "maze/layout.hpp"
#include "text/utf8.hpp"

namespace dungeon {
namespace {

/// A setting that is a number.
struct SettingRule {
  std::string_view name;
  int DungeonSettings::* field;
  Fault fault;
  std::int64_t least;
  std::int64_t most;

  Error error(std::string_view given, const DungeonSettings& s) const {
    return Error{fault, name, given, least, most, int{s.wrapped}, s.rows, s.columns};
  }
  void check(const DungeonSettings& s) const {
    if (s.*field < least || s.*field > most) {
      throw error(std::to_string(s.*field), s);
    }
  }
};

/// Each holds once the settings before it are in range.
std::array<SettingRule, 6> rules_for(const DungeonSettings& s) {
  using S = DungeonSettings;
  using enum Fault;
  // With a side of 2, the passage across the edge would double the one inside.
  const int side = s.wrapped ? 3 : 2;
  const std::int64_t size = std::int64_t{s.rows} * s.columns;
  return {{{"ROWS", &S::rows, rows_out_of_range, side, maze::most_locations / side},
           {"COLUMNS", &S::columns, columns_out_of_range, side,
            maze::most_locations / std::max(s.rows, 1)},
           {"INTERCONNECTIVITY", &S::interconnectivity, setting_out_of_range, 0,
            s.wrapped ? size + 1 : size + 1 - s.rows - s.columns},
           {"PERCENT", &S::percent, percent_out_of_range, 0, 100},
           {"MONSTERS", &S::monsters, setting_out_of_range, 0, size - 1},
           {"--pits", &S::pits, setting_out_of_range, 0, size - 2}}};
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

/// "50%" and "50.0" are 50.
std::string_view whole_percent(std::string_view word) {
  word.remove_suffix(word.ends_with('%') ? 1 : 0);
  const std::size_t last = word.find_last_not_of('0');
  return last != std::string_view::npos && word[last] == '.' ? word.substr(0, last) : word;
}

}  // namespace

void maze::check_settings(const Settings& settings) {
  for (const SettingRule& rule : rules_for(settings)) {
    rule.check(settings);
  }
}

Expected<DungeonSettings> read_settings(std::span<const std::string, 6> words,
                                        const std::optional<std::string>& pit_count) try {
  if (text::number_in(words[2]) && !text::number_in(words[3]) && truth_in(words[3])) {
    return Error{
        Fault::settings_swapped, words[0], words[1], words[3], words[2], words[4], words[5]};
  }
  if (!truth_in(words[2])) {
    return Error{Fault::bad_wrapped, text::cited(words[2])};
  }
  DungeonSettings settings{.wrapped = *truth_in(words[2])};
  for (std::size_t next = 0; const std::string& word : {words[0], words[1], words[3], words[4],
                                                        words[5], pit_count.value_or("0")}) {
    const SettingRule rule = rules_for(settings).at(next++);
    const auto number =
        text::number_in<int>(rule.field == &DungeonSettings::percent ? whole_percent(word) : word);
    if (!number) {
      return rule.error(text::cited(word), settings);
    }
    settings.*rule.field = *number;
    rule.check(settings);
  }
  return settings;
} catch (const Error& error) {
  return error;
}

}  // namespace dungeon
