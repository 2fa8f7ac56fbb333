#include "adventure/moves.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "adventure/action_text.hpp"
#include "adventure/conditions.hpp"
#include "adventure/rules.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// Gathers the actions that would be accepted.
class ActionList {
 public:
  ActionList(const State& game, bool with_secrets)
      : game_{game},
        with_secrets_{with_secrets},
        is_built_in_only_{!with_secrets && !game.definition().conventions.lists_own_actions} {}

  std::vector<ResolvedAction> gather() && {
    if (game_.status() != Status::playing) {
      return {};
    }
    for (const ExitId exit : exits_in_sight(game_)) {
      for (const ResolvedAction& move : moves_through(game_.definition(), exit)) {
        offer(move);
      }
    }
    add_items();
    if (!is_built_in_only_) {
      for (const ItemId item : at_hand_) {
        add_own(game_.index().actions_about(item));
      }
      add_own(game_.index().actions_in(game_.room()));
      add_own(game_.index().actions_in(std::nullopt));
    }
    offer({VerbId::wait});
    return std::move(actions_);
  }

 private:
  void add_items() {
    std::vector<ResolvedAction> moves;
    for (const ItemId item : at_hand_) {
      std::ranges::move(moves_with(item), std::back_inserter(moves));
    }
    for (const VerbId verb : {VerbId::take, VerbId::drop, VerbId::use, VerbId::put_in}) {
      std::set<NameId> names;
      for (const ResolvedAction& move : moves) {
        const Need need = verb_info(verb).thing;
        if (move.verb != verb ||
            need == (is_held(game_, *move.thing) ? Need::not_held : Need::held)) {
          continue;
        }
        if (!is_built_in_only_) {
          reach(move, nullptr);
        } else if (const NameId name = game_.index().name_of(*move.thing);
                   !move.second && names.insert(name).second) {
          offer_first_namesake(verb, name);
        }
      }
    }
  }

  void offer_first_namesake(VerbId verb, NameId name) {
    for (const ItemId item : namesakes_at_hand(game_, name)) {
      if (offer({verb, item}).is_accepted()) {
        return;
      }
    }
  }

  /// An earlier action may take one wording of a later one, so each is tried until one gets there.
  void add_own(std::span<const ActionId> ids) {
    for (const ActionId id : ids) {
      const ActionDefinition& own = game_.definition().actions[id];
      const Case* chosen = case_taken(game_, own);
      if (chosen == nullptr || chosen->refusal) {
        continue;
      }
      for (std::size_t i = 0; i < own.triggers.size() && !cases_.contains(chosen); ++i) {
        if (with_secrets_ || own.triggers[i].words != any_words) {
          reach(own.triggers[i], chosen);
        }
      }
      for (std::size_t i = 0; i < own.phrases.size() && !cases_.contains(chosen); ++i) {
        offer({.verb = VerbId::phrase, .words = own.phrases[i]});
      }
    }
  }

  /// Offers a move, and if a phrase stands in for it, the first detour that comes to the response
  /// that is meant, or with null, to the built-in rule.
  void reach(const ResolvedAction& move, const Case* meant) {
    if (move.second == any_second) {
      for (const ResolvedAction& putting : with_each_second(game_, move, holders_)) {
        offer(putting);
      }
      return;
    }
    if (offer(move).action.verb != VerbId::phrase) {
      return;
    }
    for (const ResolvedAction& detour : detours_to(game_, move)) {
      for (const ResolvedAction& action : with_each_second(game_, detour, at_hand_)) {
        if (const Decision decision = decide(game_, action);
            decision.is_accepted() && decision.response == meant) {
          offer(action);
          return;
        }
      }
    }
  }

  Decision offer(const ResolvedAction& action) {
    Decision decision =
        is_built_in_only_ ? decide_past_phrases(game_, action) : decide(game_, action);
    const Case* response = decision.response;
    const bool is_secret =
        action.verb == VerbId::enter_code || (response != nullptr && response->secret);
    if (!decision.is_accepted() || (is_secret && !with_secrets_)) {
      return decision;
    }
    const bool is_new = response != nullptr ? cases_.insert(response).second
                                            : action.verb != VerbId::enter_code ||
                                                  codes_.insert(decision.action.words).second;
    if (is_new) {
      actions_.push_back(action);
    }
    return decision;
  }

  std::vector<ItemId> holders_at_hand() const {
    std::vector<ItemId> holders = at_hand_;
    std::erase_if(holders, [&](ItemId item) { return !shows_contents(game_, item); });
    return holders;
  }

  const State& game_;
  bool with_secrets_;
  bool is_built_in_only_;
  std::vector<ItemId> at_hand_ = things_at_hand(game_);
  std::vector<ItemId> holders_ = holders_at_hand();
  std::vector<ResolvedAction> actions_;
  std::set<const Case*> cases_;
  std::set<std::string> codes_;
};

}  // namespace

std::vector<ResolvedAction> moves_through(const Definition& world, ExitId exit) {
  const ExitDefinition& way = world.exits[exit];
  std::vector<ResolvedAction> moves{{.verb = VerbId::go, .exit = exit}};
  for (const NameId key : std::set(way.keys.begin(), way.keys.end())) {
    moves.push_back({.verb = VerbId::unlock_exit, .thing = world.namesakes[key][0], .exit = exit});
  }
  if (way.code) {
    moves.push_back({.verb = VerbId::enter_code, .words = *way.code, .exit = exit});
  }
  return moves;
}

std::vector<ResolvedAction> moves_with(ItemId item) {
  return {{VerbId::take, item},
          {VerbId::drop, item},
          {VerbId::put_in, item, any_second},
          {VerbId::use, item}};
}

std::vector<ResolvedAction> detours_to(const State& game, const ResolvedAction& move) {
  const WorldIndex& index = game.index();
  std::vector<ResolvedAction> detours;
  if (!move.thing || move.second == any_second || !index.may_have_stand_in(move.verb) ||
      index.standing_in_for(plain_spelling(game.definition(), move)).empty()) {
    return detours;
  }
  const Verb& verb = verb_info(move.verb);
  if (verb.answers_for_any_second() && !move.second) {
    detours.push_back({move.verb, move.thing, any_second});
  } else if (verb.words == Words::topic) {
    detours.push_back({move.verb, move.thing, {}, move.words + ' ' + index.unused_word()});
  } else if (move.verb == VerbId::take && index.has_holders()) {
    detours.push_back({VerbId::take_from, move.thing, any_second});
  } else if (move.verb == VerbId::unlock && move.second) {
    for (const ExitId exit : index.exits_with_door(*move.thing)) {
      detours.push_back({.verb = VerbId::unlock_exit, .thing = move.second, .exit = exit});
    }
  }
  return detours;
}

std::vector<ResolvedAction> with_each_second(const State& game, const ResolvedAction& move,
                                             const std::vector<ItemId>& things) {
  if (move.second != any_second) {
    return {move};
  }
  std::vector<ResolvedAction> moves;
  for (const ItemId second : things) {
    const std::optional<VerbId> verb =
        move.verb == VerbId::put_in ? game.definition().items[second].putting_verb() : move.verb;
    if (verb && second != move.thing) {
      moves.push_back({*verb, move.thing, second});
    }
  }
  return moves;
}

std::vector<ResolvedAction> possible_actions(const State& game) {
  return ActionList{game, true}.gather();
}

std::vector<ResolvedAction> listed_actions(const State& game) {
  return ActionList{game, false}.gather();
}

}  // namespace dungeon::adventure
