#include "adventure/command.hpp"

#include <utility>

#include "adventure/vocabulary.hpp"

namespace dungeon::adventure {

Command doing(Action action) { return {std::move(action)}; }

Command showing(std::string_view text) { return {saying(text)}; }

Command refusing(std::string_view text) { return {refusal(text)}; }

Command choosing(Match match, std::string_view typed, Continuation then) {
  if (match.names.size() > 1) {
    return {Question{std::move(match.names), std::move(then)}};
  }
  if (match.names.size() == 1) {
    return then(match.names.front());
  }
  const std::string_view words = without_end_marks(typed);
  return then(std::string{words.empty() ? typed : words});
}

}  // namespace dungeon::adventure
