#include "maze/dungeon_responder.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "dungeon/view/hunt_text.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/wording.hpp"
#include "maze/guidance_text.hpp"
#include "maze/hunt/hunt_words.hpp"
#include "overloaded.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon::maze {
namespace {

/// The word for a command that does more of the player's thinking than the options allow, or else
/// nothing.
std::string_view forbidden_aid(const Command& command, const InterpreterOptions& options) {
  using namespace dungeon_command;
  const auto aid = [](std::string_view word, bool is_forbidden) {
    return is_forbidden ? word : std::string_view{};
  };
  return std::visit(
      Overloaded{
          [&](Explore) { return aid("explore", options.unaided || options.no_travel); },
          [&](Hint) { return aid("hint", options.unaided); },
          [&](FollowHint) { return aid("hint", options.unaided); },
          [&](ShowMap) { return aid("whole map", options.unaided); },
          [&](Undo) { return aid("undo", options.unaided); },
          [&](Restart) { return aid("restart", options.unaided); },
          [&](Travel) { return aid("travel", options.no_travel); },
          [&](Approach) { return aid("travel", options.no_travel); },
          [&](const AimedShot&) { return aid("shot from another place", options.no_travel); },
          [](const DungeonAction&) { return std::string_view{}; },
          [](PickUpAll) { return std::string_view{}; },
          [](SetMark) { return std::string_view{}; },
          [](CycleMark) { return std::string_view{}; },
      },
      command);
}

}  // namespace

Answer DungeonResponder::answer(const TypedCommand& typed) {
  const bool was_asked = std::exchange(has_just_asked_, false);
  confirmed_ = was_asked || !options().asks_before_leaving ? Confirmed::yes : Confirmed::no;
  return Console::answer(typed);
}

Answer DungeonResponder::carry_out(const Command& command) {
  if (is_unaided() || options().no_travel) {
    if (const std::string_view aid = forbidden_aid(command, options()); !aid.empty()) {
      return refusal(session_text::not_unaided(aid));
    }
  }
  return answer_for(maze::carry_out(session_, command, confirmed_), command);
}

Answer DungeonResponder::answer_for(Reply reply, const Command& command) {
  Answer given;
  given.ok = is_accepted(reply);
  given.text = std::move(spent_text);
  word_reply(reply, session_, style(), given.text);
  std::visit(Overloaded{
                 [&](dungeon_reply::Acted& acted) { given.events = std::move(acted.events); },
                 [&](const dungeon_reply::Refused& refused) {
                   if (std::holds_alternative<DungeonAction>(command) ||
                       std::holds_alternative<AimedShot>(command)) {
                     given.events = std::vector<Event>{event::Refused{refused.reason}};
                   }
                 },
                 [&](const dungeon_reply::AskedBeforeLeaving&) { has_just_asked_ = true; },
                 [&](const dungeon_reply::Hinted& hinted) {
                   const DungeonHint& hint = hinted.hint;
                   given.hint = {shown(hint).command.value_or(""), explain(hint), hint.risky, hint};
                 },
                 [](const dungeon_reply::Marked&) {},
                 [](const dungeon_reply::Undone&) {},
                 [](const dungeon_reply::Restarted&) {},
                 [](const dungeon_reply::MapShown&) {},
             },
             reply);
  return given;
}

Answer DungeonResponder::serve(const SessionRequest& request) const {
  const Overloaded answer_to{
      [&](DrawMap) {
        const DungeonMap map = session_.explored();
        return saying(options().map_in_words ? map_in_words(map)
                                             : explored_map_text(map, options().charset));
      },
      [&](Inspect asked) {
        const dungeon_reply::Refused off_the_map{Refusal::off_the_map, asked.place};
        return session_.explored().find(asked.place) != nullptr
                   ? saying(inspection_text(asked.place, session_))
                   : refusal(reply_text(off_the_map, session_, style()));
      },
      [&](const SaveAs& file) {
        return is_unaided() ? refusal(session_text::not_unaided("save")) : save_answer(file.name);
      },
  };
  return std::visit(answer_to, request);
}

std::string DungeonResponder::rules() const {
  return added_rules(session_, style()) +
         std::string{session_.is_hunt() ? "\n" : guidance::rules()};
}

bool DungeonResponder::was_loot_here_on_entry() const {
  return state_of(session_).knowledge().loot_on_entry();
}

ConsoleStyle DungeonResponder::style() const {
  return {.in_words = options().map_in_words,
          .is_unaided = is_unaided(),
          .is_watched = !is_piped() || options().asks_before_leaving};
}

std::vector<std::string> DungeonResponder::actions() const {
  std::vector<std::string> lines;
  std::ranges::transform(session_.legal_actions(), std::back_inserter(lines), spell);
  return lines;
}

// A command may start anywhere in a line, so every word is offered.
std::vector<std::string> DungeonResponder::completions(std::string_view /*typed*/) const {
  std::vector<std::string> words{"arrows", "treasure", "north", "south", "east", "west"};
  for (const CommandTable::Entry& entry : table.entries()) {
    std::ranges::copy_if(entry.words, std::back_inserter(words), [&](const std::string& word) {
      return word.size() > 1 && !entry.help.empty() && reader.offers(entry);
    });
  }
  return words;
}

std::string DungeonResponder::spell(const DungeonAction& action) { return maze::spell(action); }

std::string DungeonResponder::narrate(std::vector<DungeonEvent> events) const {
  return reply_text(dungeon_reply::Acted{std::move(events)}, session_, style());
}

std::string DungeonResponder::json(const CommonFields& common, const Answer& answer) const {
  return json_line(common, session_, events_in<Event>(answer),
                   answer.hint ? answer.hint->in_dungeon : std::nullopt);
}

}  // namespace dungeon::maze
