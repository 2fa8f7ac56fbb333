#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <vector>

#include "adventure/moves.hpp"

namespace dungeon::adventure::analysis {

/// A resolved action, packed small enough to keep for every state of a search.
struct SolverMove {
  static constexpr std::uint32_t absent = any_second - 1;

  VerbId verb = VerbId::wait;
  /// The exit, or else the thing.
  std::uint32_t subject = absent;
  /// The key for an exit, or else the second thing or the number of the words.
  std::uint32_t detail = absent;

  bool puts_down() const {
    return verb == VerbId::drop || verb == VerbId::put_in || verb == VerbId::put_on;
  }

  auto operator<=>(const SolverMove&) const = default;
};

/// Keeps the words that packed moves refer to.
class MovePacker {
 public:
  SolverMove pack(const ResolvedAction& action);
  ResolvedAction unpack(SolverMove move) const;

 private:
  std::vector<std::string> words_;
};

}  // namespace dungeon::adventure::analysis
