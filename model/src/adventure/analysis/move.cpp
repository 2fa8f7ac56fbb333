#include "adventure/analysis/move.hpp"

#include <optional>

namespace dungeon::adventure::analysis {

SolverMove MovePacker::pack(const ResolvedAction& action) {
  const auto packed = [](std::optional<std::uint32_t> id) {
    return id.value_or(SolverMove::absent);
  };
  if (verb_info(action.verb).words != Words::none) {
    words_.push_back(action.words);
    return {action.verb, packed(action.thing), static_cast<std::uint32_t>(words_.size() - 1)};
  }
  return action.exit ? SolverMove{action.verb, *action.exit, packed(action.thing)}
                     : SolverMove{action.verb, packed(action.thing), packed(action.second)};
}

ResolvedAction MovePacker::unpack(SolverMove move) const {
  const auto id = [](std::uint32_t packed) {
    return packed == SolverMove::absent ? std::nullopt : std::optional{packed};
  };
  if (verb_info(move.verb).words != Words::none) {
    return {move.verb, id(move.subject), {}, words_[move.detail]};
  }
  if (move.verb == VerbId::go || move.verb == VerbId::unlock_exit) {
    return {.verb = move.verb, .thing = id(move.detail), .exit = move.subject};
  }
  return {move.verb, id(move.subject), id(move.detail)};
}

}  // namespace dungeon::adventure::analysis
