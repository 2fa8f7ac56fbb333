#include "adventure/line_reader.hpp"

#include <algorithm>
#include <utility>

#include "adventure/binding/names.hpp"
#include "adventure/choosing/chooser.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/parsing/directions.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

/// The only reading of a line that is an exit's name or a point of the compass.
std::optional<Reading> as_way(const Surroundings& here, const std::string& line) {
  const State& game = here.game();
  const bool is_way =
      compass_point(line) || exit_named(game, line) ||
      (line.find_first_of(".\"") != std::string::npos || line.find("the ") != std::string::npos
           ? exit_named(game, phrase_key(line))
           : std::nullopt);
  if (!is_way) {
    return std::nullopt;
  }
  return Reading{{.meaning = VerbId::go, .thing = line}, by_name(here, line, Role::way)};
}

}  // namespace

LineReader::LineReader(const Engine& game) : game_{game}, phrases_{game} {
  for (const Synonym& synonym : game.definition().synonyms) {
    synonyms_.define(synonym.words, synonym.meaning);
  }
}

BoundLine LineReader::bind(std::string_view line, const Surroundings& here,
                           const Pronouns& pronouns) const {
  line = text::trim(line);
  if (text::lowers_to(line, "quit") || text::lowers_to(line, "exit")) {
    return {.readings = {{{OtherVerb::quit}}}};
  }
  BoundLine bound{.lines = with_synonyms(line)};
  // What was typed comes last of the lines, and counts first here.
  for (auto it = bound.lines.rbegin(); it != bound.lines.rend() && !bound.literal; ++it) {
    if (std::optional<Decision> phrase = answered_phrase(game_, *it)) {
      bound.literal = {*std::move(phrase), Fit::exact,
                       nouns_in(game_, readings_of(parse_as_written(*it), here, pronouns))};
    }
  }
  for (auto it = bound.lines.rbegin(); it != bound.lines.rend() && !bound.literal; ++it) {
    if (std::optional<Reading> way = as_way(here, *it)) {
      bound.readings.push_back(*std::move(way));
      return bound;
    }
  }
  if (!bound.literal) {
    bound.literal = added_command(bound.lines);
  }
  if (bound.literal) {
    return bound;
  }
  const std::size_t as_typed = bound.lines.size();
  ParsedLine parsed = parse(std::move(bound.lines));
  bound.lines = std::move(parsed.lines);
  // "please undo" takes a turn back, but "please save me" writes no file.
  for (const std::string& plainer : std::span{bound.lines}.subspan(as_typed)) {
    if (const auto found = commands_.find(plainer);
        found && found->rest.empty() && !bound.literal) {
      bound.literal = added_command({&plainer, 1});
    }
  }
  bound.readings = readings_of(std::move(parsed.sentences), here, pronouns);
  return bound;
}

Command LineReader::decide(BoundLine line, const Surroundings& here) const {
  return line.literal ? *std::move(line.literal)
                      : choose(line.readings, line.lines, here, phrases_);
}

Command LineReader::read(std::string_view line, const Pronouns& pronouns) const {
  const Surroundings here{game_};
  return decide(bind(line, here, pronouns), here);
}

Command LineReader::read(const Reading& reading) const {
  const Reading now = brought_up_to_date(reading, game_);
  return choose({&now, 1}, {}, Surroundings{game_}, phrases_);
}

bool LineReader::is_whole_command(const BoundLine& line) const {
  if (line.literal || line.readings.empty()) {
    return line.literal.has_value();
  }
  const auto& [sentence, thing, other, fetched] = line.readings.front();
  return sentence.missing == Slot::none &&
         (!sentence.has_unknown_verb || (thing.is_in_sight() && phrases_.has_verb(sentence.verb)));
}

// A synonym such as "put" for "use" must not hide "put the coin in the box", so the line as it was
// typed stays among them, as the last.
std::vector<std::string> LineReader::with_synonyms(std::string_view typed) const {
  std::vector<std::string> lines;
  const auto synonym = synonyms_.find(typed);
  const std::string line = synonym ? joined(synonym->value, synonym->rest) : std::string{typed};
  if (const auto found = commands_.find_synonym(line)) {
    lines.push_back(joined(found->words, found->rest));
  }
  if (synonym) {
    lines.push_back(line);
  }
  // One of two words may go round the name: "turn the torch on".
  std::string_view middle = typed;
  const std::string_view first = pop_word(middle);
  if (const std::string_view last = last_word(middle); last != middle) {
    const std::string pair = joined(first, last);
    if (const auto found = synonyms_.find(pair); found && found->rest.empty()) {
      lines.push_back(
          joined(found->value, text::trim(middle.substr(0, middle.size() - last.size()))));
    }
  }
  lines.emplace_back(typed);
  return lines;
}

std::optional<Command> LineReader::added_command(std::span<const std::string> lines) const {
  const auto found = commands_.find(lines.front());
  if (!found || !found->command.read) {
    return std::nullopt;
  }
  Command command = found->command.read(game_, found->rest);
  if (found->rest.empty()) {
    return command;
  }
  for (const std::string& phrase : lines) {
    // A world's "save princess" must not write a file when it comes too early.
    if (command.as<Answer>() == nullptr && !game_.index().uses_of(phrase).empty()) {
      return Command{adventure::decide(game_, {.verb = VerbId::phrase, .words = phrase})};
    }
  }
  // A file's name, or what a program's own command is given, may hold anything.
  const auto* request = command.as<SessionCommand>();
  const bool takes_words = command.as<AddedCommand>() != nullptr ||
                           (request != nullptr && request->request == Request::save);
  command.fit = takes_words ? Fit::exact : Fit::described;
  return command;
}

}  // namespace dungeon::adventure
