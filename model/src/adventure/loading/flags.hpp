#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/definition.hpp"
#include "adventure/loading/name_index.hpp"
#include "adventure/loading/value.hpp"

namespace dungeon::adventure::loading {

/// A world's variables that are not declared: each comes to be when it is first named.
class Flags {
 public:
  enum class Use { test, set, clear };

  explicit Flags(Definition& world) : world_{world} {}

  /// The flag that a value names, whatever its case or spacing.
  std::optional<VariableId> read(const Value& name, Use use);
  /// Whether the player has been in a room.
  VariableId visited(RoomId room);
  /// One that belongs to a case or a cycle, however often that is read.
  VariableId own(const Value& owner, Variable::Kind kind);
  /// Warns of each flag that is tested but never set, and has rooms note their visits.
  void finish(Suggester& suggester);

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
  std::map<RoomId, VariableId> visits_;
  std::map<Document::NodeId, VariableId> cases_;
};

}  // namespace dungeon::adventure::loading
