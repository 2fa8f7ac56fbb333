#include "adventure/replies.hpp"

#include <utility>

#include <fmt/format.h>

#include "adventure/articles.hpp"
#include "adventure/grammar.hpp"
#include "text/printable.hpp"

namespace dungeon::adventure::reply {
namespace {

std::string table(std::span<const HelpEntry> entries, std::string_view details_format) {
  std::string lines;
  for (const auto& [line, details] : entries) {
    const std::string more =
        details.empty() ? "" : fmt::format(fmt::runtime(details_format), join(details));
    lines += as_line(fmt::format("  {:<19} {}{}", line.usage, line.summary, more));
  }
  return lines;
}

std::string wrapped(std::span<const std::string> words) {
  constexpr std::size_t width = 78;
  std::string lines;
  std::string line;
  for (const std::string& word : words) {
    if (line.size() + word.size() + 2 > width) {
      lines += ' ' + std::exchange(line, "") + '\n';
    }
    line += ' ' + word + (&word == &words.back() ? "" : ",");
  }
  return lines + ' ' + line + '\n';
}

}  // namespace

std::string echo(std::string_view line) {
  return std::string{prompt} + text::printable(line) + '\n';
}

std::string did_you_mean(std::string_view line) {
  return fill("Did you mean '{text}'?", {.text = line});
}

std::string nothing_to(std::string_view verb) {
  return fill("There is nothing to {text}.",
              {.text = verb == "take off" ? verb : verb.substr(0, verb.find(' '))});
}

std::string rest_not_understood(std::string_view verb) {
  return fill("I don't understand the words after '{text}'.", {.text = verb});
}

std::string asks_for_thing(std::string_view start, bool wants_person) {
  std::string question = std::string{start} + (wants_person ? " whom?" : " what?");
  if (question.front() >= 'a' && question.front() <= 'z') {
    question.front() = static_cast<char>(question.front() - 'a' + 'A');
  }
  return as_line(question);
}

std::string asks_for_second(std::string_view verb, std::string_view thing,
                            std::string_view preposition) {
  const bool wants_person = verb == "give" || verb == "show";
  return fill(
      wants_person ? "Whom do you want to {name} {text}?" : "What do you want to {name} {text}?",
      {.name = verb, .text = std::string{thing} + ' ' + std::string{preposition}});
}

std::string nothing_in(std::string_view thing) {
  return fill("There is nothing in {text}.", {.text = thing});
}

std::string which_one(std::span<const std::string> names) {
  return fill("Which do you mean: {text}?", {.text = join(names, {", ", " or ", ", or "})});
}

std::string exit_in_detail(std::string_view name, bool open, std::string_view locked_text) {
  return fill(open ? "The way {name} is open." : "The way {name} is locked. {text}",
              {.name = name, .text = locked_text});
}

std::string unclear_pronoun(std::string_view typed) {
  return fill("It is not clear what '{text}' stands for. Please use a name.", {.text = typed});
}

std::string not_in_sight(std::string_view typed) {
  return fill("There {is} no {text} here.",
              {.text = without_article(typed), .form = {.plural = seems_plural(typed)}});
}

std::string unlock_with_what(std::string_view exit) {
  return fill("With what? Try 'use ITEM with {name}'.", {.name = exit});
}

std::string nothing_comes_of(std::string_view item, std::string_view target) {
  return fill("Nothing comes of using {the} with the {text}.",
              {.item = item, .text = without_article(target)});
}

std::string help_here(std::span<const HelpEntry> entries, bool world_has_phrases) {
  return "Here and now you can:\n" + table(entries, ": {}") +
         (world_has_phrases ? "This world also knows verbs of its own. Try what seems natural.\n"
                            : "");
}

std::string help_in_full(std::span<const HelpEntry> entries,
                         std::span<const std::string> other_verbs) {
  return "Every command, with the words that start it:\n" + table(entries, " ({})") +
         "An exit's name alone also moves you, and so do n, s, e, w, ne, nw, se, sw, u and d.\n"
         "These are understood too, though a world may have no use for them:\n" +
         wrapped(other_verbs) +
         "You can write 'take all but the rope', 'drop it', 'open the door, then go north', or "
         "'keeper, hello'.\n";
}

}  // namespace dungeon::adventure::reply
