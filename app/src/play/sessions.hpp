#pragma once

#include <fmt/format.h>

#include "adventure/game.hpp"
#include "failure.hpp"
#include "maze/game.hpp"
#include "options/game_argument.hpp"
#include "saves/save_file.hpp"
#include "saving/save_reader.hpp"
#include "session/session.hpp"
#include "text/printable.hpp"

namespace dungeon::app {

/// Builds the game that `origin` stands for, and hands its session, of either kind, to `use`.
template <class Use>
auto with_session(const Origin& origin, Use use) {
  if (const auto* deal = std::get_if<Deal>(&origin)) {
    Session session{maze::Game{build_dungeon(*deal)}, origin};
    return use(session);
  }
  Session session{adventure::Game{std::get<World>(origin)}, origin};
  return use(session);
}

/// Hands `use` a saved game's reader, and a session at the start of that game.
/// Damage to the file becomes a Failure.
template <class Use>
auto with_saved_game(const std::string& path, Use use) {
  const auto damaged = [&](const SaveError& error) {
    return Failure{fmt::format("{}, {}", text::in_quotes(path), error.what()),
                   error.kind() == SaveError::Kind::does_not_replay ? ExitCode::answer_is_no
                                                                    : ExitCode::bad_input};
  };
  try {
    std::ifstream file = read_save(path);
    SaveReader reader{file};
    return with_session(reader.header().origin,
                        [&](auto& session) { return use(reader, session); });
  } catch (const SaveError& error) {
    throw damaged(error);
  } catch (const maze::ImpossibleSettings& impossible_settings) {
    throw damaged({SaveError::Kind::unreadable, 1, impossible_settings.what()});
  }
}

/// The one FILE among the words.
const std::string& save_name_in(const Arguments& arguments);

void mention_torn_line(const SaveReader& reader);

}  // namespace dungeon::app
