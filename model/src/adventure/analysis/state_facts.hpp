#pragma once

#include <algorithm>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "adventure/analysis/deduction.hpp"
#include "adventure/analysis/number_facts.hpp"
#include "adventure/analysis/rulebook.hpp"

namespace dungeon::adventure::analysis {

/// Something for the player to do. Walking to where it can be done goes without saying.
struct Task {
  enum class Kind : std::uint8_t { act, enter_room, pass_time };

  Kind kind = Kind::act;
  const ResolvedAction* move = nullptr;
  /// The case that the move should come to, or null for its built-in meaning.
  const Case* source = nullptr;
  /// Where to do it: in this room, else wherever this item lies, else anywhere.
  std::optional<RoomId> room = {};
  std::optional<ItemId> item = {};
};

/// The facts about a game's state, each meaning "this can come to be so", and how they follow from
/// each other. They are made as they are asked for, so there are only as many as the rules mention.
class StateFacts : public Deduction {
 public:
  struct Item {
    Fact in_play;
    Fact held;
    Fact here;
    Fact inside_another;
    Fact at_hand;
    /// At hand, and cheaper if held: what is needed in one room is no use lying in another.
    Fact brought;
    Fact moved;
    /// Moved to anywhere but the inventory.
    Fact put_down;
    /// An effect lays it wherever the player is.
    Fact placed;
    Fact can_drop;
    Fact can_put;
    /// Its holder goes out of play, which may leave it anywhere.
    Fact spilled;
  };

  /// The game and the book must outlive this.
  StateFacts(const State& game, const Rulebook& book);

  const State& game() const { return game_; }
  const Rulebook& book() const { return book_; }
  Fact in_room(RoomId room) const { return in_rooms_ + room; }
  Fact entered(RoomId room) const { return entered_rooms_ + room; }
  Fact lit(RoomId room) const { return world_.rooms[room].dark ? lit_rooms_ + room : always; }
  const Item& of(ItemId item) { return entry(item).facts; }
  Fact at(ItemId item, ItemLocation location) { return spot(item, location).there; }
  Fact not_at(ItemId item, ItemLocation location);
  Fact any_held(NameId name);
  /// That the player puts the item in or on the holder.
  Fact putting(ItemId item, ItemId holder);
  NumberFacts& variable(VariableId id);
  NumberFacts& stage(ItemId item);
  Fact is(VariableId id, std::int32_t value) { return variable(id).within(*this, value, value); }

  /// A new fact: that the task is done, which it can be once the premise holds.
  Fact add_task(Fact premise, const Task& task);
  const Task* task_of(Fact fact) const;

  /// No more facts or clauses may be made afterwards.
  void finish();
  /// Makes the facts of this state true, in place of those of the last.
  void assume(const State& game);

 private:
  struct Spot {
    Fact there = never;
    Fact not_there = never;
  };
  struct Entry {
    Item facts;
    std::map<ItemLocation, Spot> spots = {};
  };

  Entry& entry(ItemId item);
  Spot& spot(ItemId item, ItemLocation location);
  bool spills(ItemId holder) const { return book_.names[game_.index().name_of(holder)].spills; }
  Fact is_open(ItemId holder) const;
  void add_consequences(ItemId item, ItemLocation location, Fact is_there);
  void add_light(ItemId light, ItemLocation location, Fact carried_light);

  const State& game_;
  const Definition& world_ = game_.definition();
  const Rulebook& book_;
  Fact in_rooms_ = add_facts(world_.rooms.size());
  Fact entered_rooms_ = add_facts(world_.rooms.size());
  Fact lit_rooms_ = add_facts(world_.rooms.size());
  bool can_spill_ =
      std::ranges::any_of(book_.holders, [&](ItemId holder) { return spills(holder); });
  Fact any_spill_ = add_facts();
  // By their ids. They are on the heap, since few may be asked for.
  std::vector<std::unique_ptr<Entry>> items_{world_.items.size()};
  std::vector<std::unique_ptr<NumberFacts>> variables_{world_.variables.size()};
  std::map<ItemId, NumberFacts> stages_;
  std::vector<std::optional<Fact>> held_names_ = decltype(held_names_)(world_.namesakes.size());
  /// The ids of those that have been asked for.
  std::vector<ItemId> items_made_;
  std::vector<VariableId> variables_made_;
  /// That a holder shows its contents.
  std::map<ItemId, Fact> open_holders_;
  /// By fact: one more than the index of its task, or 0.
  std::vector<std::uint32_t> task_numbers_;
  std::vector<Task> tasks_;
  /// Those of tasks that are no one rule's.
  std::deque<ResolvedAction> moves_;
  std::size_t lasting_clauses_ = 0;
};

}  // namespace dungeon::adventure::analysis
