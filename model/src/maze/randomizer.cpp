#include "dungeon/model/maze/randomizer.hpp"

#include <random>
#include <utility>

#include "maze/split_mix.hpp"

namespace dungeon {
namespace {

constexpr std::uint64_t two_to_the_32 = std::uint64_t{1} << 32;

std::uint64_t system_seed() {
  std::random_device device;
  return (device() * two_to_the_32) + device();
}

/// Throws away the few draws that would favour some results. Inlined, it doubles every draw's cost.
[[gnu::noinline]] std::uint64_t draw_with_care(std::uint64_t seed, std::uint64_t& draws,
                                               std::uint64_t n) {
  while (true) {
    const std::uint64_t bits = maze::split_mix(seed, draws++);
    if (n <= two_to_the_32) {
      const std::uint64_t scaled = (bits / two_to_the_32) * n;
      if (scaled % two_to_the_32 >= two_to_the_32 % n) {
        return scaled / two_to_the_32;
      }
    } else if (bits >= (0 - n) % n) {
      return bits % n;
    }
  }
}

}  // namespace

GameRandomizer::GameRandomizer() : GameRandomizer{system_seed()} {}

std::uint64_t GameRandomizer::below(std::uint64_t n) {
  // Lemire's method, which almost never divides.
  const std::uint64_t scaled = (maze::split_mix(seed_, draws_) / two_to_the_32) * n;
  if (scaled % two_to_the_32 < n) {
    return draw_with_care(seed_, draws_, n);
  }
  ++draws_;
  return scaled / two_to_the_32;
}

ScriptedRandomizer::ScriptedRandomizer(std::vector<std::uint64_t> script)
    : script_{std::move(script)} {}

std::uint64_t ScriptedRandomizer::below(std::uint64_t n) {
  return script_.empty() ? 0 : script_[draws_++ % script_.size()] % n;
}

}  // namespace dungeon
