#pragma once

#include <string>
#include <vector>

#include "contest/bot_process.hpp"
#include "contest/entrants.hpp"
#include "contest/score.hpp"
#include "dungeon/controller/interpreter.hpp"

// The rules of one game of a contest. docs/teaching.md states them for the contestants.
namespace dungeon::app::contest {

struct Rules {
  InterpreterOptions options;
  Seconds timeout;
};

struct Played {
  /// As it ended, to be saved.
  AnySession game;
  Score score = {};
  /// Each line and its answer, if the game was lost by talk, of which a save shows nothing.
  std::string transcript = {};
  /// What the bot said aside, as lines that are safe to print.
  std::vector<std::string> remarks = {};
};

GameFacts facts_about(const AnySession& game);

/// Starts the bot afresh, so that no game's fault or knowledge reaches another, and has it play.
Played referee(const AnySession& start, const Entrant& entrant, const Rules& rules);

}  // namespace dungeon::app::contest
