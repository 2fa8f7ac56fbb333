#include "adventure/rules.hpp"

#include <algorithm>
#include <utility>

#include "adventure/item_rules.hpp"
#include "adventure/responses.hpp"
#include "adventure/scope.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

/// Decides on each kind of action, in a game that is being played.
class Referee {
 public:
  explicit Referee(const State& game) : game_{game}, world_{game.definition()} {}

  Decision operator()(const action::Go& go) const {
    const auto id = exit_named(game_, go.exit);
    if (!id) {
      return event::Refused{Reason::no_such_exit, go.exit};
    }
    const ExitDefinition& exit = world_.exits[*id];
    if (auto response = response_to(game_, {.verb = go_verb, .words = exit.name})) {
      return *std::move(response);
    }
    if (!game_.is_open(*id)) {
      return event::Refused{Reason::locked, exit.name, exit.locked_text};
    }
    if (!exit.to) {
      return event::Refused{Reason::leads_nowhere, exit.name};
    }
    if (exit.door && !exit.opens_door && is_in_play(game_.items().location(*exit.door)) &&
        game_.value(*world_.items[*exit.door].open) == 0) {
      return event::Refused{Reason::closed, world_.items[*exit.door].name};
    }
    return deed::Go{*id};
  }

  Decision operator()(const action::Take& take) const { return decide_on_items(game_, take); }
  Decision operator()(const action::Drop& drop) const { return decide_on_items(game_, drop); }
  Decision operator()(const action::Use& use) const { return decide_on_items(game_, use); }
  Decision operator()(const action::Do& deed) const { return decide_on_items(game_, deed); }

  Decision operator()(const action::Unlock& unlock) const {
    const auto name = game_.lexicon().item_name(unlock.item);
    const auto key = name ? game_.items().first_at(*name, in_inventory) : std::nullopt;
    if (!key) {
      return event::Refused{Reason::not_held, unlock.item};
    }
    const auto id = exit_named(game_, unlock.exit);
    if (!id) {
      return event::Refused{Reason::no_such_exit, unlock.exit};
    }
    const ExitDefinition& exit = world_.exits[*id];
    if (auto response = exit.door ? response_to(game_, {"unlock", exit.door, key}) : std::nullopt) {
      return *std::move(response);
    }
    if (game_.is_open(*id)) {
      return event::Refused{Reason::already_open, exit.name};
    }
    if (std::ranges::find(exit.keys, *name) == exit.keys.end()) {
      return event::Refused{.reason = Reason::wrong_key, .subject = unlock.item, .exit = exit.name};
    }
    return deed::Unlock{*key, *id};
  }

  Decision operator()(const action::EnterCode& enter) const {
    for (const auto key_of : {exact_code_key, code_key}) {
      const std::string code = key_of(enter.code);
      deed::EnterCode opening{exits_in_sight(game_)};
      std::erase_if(opening.exits, [&](ExitId exit) {
        const auto& wanted = world_.exits[exit].code;
        return !wanted || game_.is_open(exit) || key_of(*wanted) != code;
      });
      if (!opening.exits.empty()) {
        return opening;
      }
    }
    if (auto response = response_to(game_, {.verb = code_verb, .words = phrase_key(enter.code)})) {
      return *std::move(response);
    }
    return event::Refused{awaits_code(game_) ? Reason::wrong_code : Reason::no_code_lock};
  }

  Decision operator()(const action::Wait& /*wait*/) const {
    return response_to(game_, {wait_verb}).value_or(deed::Wait{});
  }

  Decision operator()(const action::Phrase& phrase) const {
    return response_to(game_, game_.lexicon().uses_of(phrase.phrase))
        .value_or(event::Refused{Reason::not_now});
  }

 private:
  using Reason = event::Refused::Reason;

  const State& game_;
  const Definition& world_;
};

std::vector<std::uint32_t*> whiches_in(Action& action) {
  using Found = std::vector<std::uint32_t*>;
  return std::visit(Overloaded{
                        [](action::Go&) { return Found{}; },
                        [](action::Take& take) { return Found{&take.which}; },
                        [](action::Drop& drop) { return Found{&drop.which}; },
                        [](action::Unlock&) { return Found{}; },
                        [](action::Use& use) { return Found{&use.which}; },
                        [](action::EnterCode&) { return Found{}; },
                        [](action::Wait&) { return Found{}; },
                        [](action::Phrase&) { return Found{}; },
                        [](action::Do& deed) { return Found{&deed.second_which, &deed.which}; },
                    },
                    action);
}

}  // namespace

Decision decide(const State& game, const Action& action) {
  const bool replaceable = !std::holds_alternative<action::EnterCode>(action) &&
                           !std::holds_alternative<action::Phrase>(action);
  if (replaceable && game.status() == Status::playing && game.lexicon().has_phrases()) {
    // In version 1 a phrase with other quotes never stood in, and saved games rely on that.
    const std::string spelling = plain_spelling(action);
    const auto uses = game.definition().format_version == 1 ? game.lexicon().exact_uses_of(spelling)
                                                            : game.lexicon().uses_of(spelling);
    if (auto response = response_to(game, uses)) {
      return *std::move(response);
    }
  }
  return decide_plainly(game, action);
}

Decision decide_plainly(const State& game, const Action& action) {
  if (game.status() != Status::playing) {
    return event::Refused{event::Refused::Reason::game_over};
  }
  return std::visit(Referee{game}, action);
}

Action plainest(const State& game, Action action) {
  if (game.definition().format_version == 1 && std::holds_alternative<action::Do>(action)) {
    if (action::Phrase phrase{plain_spelling(action)};
        decide(game, phrase) == decide(game, action)) {
      return phrase;
    }
  }
  for (std::uint32_t* which : whiches_in(action)) {
    if (*which != 0) {
      const Decision meant = decide(game, action);
      const std::uint32_t given = std::exchange(*which, 0);
      *which = decide(game, action) == meant ? 0 : given;
    }
  }
  return action;
}

}  // namespace dungeon::adventure
