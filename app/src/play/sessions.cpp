#include "play/sessions.hpp"

#include "system/standard_streams.hpp"

namespace dungeon::app {

const std::string& save_name_in(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words();
  if (words.empty()) {
    throw Failure{"FILE is missing; name a saved game"};
  }
  if (words.size() > 1) {
    throw Failure{
        fmt::format("{} is one word too many; name one saved game", text::in_quotes(words[1]))};
  }
  return words.front();
}

void mention_torn_line(const SaveReader& reader) {
  if (reader.dropped_torn_line()) {
    notice(fmt::format("The last line of the saved game (line {}) was cut short, and is dropped.",
                       reader.line_number()));
  }
}

}  // namespace dungeon::app
