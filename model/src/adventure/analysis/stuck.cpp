#include "adventure/analysis/stuck.hpp"

#include <algorithm>
#include <utility>

#include "adventure/analysis/graph.hpp"
#include "adventure/analysis/search.hpp"

namespace dungeon::adventure {
namespace {

/// The states that a player can get into. They are numbered breadth first.
struct Survey {
  struct Arrival {
    StateId from = StateSpace::start;
    NumberedMove move;
    std::uint32_t distance = 0;
  };

  Graph graph;
  std::vector<Arrival> arrivals{1};
  /// The states with a winning move, and those left unexplored, which may have one.
  std::vector<StateId> goals;
  bool complete = true;
};

Survey survey_states(StateSpace& space, MoveSet move_set, Work limit) {
  WorkBudget budget{limit};
  Survey survey;
  for (StateId state = 0; state < survey.arrivals.size(); ++state) {
    const auto steps = survey.complete ? space.steps_from(state, move_set, budget)
                                       : std::vector<StateSpace::Step>{};
    survey.complete = !budget.exhausted();
    if (!survey.complete) {
      survey.goals.push_back(state);
      continue;
    }
    for (const auto& [move, to] : steps) {
      if (to == StateSpace::won) {
        survey.goals.push_back(state);
        continue;
      }
      survey.graph.edges.emplace_back(state, to);
      if (to == survey.arrivals.size()) {
        survey.arrivals.push_back({state, move, survey.arrivals[state].distance + 1});
      }
    }
  }
  survey.graph.size = survey.arrivals.size();
  return survey;
}

StuckPlace place_of(StateId state, const Survey& survey, const StateSpace& space) {
  const NumberedMove last = survey.arrivals[state].move;
  StuckPlace place{space.room(state), std::nullopt, {}};
  if (last.kind == NumberedMove::Kind::go) {
    place.exit = last.subject;
  }
  while (state != StateSpace::start && place.route.size() < StuckPlaces::longest_route) {
    place.route.push_back(space.moves().action_of(survey.arrivals[state].move));
    state = survey.arrivals[state].from;
  }
  std::ranges::reverse(place.route);
  place.actions_left_out = survey.arrivals[state].distance;
  return place;
}

/// `escape` tells whether a win is left after all, from a state where the survey saw none.
template <class Escape>
StuckPlaces first_stuck_states(const Survey& survey, const std::vector<bool>& hopeful,
                               const StateSpace& space, Escape escape) {
  const std::vector<bool> endless = leads_to_cycle(survey.graph);
  std::vector<bool> accounted_for(survey.graph.size);
  std::vector<bool> room_listed(space.world().rooms.size());
  StuckPlaces found{{}, survey.complete};
  for (StateId state = 0; state < survey.graph.size; ++state) {
    if (hopeful[state] || !endless[state]) {
      continue;
    }
    if (accounted_for[survey.arrivals[state].from] || room_listed[space.room(state)]) {
      accounted_for[state] = true;
      continue;
    }
    const Search::Finish result = escape(state);
    if (result == Search::Finish::found) {
      continue;
    }
    if (result == Search::Finish::stopped || found.places.size() == StuckPlaces::most_places) {
      found.complete = false;
      break;
    }
    accounted_for[state] = true;
    room_listed[space.room(state)] = true;
    found.places.push_back(place_of(state, survey, space));
  }
  return found;
}

}  // namespace

StuckPlaces find_stuck_places(const Engine& from, Work limit) {
  if (from.status() != Status::playing) {
    return {};
  }
  StateSpace space{from};
  limit += space.work_to_tour();
  Survey survey = survey_states(space, MoveSet::direct, limit);
  bool saw_every_move = !space.moves().has_indirect_moves();
  if (survey.goals.empty() && !saw_every_move) {
    space.restart();
    survey = survey_states(space, MoveSet::complete, limit);
    saw_every_move = true;
  }

  const std::vector<bool> hopeful = leads_to(survey.graph, survey.goals);
  Search search{space, MoveSet::complete, Order::nearest_progress};
  for (StateId state = 0; state < hopeful.size(); ++state) {
    if (hopeful[state]) {
      search.assume_winnable(state);
    }
  }
  WorkBudget budget{limit / 2};
  return first_stuck_states(survey, hopeful, space, [&](StateId state) {
    return saw_every_move ? Search::Finish::exhausted : search.run(state, budget);
  });
}

}  // namespace dungeon::adventure
