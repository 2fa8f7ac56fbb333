#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "dungeon/controller/interpreter.hpp"

// Bots at play, and their scores. docs/teaching.md states the rules for the contestants.
namespace dungeon::app::contest {

using Seconds = std::chrono::duration<double>;

struct Entrant {
  /// Its file's name. A bot that plays alone has none.
  std::string name;
  std::vector<std::string> command;
  /// If so, a command that cannot be run is the bot's fault, and not the teacher's.
  bool runs_itself = false;
};

struct Contest {
  std::vector<Entrant> entrants;
  InterpreterOptions options;
  Seconds timeout;
  std::uint64_t games = 1;
  /// How many games are played at once.
  std::uint64_t jobs = 1;
  /// Empty if the games are not to be kept.
  std::string keep_in = {};
};

/// How a bot's game came to an end. All but the first lose it.
enum class Ending {
  won,
  died,
  /// Alive, but without all of a puzzle's treasure.
  left,
  quit,
  /// At the limit of turns.
  truncated,
  crashed,
  hung,
  flooded,
  nonsense,
};

/// What is true of a game whoever plays it.
struct GameFacts {
  /// The seed, or the puzzle's number. A world has none.
  std::optional<std::uint64_t> number = {};
  /// What plays it at a terminal. Empty for a world.
  std::string command = {};
  /// The fewest actions of a sure win, if that is proved.
  std::optional<int> par = {};
  /// The actions that the hints take, if they win with no risky step.
  std::optional<int> hinted_actions = {};
};

/// How one bot did in one game.
struct Played {
  /// As it ended, to be saved.
  AnySession game;
  Ending ending = Ending::quit;
  /// What killed the player, or what the bot did wrong.
  std::string cause = {};
  std::size_t actions = 0;
  /// Actions that might have lost the game.
  std::size_t gambles = 0;
  /// The share of the places, or of the rooms, that were entered.
  double explored = 0;
  /// The share of the goal that was reached.
  double goal = 0;
  /// Each line and its answer, if the game was lost by talk, of which a save shows nothing.
  std::string transcript = {};
  /// What the bot said aside, as lines that are safe to print.
  std::vector<std::string> remarks = {};
};

GameFacts facts_about(const AnySession& game);

/// Starts the bot afresh, so that no game's fault or knowledge reaches another, and has it play.
Played referee(const AnySession& start, const Entrant& entrant, const Contest& contest);

/// Has every bot play every game, with a row for each on standard output, and sums them up on
/// standard error. If it is interrupted, it does that for the games that are finished. `like` and
/// `secret` choose the games, as `Schedule` says.
void hold(const Contest& contest, const AnySession& like, const std::optional<std::string>& secret);

}  // namespace dungeon::app::contest
