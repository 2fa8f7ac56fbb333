#include "commands/commands.hpp"
#include "play/sessions.hpp"
#include "play/sitting.hpp"
#include "saves/autosaves.hpp"
#include "session/restore.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

enum class IfEnded { show_its_end, pass_over };

/// False if the game was passed over.
bool resume(const std::string& path, const Arguments& arguments, IfEnded if_ended) {
  // Locked before it is read, so that no other game can add to it in between.
  std::unique_ptr<SaveFile> file = SaveFile::open(path);
  Origin origin;
  Mode mode{};
  const auto play = [&](SaveReader& reader, auto& session) -> std::optional<Sequel> {
    origin = session.origin();
    restore(session, reader);
    if (session.game().status() != Status::playing && if_ended == IfEnded::pass_over) {
      autosaves::retire(path);
      return std::nullopt;
    }
    mode = mode_for(arguments, std::holds_alternative<World>(origin));
    mention_torn_line(reader);
    if (arguments.words().empty()) {
      notice(fmt::format("Resuming at turn {}, from {}", session.turn(), path));
    }
    file->holds(session.recording().lines(), reader.whole_bytes());
    SaveKeeper keeper{session.recording(), is_played_by_hand(mode)};
    keeper.continue_in(std::move(file));
    return play_sitting(session, keeper, mode);
  };
  const std::optional<Sequel> sequel = with_saved_game(path, play);
  play_sequels(sequel.value_or(Sequel::none), origin, mode);
  return sequel.has_value();
}

}  // namespace

ExitCode run_resume(const Arguments& arguments) {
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
