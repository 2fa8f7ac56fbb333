#include "adventure/public_actions.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "adventure/action_text.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// Every pair of two things may be tried. A `which` reaches those past this many.
constexpr std::uint32_t most_namesakes_tried = 32;

/// The first decision that is accepted, else the first refusal. There must be a candidate.
template <class Candidate, class Decide>
Decision first_accepted(const std::vector<Candidate>& candidates, Decide decide_on) {
  Decision first = decide_on(candidates.front());
  for (std::size_t next = 1; !first.is_accepted() && next < candidates.size(); ++next) {
    if (Decision other = decide_on(candidates[next]); other.is_accepted()) {
      return other;
    }
  }
  return first;
}

class Resolver {
 public:
  explicit Resolver(const State& game) : game_{game} {}

  Decision operator()(const action::Go& go) const {
    const auto exit = exit_named(game_, go.exit);
    return exit ? decide_past_phrases(game_, {.verb = VerbId::go, .exit = exit})
                : refusal(Reason::no_such_exit, go.exit);
  }

  Decision operator()(const action::Take& take) const {
    std::vector<ItemId> items = items_meant(take.item, take.which);
    std::ranges::stable_partition(items, [&](ItemId item) { return !is_held(game_, item); });
    return items.empty() ? missing(Reason::not_here, take.item) : on_first(VerbId::take, items);
  }

  Decision operator()(const action::Drop& drop) const {
    std::vector<ItemId> items = items_meant(drop.item, drop.which);
    std::erase_if(items, [&](ItemId item) { return !is_held(game_, item); });
    return items.empty() ? refusal(Reason::not_held, drop.item) : on_first(VerbId::drop, items);
  }

  Decision operator()(const action::Use& use) const {
    const std::vector<ItemId> items = items_meant(use.item, use.which);
    return items.empty() ? missing(Reason::not_held, use.item) : on_first(VerbId::use, items);
  }

  Decision operator()(const action::Unlock& unlock) const {
    const auto name = game_.index().item_name(unlock.item);
    const auto key = name ? game_.items().first_at(*name, in_inventory) : std::nullopt;
    const auto exit = exit_named(game_, unlock.exit);
    if (!key || !exit) {
      return key ? refusal(Reason::no_such_exit, unlock.exit)
                 : refusal(Reason::not_held, unlock.item);
    }
    return decide_past_phrases(game_, {.verb = VerbId::unlock_exit, .thing = key, .exit = exit});
  }

  Decision operator()(const action::EnterCode& enter) const {
    return decide_past_phrases(game_, {.verb = VerbId::enter_code, .words = enter.code});
  }

  Decision operator()(const action::Wait& /*wait*/) const {
    return decide_past_phrases(game_, {VerbId::wait});
  }

  Decision operator()(const action::Phrase& said) const {
    return decide_past_phrases(game_, {.verb = VerbId::phrase, .words = said.phrase});
  }

  Decision operator()(const action::Do& asked) const {
    const std::optional<VerbId> verb = standard_verb(asked.verb);
    if (!verb) {
      return refusal(Reason::not_now, "");
    }
    if (asked.second.empty() && verb == VerbId::take) {
      return (*this)(action::Take{asked.item, asked.which});
    }
    if (asked.second.empty() && verb == VerbId::drop) {
      return (*this)(action::Drop{asked.item, asked.which});
    }
    if (asked.second.empty() && verb == VerbId::use) {
      return (*this)(action::Use{asked.item, asked.which});
    }
    const std::vector<Noun> firsts = things_meant(asked.item, asked.which);
    const std::vector<Noun> seconds = things_meant(asked.second, asked.second_which);
    if (firsts.empty() || seconds.empty()) {
      return missing(Reason::not_here, firsts.empty() ? asked.item : asked.second);
    }
    return first_accepted(firsts, [&](Noun thing) {
      return first_accepted(seconds, [&](Noun second) {
        // An exit with no door is at hand, but no response can name it.
        if (thing.has_value() == asked.item.empty() || second.has_value() == asked.second.empty()) {
          return Decision{
              {},
              event::Refused{
                  .reason = Reason::no_effect, .subject = asked.item, .verb = asked.verb}};
        }
        return decide_past_phrases(game_, {*verb, thing, second, asked.words});
      });
    });
  }

 private:
  using Reason = event::Refused::Reason;
  /// No item stands for no name, or for an exit with no door.
  using Noun = std::optional<ItemId>;

  static Decision refusal(Reason reason, const std::string& subject) {
    return {{}, event::Refused{reason, subject}};
  }

  Decision missing(Reason reason, const std::string& name) const {
    return refusal(is_lit(game_) ? reason : Reason::too_dark, name);
  }

  Decision on_first(VerbId verb, const std::vector<ItemId>& items) const {
    return first_accepted(items,
                          [&](ItemId item) { return decide_past_phrases(game_, {verb, item}); });
  }

  std::vector<ItemId> items_meant(std::string_view name, std::uint32_t which) const {
    const auto id = game_.index().item_name(name);
    if (!id || which == 0) {
      return id ? namesakes_at_hand(game_, *id) : std::vector<ItemId>{};
    }
    const std::vector<ItemId>& namesakes = game_.definition().namesakes[*id];
    const bool found = which <= namesakes.size() && is_at_hand(game_, namesakes[which - 1]);
    return found ? std::vector{namesakes[which - 1]} : std::vector<ItemId>{};
  }

  /// Items, or an exit's door.
  std::vector<Noun> things_meant(const std::string& name, std::uint32_t which) const {
    if (name.empty()) {
      return {std::nullopt};
    }
    std::vector<ItemId> items = items_meant(name, which);
    if (const auto exit = items.empty() ? exit_named(game_, name) : std::nullopt) {
      const Noun door = game_.definition().exits[*exit].door;
      return {door && is_at_hand(game_, *door) ? door : std::nullopt};
    }
    items.resize(std::min<std::size_t>(items.size(), most_namesakes_tried));
    return {items.begin(), items.end()};
  }

  const State& game_;
};

/// A `which` for the thing, and one for the second.
using Numbers = std::array<std::uint32_t, 2>;

Action with_numbers(const Definition& world, const ResolvedAction& action, Numbers which) {
  const auto name = [&](std::optional<ItemId> item) { return item ? world.items[*item].name : ""; };
  const auto is = [&](VerbId verb) { return action.verb == verb && !action.second; };
  if (is(VerbId::enter_code)) {
    return action::EnterCode{action.words};
  }
  if (action.exit) {
    const std::string& exit = world.exits[*action.exit].name;
    return action.thing ? Action{action::Unlock{name(action.thing), exit}} : action::Go{exit};
  }
  if (is(VerbId::wait) || is(VerbId::phrase)) {
    return is(VerbId::wait) ? Action{action::Wait{}} : action::Phrase{action.words};
  }
  if (is(VerbId::take)) {
    return action::Take{name(action.thing), which[0]};
  }
  if (is(VerbId::drop)) {
    return action::Drop{name(action.thing), which[0]};
  }
  if (is(VerbId::use)) {
    return action::Use{name(action.thing), which[0]};
  }
  return action::Do{std::string{verb_info(action.verb).name},
                    name(action.thing),
                    name(action.second),
                    action.words,
                    which[0],
                    which[1]};
}

Numbers numbers_in(const State& game, const ResolvedAction& action) {
  const auto which = [&](std::optional<ItemId> item) {
    const bool has_namesakes =
        item && game.definition().namesakes[game.index().name_of(*item)].size() > 1;
    return has_namesakes ? game.index().which(*item) : 0;
  };
  return {which(action.thing), which(action.second)};
}

}  // namespace

Decision decide(const State& game, const Action& action) {
  if (game.status() != Status::playing) {
    return {{}, event::Refused{event::Refused::Reason::game_over}};
  }
  // A phrase stands in by the names as they were given, whether or not their things are at hand.
  const auto* go = std::get_if<action::Go>(&action);
  const bool may_have_stand_in = go != nullptr
                                     ? game.index().may_have_stand_in(VerbId::go)
                                     : game.index().has_phrases() &&
                                           !std::holds_alternative<action::Phrase>(action) &&
                                           !std::holds_alternative<action::EnterCode>(action);
  if (auto response =
          may_have_stand_in ? stand_in_for(game, plain_spelling(action)) : std::nullopt) {
    response->action.exit = go != nullptr ? exit_named(game, go->exit) : std::nullopt;
    return *std::move(response);
  }
  return std::visit(Resolver{game}, action);
}

Action by_names(const Definition& world, const ResolvedAction& action) {
  return with_numbers(world, action, {});
}

Action by_names_and_numbers(const State& game, const ResolvedAction& action) {
  return with_numbers(game.definition(), action, numbers_in(game, action));
}

Action public_form(const State& game, const ResolvedAction& action) {
  const Definition& world = game.definition();
  Numbers which = numbers_in(game, action);
  for (const std::size_t noun : {1U, 0U}) {
    // Finding out costs a look at every namesake, which a heap of coins cannot afford for each.
    if (which.at(noun) != 0 && which.at(noun) <= most_namesakes_tried) {
      const Decision meant = decide(game, with_numbers(world, action, which));
      const std::uint32_t given = std::exchange(which.at(noun), 0);
      which.at(noun) = decide(game, with_numbers(world, action, which)) == meant ? 0 : given;
    }
  }
  return with_numbers(world, action, which);
}

}  // namespace dungeon::adventure
