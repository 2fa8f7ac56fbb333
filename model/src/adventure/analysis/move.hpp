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

  SolverMove() = default;
  SolverMove(VerbId id, std::uint32_t first = absent, std::uint32_t last = absent)
      : verb{id}, subject{first}, detail{last} {}

  VerbId verb = VerbId::wait;
  /// It is made for the sake of a response, which may do anything, and not of its built-in rule.
  bool is_for_response = false;
  /// The exit, or else the thing.
  std::uint32_t subject = absent;
  /// The key for an exit, or else the second thing or the number of the words.
  std::uint32_t detail = absent;

  bool is_built_in(VerbId id) const { return verb == id && !is_for_response; }
  bool puts_down() const {
    return is_built_in(VerbId::drop) || is_built_in(VerbId::put_in) || is_built_in(VerbId::put_on);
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
