// Holds each level and number, and each date, to the puzzle that it has always named.

#include <array>
#include <iostream>
#include <sstream>
#include <string_view>

#include "catalogue.hpp"
#include "maze/building/generator.hpp"
#include "maze/dealing/puzzles.hpp"
#include "maze/solving/solver.hpp"

namespace dungeon::maze {
namespace {

constexpr std::array<std::string_view, all_levels.size()> level_words{"easy", "medium", "hard",
                                                                      "fiendish"};

/// The name that a line begins with: a level and a number, or a date.
std::optional<PuzzleName> name_in(const std::string& line) {
  std::istringstream fields{line};
  const std::string first = line.substr(0, line.find(' '));
  for (const Level level : all_levels) {
    if (first == level_words.at(static_cast<std::size_t>(level))) {
      PuzzleName name{level};
      fields.ignore(std::ssize(first)) >> name.number;
      return name;
    }
  }
  Date date;
  char dash = 0;
  fields >> date.year >> dash >> date.month >> dash >> date.day;
  return daily_puzzle(date);
}

bool still_holds(const std::string& line) {
  std::ostringstream found;
  if (const std::optional<PuzzleName> name = name_in(line)) {
    const Deal deal = deal_puzzle(*name);
    found << (name->date ? line.substr(0, line.find(' ') + 1) : "")
          << level_words.at(static_cast<std::size_t>(name->level)) << ' ' << name->number << ' '
          << deal.seed << ' ' << par_of(*generate(deal)).value_or(0);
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
