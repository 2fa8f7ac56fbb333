#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "adventure/loading/draft.hpp"
#include "adventure/loading/fields.hpp"
#include "adventure/loading/flags.hpp"

namespace dungeon::adventure::loading {

/// Reads the cases of actions: their conditions and effects.
class CaseReader {
 public:
  CaseReader(Draft& draft, Flags& flags) : draft_{draft}, flags_{flags} {}

  Case read(const Value& object);

 private:
  std::optional<Condition> read_condition(const Value& entry);
  std::optional<Condition> read_stage_condition(const Fields& fields);
  std::optional<Effect> read_effect(const Value& entry);
  /// The one known field that makes an object a condition or an effect; `what` says which.
  std::optional<std::string_view> kind_of(const Value& entry, const Fields& fields,
                                          std::span<const FieldName> known, std::string_view what);

  Draft& draft_;
  Flags& flags_;
};

}  // namespace dungeon::adventure::loading
