#include "adventure/meaning.hpp"

#include <utility>

#include "adventure/vocabulary.hpp"

namespace dungeon::adventure {
namespace {

Meaning answering(bool ok, std::string_view text) {
  Answer<Event> answer;
  answer.ok = ok;
  answer.text = text;
  return {std::move(answer)};
}

}  // namespace

Meaning doing(Action action) { return {std::move(action)}; }

Meaning showing(std::string_view text) { return answering(true, text); }

Meaning refusing(std::string_view text) { return answering(false, text); }

Meaning choosing(Match match, std::string_view typed, Continuation then) {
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
