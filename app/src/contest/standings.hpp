#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "contest/contest.hpp"

// The scores of a contest, summed and put in rows, tables and words.
namespace dungeon::app::contest {

/// A bot's actions beside another player's, summed over the games that both won.
struct Comparison {
  std::uint64_t games = 0;
  std::uint64_t bot = 0;
  std::uint64_t other = 0;
};

/// One bot's scores so far.
struct Standing {
  std::string name;
  /// Of each game, in order.
  std::vector<bool> won = {};
  std::map<Ending, std::uint64_t> endings = {};
  std::uint64_t gambles = 0;
  std::uint64_t games_with_gambles = 0;
  /// The sums of the shares.
  double explored = 0;
  double goal = 0;
  Comparison with_par = {};
  Comparison with_hints = {};

  void add(const GameFacts& game, const Played& played);
  std::uint64_t games() const { return won.size(); }
  std::uint64_t count(Ending ending) const {
    return endings.contains(ending) ? endings.at(ending) : 0;
  }
};

/// The best first: by wins, then by the goal reached, then by the share explored.
void rank(std::vector<Standing>& standings);

// The CSV has a first column for the bot if it has a name. Each row ends with its newline.
std::string csv_header(std::string_view bot);
std::string csv_row(std::string_view bot, const GameFacts& game, const Played& played);

// These are for people, and lack the last newline. Each bot must have played a game.
std::string summary(const Standing& bot);
std::string class_table(std::span<const Standing> ranked);

std::string class_csv(std::span<const Standing> ranked);

}  // namespace dungeon::app::contest
