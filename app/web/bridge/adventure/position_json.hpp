#pragma once

#include "../calls.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "dungeon/model/adventure/adventure_session.hpp"

namespace dungeon::web {

/// The save, and all that is shown beside the transcript.
Json position_json(const AdventureSession& session, const Interpreter& interpreter);

/// One passage of the transcript. It is headed by the room's name if the player has moved.
Json passage_json(std::string_view line, const Answer& answer, const AdventureSession& session,
                  bool has_moved);

}  // namespace dungeon::web
