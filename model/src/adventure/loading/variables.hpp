#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "adventure/definition.hpp"
#include "adventure/loading/fields.hpp"

namespace dungeon::adventure::loading {

/// No number in a world is further from 0, so that no sum of two can overflow.
inline constexpr std::int32_t largest_number = 1'000'000;

/// A world's variables, but for those of its exits and items. Counters and timers are declared, and
/// each of the rest comes to be when it is first needed.
class Variables {
 public:
  enum class FlagUse { test, set, clear };

  Variables(Definition& world, Suggester& suggester) : world_{world}, suggester_{suggester} {
    number_names_.add("score");
  }

  void declare_counter(const Fields& fields);
  /// Returns whether it was added to the world's timers.
  bool declare_timer(const Fields& fields);
  /// A counter, a timer or the score.
  std::optional<VariableId> find_number(std::string_view name);
  std::span<const std::string_view> number_names() const { return number_names_.names(); }
  /// A timer, or else a counter or the score. It is an error if there is none.
  std::optional<VariableId> require_number(const Value& reference, bool timer);
  /// All that give points for the same thing share one award, as do all readings of one effect.
  effect::Award award(const Value& points, const Value& given_for);

  /// The flag that a value names, whatever its case or spacing.
  VariableId flag(const Value& name, FlagUse use);
  void warn_of_flags_never_set() const;
  /// Whether the player has been in a room.
  VariableId visited(RoomId room);
  const std::map<RoomId, VariableId>& visits() const { return visits_; }
  /// One that belongs to a case or a cycle, however often that is read.
  VariableId own(const Value& owner, Variable::Kind kind) {
    return only(owned_[owner.node()], kind);
  }
  /// The one that a world has in this place, such as its `score`. The caller raises its `most`.
  VariableId only(std::optional<VariableId>& place, Variable::Kind kind);

 private:
  struct Flag {
    VariableId variable = 0;
    std::string_view name;
    std::optional<Value> first_test;
    bool is_ever_set = false;
  };

  bool declare(const Value& name, Variable variable);

  Definition& world_;
  Suggester& suggester_;
  /// The score is first. The rest are in the order of the world's `named_variables`.
  NameIndex number_names_;
  std::map<std::variant<std::string, Document::NodeId>, effect::Award> awards_;
  /// By folded name.
  std::map<std::string, Flag> flags_;
  std::map<RoomId, VariableId> visits_;
  std::map<Document::NodeId, std::optional<VariableId>> owned_;
};

}  // namespace dungeon::adventure::loading
