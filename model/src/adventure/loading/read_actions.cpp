#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/built_in_responses.hpp"
#include "adventure/loading/field_names.hpp"
#include "adventure/loading/logic_readers.hpp"
#include "adventure/loading/readers.hpp"
#include "adventure/loading/response_reader.hpp"
#include "adventure/matching_keys.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

std::vector<std::string> read_phrases(const Value& list) {
  std::vector<std::string> phrases;
  list.for_one_or_each([&](const Value& entry) {
    const auto phrase = entry.text();
    const std::string key = exact_phrase_key(phrase.value_or(""));
    if (key == "quit" || key == "exit") {
      entry.warn(fmt::format("'{}' always ends the game, so this phrase is skipped", key));
    } else if (!key.empty()) {
      phrases.emplace_back(text::trim(*phrase));
    }
  });
  return phrases;
}

/// "take coin" also answers "take coin from chest", and "open door" stops `go` from opening it, as
/// the same words would in a response.
void add_triggers(ActionDefinition& action, const Value& object, PartialWorld& partial) {
  for (const std::string& phrase : action.phrases) {
    for (const Meaning& meaning : read_wording(phrase, {}, object.quietly(), partial).meanings) {
      if (verb_info(meaning.action.verb).has_built_in_meaning && meaning.action.thing) {
        action.triggers.push_back(meaning.action);
      }
    }
  }
}

void read_action(const Value& object, ResponseReader& responses, PartialWorld& partial) {
  const Fields fields{object, action_fields};
  const bool secret = fields["secret"].boolean() == true;
  ActionDefinition action{
      .phrases = read_phrases(fields["phrases"]), .cases = {}, .place = object.place()};
  const auto has_no_slot = [&](const std::string& phrase) {
    return object.format_version() == 1 || phrase.find(slot_word) == std::string::npos;
  };
  if (!std::ranges::all_of(action.phrases, has_no_slot)) {
    responses.read_slot_phrases(action.phrases, fields["cases"], secret);
    return;
  }
  action.cases = read_cases(fields["cases"], {partial});
  for (Case& one : action.cases) {
    one.secret = one.secret || secret;
  }
  if (action.phrases.empty() || action.cases.empty()) {
    object.warn(fmt::format("this action has no '{}', so it is skipped",
                            action.phrases.empty() ? "phrases" : "cases"));
    return;
  }
  if (object.format_version() > 1) {
    add_triggers(action, object, partial);
  }
  add_action(partial.world, std::move(action));
}

}  // namespace

void read_actions(const Value& list, ResponseReader& responses, PartialWorld& partial) {
  list.for_each_entry([&](const Value& entry) {
    if (entry.expect_object()) {
      read_action(entry, responses, partial);
    }
  });
}

}  // namespace dungeon::adventure::loading
