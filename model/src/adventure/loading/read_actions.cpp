#include <utility>

#include <fmt/format.h>

#include "adventure/loading/case_reader.hpp"
#include "adventure/loading/readers.hpp"
#include "adventure/loading/vocabulary.hpp"
#include "adventure/wording.hpp"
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

std::optional<ActionDefinition> read_action(const Value& object, CaseReader& cases) {
  const Fields fields{object, action_fields};
  ActionDefinition action{
      .phrases = read_phrases(fields["phrases"]), .cases = {}, .place = object.place()};
  fields["cases"].for_one_or_each([&](const Value& entry) {
    if (entry.expect_object()) {
      action.cases.push_back(cases.read(entry));
    }
  });
  if (action.phrases.empty() || action.cases.empty()) {
    object.warn(fmt::format("this action has no '{}', so it is skipped",
                            action.phrases.empty() ? "phrases" : "cases"));
    return std::nullopt;
  }
  return action;
}

}  // namespace

void read_actions(const Value& list, Draft& draft) {
  Flags flags{draft.world};
  CaseReader cases{draft, flags};
  list.for_each_entry([&](const Value& entry) {
    if (auto action = entry.expect_object() ? read_action(entry, cases) : std::nullopt) {
      draft.world.actions.push_back(std::move(*action));
    }
  });
  flags.finish(draft.suggester);
}

}  // namespace dungeon::adventure::loading
