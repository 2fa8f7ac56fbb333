#include "play/saved_game.hpp"

#include <fmt/format.h>

#include "dungeon/controller/play.hpp"
#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "saves/save_file.hpp"
#include "system/progress_bar.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

Restored unless_damaged(Expected<Restored> saved, const std::string& path) {
  if (!saved) {
    const bool is_readable = saved.error().kind() == Error::Kind::does_not_replay;
    throw Failure{fmt::format("{}, {}", text::in_quotes(path), saved.error().what()),
                  is_readable ? ExitCode::answer_is_no : ExitCode::bad_input};
  }
  return std::move(saved).value();
}

}  // namespace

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

Restored restore_file(const std::string& path) {
  std::ifstream file = read_save(path);
  return unless_damaged(restore(file, digging_bar()), path);
}

Restored replay_file(const std::string& path, std::ostream& output) {
  std::ifstream file = read_save(path);
  return unless_damaged(replay(file, output), path);
}

void mention_torn_line(const Restored& saved) {
  if (saved.torn_line) {
    notice(fmt::format("The last line of the saved game (line {}) was cut short, and is dropped.",
                       *saved.torn_line));
  }
}

}  // namespace dungeon::app
