#include "commands/commands.hpp"
#include "play/sessions.hpp"
#include "play/sitting.hpp"
#include "saves/save_name.hpp"

namespace dungeon::app {
namespace {

Origin origin_in(const Arguments& arguments) {
  if (names_a_world(arguments)) {
    return world_in(arguments);
  }
  const auto settings = arguments.words().empty() ? maze::Settings{} : settings_in(arguments);
  const std::optional<std::uint64_t> seed = arguments.number("seed");
  return seed ? Deal{settings, *seed} : pick_deal(settings);
}

}  // namespace

ExitCode run_play(const Arguments& arguments) {
  const Mode mode = mode_for(arguments, names_a_world(arguments));
  const Origin origin = origin_in(arguments);
  const Sequel sequel = with_session(origin, [&](auto& session) {
    SaveKeeper keeper{session.recording(), is_played_by_hand(mode)};
    const std::optional<std::string> file = arguments.value("save");
    if (const std::optional<std::string> failure =
            file ? keeper.save_as(with_home_expanded(*file)) : std::nullopt) {
      throw Failure{*failure};
    }
    return play_sitting(session, keeper, mode);
  });
  play_sequels(sequel, origin, mode);
  return ExitCode::done;
}

}  // namespace dungeon::app
