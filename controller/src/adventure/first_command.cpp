#include "adventure/first_command.hpp"

#include <utility>
#include <vector>

#include "adventure/parsing/breaks.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// Whether any words at all could go on its end.
bool is_open_ended(const BoundLine& line) {
  return !line.literal && !line.readings.empty() && !line.readings.front().sentence.words.empty();
}

/// Whether every word of a command is accounted for, so that no break in it can be one.
bool holds_together(const State& game, const BoundLine& line) {
  if (line.literal || line.readings.empty()) {
    return line.literal && line.literal->fit == Fit::exact;
  }
  const Reading& reading = line.readings.front();
  const Sentence& sentence = reading.sentence;
  if (!is_open_ended(line) && !sentence.has_unknown_verb && reading.fit() <= Fit::modifier) {
    return true;
  }
  return awaits_code(game) &&
         right_code(game, is_open_ended(line) ? sentence.words : sentence.thing);
}

}  // namespace

FirstCommand first_command(const LineReader& reader, const Surroundings& here,
                           const Pronouns& pronouns, std::string_view line) {
  const auto bind = [&](std::string_view part) { return reader.bind(part, here, pronouns); };
  const std::vector<Break> breaks = breaks_in(line);
  BoundLine whole = bind(line);
  if (breaks.empty() || holds_together(here.game(), whole)) {
    return {reader.decide(std::move(whole), here), line};
  }
  // The command is at least as long as the longest start that holds together.
  std::vector<BoundLine> starts(breaks.size());
  std::size_t end = breaks.size();
  do {
    --end;
    starts[end] = bind(breaks[end].before);
  } while (end > 0 && !holds_together(here.game(), starts[end]));
  // The commas of a list look the same as those between commands, so what follows must tell.
  for (; end < breaks.size(); ++end) {
    const auto is_followed_by_command = [&] {
      const std::vector<Break> later = breaks_in(breaks[end].after);
      return reader.is_whole_command(
          bind(later.empty() ? breaks[end].after : later.front().before));
    };
    const bool is_open = is_open_ended(starts[end]);
    if (breaks[end].strong
            ? !is_open || is_followed_by_command()
            : !is_open && reader.is_whole_command(starts[end]) && is_followed_by_command()) {
      Command command = reader.decide(std::move(starts[end]), here);
      // Nonsense is quoted in full.
      return command.as<NotUnderstood>() != nullptr
                 ? FirstCommand{std::move(command), line}
                 : FirstCommand{std::move(command), breaks[end].before, breaks[end].after};
    }
  }
  return {reader.decide(std::move(whole), here), line};
}

}  // namespace dungeon::adventure
