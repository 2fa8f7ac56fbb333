#include "adventure/loading/hidden_names.hpp"

#include <fmt/format.h>

#include "adventure/excerpt.hpp"
#include "adventure/loading/diagnostic_log.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {

// A name that is at hand comes before every other built-in word.
std::vector<Diagnostic> warn_of_hidden_names(const Definition& world) {
  std::vector<Diagnostic> warnings;
  const auto check = [&](const std::string& name, const SourcePlace& place, std::string_view loss) {
    const std::string word = text::fold(name);
    if ((word == "quit" || word == "exit") && warnings.size() < DiagnosticLog::most_listed) {
      warnings.push_back(
          world.warning_at(place, fmt::format("the built-in word '{}' hides this {}", word,
                                              fmt::format(fmt::runtime(loss), word))));
    }
  };
  for (const ExitDefinition& exit : world.exits) {
    check(exit.name, exit.place, "exit: typed alone it ends the game, and only 'go {}' moves");
  }
  for (const ItemDefinition& item : world.items) {
    check(item.name, item.place,
          "item: typed alone, as the answer to a question, it ends the game");
  }
  return warnings;
}

}  // namespace dungeon::adventure::loading
