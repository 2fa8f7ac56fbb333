#include "adventure/loading/flags.hpp"

#include <fmt/format.h>

#include "adventure/loading/partial_world.hpp"
#include "adventure/loading/read_name.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {

std::optional<VariableId> Flags::read(const Value& name, Use use) {
  const auto written = require_name(name, "a flag");
  if (!written) {
    return std::nullopt;
  }
  const auto [entry, is_new] = by_folded_name_.try_emplace(text::fold(*written), flags_.size());
  if (is_new) {
    flags_.push_back({world_.add_variable({}), *written, std::nullopt});
    world_.named_variables.emplace_back(*written, flags_.back().variable);
  }
  Flag& flag = flags_[entry->second];
  if (use == Use::set) {
    flag.is_ever_set = true;
  } else if (use == Use::test && !flag.first_test) {
    flag.first_test = name;
  }
  return flag.variable;
}

VariableId Flags::visited(RoomId room) {
  const auto [entry, is_new] = visits_.try_emplace(room);
  if (is_new) {
    entry->second = world_.add_variable({.initial = room == world_.start ? 1 : 0});
  }
  return entry->second;
}

VariableId Flags::own(const Value& owner, Variable::Kind kind) {
  const auto [entry, is_new] = cases_.try_emplace(owner.node());
  if (is_new) {
    entry->second = world_.add_variable({kind});
  }
  return entry->second;
}

void Flags::finish(Suggester& suggester) {
  for (const auto& [room, variable] : visits_) {
    world_.rooms[room].on_enter.push_back(
        add_built_in(world_, {}, {{{}, {effect::Set{variable}}}}, world_.rooms[room].place));
  }
  std::vector<std::string_view> ever_set;
  for (const Flag& flag : flags_) {
    if (flag.is_ever_set) {
      ever_set.push_back(flag.name);
    }
  }
  for (const Flag& flag : flags_) {
    if (flag.first_test && !flag.is_ever_set) {
      flag.first_test->warn(fmt::format("the flag {} is tested but never set{}", cite(flag.name),
                                        suggester.suggest(flag.name, ever_set)));
    }
  }
}

}  // namespace dungeon::adventure::loading
