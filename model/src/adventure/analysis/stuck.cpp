#include "adventure/analysis/stuck.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "adventure/analysis/graph.hpp"
#include "adventure/public_actions.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// A player who can survive this many turns has not been told in good time that the game is lost.
constexpr std::size_t long_wait = 20;

/// The states that a player can get into, breadth first. The graph's vertices are the tree's nodes.
struct Survey {
  SearchTree tree;
  Graph graph;
  /// The states with a winning move, and those left unexplored, which may have one.
  std::vector<Graph::Vertex> goals;
  bool complete = true;
};

Survey survey_states(StateSpace& space, ActionSet actions, WorkBudget budget) {
  Survey survey;
  survey.tree.plant(StateSpace::start);
  for (std::uint32_t node = 0; node < survey.tree.size(); ++node) {
    const Path steps =
        survey.complete ? space.steps_from(survey.tree.state(node), actions, budget) : Path{};
    survey.complete = !budget.exhausted();
    if (!survey.complete) {
      survey.goals.push_back(node);
      continue;
    }
    for (const Step step : steps) {
      if (step.to == StateSpace::goal_reached) {
        survey.goals.push_back(node);
      } else {
        survey.tree.add(node, step);
        survey.graph.edges.emplace_back(node, survey.tree.node_of(step.to));
      }
    }
  }
  survey.graph.size = survey.tree.size();
  return survey;
}

class StuckFinder {
 public:
  StuckFinder(GuidedSearch& search, const State& from, const Rulebook& book, Work limit)
      : from_{from}, book_{book}, search_{search}, limit_{limit} {}

  StuckPlaces find(std::span<const Action> win) && {
    // However large the world, there is enough to visit every room once.
    constexpr Work touring_per_rule = 8;
    const WorkBudget touring{std::max(limit_, touring_per_rule * book_.rules.size())};
    Survey survey = survey_states(space_, ActionSet::keeping_things, touring);
    if (survey.goals.empty()) {
      survey = survey_states(space_, ActionSet::complete, touring);
    }
    found_.complete = survey.complete;
    const std::vector<bool> hopeful = leads_to(survey.graph, survey.goals);
    look_through(survey, hopeful);
    if (!survey.complete) {
      look_along(win);
    }
    if (time_matters()) {
      look_past_deadlines(survey, hopeful);
    }
    return std::move(found_);
  }

 private:
  bool time_matters() const { return space_.relevance().rules.back(); }

  void look_through(const Survey& survey, const std::vector<bool>& hopeful) {
    const SearchTree& tree = survey.tree;
    // Where waiting changes nothing it is not among the steps, and can be done for ever.
    const std::vector<bool> endless =
        time_matters() ? leads_to_cycle(survey.graph) : std::vector<bool>(tree.size(), true);
    for (std::uint32_t node = 0; node < tree.size(); ++node) {
      if (hopeful[node]) {
        search_.assume_it_leads_to_goal(tree.state(node));
      }
    }
    WorkBudget budget{(limit_ / 2) + (2 * book_.rules.size())};
    std::vector<bool> accounted_for(tree.size());
    for (std::uint32_t node = 0; node < tree.size(); ++node) {
      if (hopeful[node] || !endless[node]) {
        continue;
      }
      if (accounted_for[tree[node].parent] || is_old_news(tree[node].step)) {
        accounted_for[node] = true;
        continue;
      }
      // The survey put nothing down, which may be all that it takes.
      const SearchResult escape = search_.run(tree.state(node), budget);
      if (escape.path) {
        search_.assume_it_leads_to_goal(tree.state(node));
        continue;
      }
      if (!escape.is_exhausted || !note(tree.path_to(node))) {
        found_.complete = false;
        return;
      }
      accounted_for[node] = true;
    }
  }

  void look_along(std::span<const Action> win) {
    WorkBudget budget{limit_ / 2};
    StateId state = StateSpace::start;
    for (std::size_t next = 0; next < win.size() && !budget.exhausted(); ++next) {
      for (const Step step : space_.steps_from(state, ActionSet::keeping_things, budget)) {
        if (budget.exhausted() || step.to == StateSpace::goal_reached || is_old_news(step) ||
            !search_.is_hopeless(step.to, budget) || !can_idle_for_long(step.to, budget)) {
          continue;
        }
        note({step}, win.first(next));
      }
      state = space_.after(state, win[next], budget).value();
    }
  }

  /// Under a deadline no play is endless, and any delay may cost the win. The relaxation has all
  /// the time it wants, so what it finds hopeless was lost by a mistake.
  void look_past_deadlines(const Survey& survey, const std::vector<bool>& hopeful) {
    const SearchTree& tree = survey.tree;
    WorkBudget budget{limit_ / 4};
    std::vector<bool> lost(tree.size());
    for (std::uint32_t node = 1; node < tree.size(); ++node) {
      const auto [step, parent] = tree[node];
      lost[node] = lost[parent] || !hopeful[parent];
      if (lost[node] || (survey.complete && hopeful[node])) {
        continue;
      }
      lost[node] = search_.is_hopeless(step.to, budget);
      const bool is_stuck = lost[node] && !is_old_news(step) && can_idle_for_long(step.to, budget);
      if (budget.exhausted() || (is_stuck && !note(tree.path_to(node)))) {
        found_.complete = false;
        return;
      }
    }
  }

  bool is_old_news(Step step) const {
    return traps_.contains(step.move) || rooms_.contains(space_.room(step.to));
  }

  bool can_idle_for_long(StateId from, WorkBudget& budget) {
    std::set<StateId> seen;
    std::optional<StateId> state = from;
    while (state && !budget.exhausted() && seen.size() < long_wait && seen.insert(*state).second) {
      state = space_.after(*state, SolverMove{VerbId::wait}, budget);
    }
    return state && !budget.exhausted();
  }

  /// Notes a route of some actions and then a path. Returns false if there are too many places.
  bool note(const Path& path, std::span<const Action> before = {}) {
    if (found_.places.size() == StuckPlaces::most_places) {
      return false;
    }
    const Step last = path.back();
    PointOfNoReturn place{space_.room(last.to), std::nullopt, {}};
    if (last.move.verb == VerbId::go) {
      place.exit = last.move.subject;
    }
    const std::size_t length = before.size() + path.size();
    place.actions_left_out = length - std::min(length, StuckPlaces::longest_route);
    for (std::size_t step = place.actions_left_out; step < length; ++step) {
      place.route.push_back(
          step < before.size()
              ? before[step]
              : by_names_and_numbers(from_, book_.moves.unpack(path[step - before.size()].move)));
    }
    rooms_.insert(place.room);
    traps_.insert(last.move);
    found_.places.push_back(std::move(place));
    return true;
  }

  const State& from_;
  const Rulebook& book_;
  GuidedSearch& search_;
  StateSpace& space_ = search_.space();
  Work limit_;
  StuckPlaces found_;
  std::set<RoomId> rooms_;
  std::set<SolverMove> traps_;
};

}  // namespace

StuckPlaces find_stuck_places(GuidedSearch& search, const State& from, const Rulebook& book,
                              std::span<const Action> win, Work limit) {
  return StuckFinder{search, from, book, limit}.find(win);
}

}  // namespace dungeon::adventure::analysis
