#include "maze/command_table.hpp"

#include <algorithm>
#include <stdexcept>

#include "text/names.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

using Entry = CommandTable::Entry;

void require_one_word(std::string_view word) {
  const std::string folded = text::fold(word);
  if (folded.empty() || folded.find(' ') != std::string::npos) {
    throw std::invalid_argument{"a command starts with one word, not " + text::in_quotes(word)};
  }
}

const Entry* started_by(std::string_view word, const std::vector<Entry>& entries) {
  for (const Entry& entry : entries) {
    for (const std::string& folded : entry.words) {
      if (text::lowers_to(word, folded)) {
        return &entry;
      }
    }
  }
  return nullptr;
}

}  // namespace

void CommandTable::add(Entry entry) {
  std::ranges::for_each(entry.words, require_one_word);
  for (std::string& word : entry.words) {
    word = release(word);
  }
  entries_.push_back(std::move(entry));
}

void CommandTable::add(std::vector<std::string> words, std::string_view help, Command command) {
  add({std::move(words), std::string{help}, {}, [command = std::move(command)](Answers) {
         return command;
       }});
}

void CommandTable::add_synonym(std::string_view synonym, std::string_view word) {
  require_one_word(synonym);
  const Entry* entry = find(word);
  if (entry == nullptr) {
    throw std::invalid_argument{"no command starts with " + text::in_quotes(word)};
  }
  const auto place = static_cast<std::size_t>(entry - entries_.data());
  entries_[place].words.push_back(release(synonym));
}

const Entry* CommandTable::find(std::string_view word) const {
  // Nearly every word is ASCII, which needs no copy to be matched.
  const Entry* entry = started_by(word, entries_);
  return entry != nullptr ? entry : started_by(text::fold(word), entries_);
}

std::string CommandTable::release(std::string_view word) {
  std::string folded = text::fold(word);
  for (Entry& entry : entries_) {
    std::erase(entry.words, folded);
  }
  return folded;
}

}  // namespace dungeon::maze
