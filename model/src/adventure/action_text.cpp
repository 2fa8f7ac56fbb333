#include "adventure/action_text.hpp"

#include <algorithm>
#include <cstdint>

#include "adventure/excerpt.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"
#include "dungeon/model/text.hpp"
#include "overloaded.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

std::string spelling_of_verb(const action::Do& asked) {
  const std::optional<VerbId> id = standard_verb(asked.verb);
  const std::string& last = asked.second.empty() ? asked.words : asked.second;
  if (id == VerbId::say_to) {
    return "say " + last + " to " + asked.item;
  }
  std::string line{id ? verb_info(*id).before : asked.verb};
  line += asked.item.empty() ? "" : ' ' + asked.item;
  if (!last.empty()) {
    line += asked.item.empty() ? "" : ' ' + std::string{id ? verb_info(*id).between : "with"};
    line += ' ' + last;
  }
  return line;
}

bool takes_exit(VerbId verb) { return verb == VerbId::go || verb == VerbId::unlock_exit; }

/// Takes "coin#12," off the front of a line, and gives the index 11 if it is below `count`.
std::optional<std::uint32_t> pop_numbered(std::string_view& rest, std::size_t count) {
  const auto mark = rest.find('#');
  if (mark == std::string_view::npos) {
    return std::nullopt;
  }
  const auto end = std::min(rest.find(',', mark), rest.size());
  const auto number = text::number_in<std::uint32_t>(rest.substr(mark + 1, end - mark - 1));
  if (!number || *number == 0 || *number > count) {
    return std::nullopt;
  }
  rest.remove_prefix(std::min(end + 1, rest.size()));
  return *number - 1;
}

bool is_complete(const ResolvedAction& action) {
  const Verb& verb = verb_info(action.verb);
  const bool may_lack_thing = verb.last_is_optional && verb.second == Need::none;
  return (action.thing || verb.thing == Need::none || may_lack_thing) &&
         (action.second || verb.second == Need::none || verb.last_is_optional) &&
         action.words.empty() == (verb.words == Words::none) &&
         action.exit.has_value() == takes_exit(verb.id);
}

}  // namespace

std::string plain_spelling(const Action& action) {
  return std::visit(Overloaded{
                        [](const action::Go& go) { return "go " + go.exit; },
                        [](const action::Take& take) { return "take " + take.item; },
                        [](const action::Drop& drop) { return "drop " + drop.item; },
                        [](const action::Unlock& unlock) {
                          return "use " + unlock.item + " with " + unlock.exit;
                        },
                        [](const action::Use& use) { return "use " + use.item; },
                        [](const action::EnterCode& enter) { return "enter " + enter.code; },
                        [](const action::Wait&) { return std::string{"wait"}; },
                        [](const action::Phrase& phrase) { return phrase.phrase; },
                        [](const action::Do& asked) { return spelling_of_verb(asked); },
                    },
                    action);
}

std::string plain_spelling(const Definition& world, const ResolvedAction& action) {
  return plain_spelling(by_names(world, action));
}

std::string reserved_spelling(const Definition& world, const ResolvedAction& action) {
  std::string line = '!' + std::string{verb_info(action.verb).name} + ':';
  const auto add = [&](const std::string& part) {
    line += (line.ends_with(':') ? " " : ", ") + part;
  };
  const auto add_numbered = [&](const std::string& name, std::uint32_t index) {
    std::string label = excerpt(name);
    std::erase(label, '#');
    add(label + '#' + std::to_string(index + 1));
  };
  for (const auto& item : {action.thing, action.second}) {
    if (item) {
      add_numbered(world.items[*item].name, *item);
    }
  }
  if (takes_exit(action.verb)) {
    add_numbered(world.exits[*action.exit].name, *action.exit);
  }
  if (!action.words.empty()) {
    add(action.words);
  }
  return line;
}

std::optional<ResolvedAction> read_reserved(const State& game, std::string_view line) {
  line = text::trim(line);
  const auto colon = line.starts_with('!') ? line.find(':') : std::string_view::npos;
  const auto verb = colon == std::string_view::npos
                        ? verbs.end()
                        : std::ranges::find(verbs, line.substr(1, colon - 1), &Verb::name);
  if (verb == verbs.end()) {
    return std::nullopt;
  }
  const Definition& world = game.definition();
  std::string_view rest = line.substr(colon + 1);
  ResolvedAction action{verb->id};
  action.thing = verb->thing == Need::none ? std::nullopt : pop_numbered(rest, world.items.size());
  action.second =
      verb->second == Need::none ? std::nullopt : pop_numbered(rest, world.items.size());
  action.exit = takes_exit(verb->id) ? pop_numbered(rest, world.exits.size()) : std::nullopt;
  action.words = verb->is_standard() ? phrase_key(rest) : std::string{text::trim(rest)};
  // A refusal would name what the player has not seen.
  const bool is_in_sight = (!action.thing || is_at_hand(game, *action.thing)) &&
                           (!action.second || is_at_hand(game, *action.second)) &&
                           (!action.exit || is_exit_in_sight(game, *action.exit));
  return is_complete(action) && is_in_sight ? std::optional{action} : std::nullopt;
}

}  // namespace dungeon::adventure
