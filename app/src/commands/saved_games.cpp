// The commands that open saved games: resume and replay.

#include <algorithm>
#include <array>
#include <ctime>
#include <iostream>
#include <new>

#include "commands/commands.hpp"
#include "dungeon/view/wording.hpp"
#include "play/playing.hpp"
#include "records/records_file.hpp"
#include "saves/autosaves.hpp"
#include "system/environment.hpp"
#include "system/progress_bar.hpp"

namespace dungeon::app {
namespace {

const std::string& save_name_in(const Arguments& arguments) {
  if (arguments.words.empty()) {
    fail("FILE is missing; name a saved game");
  }
  arguments.limit_words(1, "name one saved game");
  return arguments.words.front();
}

Restored unless_damaged(Expected<Restored> saved, const std::string& path) {
  if (!saved) {
    throw Error{fmt::format("{}, {}", in_quotes(path), saved.error().what()), saved.error().kind()};
  }
  return std::move(saved).value();
}

void mention_torn_line(const Restored& saved) {
  if (saved.torn_line) {
    notice("The last line of the saved game (line {}) was cut short, and is dropped.",
           *saved.torn_line);
  }
}

std::string name_of_game(const AnySession& game) {
  if (const auto* story = std::get_if<AdventureSession>(&game)) {
    return in_quotes(story->world().name());
  }
  const Deal& deal = std::get<DungeonSession>(game).origin();
  const std::string command = maze::command_for(deal);
  return deal.puzzle ? maze::title_of(*deal.puzzle) : command.substr(command.find(' ') + 1);
}

/// Nothing for a game that has ended. A fault in one file must not hide the others.
std::optional<std::string> describe_save(const std::string& path) {
  try {
    std::ifstream file = read_save(path);
    const AnySession game = restore(file).value().game;
    if (!can_go_on(game)) {
      return std::nullopt;
    }
    return fmt::format("{}, turn {}", name_of_game(game), session_of(game).turn());
  } catch (const std::runtime_error& fault) {
    return fmt::format("Cannot be opened: {}", fault.what());
  } catch (const std::bad_alloc&) {
    return "Cannot be opened: out of memory";
  }
}

void list_games() {
  bool found_any = false;
  for (const std::string& path : autosaves::unfinished()) {
    struct stat facts{};
    ::stat(path.c_str(), &facts);
    const std::tm changed = local_time_of(facts.st_mtime);
    std::array<char, 32> minute{};
    std::strftime(minute.data(), minute.size(), "%Y-%m-%d %H:%M", &changed);
    if (const std::optional<std::string> game = describe_save(path)) {
      std::cout << text::printable(fmt::format("{}  {}\n  {}\n", minute.data(), *game, path))
                << std::flush;
      found_any = true;
    }
  }
  notice("{}",
         found_any
             ? "To go on with one: dungeon resume FILE. To remove one: dungeon resume --remove FILE"
             : "No game played at a terminal is unfinished.");
}

bool is_unfinished(const std::string& path) {
  return std::ranges::any_of(autosaves::unfinished(), [&](const std::string& listed) {
    std::error_code missing;
    return std::filesystem::equivalent(listed, path, missing);
  });
}

void remove_game(const std::string& path) {
  if (!is_unfinished(path)) {
    fail("{} is not one of the games that dungeon resume --list shows", in_quotes(path));
  }
  const SaveFile not_in_use = SaveFile::open(path);
  autosaves::retire(path);
  if (is_unfinished(path)) {
    cannot("remove", path, "the folder of autosaves cannot be changed");
  }
  notice("{} is off the list{}.", in_quotes(path),
         not_in_use.is_at(path) ? ". The file is yours, and stays" : ", and has gone to finished/");
}

/// Its save may be all that tells of a puzzle, so it stays until the records have it.
void put_aside_once_recorded(const AnySession& game, const std::string& path) {
  try {
    const auto* dungeon = std::get_if<DungeonSession>(&game);
    if (Records records; dungeon != nullptr && records.enter(*dungeon)) {
      add_to_records(records);
    }
    autosaves::retire(path);
  } catch (const Error& failure) {
    complain("a finished puzzle is not in your records yet: {}", failure.what());
  }
}

/// A game that has ended is passed over, and gives false, unless it was asked for by name.
bool resume(const std::string& path, const Arguments& arguments) {
  const bool is_named = !arguments.words.empty();
  // Locked before it is read, so that no other game can add to it in between.
  SaveFile file = SaveFile::open(path);
  std::ifstream lines = read_save(path);
  Restored saved = unless_damaged(restore(lines, digging_bar()), path);
  lines.close();
  const Session& session = session_of(saved.game);
  if (!can_go_on(saved.game) && !is_named) {
    put_aside_once_recorded(saved.game, path);
    return false;
  }
  const PlayStyle style = style_for(arguments, kind_of(saved.game));
  mention_torn_line(saved);
  if (!is_named) {
    notice("Resuming at turn {}, from {}", session.turn(), path);
  }
  file.holds(session.save_length(), saved.whole_bytes, saved.version);
  SaveKeeper saves{session, style.by_hand};
  saves.continue_in(std::move(file));
  play_games(saved.game, saves, style);
  return true;
}

void resume_latest(const Arguments& arguments) {
  const std::vector<std::string> paths = autosaves::unfinished();
  for (auto path = paths.begin(); path != paths.end(); ++path) {
    try {
      if (resume(*path, arguments)) {
        return;
      }
    } catch (const Error& failure) {
      // To open another game unasked would be a surprise, but it must not be out of reach.
      if (path + 1 == paths.end()) {
        throw;
      }
      throw Error{
          fmt::format("{}. For the game before it: dungeon resume {}", failure.what(), path[1]),
          failure.kind()};
    }
  }
  fail("no game played at a terminal is unfinished; to open a file: dungeon resume FILE");
}

}  // namespace

ExitCode run_resume(const Arguments& arguments) {
  const bool has_more = !arguments.words.empty() || arguments.options.size() > 1;
  if (arguments.has("list")) {
    if (has_more) {
      fail("--list opens no game, and so takes no FILE and no other option");
    }
    list_games();
  } else if (const std::optional<std::string> path = arguments.value("remove")) {
    if (has_more) {
      fail("--remove takes one FILE, and no other option");
    }
    remove_game(*path);
  } else if (arguments.words.empty()) {
    resume_latest(arguments);
  } else {
    resume(save_name_in(arguments), arguments);
  }
  return ExitCode::done;
}

ExitCode run_replay(const Arguments& arguments) {
  const std::string& path = save_name_in(arguments);
  std::ifstream lines = read_save(path);
  const Restored saved = unless_damaged(replay(lines, std::cout), path);
  const Session& session = session_of(saved.game);
  mention_torn_line(saved);
  const std::string_view ending = session.status() == Status::won ? "won" : "lost";
  notice("The game replays as recorded: {} after {} action{}.",
         session.status() == Status::playing ? "unfinished" : ending, session.turn(),
         session.turn() == 1 ? "" : "s");
  return ExitCode::done;
}

}  // namespace dungeon::app
