#include <array>
#include <cstdint>
#include <vector>

#include <doctest/doctest.h>

#include "maze/building/generator.hpp"
#include "maze/hunt/careful_hunter.hpp"
#include "maze/kind.hpp"

namespace dungeon::maze::hunt {
namespace {

struct KnownGrade {
  Level level;
  std::uint64_t seed;
  HuntGrade grade;
};

/// Each level's first three seeds, as two other programs graded them.
constexpr std::array<KnownGrade, 12> first_hunts{{
    {Level::easy, 183, {6, 4, 0, 1, true}},
    {Level::easy, 645, {8, 4, 0, 1, true}},
    {Level::easy, 799, {3, 5, 0, 1, true}},
    {Level::medium, 426, {6, 6, 0, 3, true}},
    {Level::medium, 1045, {7, 6, 0, 3, true}},
    {Level::medium, 3246, {11, 7, 0, 2, true}},
    {Level::hard, 3178, {11, 7, 1, 3, true}},
    {Level::hard, 33906, {13, 8, 1, 2, true}},
    {Level::hard, 35758, {11, 8, 1, 3, true}},
    {Level::fiendish, 4173, {10, 9, 2, 3, true}},
    {Level::fiendish, 16545, {10, 8, 2, 1, true}},
    {Level::fiendish, 33013, {4, 8, 2, 2, true}},
}};

}  // namespace

TEST_CASE("the first hunts of each level have their known grades") {
  for (const auto& [level, seed, grade] : first_hunts) {
    CAPTURE(seed);
    CHECK(grade_hunt(*generate(Deal{hunt_kind.settings_of(level), seed})) == grade);
  }
}

TEST_CASE("no other seed before those is a hunt of the level") {
  for (const Level level : all_levels) {
    std::vector<std::uint64_t> known;
    for (const KnownGrade& first : first_hunts) {
      if (first.level == level) {
        known.push_back(first.seed);
      }
    }
    std::vector<std::uint64_t> found;
    for (std::uint64_t seed = 0; seed <= known.back(); ++seed) {
      if (hunt_kind.has_grade_of(level, *generate(Deal{hunt_kind.settings_of(level), seed}))) {
        found.push_back(seed);
      }
    }
    CHECK(found == known);
  }
}

}  // namespace dungeon::maze::hunt
