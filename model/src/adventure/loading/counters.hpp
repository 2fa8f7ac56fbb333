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
#include "adventure/loading/name_index.hpp"

namespace dungeon::adventure::loading {

/// No number in a world is further from 0, so that no sum of two can overflow.
inline constexpr std::int32_t largest_number = 1'000'000;

/// A world's named numbers: its counters, its timers and its score.
class Counters {
 public:
  struct Timer {
    VariableId variable;
    Value on_end;
  };

  Counters(Definition& world, Suggester& suggester);

  void declare_counters(const Value& list);
  void declare_timers(const Value& list);
  const std::vector<Timer>& timers() const { return timers_; }

  /// One of any of the three kinds.
  std::optional<VariableId> find(std::string_view name);
  std::span<const std::string_view> names() const { return names_.names(); }
  // Each of these resolves a reference that must hold, or else reports an error.
  std::optional<VariableId> require_counter_or_score(const Value& reference);
  std::optional<VariableId> require_timer(const Value& reference);

  /// All that give points for the same thing share one award, as do all readings of one effect.
  std::optional<effect::Award> award(const Value& points, const Value& given_for);

 private:
  std::optional<VariableId> declare(const Value& name, Variable variable);
  std::optional<VariableId> require(const Value& reference, bool timer);
  VariableId score();

  Definition& world_;
  Suggester& suggester_;
  NameIndex names_;
  /// By the ids of the names. The score is first, and is made when it is first needed.
  std::vector<VariableId> variables_{0};
  std::vector<Timer> timers_;
  std::map<std::variant<std::string, Document::NodeId>, effect::Award> awards_;
};

}  // namespace dungeon::adventure::loading
