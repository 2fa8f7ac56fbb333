#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "dungeon/view/text.hpp"
#include "play/playing.hpp"
#include "play/saved_game.hpp"
#include "records/records_file.hpp"
#include "saves/autosaves.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

enum class IfEnded { show_its_end, pass_over };

/// Its save may be all that tells of a puzzle, so it stays until the records have it.
void put_aside_once_recorded(const AnySession& game, const std::string& path) {
  try {
    const auto* dungeon = std::get_if<DungeonSession>(&game);
    if (Records records; dungeon != nullptr && records.enter(*dungeon)) {
      add_to_records(records);
    }
    autosaves::retire(path);
  } catch (const Failure& failure) {
    complain(fmt::format("a finished puzzle is not in your records yet: {}", failure.what()));
  }
}

bool is_unfinished(const std::string& path) {
  return std::ranges::any_of(autosaves::unfinished(), [&](const std::string& listed) {
    std::error_code missing;
    return std::filesystem::equivalent(listed, path, missing);
  });
}

void remove_game(const std::string& path) {
  if (!is_unfinished(path)) {
    throw Failure{fmt::format("{} is not one of the games that dungeon resume --list shows",
                              text::in_quotes(path))};
  }
  const std::unique_ptr<SaveFile> not_in_use = SaveFile::open(path);
  autosaves::retire(path);
  if (is_unfinished(path)) {
    throw Failure{fmt::format("cannot remove {}: the folder of autosaves cannot be changed",
                              text::in_quotes(path))};
  }
  notice(fmt::format(
      fmt::runtime(not_in_use->is_at(path) ? "{} is off the list. The file is yours, and stays."
                                           : "{} is off the list, and has gone to finished/."),
      text::in_quotes(path)));
}

/// False if the game was passed over.
bool resume(const std::string& path, const Arguments& arguments, IfEnded if_ended) {
  // Locked before it is read, so that no other game can add to it in between.
  std::unique_ptr<SaveFile> file = SaveFile::open(path);
  Restored saved = restore_file(path);
  const Session& session = session_of(saved.game);
  if (!can_go_on(saved.game) && if_ended == IfEnded::pass_over) {
    put_aside_once_recorded(saved.game, path);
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
  if (const std::optional<std::string> path = arguments.value("remove")) {
    if (!arguments.words().empty() || arguments.options_given().size() > 1) {
      throw Failure{"--remove takes one FILE, and no other option"};
    }
    remove_game(*path);
    return ExitCode::done;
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
