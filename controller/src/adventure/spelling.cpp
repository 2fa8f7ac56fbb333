#include <algorithm>
#include <iterator>

#include "adventure/action_text.hpp"
#include "adventure/line_reader.hpp"
#include "adventure/public_actions.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "input/typed_input.hpp"
#include "session/adventure_state.hpp"

namespace dungeon {
namespace adventure {
namespace {

/// Its name, and if it has namesakes, its first few aliases and then its name with its number.
std::vector<std::string> names_for(const State& game, std::optional<ItemId> id) {
  constexpr std::size_t most_aliases = 4;
  std::vector<std::string> names{id ? game.definition().items[*id].name : ""};
  if (id && !game.index().sole_item(game.index().name_of(*id))) {
    const std::vector<std::string>& aliases = game.definition().items[*id].aliases;
    std::copy_n(aliases.begin(), std::min(aliases.size(), most_aliases), std::back_inserter(names));
    names.push_back(names.front() + " #" + std::to_string(game.index().which(*id)));
  }
  return names;
}

}  // namespace

std::string LineReader::spell(const ResolvedAction& action) {
  const Decision wanted = adventure::decide(game_, action);
  const Verb& verb = verb_info(action.verb);
  for (const std::string& second : names_for(game_, action.second)) {
    for (const std::string& thing : names_for(game_, action.thing)) {
      std::string line = as_one_line(
          verb.is_standard()
              ? plain_spelling(action::Do{std::string{verb.name}, thing, second, action.words})
              : plain_spelling(here_.world, action));
      const auto [read_as, is_new] = spellings_read_.try_emplace(line);
      if (Break cut; is_new && line.size() <= longest_typed && !read_reserved(game_, line)) {
        const Command command = read_first(line, cut);
        read_as->second =
            command.is<Decision>() && cut.after.empty() ? *command.as<Decision>() : Found{};
      }
      if (read_as->second == wanted) {
        return line;
      }
    }
  }
  return as_one_line(reserved_spelling(here_.world, action));
}

std::string LineReader::spell(const Action& action) {
  const Decision decision = adventure::decide(game_, action);
  return decision.is_accepted() ? spell(decision.action) : as_one_line(plain_spelling(action));
}

}  // namespace adventure

std::vector<std::string> spell_walkthrough(const AdventureSession& from,
                                           std::span<const AdventureAction> actions) {
  // What a line means depends on what is at hand, so the game is played along, with no save kept.
  adventure::Engine game = engine_of(from);
  const adventure::Dictionary words{game};
  std::vector<std::string> lines;
  for (const AdventureAction& action : actions) {
    lines.push_back(adventure::LineReader{words}.spell(action));
    game.apply(action);
  }
  return lines;
}

}  // namespace dungeon
