#include "adventure/loading/variables.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "text/names.hpp"

namespace dungeon::adventure::loading {

void Variables::declare_counter(const Fields& fields) {
  const std::int32_t least = fields["min"].integer(-largest_number, largest_number).value_or(0);
  const std::int32_t most = fields["max"]
                                .required("the most that it can count")
                                .integer(least, largest_number)
                                .value_or(largest_number);
  const std::int32_t start =
      fields["start"].integer(least, most).value_or(std::clamp(0, least, most));
  declare(fields["name"], {Variable::Kind::counter, 0, start, least, most});
}

bool Variables::declare_timer(const Fields& fields) {
  const std::int32_t turns = fields["turns"]
                                 .required("the turns that it runs for")
                                 .integer(1, largest_number)
                                 .value_or(largest_number);
  const std::int32_t start = fields["running"].is_true() ? turns : -1;
  if (!declare(fields["name"], {Variable::Kind::timer, 0, start, -1, turns})) {
    return false;
  }
  const auto& [name, timer] = world_.named_variables.back();
  world_.timers.push_back(timer);
  world_.timer_sources.push_back({name, fields.object().place()});
  return true;
}

bool Variables::declare(const Value& name, Variable variable) {
  const auto written =
      name.name_of(variable.kind == Variable::Kind::timer ? "the timer" : "the counter");
  if (written && number_names_.find(*written)) {
    name.fail(cite(*written) + " is already the name of a counter, a timer or the score");
  } else if (written) {
    number_names_.add(*written);
    world_.named_variables.emplace_back(*written, world_.add_variable(variable));
    return true;
  }
  return false;
}

std::optional<VariableId> Variables::find_number(std::string_view name) {
  const auto id = number_names_.find(name);
  if (!id) {
    return std::nullopt;
  }
  return *id == 0 ? only(world_.score, Variable::Kind::score)
                  : world_.named_variables[*id - 1].second;
}

std::optional<VariableId> Variables::require_number(const Value& reference, bool timer) {
  const std::string_view kind = timer ? "timer" : "counter";
  const auto name = reference.name_of(timer ? "a timer" : "a counter");
  const auto variable = name ? find_number(*name) : std::nullopt;
  if (name && !variable) {
    reference.fail(fmt::format("there is no {0} {1} in '{0}s'{2}", kind, cite(*name),
                               suggester_.suggest(*name, number_names(), Suggester::Reach::close)));
  } else if (variable && (world_.variables[*variable].kind == Variable::Kind::timer) != timer) {
    reference.fail(
        fmt::format("{} is a {}, not a {}", cite(*name), timer ? "counter" : "timer", kind));
    return std::nullopt;
  }
  return variable;
}

effect::Award Variables::award(const Value& points, const Value& given_for) {
  const auto amount = points.integer(1, largest_number);
  const auto reason = given_for.text();
  if (!amount) {
    return {};
  }
  using Key = decltype(awards_)::key_type;
  const auto [entry, is_new] =
      awards_.try_emplace(reason ? Key{text::fold(*reason)} : Key{points.node()});
  effect::Award& award = entry->second;
  if (is_new) {
    award = {world_.add_variable({Variable::Kind::points_given}), *amount};
    world_.awards.push_back({award.given, *amount, points.place()});
    const VariableId total = only(world_.score, Variable::Kind::score);
    std::int32_t& most = world_.variables[total].most;
    if (most + *amount > largest_number) {
      points.fail(fmt::format("the world's points are past the limit of {}", largest_number));
    }
    most = std::min(most + *amount, largest_number);
  } else if (award.points != *amount) {
    points.fail(fmt::format("the points for {} are {} elsewhere; they must be the same",
                            cite(reason.value_or("")), award.points));
  }
  return award;
}

VariableId Variables::flag(const Value& name, FlagUse use) {
  const auto written = name.name_of("a flag");
  if (!written) {
    return 0;
  }
  Flag& flag = flags_[text::fold(*written)];
  if (flag.name.empty()) {
    flag = {world_.add_variable({}), *written, std::nullopt};
    world_.named_variables.emplace_back(flag.name, flag.variable);
  }
  flag.is_ever_set = flag.is_ever_set || use == FlagUse::set;
  if (use == FlagUse::test && !flag.first_test) {
    flag.first_test = name;
  }
  return flag.variable;
}

void Variables::warn_of_flags_never_set() const {
  std::vector<std::string_view> ever_set;
  for (const auto& [folded, flag] : flags_) {
    if (flag.is_ever_set) {
      ever_set.push_back(flag.name);
    }
  }
  for (const auto& [folded, flag] : flags_) {
    if (flag.first_test && !flag.is_ever_set) {
      flag.first_test->warn(fmt::format("the flag {} is tested but never set{}", cite(flag.name),
                                        suggester_.suggest(flag.name, ever_set)));
    }
  }
}

VariableId Variables::visited(RoomId room) {
  const auto [entry, is_new] = visits_.try_emplace(room);
  if (is_new) {
    entry->second = world_.add_variable({.initial = room == world_.start ? 1 : 0});
  }
  return entry->second;
}

VariableId Variables::only(std::optional<VariableId>& place, Variable::Kind kind) {
  if (!place) {
    place = world_.add_variable({.kind = kind, .most = kind == Variable::Kind::case_taken ? 1 : 0});
  }
  return *place;
}

}  // namespace dungeon::adventure::loading
