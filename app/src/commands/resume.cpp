#include <fmt/format.h>

#include "commands/commands.hpp"
#include "play/playing.hpp"
#include "play/saved_game.hpp"
#include "saves/autosaves.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

enum class IfEnded { show_its_end, pass_over };

/// False if the game was passed over.
bool resume(const std::string& path, const Arguments& arguments, IfEnded if_ended) {
  // Locked before it is read, so that no other game can add to it in between.
  std::unique_ptr<SaveFile> file = SaveFile::open(path);
  Restored saved = restore_file(path);
  const Session& session = session_of(saved.game);
  if (!can_go_on(saved.game) && if_ended == IfEnded::pass_over) {
    autosaves::retire(path);
    return false;
  }
  const Mode mode = mode_for(arguments, kind_of(saved.game));
  mention_torn_line(saved);
  if (arguments.words().empty()) {
    notice(fmt::format("Resuming at turn {}, from {}", session.turn(), path));
  }
  file->holds(session.save_length(), saved.whole_bytes, saved.version);
  SaveKeeper keeper{session, is_played_by_hand(mode)};
  keeper.continue_in(std::move(file));
  play_games(saved.game, keeper, mode, interpreter_options(arguments, mode));
  return true;
}

}  // namespace

ExitCode run_resume(const Arguments& arguments) {
  if (arguments.has("list")) {
    return run_resume_list(arguments);
  }
  if (!arguments.words().empty()) {
    resume(save_name_in(arguments), arguments, IfEnded::show_its_end);
    return ExitCode::done;
  }
  const std::vector<std::string> paths = autosaves::unfinished();
  for (auto path = paths.begin(); path != paths.end(); ++path) {
    try {
      if (resume(*path, arguments, IfEnded::pass_over)) {
        return ExitCode::done;
      }
    } catch (const Failure& failure) {
      // To open another game unasked would be a surprise, but it must not be out of reach.
      if (path + 1 == paths.end()) {
        throw;
      }
      throw Failure{
          fmt::format("{}. For the game before it: dungeon resume {}", failure.what(), path[1]),
          failure.code()};
    }
  }
  throw Failure{"no game played at a terminal is unfinished; to open a file: dungeon resume FILE"};
}

}  // namespace dungeon::app
