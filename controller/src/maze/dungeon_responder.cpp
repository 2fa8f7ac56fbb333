#include "maze/dungeon_responder.hpp"

#include <algorithm>
#include <iterator>

#include "dungeon/view/maps.hpp"
#include "maze/hunt/hunt_words.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon::maze {
namespace {

template <class Kind>
bool is_command(const Reading& typed) {
  return std::holds_alternative<Command>(typed) &&
         std::holds_alternative<Kind>(std::get<Command>(typed));
}

/// The word for what does more for the player than the options allow, or else nothing.
std::string_view forbidden_aid(const Reading& typed, const InterpreterOptions& options) {
  using namespace dungeon_command;
  for (const auto& [is_forbidden, word] : {
           std::pair{is_command<Explore>(typed), "explore"},
           {options.unaided && is_command<Hint>(typed), "hint"},
           {options.unaided && is_command<Undo>(typed), "undo"},
           {options.unaided && std::holds_alternative<SaveAs>(typed), "save"},
           {options.no_travel && is_command<Travel>(typed), "travel"},
           {options.no_travel && is_command<AimedShot>(typed), "shot from another place"},
       }) {
    if (is_forbidden) {
      return word;
    }
  }
  return {};
}

}  // namespace

Answer DungeonResponder::answer(const Reading& typed) {
  const bool was_asked = std::exchange(has_just_asked_, false);
  confirmed_ = was_asked || !options().asks_before_leaving ? Confirmed::yes : Confirmed::no;
  const auto aid = is_unaided() || options().no_travel ? forbidden_aid(typed, options()) : "";
  return aid.empty() ? Console::answer(typed) : refusal(session_text::not_unaided(aid));
}

Answer DungeonResponder::carry_out(const Command& command) {
  Reply reply = maze::carry_out(session_, command, confirmed_);
  Answer given{is_accepted(reply), reply_text(reply, session_, style(), std::move(spare_text))};
  has_just_asked_ = std::holds_alternative<dungeon_reply::AskedBeforeLeaving>(reply);
  if (auto* acted = std::get_if<dungeon_reply::Acted>(&reply)) {
    given.events = std::move(acted->events);
  } else if (const auto* hinted = std::get_if<dungeon_reply::Hinted>(&reply)) {
    const DungeonHint& hint = hinted->hint;
    given.hint = {shown(hint).command.value_or(""), explain(hint), hint.risky, hint};
  } else if (const auto* refused = std::get_if<dungeon_reply::Refused>(&reply);
             refused != nullptr &&
             (is_command<Action>(command) || is_command<AimedShot>(command))) {
    given.events = std::vector<Event>{event::Refused{refused->reason}};
  }
  return given;
}

Answer DungeonResponder::tell(Enquiry asked) const {
  const KindView& kind = view_of(session_.origin());
  switch (asked.about) {
    case Enquiry::About::look: return saying(look());
    case Enquiry::About::inventory:
      return saying(inventory_text(session_.observe().player) + kind.goal_left(session_));
    case Enquiry::About::help:
      return saying(kind.rules(session_, is_unaided()) +
                    std::string{kind.has_classic_rules ? guidance::classic_rules : ""} + '\n');
    case Enquiry::About::map:
      return saying(options().map_in_words
                        ? map_in_words(session_.explored())
                        : explored_map_text(session_.explored(), options().charset));
    case Enquiry::About::place: break;
  }
  const dungeon_reply::Refused off_the_map{Refusal::off_the_map, asked.place};
  return session_.explored().find(asked.place) != nullptr
             ? saying(inspection_text(asked.place, session_))
             : refusal(reply_text(off_the_map, session_, style()));
}

bool DungeonResponder::was_loot_here_on_entry() const {
  return state_of(session_).knowledge().loot_on_entry();
}

Phrases DungeonResponder::actions() const { return each_of(session_.legal_actions(), spell); }

// A command may start anywhere in a line, so every word is offered.
Phrases DungeonResponder::completions(std::string_view /*typed*/) const {
  Phrases words{"arrows", "treasure", "north", "south", "east", "west"};
  for (const CommandTable::Entry& entry : listed()) {
    std::ranges::copy_if(entry.words, std::back_inserter(words),
                         [](const std::string& word) { return word.size() > 1; });
  }
  return words;
}

std::string DungeonResponder::json(const CommonFields& common, const Answer& answer) const {
  return json_line(common, session_, events_in<Event>(answer),
                   answer.hint ? answer.hint->in_dungeon : std::nullopt);
}

}  // namespace dungeon::maze
