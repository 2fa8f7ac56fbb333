#include "maze/command_table.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

void require_one_word(std::string_view word) {
  const std::string folded = text::fold(word);
  if (folded.empty() || folded.find(' ') != std::string::npos) {
    throw std::invalid_argument{"a command starts with one word, not " + text::in_quotes(word)};
  }
}

const Command* started_by(std::string_view word, const std::vector<Command>& commands) {
  for (const Command& command : commands) {
    for (const std::string& folded : command.words) {
      if (text::lowers_to(word, folded)) {
        return &command;
      }
    }
  }
  return nullptr;
}

}  // namespace

void CommandTable::add(Command command) {
  std::ranges::for_each(command.words, require_one_word);
  for (std::string& word : command.words) {
    word = release(word);
  }
  commands_.push_back(std::move(command));
}

void CommandTable::add_synonym(std::string_view synonym, std::string_view word) {
  require_one_word(synonym);
  const Command* command = find(word);
  if (command == nullptr) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
  const auto place = static_cast<std::size_t>(command - commands_.data());
  commands_[place].words.push_back(release(synonym));
}

const Command* CommandTable::find(std::string_view word) const {
  // Nearly every word is ASCII, which needs no copy to be matched.
  const Command* command = started_by(word, commands_);
  return command != nullptr ? command : started_by(text::fold(word), commands_);
}

std::string CommandTable::release(std::string_view word) {
  std::string folded = text::fold(word);
  for (Command& command : commands_) {
    std::erase(command.words, folded);
  }
  return folded;
}

}  // namespace dungeon::maze
