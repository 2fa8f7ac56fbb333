#pragma once

#include <vector>

#include "adventure/state.hpp"

// The one generator of moves. Whatever `decide` accepts comes to the same as one of these, so the
// list of actions and the solver's rules, which are both made from them, miss nothing that can be
// typed.

namespace dungeon::adventure {

/// As the second thing of a move, it stands for each thing that the verb can have there.
inline constexpr ItemId any_second = ~ItemId{0};

// The built-in moves, in any state of the game. Those of the world's own actions are their triggers
// and phrases. `put_in` with `any_second` stands for putting in or on anything.
std::vector<ResolvedAction> moves_through(const Definition& world, ExitId exit);
std::vector<ResolvedAction> moves_with(ItemId item);

/// Other moves that come to the same, if an author's phrase can stand in for this one: attacking
/// with a tool, asking in more words, taking from a holder.
std::vector<ResolvedAction> detours_to(const State& game, const ResolvedAction& move);

/// The move with each of these things as its `any_second`, or the move alone if it has none.
std::vector<ResolvedAction> with_each_second(const State& game, const ResolvedAction& move,
                                             const std::vector<ItemId>& things);

/// One action for each thing that can happen now, with codes and secrets.
std::vector<ResolvedAction> possible_actions(const State& game);

/// What a player may be shown: the same without codes and secrets. See `Conventions` too.
std::vector<ResolvedAction> listed_actions(const State& game);

}  // namespace dungeon::adventure
