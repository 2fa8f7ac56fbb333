#pragma once

#include <cstdint>

#include "adventure/analysis/rulebook.hpp"

namespace dungeon::adventure::analysis {

/// The way for the game to end that a search is after.
struct Goal {
  enum class Kind : std::uint8_t { any_win, ending_room, named_ending, winning_case };

  Kind kind = Kind::any_win;
  EndingId ending = 0;
  /// Where the winning case was written.
  std::uint32_t node = 0;

  bool takes_ending_room() const { return kind == Kind::any_win || kind == Kind::ending_room; }

  /// Whether the game has ended so, in a turn for which this case was chosen, if any was.
  bool is_met(const State& game, const Case* taken) const {
    switch (kind) {
      case Kind::any_win: break;
      case Kind::ending_room:
        return game.status() == Status::won && game.room() == game.definition().ending;
      case Kind::named_ending: return game.ending() == ending;
      case Kind::winning_case: return taken != nullptr && taken->place.node == node;
    }
    return game.status() == Status::won;
  }

  bool is_met_by(const Rule& rule) const {
    const effect::End* end = rule.end();
    switch (kind) {
      case Kind::any_win: break;
      case Kind::ending_room: return false;
      case Kind::named_ending: return end != nullptr && end->ending == ending;
      case Kind::winning_case: return end != nullptr && rule.source->place.node == node;
    }
    return end != nullptr && end->wins;
  }

  /// Whether the rule ends the game in another way.
  bool is_spoiled_by(const Rule& rule) const {
    const effect::End* end = rule.end();
    return end != nullptr && (kind == Kind::ending_room ? !end->wins : !is_met_by(rule));
  }
};

}  // namespace dungeon::adventure::analysis
