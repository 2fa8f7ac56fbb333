#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "dungeon/dungeon.hpp"

// What must hold whatever the input. Each of these aborts if it does not, as libFuzzer expects.
namespace dungeon::fuzz {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

/// `evidence` is printed with the failure.
void require(bool holds, std::string_view invariant, std::string_view evidence = {});
void require_printable(std::string_view shown);

/// Plays the game on the console, in the JSON mode and line by line, with `typed` as its input.
void require_sound_play(const AnySession& opening, std::string_view typed);

/// The lines are all accepted, and the last one wins.
void require_win(const World& world, std::string_view lines);

/// A saved game is restored, or refused with an Error. Its steps are also taken unverified,
/// since a fuzzer cannot guess check values.
void require_sound_restore(const AnySession& opening, const std::string& saved);

}  // namespace dungeon::fuzz
