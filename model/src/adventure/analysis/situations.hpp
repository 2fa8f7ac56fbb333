#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

#include "adventure/analysis/relevance.hpp"
#include "adventure/engine.hpp"

namespace dungeon::adventure {

using SituationId = std::uint32_t;

/// One way in which a game differs from its opening.
struct Difference {
  enum class Kind : std::uint8_t { location, stage, variable };

  Kind kind;
  /// The item or variable.
  std::uint32_t subject;
  std::uint32_t value;

  bool operator==(const Difference&) const = default;
};

/// Numbers the situations of a game: all that matters in its state but for the player's room. Each
/// is kept once, as its differences from the opening, so its size is not the size of the world.
class Situations {
 public:
  /// Both arguments must outlive this.
  Situations(const Definition& world, const Relevance& relevance);

  /// Reads the whole game.
  SituationId of(const Engine& game);
  /// Reads only what a turn changed in a game that was in situation `before`.
  SituationId after(SituationId before, std::span<const Change> changes, const Engine& game);
  /// Rearranges a game that is in one situation into another.
  void arrange(Engine& game, SituationId from, SituationId to) const;

  const std::vector<Difference>& operator[](SituationId id) const { return *by_id_[id]; }
  ItemLocation first_location(ItemId item) const { return first_locations_[item]; }

 private:
  using Kind = Difference::Kind;
  struct Hash {
    std::size_t operator()(const std::vector<Difference>& differences) const;
  };

  bool is_tracked(Kind kind, std::uint32_t subject, const Engine& game) const;
  std::uint32_t first_value(Kind kind, std::uint32_t subject) const;
  void note(Kind kind, std::uint32_t subject, const Engine& game);
  SituationId number_draft();

  const Definition& world_;
  const Relevance& relevance_;
  std::vector<ItemLocation> first_locations_;
  std::vector<Difference> draft_;
  std::unordered_map<std::vector<Difference>, SituationId, Hash> ids_;
  std::vector<const std::vector<Difference>*> by_id_;
};

}  // namespace dungeon::adventure
