#include "adventure/adventure_responder.hpp"

#include <set>
#include <utility>

#include "adventure/check_report.hpp"
#include "adventure/moves.hpp"
#include "adventure/narrator.hpp"
#include "adventure/observation.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/wording.hpp"
#include "session/adventure_state.hpp"

namespace dungeon::adventure {

AdventureResponder::AdventureResponder(AdventureSession& session, InterpreterOptions options)
    : Responder{session, options},
      session_{session},
      words_{engine_of(session)},
      parser_{words_, [this](const Action& action, bool is_grouped) {
                return state_of(session_).perform(action, is_grouped).events;
              }} {
  const auto add = [this](const std::string& word, const char* summary,
                          const std::function<Answer(std::string_view)>& serve) {
    const bool is_save = word == "save";
    const auto run = [=, this](const Dictionary&, std::string_view rest) {
      // "undo the knot" must not take a turn back.
      return !is_save && !rest.empty()       ? refusal(session_text::stands_alone(word))
             : is_unaided() && word != "map" ? refusal(session_text::not_unaided(word))
                                             : serve(rest);
    };
    words_.commands.add({word},
                        {is_save ? "save FILE" : word, summary, run, word == "undo", is_save});
  };
  add("map", "List the rooms that you have visited", [this, options](std::string_view) {
    return saying(explored_map_text(session_.explored(), options.charset));
  });
  add("hint", "Give away the next step", [this](std::string_view) { return hint(); });
  add("undo", "Take back the last action", [this](std::string_view) { return undo(); });
  add("save", "Write the game to a file, and keep it up to date", save_answer);
  if (options.shows_values) {
    add("flags", "Show the flags, counters and timers", [this](std::string_view) {
      return saying(values_shown_.empty() ? std::string{session_text::no_values}
                                          : values_line(values()));
    });
  }
}

// A resumed game does not say that the journey begins here.
Answer AdventureResponder::opening() const {
  return saying(Narrator{words_.game}.opening(session_.turn() == 0) + values_line(values()));
}

Answer AdventureResponder::answer(const Typed& line) {
  Answer given = parser_.answer(line);
  add_changed_values(given);
  return given;
}

std::vector<NamedValue> AdventureResponder::values() const {
  return options().shows_values ? session_.named_values() : std::vector<NamedValue>{};
}

void AdventureResponder::add_changed_values(Answer& answer) {
  if (options().shows_values) {
    const std::vector<NamedValue> before = std::exchange(values_shown_, values());
    answer.text += values_line(values_shown_, before);
  }
}

void AdventureResponder::converse(const Answer& first, TypedInput& input, std::ostream& output,
                                  Storage& storage) {
  Answer shown = first;
  add_changed_values(shown);
  write(output, shown.text);
  parser_.converse(input, output, !is_piped(), [&](Answer& given) {
    store(given, storage);
    add_changed_values(given);
  });
}

std::vector<std::string> AdventureResponder::actions() const {
  std::vector<std::string> lines;
  LineReader reader{words_};
  for (const ResolvedAction& action : listed_actions(words_.game)) {
    lines.push_back(reader.spell(action));
  }
  return lines;
}

std::vector<std::string> AdventureResponder::completions(std::string_view typed) const {
  std::set<std::string> words;
  for (const std::string_view command : words_.commands.words()) {
    if (command.starts_with(text::ascii_lower(typed))) {
      words.emplace(command);
    }
  }
  for (const std::string_view name : Surroundings{words_.game, words_.names}.names()) {
    words.insert(as_one_line(name));
  }
  return {words.begin(), words.end()};
}

std::string AdventureResponder::narrate(std::span<const Event> events) const {
  return Narrator{words_.game}.turn(events) + reply::on_offer(words_.game);
}

std::string AdventureResponder::look() const { return Narrator{words_.game}.look(); }

Answer AdventureResponder::undo() {
  return session_.undo() ? saying(std::string{session_text::undone} + look())
                         : refusal(session_text::nothing_to_undo);
}

Answer AdventureResponder::hint() {
  const std::optional<AdventureHint> hint = session_.hint();
  if (!hint) {
    return refusal(session_text::game_is_over);
  }
  const SpokenHint spoken =
      hint->advice.empty()
          ? SpokenHint{hint->action ? spell(*hint->action) : "", hint_reason(hint->solution)}
          : SpokenHint{"", author_hint_text(*hint)};
  return {.text = session_text::hint(spoken.command, spoken.reason, false), .hint = spoken};
}

std::string AdventureResponder::json(const CommonFields& common, const Answer& answer) const {
  const std::vector<NamedValue> told = values();
  return json_line(common, events_in<Event>(answer), session_.observe(),
                   options().shows_values ? &told : nullptr);
}

}  // namespace dungeon::adventure
