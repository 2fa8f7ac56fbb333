#include "adventure/whole_line.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "session/responder.hpp"

namespace dungeon::adventure {
namespace {

bool changes_game(const Parser::Parsed& step) {
  const auto* asked = std::get_if<SessionCommand>(&step);
  return !std::holds_alternative<Answer>(step) &&
         (asked == nullptr || asked->request == Request::undo);
}

}  // namespace

Answer answer_whole_line(Parser& parser, const Typed& line,
                         const std::function<Answer(const Parser::Parsed&)>& carry_out) {
  Answer whole;
  std::vector<Event> events;
  std::vector<Event> refusals;
  bool has_acted = false;
  bool has_failed = false;
  for (std::optional step = parser.read(line); step; step = parser.next(has_failed)) {
    Answer part = carry_out(*step);
    const auto happened = events_in<Event>(part);
    std::vector<Event>& kept = part.ok ? events : refusals;
    kept.insert(kept.end(), happened.begin(), happened.end());
    has_acted = has_acted || (part.ok && changes_game(*step));
    has_failed = has_failed || !part.ok;
    part.text = std::move(whole.text) + part.text + (part.ok ? "" : parser.suggestion());
    whole = std::move(part);
    if (whole.quit || parser.game().status() != Status::playing) {
      break;
    }
  }
  if (has_acted && has_failed && refusals.empty()) {
    refusals.emplace_back(event::Refused{event::Refused::Reason::not_understood});
  }
  events.insert(events.end(), refusals.begin(), refusals.end());
  whole.ok = has_acted || !has_failed;
  whole.events = std::move(events);
  return whole;
}

}  // namespace dungeon::adventure
