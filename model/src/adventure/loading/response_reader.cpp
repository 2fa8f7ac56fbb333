#include "adventure/loading/response_reader.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "adventure/loading/built_in_responses.hpp"
#include "adventure/loading/logic_readers.hpp"
#include "adventure/matching_keys.hpp"

namespace dungeon::adventure::loading {
namespace {

/// The items that must be at hand, and for each, whether it must be held too.
using ThingsNeeded = std::map<ItemId, bool>;

ThingsNeeded things_needed(const Meaning& meaning, const Owner& owner, const Definition& world) {
  ThingsNeeded things;
  const auto need = [&](std::optional<ItemId> item, bool handled) {
    if (item) {
      things[*item] = handled && !world.items[*item].fixed_in_place;
    }
  };
  need(owner.item, false);
  need(meaning.slot, false);
  const Verb& verb = verb_info(meaning.action.verb);
  need(meaning.action.thing, verb.thing == Need::held);
  need(meaning.action.second, verb.takes_tool());
  return things;
}

/// What comes after an action cannot ask for its things, which it may have taken away.
ThingsNeeded things_needed_after(const Meaning& meaning, const Owner& owner) {
  const bool is_bystander =
      owner.item && owner.item != meaning.action.thing && owner.item != meaning.action.second;
  return is_bystander ? ThingsNeeded{{*owner.item, false}} : ThingsNeeded{};
}

void note_needs(const ThingsNeeded& things, const Owner& owner, ActionDefinition& action) {
  action.room = owner.room;
  if (owner.room && !action.comes_after) {
    action.needs.push_back({condition::InRoom{*owner.room}});
  }
  for (const auto& [item, held] : things) {
    action.needs.push_back(held ? Condition{condition::At{item, in_inventory}}
                                : Condition{condition::AtHand{item}});
    action.item = item;
  }
  if (!action.topic.empty()) {
    action.item = owner.item;
  }
}

void hand_over_first(const ResolvedAction& giving, std::vector<Case>& cases) {
  for (Case& one : cases) {
    if (!one.refusal) {
      one.effects.insert(one.effects.begin(), {effect::Announce{giving},
                                               effect::Put{*giving.thing, inside(*giving.second)}});
    }
  }
}

/// Visits each field of an object whose names are wordings, with the parts of its name.
template <class Visit>
void for_each_wording(const Value& object, Visit visit) {
  object.for_each_field([&](std::string_view name, Document::NodeId node) {
    const Value response = object.field(name, node);
    if (std::vector<std::string> wordings = alternatives_in(name); wordings.empty()) {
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

bool has_built_in_meaning(const Meaning& meaning) {
  return verb_info(meaning.action.verb).has_built_in_meaning;
}

void warn_of_comma(const Value& response, std::string_view wording) {
  response.warn(cite(wording) +
                " is one wording, comma and all; to give several, put '|' between them");
}

}  // namespace

void ResponseReader::read_verbs(const Fields& fields, const Owner& owner) {
  for (const Role role : {Role::instead, Role::after}) {
    for_each_wording(
        fields[role == Role::after ? "after" : "on"],
        [&](const std::vector<std::string>& wordings, const Value& response) {
          std::vector<Meaning> meanings = meanings_of(wordings, response, owner, role);
          // What is said or asked may have a comma, and so may an item's name.
          const auto listed = std::ranges::find_if(wordings, has_comma);
          if (listed != wordings.end() && std::ranges::any_of(meanings, is_phrase_with_comma)) {
            warn_of_comma(response, *listed);
          }
          add(std::move(meanings), response, owner, role);
        });
  }
}

void ResponseReader::read_topics(const Value& object, ItemId owner) {
  const bool talks = partial_.world.items[owner].holds == ItemDefinition::Holds::as_character;
  for_each_wording(object, [&](std::vector<std::string> topics, const Value& response) {
    for (const std::string& topic : topics) {
      if (has_comma(topic) && !partial_.items.find(topic)) {
        warn_of_comma(response, topic);
      }
    }
    ActionDefinition like;
    like.topic = talks && topics[0] != any_words ? topics[0] : "";
    if (const auto name = partial_.items.find(topics[0])) {
      const auto& aliases = partial_.world.items[partial_.world.namesakes[*name][0]].aliases;
      if (partial_.may_repeat(aliases.size(), response)) {
        topics.insert(topics.end(), aliases.begin(), aliases.end());
      }
    }
    std::vector<Meaning> meanings;
    for (const std::string& topic : topics) {
      meanings.push_back({ResolvedAction{
          talks ? VerbId::ask_about : VerbId::consult, owner, {}, phrase_key(topic)}});
      if (talks) {
        meanings.push_back({ResolvedAction{VerbId::tell_about, owner, {}, phrase_key(topic)}});
      }
    }
    add(std::move(meanings), response, {owner}, Role::topic, like);
  });
}

void ResponseReader::read_gifts(const Value& object, ItemId character) {
  for_each_wording(object, [&](std::vector<std::string> wordings, const Value& response) {
    for (std::string& item : wordings) {
      item = fmt::format("give {} to it", item);
    }
    add(meanings_of(wordings, response, {character}, Role::gift), response, {character},
        Role::gift);
  });
}

void ResponseReader::read_slot_phrases(std::span<const std::string> phrases, const Value& cases,
                                       bool secret) {
  add(meanings_of(phrases, cases, {}, Role::instead), cases, {}, Role::instead, {}, secret);
}

void ResponseReader::finish() {
  std::ranges::move(from_slots_, std::back_inserter(partial_.world.actions));
  from_slots_.clear();
}

std::vector<Meaning> ResponseReader::meanings_of(std::span<const std::string> wordings,
                                                 const Value& response, const Owner& owner,
                                                 Role role) {
  std::vector<Meaning> meanings;
  for (const std::string& wording : wordings) {
    WordingRead read = read_wording(wording, owner, response, partial_);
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
        partial_.has_skipped_response = true;
      }
      if (names_the_unknown && !read.suggestion.empty()) {
        response.warn(read.unknown + ", so this is a phrase of its own" + read.suggestion);
      }
      std::ranges::move(read.meanings, std::back_inserter(meanings));
    }
  }
  return meanings;
}

// Meanings that need the same things share an action. The response is read again for each action,
// since its slot may differ, and only the first reading reports its faults.
void ResponseReader::add(std::vector<Meaning> meanings, const Value& response, const Owner& owner,
                         Role role, const ActionDefinition& like, bool secret) {
  std::map<std::pair<std::optional<ItemId>, ThingsNeeded>, ActionDefinition> actions;
  for (Meaning& meaning : meanings) {
    ThingsNeeded things = role == Role::after ? things_needed_after(meaning, owner)
                                              : things_needed(meaning, owner, partial_.world);
    ActionDefinition& action =
        actions.try_emplace({meaning.slot, std::move(things)}, like).first->second;
    if (meaning.action.verb == VerbId::phrase) {
      action.phrases.push_back(std::move(meaning.action.words));
    } else {
      action.triggers.push_back(std::move(meaning.action));
    }
  }
  bool is_first = true;
  for (auto& [key, action] : actions) {
    const auto& [slot, things] = key;
    if (!is_first && !partial_.may_repeat(response.weight(), response)) {
      return;
    }
    action.place = response.place();
    action.comes_after = role == Role::after;
    note_needs(things, owner, action);
    action.cases = read_cases(std::exchange(is_first, false) ? response : response.quietly(),
                              {partial_, owner.item, slot, owner.room});
    for (Case& one : action.cases) {
      one.secret = one.secret || secret;
    }
    if (role == Role::gift && !action.triggers.empty()) {
      hand_over_first(action.triggers.front(), action.cases);
    }
    (slot ? from_slots_ : partial_.world.actions).push_back(std::move(action));
  }
}

}  // namespace dungeon::adventure::loading
