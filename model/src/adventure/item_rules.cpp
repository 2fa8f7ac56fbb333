#include "adventure/item_rules.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "adventure/responses.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

using Reason = event::Refused::Reason;
using MaybeItem = std::optional<ItemId>;

/// The items at hand that a name and a `which` can mean.
std::vector<ItemId> items_meant(const State& game, std::string_view name, std::uint32_t which) {
  const auto id = game.lexicon().item_name(name);
  if (!id || which == 0) {
    return id ? namesakes_at_hand(game, *id) : std::vector<ItemId>{};
  }
  const std::vector<ItemId>& namesakes = game.definition().namesakes[*id];
  const bool found = which <= namesakes.size() && is_at_hand(game, namesakes[which - 1]);
  return found ? std::vector{namesakes[which - 1]} : std::vector<ItemId>{};
}

event::Refused missing(const State& game, Reason reason, const std::string& name) {
  return {is_lit(game) ? reason : Reason::too_dark, name};
}

/// The first decision that is no refusal, else the first refusal. There must be a candidate.
template <class Candidate, class Decide>
Decision first_accepted(const std::vector<Candidate>& candidates, Decide decide) {
  Decision first = decide(candidates.front());
  for (std::size_t next = 1; is_refusal(first) && next < candidates.size(); ++next) {
    if (Decision other = decide(candidates[next]); !is_refusal(other)) {
      return other;
    }
  }
  return first;
}

Decision decide_taking(const State& game, ItemId id) {
  const ItemDefinition& item = game.definition().items[id];
  if (is_held(game, id)) {
    return event::Refused{Reason::already_held, item.name};
  }
  if (auto response = response_to(game, {"take", id})) {
    return *std::move(response);
  }
  return item.fixed_in_place ? Decision{event::Refused{Reason::fixed_in_place, item.name}}
                             : deed::Take{id};
}

Decision decide_putting(const State& game, std::string_view verb, ItemId item, ItemId holder) {
  using Holds = ItemDefinition::Holds;
  const Definition& world = game.definition();
  const auto refused = [&](Reason reason, ItemId subject) {
    return event::Refused{
        .reason = reason, .subject = world.items[subject].name, .verb = std::string{verb}};
  };
  if (world.items[holder].holds != (verb == "put in" ? Holds::inside : Holds::on_top)) {
    return refused(Reason::no_effect, item);
  }
  if (!is_held(game, item)) {
    return refused(Reason::not_held, item);
  }
  if (game.items().is_within(inside(holder), item)) {
    return refused(Reason::inside_itself, item);
  }
  return shows_contents(game, holder) ? Decision{deed::Put{item, holder}}
                                      : refused(Reason::closed, holder);
}

/// One standard verb, done to things that are at hand.
class VerbRule {
 public:
  VerbRule(const State& game, const StandardVerb& verb, const action::Do& deed)
      : game_{game}, world_{game.definition()}, verb_{verb}, deed_{deed} {}

  Decision on(MaybeItem item, MaybeItem second) const {
    for (const MaybeItem handled : {handles_first(verb_) ? item : std::nullopt,
                                    handles_second(verb_) ? second : std::nullopt}) {
      if (handled && world_.format_version > 1 && !world_.items[*handled].fixed_in_place &&
          !is_held(game_, *handled)) {
        return refused(Reason::not_held, world_.items[*handled].name);
      }
    }
    // An exit with no door is at hand, but no trigger can name it.
    if (item.has_value() == deed_.item.empty() || second.has_value() == deed_.second.empty()) {
      return refused(Reason::no_effect, deed_.item);
    }
    auto response = response_on(item, second);
    return response ? *std::move(response) : usual_meaning(item, second);
  }

 private:
  std::optional<Decision> response_on(MaybeItem item, MaybeItem second) const {
    if (!deed_.words.empty()) {
      return response_to_words(game_, {verb_.name, item}, deed_.words);
    }
    auto response = response_to(game_, {verb_.name, item, second});
    // A response that names no tool answers for any, but a lock minds which key is tried.
    const bool any_tool_will_do = second && verb_.last_is_optional && verb_.name != "use" &&
                                  verb_.name != "lock" && verb_.name != "unlock";
    return response || !any_tool_will_do ? response : response_to(game_, {verb_.name, item});
  }

  Decision usual_meaning(MaybeItem item, MaybeItem second) const {
    const std::string_view verb = verb_.name;
    if (item && second && (verb == "put in" || verb == "put on")) {
      return decide_putting(game_, verb, *item, *second);
    }
    if (item && second && verb == "take from") {
      return game_.items().location(*item) == inside(*second)
                 ? decide_taking(game_, *item)
                 : refused(Reason::not_inside, deed_.item);
    }
    if (item && second && (verb == "lock" || verb == "unlock") && world_.items[*item].unlocked) {
      return refused(Reason::no_key, deed_.item);
    }
    event::Refused refusal = refused(Reason::no_effect, deed_.item);
    if (item && verb == "talk to") {
      refusal.topics = open_topics(game_, *item);
      refusal.reason = refusal.topics.empty() ? Reason::no_effect : Reason::needs_topic;
    }
    return refusal;
  }

  event::Refused refused(Reason reason, const std::string& subject) const {
    return {.reason = reason, .subject = subject, .verb = deed_.verb};
  }

  const State& game_;
  const Definition& world_;
  const StandardVerb& verb_;
  const action::Do& deed_;
};

/// What a verb's thing can mean: items, or an exit's door. It is the one value "no item" for no
/// name or an exit with no door, and nothing at all for what is not at hand.
std::vector<MaybeItem> things_meant(const State& game, const std::string& name,
                                    std::uint32_t which) {
  // Every pair of two things may be tried. A `which` reaches those past this many.
  constexpr std::size_t most_tried = 32;
  if (name.empty()) {
    return {std::nullopt};
  }
  std::vector<ItemId> items = items_meant(game, name, which);
  if (const auto exit = items.empty() ? exit_named(game, name) : std::nullopt) {
    const MaybeItem door = game.definition().exits[*exit].door;
    return {door && is_at_hand(game, *door) ? door : std::nullopt};
  }
  items.resize(std::min(items.size(), most_tried));
  return {items.begin(), items.end()};
}

}  // namespace

Decision decide_on_items(const State& game, const action::Take& take) {
  std::vector<ItemId> items = items_meant(game, take.item, take.which);
  if (items.empty()) {
    return missing(game, Reason::not_here, take.item);
  }
  std::ranges::stable_partition(items, [&](ItemId item) { return !is_held(game, item); });
  return first_accepted(items, [&](ItemId item) { return decide_taking(game, item); });
}

Decision decide_on_items(const State& game, const action::Drop& drop) {
  std::vector<ItemId> items = items_meant(game, drop.item, drop.which);
  std::erase_if(items, [&](ItemId item) { return !is_held(game, item); });
  if (items.empty()) {
    return event::Refused{Reason::not_held, drop.item};
  }
  return first_accepted(items, [&](ItemId item) {
    return response_to(game, {"drop", item}).value_or(deed::Drop{item});
  });
}

Decision decide_on_items(const State& game, const action::Use& use) {
  const std::vector<ItemId> items = items_meant(game, use.item, use.which);
  if (items.empty()) {
    return missing(game, Reason::not_held, use.item);
  }
  return first_accepted(items, [&](ItemId item) {
    return response_to(game, {"use", item})
        .value_or(game.definition().items[item].use_text
                      ? Decision{deed::Use{item}}
                      : event::Refused{Reason::no_use, use.item});
  });
}

Decision decide_on_items(const State& game, const action::Do& deed) {
  const StandardVerb* verb = standard_verb(deed.verb);
  if (verb == nullptr) {
    return event::Refused{Reason::not_now};
  }
  if (deed.second.empty() && deed.verb == "take") {
    return decide_on_items(game, action::Take{deed.item, deed.which});
  }
  if (deed.second.empty() && deed.verb == "drop") {
    return decide_on_items(game, action::Drop{deed.item, deed.which});
  }
  if (deed.second.empty() && deed.verb == "use") {
    return decide_on_items(game, action::Use{deed.item, deed.which});
  }
  const std::vector<MaybeItem> firsts = things_meant(game, deed.item, deed.which);
  const std::vector<MaybeItem> seconds = things_meant(game, deed.second, deed.second_which);
  if (firsts.empty() || seconds.empty()) {
    return missing(game, Reason::not_here, firsts.empty() ? deed.item : deed.second);
  }
  const VerbRule rule{game, *verb, deed};
  return first_accepted(firsts, [&](MaybeItem item) {
    return first_accepted(seconds, [&](MaybeItem second) { return rule.on(item, second); });
  });
}

}  // namespace dungeon::adventure
