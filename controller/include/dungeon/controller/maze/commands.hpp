#pragma once

#include <variant>

#include "dungeon/model/maze/dungeon_session.hpp"
#include "dungeon/model/maze/reply.hpp"

namespace dungeon {

/// What a player can ask of a dungeon, besides one action. DungeonSession says what each does.
namespace dungeon_command {

struct PickUpAll {};
struct Explore {};
struct Travel {
  Place place;
};
struct Approach {
  Place place;
};
struct SetMark {
  Place place;
  Mark mark;
};
/// Sets the place's next mark, in the order pit, Otyugh, safe, none.
struct CycleMark {
  Place place;
};
struct Hint {};
struct FollowHint {};
/// Asks for the whole map of a game that is over. If play goes on, the result tells of the look.
struct ShowMap {};
struct Undo {};
/// Replaces the session by the same dungeon at its start.
struct Restart {};

}  // namespace dungeon_command

namespace maze {

using Command =
    std::variant<DungeonAction, dungeon_command::PickUpAll, dungeon_command::Explore,
                 dungeon_command::Travel, dungeon_command::Approach, dungeon_command::SetMark,
                 dungeon_command::CycleMark, dungeon_command::Hint, dungeon_command::FollowHint,
                 dungeon_command::ShowMap, dungeon_command::Undo, dungeon_command::Restart,
                 AimedShot>;

/// The answer to the question that the same command got before. A program, which needs no
/// warning, always says yes.
enum class Confirmed { no, yes };

/// The one handler of a dungeon's commands. A front end only turns its input into these, and shows
/// the reply. Nothing is remembered between calls but the session.
Reply carry_out(DungeonSession& session, const Command& command,
                Confirmed confirmed = Confirmed::no);

/// The same for a board, on which a hunter never has to explore: all that is plainly safe is walked
/// as part of each command, and undone with it. Open a board with `open_board`.
Reply carry_out_on_board(DungeonSession& session, const Command& command,
                         Confirmed confirmed = Confirmed::no);
void open_board(DungeonSession& session);
/// Whether a board shows every place, and not just the explored ones: once the game is over, if its
/// goal was met or `ShowMap` was played. Short of the goal, the player may rather undo.
bool shows_whole_map(const DungeonSession& session);

}  // namespace maze
}  // namespace dungeon
