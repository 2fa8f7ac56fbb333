#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/loading/draft.hpp"

namespace dungeon::adventure::loading {

/// A world's flags. They are not declared: each comes to be when it is first named.
class Flags {
 public:
  enum class Use { test, set, clear };

  explicit Flags(Definition& world) : world_{world} {}

  /// The flag that a value names, whatever its case or spacing.
  std::optional<VariableId> read(const Value& name, Use use);
  /// Warns of each flag that is tested but never set.
  void finish(Suggester& suggester) const;

 private:
  struct Flag {
    VariableId variable;
    std::string_view name;
    std::optional<Value> first_test;
    bool is_ever_set = false;
  };

  Definition& world_;
  std::vector<Flag> flags_;
  std::map<std::string, std::size_t> by_folded_name_;
};

}  // namespace dungeon::adventure::loading
