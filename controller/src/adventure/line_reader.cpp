#include "adventure/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

/// Whether any words at all could go on its end.
bool is_open_ended(const BoundLine& line) {
  return !line.literal && !line.readings.empty() && !line.readings.front().words.empty();
}

/// Whether every word of a command is accounted for, so that no break in it can be one.
bool holds_together(const State& game, const BoundLine& line) {
  if (line.literal || line.readings.empty()) {
    return line.literal && line.literal->fit == Fit::exact;
  }
  const Reading& reading = line.readings.front();
  return (reading.words.empty() && !reading.has_unknown_verb && reading.fit() <= Fit::modifier) ||
         (awaits_code(game) &&
          right_code(game, reading.words.empty() ? reading.thing_typed : reading.words));
}

}  // namespace

Dictionary::Dictionary(const State& state, CommandTable table)
    : game{state}, commands{std::move(table)} {
  for (const Synonym& synonym : game.definition().synonyms) {
    synonyms[text::fold(synonym.words)] = synonym.meaning;
  }
  for (const auto& [letters, point] : compass_points) {
    compass_words.insert({{letters, point}, {point, point}});
  }
  for (const ExitDefinition& exit : game.definition().exits) {
    if (const std::string name = code_key(exit.name); compass_point(name) != name) {
      compass_words.erase(name);
    }
  }
  std::erase_if(compass_words, [&](const auto& it) {
    return game.index().may_have_stand_in(VerbId::go) || !game.index().uses_of(it.first).empty() ||
           synonyms.contains(it.first) || commands.synonyms.contains(it.first);
  });
}

BoundLine LineReader::bind(std::string_view line) const {
  line = text::trim(line);
  BoundLine bound;
  if (text::lowers_to(line, "quit") || text::lowers_to(line, "exit")) {
    bound.readings.push_back({{OtherVerb::quit}});
    return bound;
  }
  std::vector<std::string>& lines = bound.lines = with_synonyms(line);
  // What was typed comes last of the lines, and counts first here.
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (Found phrase = answered_phrase(game_, lines[i])) {
      bound.literal = {*std::move(phrase), Fit::exact,
                       named_in(game_, readings_of(parse_as_written(lines[i]), here_, pronouns_))};
      return bound;
    }
  }
  // A line that is an exit's name or a point of the compass has no other reading.
  const auto way = std::ranges::find_if(lines.rbegin(), lines.rend(), [&](const std::string& it) {
    return compass_point(it) || exit_named(game_, it) || exit_named(game_, phrase_key(it));
  });
  if (way != lines.rend()) {
    bound.readings.push_back({{VerbId::go, "", *way}, by_name(here_, *way, Role::way)});
    return bound;
  }
  bound.literal = added_command(lines);
  if (!bound.literal) {
    const std::size_t as_typed = lines.size();
    bound.readings = readings_of(parse(lines), here_, pronouns_);
    // "please undo" takes a turn back, but "please save me" writes no file.
    for (std::size_t i = as_typed; i < lines.size() && !bound.literal; ++i) {
      std::optional<Command> call = added_command({&lines[i], 1});
      bound.literal =
          call && call->is<Call>() && call->as<Call>()->rest.empty() ? call : std::nullopt;
    }
    if (Found reply = bound.literal ? std::nullopt : reply_meant(bound)) {
      bound.literal = {*std::move(reply)};
    }
  }
  return bound;
}

Command LineReader::decide(BoundLine&& line) const {
  return line.literal ? *std::move(line.literal)
                      : choose(line.readings, line.lines, here_, words_.phrases);
}

Command LineReader::read(Reading reading) const {
  for (Noun* noun : {&reading.thing, &reading.other}) {
    const auto is_gone = [&](const Referent& it) {
      return it.item ? !is_at_hand(game_, *it.item) : !is_exit_in_sight(game_, *it.exit);
    };
    noun->fit = std::erase_if(noun->choices, is_gone) > 0 && noun->choices.empty() ? Fit::absent
                                                                                   : noun->fit;
  }
  return choose({&reading, 1}, {}, here_, words_.phrases);
}

Command LineReader::read_first(std::string_view line, Break& cut) const {
  cut = {line, ""};
  BoundLine whole = bind(line);
  const std::vector<Break> breaks = breaks_in(line);
  if (breaks.empty() || holds_together(game_, whole)) {
    return decide(std::move(whole));
  }
  // The command is at least as long as the longest start that holds together.
  std::vector<BoundLine> starts(breaks.size());
  std::size_t end = breaks.size();
  for (bool is_held_together = false; end > 0 && !is_held_together;) {
    --end;
    is_held_together = holds_together(game_, starts[end] = bind(breaks[end].before));
  }
  // The commas of a list look the same as those between commands, so what follows must tell.
  for (; end < breaks.size(); ++end) {
    const auto is_followed_by_command = [&] {
      const std::vector<Break> later = breaks_in(breaks[end].after);
      return is_whole_command(bind(later.empty() ? breaks[end].after : later.front().before));
    };
    const bool is_open = is_open_ended(starts[end]);
    if (breaks[end].is_strong
            ? !is_open || is_followed_by_command()
            : !is_open && is_whole_command(starts[end]) && is_followed_by_command()) {
      Command command = decide(std::move(starts[end]));
      // Nonsense is quoted in full.
      cut = command.is<NotUnderstood>() ? cut : breaks[end];
      return command;
    }
  }
  return decide(std::move(whole));
}

bool LineReader::is_whole_command(const BoundLine& line) const {
  if (line.literal || line.readings.empty()) {
    return line.literal.has_value();
  }
  const Reading& reading = line.readings.front();
  return reading.missing == Slot::none &&
         (!reading.has_unknown_verb ||
          (reading.thing.is_in_sight() &&
           Attempt{here_, words_.phrases}.phrases().first_words.contains(reading.verb)));
}

// A synonym such as "put" for "use" must not hide "put the coin in the box", so the line as it was
// typed stays among them, as the last.
std::vector<std::string> LineReader::with_synonyms(std::string_view typed) const {
  std::vector<std::string> lines;
  if (std::string_view rest = typed; const auto* meaning = pop_start(words_.synonyms, rest)) {
    lines.push_back(joined(*meaning, rest));
  }
  if (std::string_view rest = lines.empty() ? typed : lines[0];
      const auto* meaning = pop_start(words_.commands.synonyms, rest)) {
    lines.insert(lines.begin(), joined(*meaning, rest));
  }
  // One of two words may go round the name: "turn the torch on".
  if (const std::size_t space = typed.rfind(' '); space != typed.find(' ')) {
    std::string_view middle = typed.substr(0, space);
    const std::string pair = joined(pop_word(middle), last_word(typed));
    std::string_view rest = pair;
    if (const auto* meaning = pop_start(words_.synonyms, rest);
        meaning != nullptr && rest.empty()) {
      lines.push_back(joined(*meaning, middle));
    }
  }
  lines.emplace_back(typed);
  return lines;
}

std::optional<Command> LineReader::added_command(std::span<const std::string> lines) const {
  std::string_view rest = lines.front();
  const std::size_t* place = pop_start(words_.commands.starts, rest);
  const CommandTable::Entry* entry = place != nullptr ? &words_.commands.entries[*place] : nullptr;
  if (entry == nullptr || !entry->run) {
    return std::nullopt;
  }
  for (const std::string& phrase : lines) {
    // A world's "save princess" must not write a file when it comes too early.
    if (!rest.empty() && is_known_phrase(game_, phrase)) {
      return Command{adventure::decide(game_, {VerbId::phrase, {}, {}, phrase})};
    }
  }
  return Command{Call{entry, std::string{rest}},
                 rest.empty() || entry->takes_words ? Fit::exact : Fit::described};
}

}  // namespace dungeon::adventure
