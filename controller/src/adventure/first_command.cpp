#include "adventure/first_command.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "adventure/actions/direct_actions.hpp"
#include "adventure/syntax/breaks.hpp"

namespace dungeon::adventure {
namespace {

/// Whether any words at all could go on its end. A code that is right is known word for word.
bool is_open_ended(const State& game, const Command& command) {
  const Action* action = command.action();
  const bool is_right_code = action != nullptr &&
                             std::holds_alternative<action::EnterCode>(*action) &&
                             is_answered(game, *action);
  return command.ends_in_free_words && !is_right_code;
}

/// Whether every word of a command is accounted for, so that no break in it can be one.
bool holds_together(const State& game, const Command& command) {
  if (command.is<NotUnderstood>() || is_open_ended(game, command)) {
    return false;
  }
  // A phrase may name things that are no items.
  const bool acts_anyway = command.fit == Fit::none && command.action() != nullptr &&
                           is_answered(game, *command.action());
  return command.fit <= Fit::part || acts_anyway;
}

bool is_whole_command(const Command& command) {
  return !command.is<NotUnderstood>() && !command.is<WhatQuestion>();
}

}  // namespace

FirstCommand first_command(const LineReader& reader, const Pronouns& pronouns,
                           std::string_view line) {
  const std::vector<Break> breaks = breaks_in(line);
  FirstCommand whole{reader.read(line, pronouns), line};
  // A name's words may come in any order, so "open door. door" would pass for one command.
  const auto parts_two_commands = [&](const Break& one) {
    return one.strong && holds_together(reader.game(), reader.read(one.before, pronouns)) &&
           is_whole_command(reader.read(one.after, pronouns));
  };
  if (breaks.empty() ||
      (holds_together(reader.game(), whole.command) &&
       (whole.command.fit != Fit::words || std::ranges::none_of(breaks, parts_two_commands)))) {
    return whole;
  }
  std::vector<FirstCommand> starts;
  starts.reserve(breaks.size());
  for (const Break& one : breaks) {
    starts.push_back({reader.read(one.before, pronouns), one.before, one.after});
  }
  // The commas of a list hold together too, but only the words after one show where it ends.
  std::size_t first = breaks.size() - 1;
  while (first > 0 && !holds_together(reader.game(), starts[first].command)) {
    --first;
  }
  for (std::size_t i = first; i < breaks.size(); ++i) {
    const Command& command = starts[i].command;
    const auto is_followed_by_command = [&] {
      const std::vector<Break> later = breaks_in(breaks[i].after);
      return is_whole_command(
          reader.read(later.empty() ? breaks[i].after : later.front().before, pronouns));
    };
    if (breaks[i].strong ? !is_open_ended(reader.game(), command) || is_followed_by_command()
                         : is_whole_command(command) && !is_open_ended(reader.game(), command) &&
                               is_followed_by_command()) {
      // Nonsense is quoted in full.
      return command.is<NotUnderstood>() ? FirstCommand{command, line} : std::move(starts[i]);
    }
  }
  return whole;
}

}  // namespace dungeon::adventure
