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

}  // namespace

GameRandomizer::GameRandomizer() : GameRandomizer{system_seed()} {}

std::uint64_t GameRandomizer::below(std::uint64_t n) {
  // Either way, the few draws that would favour some results are thrown away.
  while (true) {
    const std::uint64_t bits = maze::split_mix(seed_, draws_++);
    if (n <= two_to_the_32) {
      // Lemire's method, which almost never divides.
      const std::uint64_t scaled = (bits / two_to_the_32) * n;
      const std::uint64_t fraction = scaled % two_to_the_32;
      if (fraction >= n || fraction >= two_to_the_32 % n) {
        return scaled / two_to_the_32;
      }
    } else if (bits >= (0 - n) % n) {
      return bits % n;
    }
  }
}

ScriptedRandomizer::ScriptedRandomizer(std::vector<std::uint64_t> script)
    : script_{std::move(script)} {}

std::uint64_t ScriptedRandomizer::below(std::uint64_t n) {
  return script_.empty() ? 0 : script_[draws_++ % script_.size()] % n;
}

}  // namespace dungeon
