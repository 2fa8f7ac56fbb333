#pragma once

namespace dungeon {

/// How a game of either kind stands. Only a game that is `playing` accepts actions.
enum class Status { playing, won, lost, quit };

}  // namespace dungeon
