#include "adventure/loading/counters.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "adventure/loading/field_names.hpp"
#include "adventure/loading/read_name.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {
namespace {

std::int32_t required_number(const Value& value, std::int32_t least, std::string_view what) {
  if (value.is_null()) {
    value.fail(fmt::format("this is missing; give {}", what));
  }
  return value.integer(least, largest_number).value_or(largest_number);
}

}  // namespace

Counters::Counters(Definition& world, Suggester& suggester) : world_{world}, suggester_{suggester} {
  names_.add("score");
}

void Counters::declare_counters(const Value& list) {
  list.for_one_or_each([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, counter_fields};
    const std::int32_t least = fields["min"].integer(-largest_number, largest_number).value_or(0);
    const std::int32_t most = required_number(fields["max"], least, "the most that it can count");
    const std::int32_t start =
        fields["start"].integer(least, most).value_or(std::clamp(0, least, most));
    declare(fields["name"], {Variable::Kind::counter, 0, start, least, most});
  });
}

void Counters::declare_timers(const Value& list) {
  list.for_one_or_each([&](const Value& entry) {
    if (!entry.expect_object()) {
      return;
    }
    const Fields fields{entry, timer_fields};
    const std::int32_t turns = required_number(fields["turns"], 1, "the turns that it runs for");
    const std::int32_t start = fields["running"].boolean() == true ? turns : -1;
    if (const auto timer = declare(fields["name"], {Variable::Kind::timer, 0, start, -1, turns})) {
      world_.timers.push_back(*timer);
      world_.timer_sources.push_back({fields["name"].text_or_empty(), entry.place()});
      timers_.push_back({*timer, fields["onEnd"]});
    }
  });
}

std::optional<VariableId> Counters::declare(const Value& name, Variable variable) {
  const auto written =
      require_name(name, variable.kind == Variable::Kind::timer ? "the timer" : "the counter");
  if (!written) {
    return std::nullopt;
  }
  if (names_.find(*written)) {
    name.fail(cite(*written) + " is already the name of a counter, a timer or the score");
    return std::nullopt;
  }
  names_.add(*written);
  world_.named_variables.emplace_back(*written, world_.add_variable(variable));
  return variables_.emplace_back(world_.named_variables.back().second);
}

std::optional<VariableId> Counters::find(std::string_view name) {
  const auto id = names_.find(name);
  return id ? std::optional{*id == 0 ? score() : variables_[*id]} : std::nullopt;
}

std::optional<VariableId> Counters::require_counter_or_score(const Value& reference) {
  return require(reference, false);
}

std::optional<VariableId> Counters::require_timer(const Value& reference) {
  return require(reference, true);
}

std::optional<VariableId> Counters::require(const Value& reference, bool timer) {
  const std::string_view kind = timer ? "timer" : "counter";
  const auto name = require_name(reference, fmt::format("a {}", kind));
  const auto variable = name ? find(*name) : std::nullopt;
  if (name && !variable) {
    reference.fail(fmt::format("there is no {0} {1} in '{0}s'{2}", kind, cite(*name),
                               suggester_.suggest_if_close(*name, names_.names())));
  } else if (variable && (world_.variables[*variable].kind == Variable::Kind::timer) != timer) {
    reference.fail(
        fmt::format("{} is a {}, not a {}", cite(*name), timer ? "counter" : "timer", kind));
    return std::nullopt;
  }
  return variable;
}

std::optional<effect::Award> Counters::award(const Value& points, const Value& given_for) {
  const auto amount = points.integer(1, largest_number);
  const auto reason = given_for.text();
  if (!amount) {
    return std::nullopt;
  }
  using Key = decltype(awards_)::key_type;
  const auto [entry, is_new] =
      awards_.try_emplace(reason ? Key{text::fold(*reason)} : Key{points.node()});
  effect::Award& award = entry->second;
  if (is_new) {
    award = {world_.add_variable({Variable::Kind::points_given}), *amount};
    world_.awards.push_back({award.given, *amount, points.place()});
    const VariableId total = score();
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

VariableId Counters::score() {
  if (!world_.score) {
    world_.score = world_.add_variable({.kind = Variable::Kind::score, .most = 0});
  }
  return *world_.score;
}

}  // namespace dungeon::adventure::loading
