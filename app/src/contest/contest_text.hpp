#pragma once

#include <span>
#include <string>
#include <string_view>

#include "contest/standings.hpp"

namespace dungeon::app::contest {

// The CSV has a first column for the bot if it has a name. Each row ends with its newline.
std::string csv_header(std::string_view bot);
std::string csv_row(std::string_view bot, const GameFacts& game, const Score& score);

// These are for people, and lack the last newline. Each bot must have played a game.
std::string summary(const Standing& bot);
std::string class_table(std::span<const Standing> ranked);

std::string class_csv(std::span<const Standing> ranked);

}  // namespace dungeon::app::contest
