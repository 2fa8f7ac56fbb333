#include <iostream>
#include <new>
#include <optional>

#include <fmt/format.h>
#include <sys/stat.h>

#include "commands/commands.hpp"
#include "dungeon/model/restore.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/text.hpp"
#include "dungeon/view/wording.hpp"
#include "play/mode.hpp"
#include "saves/autosaves.hpp"
#include "system/calendar.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

std::string name_of_game(const DungeonSession& session) {
  const Deal& deal = session.origin();
  const std::string command = maze::command_for(deal);
  return deal.puzzle ? maze::title_of(*deal.puzzle) : command.substr(command.find(' ') + 1);
}

std::string name_of_game(const AdventureSession& session) {
  return text::in_quotes(session.world().title());
}

/// Nothing for a game that has ended. A fault in one file must not hide the others.
std::optional<std::string> describe_save(const std::string& path) {
  try {
    std::ifstream file = read_save(path);
    Restored saved = restore(file).value();
    const Session& session = session_of(saved.game);
    if (!can_go_on(saved.game)) {
      return std::nullopt;
    }
    return fmt::format("{}, turn {}",
                       std::visit([](const auto& game) { return name_of_game(game); }, saved.game),
                       session.turn());
  } catch (const std::runtime_error& fault) {
    return fmt::format("Cannot be opened: {}", fault.what());
  } catch (const std::bad_alloc&) {
    return "Cannot be opened: out of memory";
  }
}

}  // namespace

ExitCode run_resume_list(const Arguments& arguments) {
  if (!arguments.words().empty() || arguments.options_given().size() > 1) {
    throw Failure{"--list opens no game, and so takes no FILE and no other option"};
  }
  bool found_any = false;
  for (const std::string& path : autosaves::unfinished()) {
    struct stat facts{};
    ::stat(path.c_str(), &facts);
    if (const std::optional<std::string> game = describe_save(path)) {
      std::cout << text::printable(
                       fmt::format("{}  {}\n  {}\n", local_minute(facts.st_mtime), *game, path))
                << std::flush;
      found_any = true;
    }
  }
  notice(found_any
             ? "To go on with one: dungeon resume FILE. To remove one: dungeon resume --remove FILE"
             : "No game played at a terminal is unfinished.");
  return ExitCode::done;
}

}  // namespace dungeon::app
