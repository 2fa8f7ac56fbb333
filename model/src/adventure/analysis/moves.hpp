#pragma once

#include <cstdint>
#include <vector>

#include "adventure/analysis/relevance.hpp"
#include "adventure/engine.hpp"
#include "work_budget.hpp"

namespace dungeon::adventure {

/// An action by number, small enough to keep for every state of a search.
struct NumberedMove {
  enum class Kind : std::uint8_t { go, unlock, enter_code, take, phrase, use, drop, wait };

  Kind kind = Kind::wait;
  /// An exit, a name or a group of phrases.
  std::uint32_t subject = 0;
  NameId key = 0;
};

enum class MoveSet : std::uint8_t {
  /// No dropping, and no doing something pointless in order to pass a turn.
  direct,
  /// Every move that a shortest win could need.
  complete,
};

/// Picks the moves that are worth trying. The engine may still refuse one.
class MovePicker {
 public:
  /// The arguments must outlive this.
  MovePicker(const Definition& world, const PhraseGroups& groups, const Relevance& relevance);

  /// Their order depends only on what matters in the game. Some are missing if the budget runs out.
  std::vector<NumberedMove> pick(const Engine& game, MoveSet move_set, WorkBudget& budget) const;
  Action action_of(NumberedMove move) const;

  /// Whether the complete move set is any larger than the direct one.
  bool has_indirect_moves() const { return has_indirect_moves_; }
  /// The most work that it can take to find the case for a phrase, beyond the usual.
  Work deciding_work() const { return deciding_work_; }

 private:
  void add_exits(const Engine& game, std::vector<NumberedMove>& moves, WorkBudget& budget) const;
  void add_items(const Engine& game, MoveSet move_set, std::vector<NumberedMove>& moves) const;
  void add_phrases(const Engine& game, std::vector<NumberedMove>& moves, WorkBudget& budget) const;

  const Definition& world_;
  const PhraseGroups& groups_;
  const Relevance& relevance_;
  /// The actions with a case that matters, by the room that it needs, and those that need none.
  std::vector<std::vector<ActionId>> actions_in_;
  std::vector<ActionId> actions_anywhere_;
  std::vector<bool> can_be_used_up_;
  bool items_matter_;
  bool has_indirect_moves_;
  Work deciding_work_ = 0;
};

}  // namespace dungeon::adventure
