#include "dungeon/model/maze/dungeon_session.hpp"

#include "maze/advice/advice.hpp"
#include "maze/building/generator.hpp"
#include "maze/dealing/seed_search.hpp"
#include "maze/judging/judgement.hpp"
#include "maze/solving/solver.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {

std::unique_ptr<SessionState> DungeonState::copy() const {
  return std::make_unique<DungeonState>(*this);
}

std::optional<std::size_t> DungeonState::par() const { return maze::par_of(*layout); }

DungeonSession session_in(const maze::SharedLayout& layout, const Deal& origin) {
  return SessionAccess::session_from<DungeonSession>(
      std::make_unique<DungeonState>(layout, origin));
}

Expected<DungeonSession> DungeonSession::start(const Deal& deal, const BuildProgress& progress) {
  try {
    return session_in(maze::generate(deal, progress), deal);
  } catch (const maze::ImpossibleSettings& impossible) {
    return Error{impossible.what()};
  }
}

Expected<DungeonSession> DungeonSession::deal(const DungeonSettings& settings,
                                              const BuildProgress& progress) {
  // Nine digits are few enough to read out to a friend.
  const std::uint64_t first_seed = GameRandomizer{}.below(1'000'000'000);
  try {
    const SeedSearch search = maze::find_seed(settings, first_seed);
    const Deal deal{settings, search.seed};
    DungeonSession session = session_in(maze::generate(deal, progress), deal);
    state_of(session).seed_search = search;
    return session;
  } catch (const maze::ImpossibleSettings& impossible) {
    return Error{impossible.what()};
  }
}

DungeonSession DungeonSession::same_game() const {
  return session_in(state_of(*this).layout, origin());
}

Expected<DungeonSession> DungeonSession::new_game(const BuildProgress& progress) const {
  return deal(origin().settings, progress);
}

const Deal& DungeonSession::origin() const {
  return std::get<Deal>(state_of(*this).recording.origin());
}

const std::optional<SeedSearch>& DungeonSession::seed_search() const {
  return state_of(*this).seed_search;
}

Sight DungeonSession::observe() const { return state_of(*this).game().observe(); }

std::vector<DungeonAction> DungeonSession::legal_actions() const {
  return state_of(*this).game().legal_actions();
}

DungeonSession::Outcome DungeonSession::apply(const DungeonAction& action) {
  maze::Game::Turn turn = state_of(*this).perform(action);
  return {turn.accepted, std::move(turn.events)};
}

std::optional<DungeonHint> DungeonSession::hint() {
  if (status() != Status::playing) {
    return std::nullopt;
  }
  ++state_of(*this).hints;
  return maze::advise(state_of(*this).game().knowledge());
}

DungeonSolution DungeonSession::solve() const { return maze::solve(*state_of(*this).layout); }

Judgement DungeonSession::judge() const { return maze::judge(state_of(*this).layout); }

}  // namespace dungeon
