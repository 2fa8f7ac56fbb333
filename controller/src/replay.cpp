#include <ostream>

#include "adventure/adventure_responder.hpp"
#include "dungeon/controller/play.hpp"
#include "maze/dungeon_responder.hpp"
#include "overloaded.hpp"
#include "saving/notation.hpp"
#include "session/restorer.hpp"
#include "text/printable.hpp"

namespace dungeon {
namespace {

/// Of the steps that take no turn, only what the player asked for or was shown is told.
void print_note(const Step& step, std::ostream& output) {
  const std::vector<std::string_view> words = step.words();
  if (words.front() == "mark" || words.front() == "hint" || words.front() == "map") {
    output << "\n> " << maze::joined({words.begin(), words.end()}, " ") << '\n';
  }
}

template <class KindOfResponder, class Action, class KindOfSession>
void print_steps(Restorer& restorer, KindOfSession& session, std::ostream& output) {
  const KindOfResponder game{session, {}};
  output << game.opening().text;
  while (const std::optional<Step> step = restorer.next()) {
    if (const std::optional<Action> action = read_step<Action>(*step)) {
      output << "\n> " << text::printable(game.spell(*action)) << '\n';
      output << game.narrate(restorer.take(*step, session));
    } else if (*step != undo_step()) {
      restorer.take(*step, session);
      print_note(*step, output);
    } else {
      const bool can_undo = session.turn() > 0;
      restorer.take(*step, session);
      output << "\n> undo\n"
             << (can_undo ? std::string{session_text::undone} + game.look()
                          : std::string{session_text::nothing_to_undo});
    }
  }
}

}  // namespace

Expected<Restored> replay(std::istream& save, std::ostream& output, const BuildProgress& progress) {
  try {
    Restorer restorer{save, progress};
    std::visit(Overloaded{
                   [&](DungeonSession& session) {
                     print_steps<maze::DungeonResponder, DungeonAction>(restorer, session, output);
                   },
                   [&](AdventureSession& session) {
                     print_steps<adventure::AdventureResponder, AdventureAction>(restorer, session,
                                                                                 output);
                   },
               },
               restorer.game());
    return std::move(restorer).finish();
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace dungeon
