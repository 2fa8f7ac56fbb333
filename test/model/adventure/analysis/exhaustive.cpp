#include "model/adventure/analysis/exhaustive.hpp"

#include <ranges>

#include "adventure/moves.hpp"
#include "adventure/public_actions.hpp"

namespace dungeon::test {
namespace {

/// All of a small game's state, a byte for each part.
std::string fingerprint(const adventure::Engine& game) {
  const adventure::Definition& world = game.definition();
  std::string bytes{static_cast<char>(game.status()), static_cast<char>(game.room()),
                    static_cast<char>(game.ending().value_or(9))};
  for (adventure::ItemId item = 0; item < world.items.size(); ++item) {
    const adventure::ItemLocation location = game.items().location(item);
    bytes += static_cast<char>(adventure::is_inside(location) ? location + 100 : location);
    bytes += static_cast<char>(game.items().stage(item));
  }
  for (adventure::VariableId variable = 0; variable < world.variables.size(); ++variable) {
    const bool is_only_told = world.variables[variable].kind == adventure::Variable::Kind::telling;
    bytes += static_cast<char>(is_only_told ? 0 : game.value(variable));
  }
  return bytes;
}

std::vector<adventure::Action> every_action(const adventure::Engine& game) {
  std::vector<adventure::Action> actions;
  for (const adventure::ResolvedAction& action : possible_actions(game)) {
    actions.push_back(by_names_and_numbers(game, action));
  }
  for (const adventure::ExitDefinition& exit : game.definition().exits) {
    if (exit.code) {
      actions.emplace_back(adventure_action::EnterCode{*exit.code});
    }
  }
  for (const adventure::ActionDefinition& action : game.definition().actions) {
    for (const std::string& phrase : action.phrases) {
      actions.emplace_back(adventure_action::Phrase{phrase});
    }
  }
  return actions;
}

bool puts_down(const adventure::Action& action) {
  const auto* deed = std::get_if<adventure_action::Do>(&action);
  return std::holds_alternative<adventure_action::Drop>(action) ||
         (deed != nullptr && deed->verb.starts_with("put "));
}

}  // namespace

std::optional<Exhaustive> Exhaustive::of(const World& world, std::size_t most_states) {
  Exhaustive all;
  all.number(adventure::Engine{world});
  for (std::size_t next = 0; next < all.states_.size(); ++next) {
    if (all.states_.size() > most_states) {
      return std::nullopt;
    }
    adventure::Engine game = all.states_[next].game;
    for (const adventure::Action& action : every_action(game)) {
      const adventure::Decision decision = decide(game, action);
      if (decision.is_accepted() && decision.response != nullptr) {
        all.cases_taken_.insert(decision.response->place.path);
      }
      const auto turn = game.apply(action);
      if (turn.accepted) {
        const Arc arc{all.number(game), puts_down(action)};
        all.states_[next].arcs.push_back(arc);
      }
      for (const auto& change : std::views::reverse(turn.changes)) {
        game.revert(change);
      }
    }
  }
  all.measure_distances();
  return all;
}

const Exhaustive::State& Exhaustive::state_of(const adventure::Engine& game) const {
  return states_[numbers_.at(fingerprint(game))];
}

std::size_t Exhaustive::number(const adventure::Engine& game) {
  const auto [entry, is_new] = numbers_.try_emplace(fingerprint(game), states_.size());
  if (is_new) {
    states_.push_back({game, {}, std::nullopt});
  }
  return entry->second;
}

void Exhaustive::measure_distances() {
  std::vector<std::vector<std::size_t>> sources(states_.size());
  std::vector<std::size_t> queue;
  for (std::size_t from = 0; from < states_.size(); ++from) {
    for (const Arc& arc : states_[from].arcs) {
      sources[arc.to].push_back(from);
    }
    if (states_[from].game.status() == Status::won) {
      states_[from].actions_to_win = 0;
      queue.push_back(from);
    }
  }
  for (std::size_t next = 0; next < queue.size(); ++next) {
    for (const std::size_t source : sources[queue[next]]) {
      if (!states_[source].actions_to_win) {
        states_[source].actions_to_win = *states_[queue[next]].actions_to_win + 1;
        queue.push_back(source);
      }
    }
  }
}

}  // namespace dungeon::test
