#include <algorithm>
#include <functional>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/readers.hpp"
#include "adventure/matching_keys.hpp"
#include "text/utf8.hpp"

// Turns the responses of rooms, items and the world, and its own commands, into actions.
namespace dungeon::adventure::loading {
namespace {

enum class Role { instead, after, topic, gift };

/// The items that must be at hand, and for each, whether it must be held too.
using ThingsNeeded = std::map<ItemId, bool>;

ThingsNeeded things_needed(const Meaning& meaning, const Context& context, Role role) {
  const ResolvedAction& action = meaning.action;
  ThingsNeeded things;
  const auto need = [&](std::optional<ItemId> item, bool handled) {
    if (item) {
      things[*item] = handled && !context.partial.world.items[*item].fixed_in_place;
    }
  };
  // What comes after an action cannot ask for its things, which it may have taken away.
  if (role != Role::after || (context.owner != action.thing && context.owner != action.second)) {
    need(context.owner, false);
  }
  if (role != Role::after) {
    need(meaning.slot, false);
    need(action.thing, verb_info(action.verb).thing == Need::held);
    need(action.second, verb_info(action.verb).takes_tool());
  }
  return things;
}

void note_needs(const ThingsNeeded& things, const Context& context, ActionDefinition& action) {
  action.room = context.room;
  if (context.room && !action.comes_after) {
    action.needs.push_back({condition::InRoom{*context.room}});
  }
  for (const auto& [item, held] : things) {
    action.needs.push_back(held ? Condition{condition::At{item, in_inventory}}
                                : Condition{condition::AtHand{item}});
    action.item = action.topic.empty() ? item : context.owner;
  }
}

/// Meanings that need the same things share an action. The response is read again for each action,
/// since its slot may differ, and only the first reading reports its faults.
void add_response(std::vector<Meaning> meanings, const Value& response, const Context& context,
                  Role role, const std::string& topic = "", bool secret = false) {
  PartialWorld& partial = context.partial;
  std::map<std::pair<std::optional<ItemId>, ThingsNeeded>, ActionDefinition> actions;
  for (Meaning& meaning : meanings) {
    ActionDefinition& action = actions[{meaning.slot, things_needed(meaning, context, role)}];
    if (meaning.action.verb == VerbId::phrase) {
      action.phrases.push_back(std::move(meaning.action.words));
    } else {
      action.triggers.push_back(std::move(meaning.action));
    }
  }
  bool is_first = true;
  for (auto& [key, action] : actions) {
    const auto& [slot, things] = key;
    partial.count_repeats(is_first ? 0 : response.weight(), response);
    action.place = response.place();
    action.comes_after = role == Role::after;
    action.topic = topic;
    note_needs(things, context, action);
    action.cases = read_cases(std::exchange(is_first, false) ? response : response.quietly(),
                              {partial, context.owner, slot, context.room});
    for (Case& one : action.cases) {
      one.secret = one.secret || secret;
      if (role == Role::gift && !action.triggers.empty() && !one.refusal) {
        const ResolvedAction& giving = action.triggers.front();
        one.effects.insert(
            one.effects.begin(),
            {effect::Announce{giving}, effect::Put{*giving.thing, inside(*giving.second)}});
      }
    }
    (slot ? partial.actions_from_slots : partial.world.actions).push_back(std::move(action));
  }
}

bool has_built_in_meaning(const Meaning& meaning) {
  return verb_info(meaning.action.verb).has_built_in_meaning;
}

std::vector<Meaning> meanings_of(std::span<const std::string> wordings, const Value& response,
                                 const Context& context, Role role) {
  std::vector<Meaning> meanings;
  for (const std::string& wording : wordings) {
    WordingRead read = read_wording(wording, response, context);
    const bool names_the_unknown = !read.is_standard && !read.unknown.empty();
    if (role != Role::instead && names_the_unknown) {
      response.fail(read.unknown + read.suggestion);
    } else if (role == Role::after && !std::ranges::all_of(read.meanings, has_built_in_meaning)) {
      response.fail(cite(wording) +
                    " does nothing by itself, so nothing can come after it; write it under 'on'");
    } else {
      if (read.meanings.empty() && read.has_slot) {
        response.warn(fmt::format("no item can stand for the '*' in {}, so this never happens",
                                  cite(wording)));
        context.partial.has_skipped_response = true;
      }
      if (names_the_unknown && !read.suggestion.empty()) {
        response.warn(read.unknown + ", so this is a phrase of its own" + read.suggestion);
      }
      std::ranges::move(read.meanings, std::back_inserter(meanings));
    }
  }
  return meanings;
}

/// Visits each field of an object whose names are wordings, with the parts of "push | pull".
void for_each_wording(const Value& object,
                      const std::function<void(std::vector<std::string>, const Value&)>& visit) {
  object.for_each_field([&](std::string_view name, Document::NodeId node) {
    const Value response = object.field(name, node);
    std::vector<std::string> wordings;
    while (!name.empty()) {
      const std::string_view one = name.substr(0, name.find('|'));
      name.remove_prefix(std::min(one.size() + 1, name.size()));
      if (!is_blank(one)) {
        wordings.emplace_back(text::trim(one));
      }
    }
    if (wordings.empty()) {
      response.warn("this has no name, so it is skipped");
    } else if (!response.is_null()) {
      visit(std::move(wordings), response);
    }
  });
}

bool has_comma(std::string_view words) { return words.find(',') != std::string_view::npos; }

bool is_phrase_with_comma(const Meaning& meaning) {
  return meaning.action.verb == VerbId::phrase && has_comma(meaning.action.words);
}

void warn_of_comma(const Value& response, std::string_view wording) {
  response.warn(cite(wording) +
                " is one wording, comma and all; to give several, put '|' between them");
}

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
    for (const Meaning& meaning : read_wording(phrase, object.quietly(), {partial}).meanings) {
      if (has_built_in_meaning(meaning) && meaning.action.thing) {
        action.triggers.push_back(meaning.action);
      }
    }
  }
}

void read_action(const Value& object, PartialWorld& partial) {
  const Fields fields{object, action_fields};
  const bool secret = fields["secret"].is_true();
  ActionDefinition action{.phrases = read_phrases(fields["phrases"]), .place = object.place()};
  const auto has_no_slot = [&](const std::string& phrase) {
    return object.format_version() == 1 || phrase.find(slot_word) == std::string::npos;
  };
  if (!std::ranges::all_of(action.phrases, has_no_slot)) {
    add_response(meanings_of(action.phrases, fields["phrases"], {partial}, Role::instead),
                 fields["cases"], {partial}, Role::instead, "", secret);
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
  partial.add_action(std::move(action));
}

}  // namespace

void read_responses(const Fields& fields, const Context& context) {
  for (const Role role : {Role::instead, Role::after}) {
    const Value object = fields[role == Role::after ? "after" : "on"];
    for_each_wording(object, [&](const std::vector<std::string>& wordings, const Value& response) {
      std::vector<Meaning> meanings = meanings_of(wordings, response, context, role);
      // What is said or asked may have a comma, and so may an item's name.
      const auto listed = std::ranges::find_if(wordings, has_comma);
      if (listed != wordings.end() && std::ranges::any_of(meanings, is_phrase_with_comma)) {
        warn_of_comma(response, *listed);
      }
      add_response(std::move(meanings), response, context, role);
    });
  }
}

void read_topics(const Value& object, const Context& context) {
  PartialWorld& partial = context.partial;
  const bool talks =
      partial.world.items[*context.owner].holds == ItemDefinition::Holds::as_character;
  for_each_wording(object, [&](std::vector<std::string> topics, const Value& response) {
    for (const std::string& topic : topics) {
      if (has_comma(topic) && !partial.items.find(topic)) {
        warn_of_comma(response, topic);
      }
    }
    if (const auto name = partial.items.find(topics[0])) {
      const auto& aliases = partial.world.items[partial.world.namesakes[*name][0]].aliases;
      partial.count_repeats(aliases.size(), response);
      topics.insert(topics.end(), aliases.begin(), aliases.end());
    }
    std::vector<Meaning> meanings;
    for (const std::string& topic : topics) {
      meanings.push_back(
          {{talks ? VerbId::ask_about : VerbId::consult, context.owner, {}, phrase_key(topic)}});
      if (talks) {
        meanings.push_back({{VerbId::tell_about, context.owner, {}, phrase_key(topic)}});
      }
    }
    add_response(std::move(meanings), response, context, Role::topic,
                 talks && topics[0] != any_words ? topics[0] : "");
  });
}

void read_gifts(const Value& object, const Context& context) {
  for_each_wording(object, [&](std::vector<std::string> wordings, const Value& response) {
    for (std::string& item : wordings) {
      item = fmt::format("give {} to it", item);
    }
    add_response(meanings_of(wordings, response, context, Role::gift), response, context,
                 Role::gift);
  });
}

void read_custom_actions(const Value& list, PartialWorld& partial) {
  list.for_each_entry([&](const Value& entry) {
    if (entry.expect_object()) {
      read_action(entry, partial);
    }
  });
}

}  // namespace dungeon::adventure::loading
