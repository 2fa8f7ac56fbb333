// Holds each level and number, and each date, to the puzzle that it has always named.

#include <array>
#include <iostream>
#include <sstream>
#include <string_view>

#include "catalogue.hpp"
#include "maze/building/generator.hpp"
#include "maze/hunt/careful_hunter.hpp"
#include "maze/kind.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

constexpr std::array<std::string_view, all_levels.size()> level_words{"easy", "medium", "hard",
                                                                      "fiendish"};

/// The name that a line begins with: a level and a number, or a date.
std::optional<PuzzleName> name_in(const std::string& line, PuzzleKind kind) {
  std::istringstream fields{line};
  const std::string first = line.substr(0, line.find(' '));
  for (const Level level : all_levels) {
    if (first == level_words.at(static_cast<std::size_t>(level))) {
      PuzzleName name{.level = level, .kind = kind};
      fields.ignore(std::ssize(first)) >> name.number;
      return name;
    }
  }
  Date date;
  char dash = 0;
  fields >> date.year >> dash >> date.month >> dash >> date.day;
  return daily_puzzle(date, kind);
}

/// What tells that a seed still gives the same game.
std::string figures_of(const Deal& deal) {
  if (!deal.is_hunt()) {
    return std::to_string(par_of(*generate(deal)).value_or(0));
  }
  const hunt::HuntGrade grade = hunt::grade_hunt(*generate(deal)).value_or(hunt::HuntGrade{});
  std::ostringstream figures;
  figures << grade.opening << ' ' << grade.steps << ' ' << grade.linking_steps << ' '
          << grade.crooked_kills;
  return figures.str();
}

bool still_holds(const std::string& line) {
  const std::string prefix = line.starts_with("hunt ") ? "hunt " : "";
  const std::string rest = line.substr(prefix.size());
  const PuzzleKind kind = prefix.empty() ? PuzzleKind::treasure : PuzzleKind::hunt;
  std::ostringstream found;
  if (const std::optional<PuzzleName> name = name_in(rest, kind)) {
    const Deal deal = deal_puzzle(*name);
    found << prefix << (name->date ? rest.substr(0, rest.find(' ') + 1) : "")
          << level_words.at(static_cast<std::size_t>(name->level)) << ' ' << name->number << ' '
          << deal.seed << ' ' << figures_of(deal);
  }
  if (found.str() != line) {
    std::cout << "changed: " << line << " is now " << found.str() << '\n';
  }
  return found.str() == line;
}

}  // namespace
}  // namespace dungeon::maze

int main(int argc, char** argv) {
  return dungeon::check_catalogue(argc == 2 ? argv[1] : "", dungeon::maze::still_holds);
}
