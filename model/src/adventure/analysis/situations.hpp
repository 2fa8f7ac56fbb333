#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "adventure/analysis/pair_table.hpp"
#include "adventure/analysis/relevance.hpp"

namespace dungeon::adventure::analysis {

using SituationId = std::uint32_t;

/// Numbers the situations of a game: all that matters in its state but for the player's room.
///
/// A situation is a row of values, kept as a binary tree in which equal branches are one branch. So
/// one that differs from another in one value takes only logarithmic room and time, and two are
/// equal just if their numbers are.
class Situations {
 public:
  /// The game as it is when this is made.
  static constexpr SituationId first = 0;

  /// A place in the row, and a value that is the same whenever that part of the game is.
  using Entry = std::pair<std::uint32_t, std::uint32_t>;

  Situations(const State& game, const Relevance& relevance);

  /// The situation of a game that was in `before` until it made these changes.
  SituationId after(SituationId before, std::span<const Change> changes, const State& game);
  /// What `to` has in the places where `from` has something else.
  std::vector<Entry> differences(SituationId from, SituationId to) const;
  /// Gives a game these entries.
  void arrange(State& game, std::span<const Entry> entries) const;
  /// Whether anything at a location will come to a new stage that matters.
  bool is_ageing(const State& game, ItemLocation location) const;

 private:
  static constexpr std::uint32_t forgotten = ~std::uint32_t{0};

  struct Part {
    enum class Kind : std::uint8_t { variable, location, stage };

    Kind kind;
    std::uint32_t subject;
    /// Values are kept as their XOR with this, so that the first situation is all zeros.
    std::uint32_t first_value = 0;

    std::uint32_t value_in(const State& game) const;
  };

  std::uint32_t add_part(Part part, const State& game);
  std::uint32_t with(std::uint32_t branch, int height, Entry entry);
  void compare(PairTable::Pair branches, int height, std::uint32_t offset,
               std::vector<Entry>& found) const;

  std::vector<Part> parts_;
  // The place of each part in the row, or `forgotten`.
  std::vector<std::uint32_t> variables_;
  std::vector<std::uint32_t> locations_;
  std::vector<std::uint32_t> stages_;
  int height_ = 0;
  PairTable branches_;
};

}  // namespace dungeon::adventure::analysis
