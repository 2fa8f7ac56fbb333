#include "session/console_play.hpp"

#include "text/names.hpp"

namespace dungeon {

std::optional<Sequel> ask_after_death(bool offer_new_game, TypedInput& input,
                                      std::ostream& output) {
  while (true) {
    output << session_text::what_next(offer_new_game);
    const std::optional<Typed> line = input.line();
    const std::string said = line ? text::fold(line->text) : "quit";
    if (said == "u" || said == "undo") {
      return std::nullopt;
    }
    if (said == "a" || said == "again" || said == "same") {
      return Sequel::same_game;
    }
    if (offer_new_game && (said == "n" || said == "new")) {
      return Sequel::new_game;
    }
    if (said == "q" || said == "quit" || said == "exit") {
      return Sequel::none;
    }
    if (!said.empty()) {
      output << session_text::not_a_choice(said);
    }
  }
}

}  // namespace dungeon
