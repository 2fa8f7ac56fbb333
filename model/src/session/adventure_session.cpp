#include "dungeon/model/adventure/adventure_session.hpp"

#include <algorithm>

#include "adventure/analysis/solver.hpp"
#include "adventure/observation.hpp"
#include "session/adventure_state.hpp"

namespace dungeon {

std::unique_ptr<SessionState> AdventureState::copy() const {
  return std::make_unique<AdventureState>(*this);
}

std::optional<std::size_t> AdventureState::par() const {
  return adventure::solve(adventure::Engine{game().engine().world()}).par();
}

AdventureHint AdventureState::take_hint() {
  AdventureHint hint;
  // After the author's last step comes the solver's action, which is news once.
  bool is_news = !was_hinted_here();
  if (const auto own = adventure::author_hint(game().engine())) {
    std::size_t& shown = hint_steps_shown[own->number];
    if (shown < own->steps.size()) {
      hint.advice = own->steps[shown];
      hint.step = shown + 1;
      hint.steps = own->steps.size();
    }
    is_news = is_news || shown <= own->steps.size();
    shown = std::min(shown, own->steps.size()) + 1;
  }
  if (is_news) {
    count_hint();
    record(adventure_hint_step());
  }
  return hint;
}

AdventureSession::AdventureSession(World world)
    : Session{std::make_unique<AdventureState>(std::move(world))} {}

const World& AdventureSession::world() const { return engine_of(*this).world(); }

Scene AdventureSession::observe() const { return engine_of(*this).observe(); }

const ExploredWorld& AdventureSession::explored() const {
  return state_of(*this).game().knowledge();
}

std::vector<NamedValue> AdventureSession::named_values() const {
  using Kind = adventure::Variable::Kind;
  const adventure::State& game = engine_of(*this);
  std::vector<NamedValue> values;
  for (const auto& [name, variable] : game.definition().named_variables) {
    const Kind kind = game.definition().variables[variable].kind;
    values.push_back({kind == Kind::flag    ? NamedValue::Kind::flag
                      : kind == Kind::timer ? NamedValue::Kind::timer
                                            : NamedValue::Kind::counter,
                      name, game.value(variable)});
  }
  return values;
}

std::vector<AdventureAction> AdventureSession::legal_actions() const {
  return engine_of(*this).legal_actions();
}

AdventureSession::Outcome AdventureSession::apply(const AdventureAction& action) {
  adventure::Game::Turn turn = state_of(*this).perform(action);
  return {turn.accepted, std::move(turn.events)};
}

std::optional<AdventureHint> AdventureSession::hint() {
  if (status() != Status::playing) {
    return std::nullopt;
  }
  AdventureHint hint = state_of(*this).take_hint();
  std::vector<AdventureAction>& win = state_of(*this).hinted_win;
  hint.solution = adventure::solve(engine_of(*this), adventure::hint_limits, win);
  win = hint.solution.actions;
  if (!hint.solution.actions.empty()) {
    hint.action = hint.solution.actions.front();
  }
  return hint;
}

AdventureSolution AdventureSession::solve() const { return adventure::solve(engine_of(*this)); }

}  // namespace dungeon
