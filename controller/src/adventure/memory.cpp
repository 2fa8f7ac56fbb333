// What a parser remembers, as lines of text. Each has a word for its kind and then its value:
//
//   it ITEM NAME, them ITEM NAME   what a pronoun stands for; ITEM is its place in the world, or
//   "-" again LINE, asked LINE         the last command, and the same if it has left a question
//   open
//
// A kind is never given another meaning, so what one release stored, a later one can read.
#include <algorithm>

#include "adventure/parser.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {

std::string Parser::memory() const {
  std::string lines;
  for (const auto* mentions : {&pronouns_.recent, &pronouns_.them}) {
    for (const auto& [name, item] : *mentions) {
      lines += (mentions == &pronouns_.them ? "them " : "it ") +
               (item ? std::to_string(*item) : "-") + ' ' + as_one_line(name) + '\n';
    }
  }
  if (const auto* line = last_ ? std::get_if<std::string>(&*last_) : nullptr) {
    lines += (is_asking() ? "asked " : "again ") + as_one_line(*line) + '\n';
  }
  return lines;
}

void Parser::recall(std::string_view memory) {
  pronouns_ = {};
  last_.reset();
  question_.reset();
  steps_.clear();
  while (!memory.empty()) {
    std::string_view line = memory.substr(0, memory.find('\n'));
    memory.remove_prefix(std::min(line.size() + 1, memory.size()));
    if (const std::string_view kind = pop_word(line); kind == "it" || kind == "them") {
      const auto item = text::number_in<ItemId>(pop_word(line));
      (kind == "it" ? pronouns_.recent : pronouns_.them)
          .push_back(
              {std::string{line}, item < game_.definition().items.size() ? item : std::nullopt});
    } else if (kind == "again" || kind == "asked") {
      last_ = std::string{line};
      Command command = reader().read(line);
      if (kind == "asked" && command.is<WhichQuestion, WhatQuestion>()) {
        carry_out(std::move(command));
      }
    }
  }
}

}  // namespace dungeon::adventure
