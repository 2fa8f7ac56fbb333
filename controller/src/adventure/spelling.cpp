#include "adventure/spelling.hpp"

#include <algorithm>
#include <iterator>
#include <span>
#include <vector>

#include "adventure/action_text.hpp"
#include "adventure/first_command.hpp"
#include "adventure/grammar.hpp"
#include "adventure/public_actions.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "input/typed_input.hpp"
#include "session/adventure_state.hpp"

namespace dungeon::adventure {
namespace {

/// Its name, and if it has namesakes, its first few aliases and then its name with its number.
std::vector<std::string> names_for(const State& game, std::optional<ItemId> id) {
  constexpr std::size_t most_aliases = 4;
  if (!id) {
    return {""};
  }
  const ItemDefinition& item = game.definition().items[*id];
  std::vector<std::string> names{item.name};
  if (game.definition().namesakes[game.index().name_of(*id)].size() > 1) {
    std::copy_n(item.aliases.begin(), std::min(item.aliases.size(), most_aliases),
                std::back_inserter(names));
    names.push_back(item.name + " #" + std::to_string(game.index().which(*id)));
  }
  return names;
}

}  // namespace

std::string ActionSpeller::spell(const ResolvedAction& action) {
  const State& game = reader_.game();
  const Decision wanted = decide(game, action);
  for (const std::string& second : names_for(game, action.second)) {
    for (const std::string& thing : names_for(game, action.thing)) {
      const std::string verb{verb_info(action.verb).name};
      std::string line =
          as_one_line(verb_info(action.verb).is_standard()
                          ? plain_spelling(action::Do{verb, thing, second, action.words})
                          : plain_spelling(game.definition(), action));
      if (reads_back(line, wanted)) {
        return line;
      }
    }
  }
  return as_one_line(reserved_spelling(game.definition(), action));
}

std::string ActionSpeller::spell(const Action& action) {
  const Decision decision = decide(reader_.game(), action);
  return decision.is_accepted() ? spell(decision.action) : as_one_line(plain_spelling(action));
}

bool ActionSpeller::reads_back(const std::string& line, const Decision& wanted) {
  const auto [entry, is_new] = read_.try_emplace(line);
  if (is_new && line.size() <= longest_typed && !read_reserved(reader_.game(), line)) {
    const FirstCommand first = first_command(reader_, here_, {}, line);
    if (const auto* decision = first.command.as<Decision>();
        decision != nullptr && first.rest.empty()) {
      entry->second = *decision;
    }
  }
  return entry->second == wanted;
}

}  // namespace dungeon::adventure

namespace dungeon {

std::vector<std::string> spell_walkthrough(const AdventureSession& from,
                                           std::span<const AdventureAction> actions) {
  // What a line means depends on what is at hand, so the game is played along, with no save kept.
  adventure::Engine game = engine_of(from);
  const adventure::LineReader reader{game};
  std::vector<std::string> lines;
  lines.reserve(actions.size());
  for (const AdventureAction& action : actions) {
    lines.push_back(adventure::ActionSpeller{reader}.spell(action));
    game.apply(action);
  }
  return lines;
}

}  // namespace dungeon
