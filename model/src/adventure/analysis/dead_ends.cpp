#include <algorithm>
#include <set>
#include <utility>

#include "adventure/analysis/check.hpp"
#include "adventure/analysis/guided_search.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// The states that a player can get into, breadth first, as far as a budget goes.
struct Survey {
  struct Edge {
    std::uint32_t from;
    Step step;
  };

  Survey(StateSpace& space, ActionSet actions, WorkBudget budget) {
    tree.plant(StateSpace::start, StateSpace::start);
    for (std::uint32_t node = 0; node < tree.size(); ++node) {
      const Path steps = is_whole ? space.steps_from(tree.state(node), actions, budget) : Path{};
      is_whole = !budget.exhausted();
      // A state that is left unexplored may have a winning move.
      bool may_win = !is_whole;
      for (const Step step : steps) {
        may_win = may_win || step.to == StateSpace::goal_reached;
        if (step.to != StateSpace::goal_reached) {
          tree.add(node, step, step.to);
          edges.push_back({node, step});
        }
      }
      steps_to_hope.push_back(may_win ? 0 : 1);
      steps_to_live.push_back(static_cast<std::uint32_t>(steps.size()) + (may_win ? 1 : 0));
    }
    count_down(steps_to_hope);
    count_down(steps_to_live);
  }

  /// Takes one from a node's count for each of its steps to a node whose count comes to 0.
  void count_down(std::vector<std::uint32_t>& counts) const {
    constexpr std::uint32_t none = ~std::uint32_t{0};
    std::vector<std::uint32_t> last_into(tree.size(), none);
    std::vector<std::uint32_t> previous(edges.size());
    for (std::uint32_t edge = 0; edge < edges.size(); ++edge) {
      previous[edge] = std::exchange(last_into[tree.node_of(edges[edge].step.to)], edge);
    }
    std::vector<std::uint32_t> done;
    for (std::uint32_t node = 0; node < tree.size(); ++node) {
      done.insert(done.end(), counts[node] == 0 ? 1 : 0, node);
    }
    for (std::size_t next = 0; next < done.size(); ++next) {
      for (std::uint32_t edge = last_into[done[next]]; edge != none; edge = previous[edge]) {
        std::uint32_t& count = counts[edges[edge].from];
        if (count == 1) {
          done.push_back(edges[edge].from);
        }
        count -= std::min(count, 1U);
      }
    }
  }

  SearchTree tree;
  std::vector<Edge> edges;
  /// By node: 0 unless no steps lead from it to a win.
  std::vector<std::uint32_t> steps_to_hope;
  /// By node: 0 if all steps from it lead to a loss in the end.
  std::vector<std::uint32_t> steps_to_live;
  bool is_whole = true;
};

class DeadEndFinder {
 public:
  /// The places that have been blamed are shared with other finders.
  DeadEndFinder(GuidedSearch& search, WorldAnalysis& found, std::set<std::string>& blamed)
      : search_{search}, found_{found}, blamed_{blamed} {}

  /// Returns whether it tried every state that such actions lead to.
  bool try_states(ActionSet actions, Work limit) {
    Survey survey{space_, actions, WorkBudget{limit}};
    const SearchTree& tree = survey.tree;
    std::vector<std::uint32_t>& lost = survey.steps_to_hope;
    if (lost[0] != 0 && actions != ActionSet::complete) {
      return try_states(ActionSet::complete, limit);
    }
    for (std::uint32_t node = 0; node < tree.size(); ++node) {
      if (lost[node] == 0) {
        search_.assume_it_leads_to_goal(tree.state(node));
      }
    }
    budget_ = WorkBudget{limit};
    for (const auto& [node, step] : survey.edges) {
      const StateId from = tree.state(node);
      const std::uint32_t to = tree.node_of(step.to);
      if (lost[node] != 0 || lost[to] == 0 || fatal_moves_.contains(*step.move) ||
          budget_.exhausted()) {
        continue;
      }
      // Under a deadline any delay may cost the win. The relaxation has all the time it wants, so
      // what it finds hopeless was lost by a mistake.
      const bool is_hopeless = search_.is_hopeless(step.to, budget_);
      if (time_matters() && survey.steps_to_live[to] == 0 &&
          !(is_hopeless && lives_on(from, step.to))) {
        continue;
      }
      // To put something down may be all that it takes.
      if (!is_hopeless && actions != ActionSet::complete && search_.run(step.to, budget_).path) {
        search_.assume_it_leads_to_goal(step.to);
        lost[to] = 0;
      } else if (!budget_.exhausted()) {
        // Time is to blame if a step aside and back, which takes two turns, would lose too.
        const auto later = after_waiting(from, 2);
        const bool is_late = time_matters() && !is_hopeless &&
                             (!later || (survey.is_whole && lost[tree.node_of(*later)] != 0));
        note({}, tree.path_to(node, step), from, is_late);
      }
    }
    found_.stuck_search_stopped |= budget_.exhausted();
    return survey.is_whole;
  }

  /// Tries every move from each state along the win. If it roams, it does so in every room that can
  /// be walked to from there, and it puts each thing down once in each room, and then moves again.
  void try_mistakes(bool roams, Work limit) {
    budget_ = WorkBudget{limit};
    const std::span<const Action> win = found_.solution.actions;
    StateId state = StateSpace::start;
    SearchTree walks;
    for (std::size_t done = 0; done < win.size() && !budget_.exhausted(); ++done) {
      walks.plant(state, space_.room(state));
      const bool has_roamed =
          roams && done > 0 && std::holds_alternative<action::Go>(win[done - 1]);
      for (std::uint32_t node = 0; node < walks.size() && !has_roamed; ++node) {
        try_mistakes_at(win.first(done), walks, node, roams);
      }
      state = space_.after(state, decide(space_.game_at(state, budget_), win[done]).action, budget_)
                  .value();
    }
    found_.stuck_search_stopped |= budget_.exhausted();
  }

 private:
  void try_mistakes_at(std::span<const Action> before, SearchTree& walks, std::uint32_t node,
                       bool roams) {
    const StateId from = walks.state(node);
    const RoomId room = space_.room(from);
    const ActionSet actions = roams ? ActionSet::complete : ActionSet::keeping_things;
    for (const Step step : space_.steps_from(from, actions, budget_)) {
      const bool is_put_down = puts_down(*step.move);
      if (step.to == StateSpace::goal_reached ||
          (is_put_down && !put_down_.emplace(room, *step.move).second)) {
        continue;
      }
      if (is_mistake(from, step)) {
        note(before, walks.path_to(node, step), from);
      } else if (roams && is_put_down) {
        for (const Step next : space_.steps_from(step.to, ActionSet::keeping_things, budget_)) {
          if (next.to != StateSpace::goal_reached && is_mistake(step.to, next)) {
            Path path = walks.path_to(node, step);
            path.push_back(next);
            note(before, path, step.to);
          }
        }
      } else if (roams && !is_hopeless_) {
        walks.add(node, step, space_.room(step.to));
      }
    }
  }

  bool is_mistake(StateId from, Step step) {
    is_hopeless_ = budget_.exhausted() || search_.is_hopeless(step.to, budget_);
    return is_hopeless_ && !budget_.exhausted() && (!time_matters() || lives_on(from, step.to));
  }

  /// Where it does not, waiting is not among the steps, and can be done for ever.
  bool time_matters() const { return space_.relevance().rules.back(); }

  std::optional<StateId> after_waiting(std::optional<StateId> state, int turns) {
    for (; turns > 0 && state && state != StateSpace::goal_reached; --turns) {
      state = space_.after(*state, space_.waiting(), budget_);
    }
    return state == StateSpace::goal_reached || !time_matters() ? std::nullopt : state;
  }

  /// A step that soon brings death is no dead end, since the game will tell the player. A clock
  /// that was running anyway is no excuse.
  bool lives_on(StateId from, StateId to) {
    constexpr int long_wait = 20;
    int turns = 0;
    for (auto state = after_waiting(to, 1); state && turns < long_wait;
         state = after_waiting(state, 1)) {
      ++turns;
    }
    return turns == long_wait || (turns > 0 && !after_waiting(from, turns + 2));
  }

  /// A running timer that bears on the win, or else the room.
  const SourcePlace& place_of_clock(const State& game) const {
    for (std::size_t index = 0; index < world_.timer_sources.size(); ++index) {
      if (const VariableId timer = world_.timers[index];
          game.value(timer) > 0 && space_.relevance().variables[timer]) {
        return world_.timer_sources[index].place;
      }
    }
    return world_.rooms[game.room()].place;
  }

  /// What is to blame for the last step of a path, which was taken from a state.
  std::pair<WorldFinding, const SourcePlace*> blame(const Path& path, StateId from, bool is_late) {
    const ResolvedAction& move = *path.back().move;
    const RoomDefinition& room = world_.rooms[space_.room(path.back().to)];
    const bool is_dark = !is_lit(space_.game_at(path.back().to, budget_));
    const auto later = after_waiting(from, 1);
    is_late = is_late || (later && search_.is_hopeless(*later, budget_));
    const State& game = space_.game_at(from, budget_);
    if (is_late) {
      return {{Code::dead_end, Cause::too_late}, &place_of_clock(game)};
    }
    WorldFinding finding{Code::dead_end, Cause::fatal_action};
    const Case* response = decide(game, move).response;
    const SourcePlace* place =
        response != nullptr && response->place.node != 0 ? &response->place : nullptr;
    const auto put = std::ranges::find_if(path.rbegin(), path.rend(),
                                          [](Step one) { return puts_down(*one.move); });
    if (move.verb == VerbId::go) {
      const ExitDefinition& exit = world_.exits[*move.exit];
      finding = finding_about(exit, Code::dead_end, Cause::fatal_action, world_);
      if (const auto back = place == nullptr ? missing_way_back(exit, game) : std::nullopt) {
        finding.cause = Cause::no_way_back;
        finding.fix = AddExit{*back};
      }
    } else if (is_dark && (is_lit(game) || put == path.rbegin()) &&
               &room == &world_.rooms[game.room()]) {
      return {{Code::dead_end, Cause::dark}, &room.place};
    }
    if (put != path.rend() &&
        (put == path.rbegin() || space_.room(from) != space_.room(path.back().to))) {
      finding.cause = put == path.rbegin() ? Cause::put_down : Cause::left_behind;
      finding.setting = world_.items[*put->move->thing].name;
    }
    if (place == nullptr) {
      const auto item = move.second && put == path.rbegin() ? move.second : move.thing;
      place = move.exit ? &world_.exits[*move.exit].place
              : item    ? &world_.items[*item].place
                        : &room.place;
    }
    return {finding, place};
  }

  /// The route is some actions and then a path.
  void note(std::span<const Action> before, const Path& path, StateId from, bool is_late = false) {
    // Each route is kept, and read back through the parser, whole.
    constexpr std::size_t most_places = 100;
    constexpr std::size_t most_actions = 100'000;
    auto [finding, place] = blame(path, from, is_late);
    budget_.spend(path.size() / 8);
    if (finding.cause != Cause::too_late) {
      fatal_moves_.insert(*path.back().move);
    }
    if (!blamed_.insert(place->path).second) {
      return;
    }
    const std::size_t count = found_.stuck_places.size();
    if (count == most_places || count * (before.size() + path.size()) > most_actions) {
      budget_ = WorkBudget{0};
      budget_.spend(1);
      return;
    }
    const RoomDefinition& room = world_.rooms[space_.room(path.back().to)];
    StuckPlace& stuck =
        found_.stuck_places.emplace_back(StuckPlace{room.name, {before.begin(), before.end()}});
    for (const Step step : path) {
      stuck.route.push_back(by_names_and_numbers(search_.game, *step.move));
    }
    finding.subject = room.name;
    finding.number = count;
    finding.rooms = {room.name};
    finding.is_intended = world_.intended_dead_ends.contains(place->node) ||
                          (space_.room(from) != space_.room(path.back().to) &&
                           world_.intended_dead_ends.contains(room.place.node));
    found_.findings.push_back(placed(std::move(finding), *place, world_));
  }

  GuidedSearch& search_;
  StateSpace& space_ = search_.space;
  const Definition& world_ = space_.world();
  WorldAnalysis& found_;
  std::set<std::string>& blamed_;
  WorkBudget budget_{0};
  bool is_hopeless_ = false;
  std::set<ResolvedAction> fatal_moves_;
  std::set<std::pair<RoomId, ResolvedAction>> put_down_;
};

}  // namespace

// A player who keeps things has far fewer states, and gets the plainer routes, so that comes first.
void add_dead_ends(GuidedSearch& search, Work limit, WorldAnalysis& found) {
  const Work rules = search.book.rules.size();
  // However large the world, there is enough to visit every room once, if that is all it takes.
  const Work touring = found.solution.proved_shortest ? setting_up_per_rule * rules : 0;
  std::set<std::string> blamed;
  DeadEndFinder careful{search, found, blamed};
  found.tried_every_state = careful.try_states(ActionSet::keeping_things, (limit / 4) + touring);
  // In a vast world the budget would pay for only a few estimates.
  const bool is_vast = setting_up_per_rule * rules > limit / 4;
  if (!found.tried_every_state && !is_vast) {
    careful.try_mistakes(false, limit / 2);
  }
  const auto& needs = search.space.relevance().names;
  if (found.tried_every_state &&
      std::ranges::count(needs, Relevance::Need::none) == std::ssize(needs)) {
    return;
  }
  found.tried_every_state = false;
  if (found.stuck_search_stopped || is_vast) {
    found.stuck_search_stopped = true;
    return;
  }
  GuidedSearch with_putting_down{search.game, search.book, {}, Relevance::Need::placing};
  DeadEndFinder careless{with_putting_down, found, blamed};
  found.tried_every_state = careless.try_states(ActionSet::complete, limit / 8);
  if (!found.tried_every_state) {
    careless.try_mistakes(true, limit);
  }
}

}  // namespace dungeon::adventure::analysis
