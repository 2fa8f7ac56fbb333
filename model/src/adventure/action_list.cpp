#include "adventure/action_list.hpp"

#include <set>
#include <span>
#include <string>
#include <utility>

#include "adventure/conditions.hpp"
#include "adventure/rules.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// Gathers the actions that would be accepted.
class ActionList {
 public:
  enum class For { version_1_player, player, solver };

  ActionList(const State& game, For reader)
      : game_{game}, world_{game.definition()}, reader_{reader} {}

  std::vector<Action> gather() && {
    add_exits();
    add_items("take", [&](ItemId item) { return !is_held(game_, item); });
    add_items("drop", [&](ItemId item) { return is_held(game_, item); });
    add_items("use", [](ItemId /*item*/) { return true; });
    if (reader_ != For::version_1_player) {
      add_putting();
      for (const ItemId item : at_hand_) {
        add_own(game_.lexicon().actions_about(item));
      }
      add_own(game_.lexicon().actions_in(game_.room()));
      add_own(game_.lexicon().actions_in(std::nullopt));
    }
    offer(action::Wait{});
    return std::move(actions_);
  }

 private:
  void add_exits() {
    std::set<std::string> codes;
    for (const ExitId id : exits_in_sight(game_)) {
      const ExitDefinition& exit = world_.exits[id];
      offer(action::Go{exit.name});
      for (const NameId key : std::set(exit.keys.begin(), exit.keys.end())) {
        offer(action::Unlock{world_.items[world_.namesakes[key].front()].name, exit.name});
      }
      if (exit.code && !game_.is_open(id) && codes.insert(exact_code_key(*exit.code)).second) {
        offer(action::EnterCode{*exit.code});
      }
    }
  }

  template <class Suits>
  void add_items(std::string_view verb, Suits suits) {
    std::set<NameId> names;
    for (const ItemId item : at_hand_) {
      if (!suits(item)) {
        continue;
      }
      if (reader_ != For::version_1_player) {
        offer(action_for(game_, {verb, item}));
      } else if (names.insert(game_.lexicon().name_of(item)).second) {
        offer(by_name_alone(verb, world_.items[item].name));
      }
    }
  }

  static Action by_name_alone(std::string_view verb, const std::string& name) {
    if (verb == "take") {
      return action::Take{name};
    }
    return verb == "drop" ? Action{action::Drop{name}} : action::Use{name};
  }

  void add_putting() {
    for (const ItemId holder : at_hand_) {
      if (!shows_contents(game_, holder)) {
        continue;
      }
      const bool on_top = world_.items[holder].holds == ItemDefinition::Holds::on_top;
      for (const ItemId item : game_.items().ids_at(in_inventory)) {
        offer(action_for(game_, {on_top ? "put on" : "put in", item, holder}));
      }
    }
  }

  /// An earlier action may take one wording of a later one, so each is tried until one gets there.
  void add_own(std::span<const ActionId> ids) {
    for (const ActionId id : ids) {
      const ActionDefinition& own = world_.actions[id];
      const Case* chosen = case_taken(game_, own);
      if (chosen == nullptr || chosen->refusal) {
        continue;
      }
      for (std::size_t i = 0; i < own.triggers.size() && !cases_.contains(chosen); ++i) {
        if (reader_ == For::solver || own.triggers[i].words != any_words) {
          offer(action_for(game_, own.triggers[i]));
        }
      }
      for (std::size_t i = 0; i < own.phrases.size() && !cases_.contains(chosen); ++i) {
        offer(action::Phrase{own.phrases[i]});
      }
    }
  }

  void offer(Action action) {
    if (reader_ != For::solver && std::holds_alternative<action::EnterCode>(action)) {
      return;
    }
    if (reader_ == For::version_1_player) {
      if (!is_refusal(decide_plainly(game_, action))) {
        actions_.push_back(std::move(action));
      }
      return;
    }
    const Decision decision = decide(game_, action);
    const auto* authored = std::get_if<deed::Authored>(&decision);
    if (authored != nullptr && authored->chosen->secret && reader_ == For::player) {
      return;
    }
    if (authored != nullptr ? cases_.insert(authored->chosen).second : !is_refusal(decision)) {
      actions_.push_back(plainest(game_, std::move(action)));
    }
  }

  const State& game_;
  const Definition& world_;
  For reader_;
  std::vector<ItemId> at_hand_ = things_at_hand(game_);
  std::vector<Action> actions_;
  std::set<const Case*> cases_;
};

}  // namespace

std::vector<Action> possible_actions(const State& game) {
  return ActionList{game, ActionList::For::solver}.gather();
}

std::vector<Action> listed_actions(const State& game) {
  using enum ActionList::For;
  return ActionList{game, game.definition().format_version == 1 ? version_1_player : player}
      .gather();
}

Action action_for(const State& game, const Trigger& trigger) {
  const Definition& world = game.definition();
  const auto name = [&](std::optional<ItemId> item) { return item ? world.items[*item].name : ""; };
  const auto which = [&](std::optional<ItemId> item) {
    const bool has_namesakes = item && world.namesakes[game.lexicon().name_of(*item)].size() > 1;
    return has_namesakes ? game.lexicon().which(*item) : 0;
  };
  const auto& [verb, item, second, words] = trigger;
  if (verb == go_verb) {
    return action::Go{words};
  }
  if (verb == wait_verb) {
    return action::Wait{};
  }
  if (verb == code_verb) {
    return action::EnterCode{words};
  }
  if (verb == "take") {
    return action::Take{name(item), which(item)};
  }
  if (verb == "drop") {
    return action::Drop{name(item), which(item)};
  }
  if (verb == "use" && !second) {
    return action::Use{name(item), which(item)};
  }
  return action::Do{std::string{verb}, name(item), name(second), words, which(item), which(second)};
}

}  // namespace dungeon::adventure
