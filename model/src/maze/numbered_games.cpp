#include "dungeon/model/maze/numbered_games.hpp"

#include <limits>

#include <fmt/format.h>

namespace dungeon {

std::uint64_t game_number(const Deal& deal) {
  return deal.puzzle ? deal.puzzle->number : deal.seed;
}

std::uint64_t last_game_number(const Deal& like) {
  return like.puzzle ? std::numeric_limits<decltype(PuzzleName::number)>::max()
                     : std::numeric_limits<decltype(Deal::seed)>::max();
}

Expected<DungeonSession> numbered_game(const Deal& like, std::uint64_t number) {
  if (!like.puzzle) {
    return DungeonSession::start({like.settings, number});
  }
  if (number == 0 || number > last_game_number(like)) {
    return Error{fmt::format("there is no puzzle {}; they are numbered from 1 to {}", number,
                             last_game_number(like))};
  }
  return DungeonSession::puzzle({.level = like.puzzle->level,
                                 .number = static_cast<std::uint32_t>(number),
                                 .kind = like.puzzle->kind});
}

Expected<DungeonSession> first_game_from(const Deal& like, std::uint64_t number) {
  constexpr std::uint64_t most_tried = 100;
  Expected<DungeonSession> first = numbered_game(like, number);
  for (std::uint64_t next = number + 1; !first && next != 0 && next - number < most_tried; ++next) {
    if (Expected<DungeonSession> game = numbered_game(like, next)) {
      return game;
    }
  }
  return first;
}

}  // namespace dungeon
