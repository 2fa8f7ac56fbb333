#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>
#include <type_traits>

#include "adventure/game.hpp"
#include "dungeon/model/maze/dungeon.hpp"
#include "saving/save_format.hpp"
#include "saving/step.hpp"

// What a save's check values cover. Stored games depend on each fact and on their order, so a new
// rule adds its own only in a game that has it.
namespace dungeon {

/// The 64-bit FNV-1a hash of a list of fields. Each has one spelling in bytes, so the value does
/// not depend on memory layout.
class CheckValue {
 public:
  CheckValue() = default;
  /// Goes on from an earlier value, so that a value vouches for all before it.
  explicit CheckValue(std::uint64_t previous) : hash_{previous} {}

  void add(std::string_view text) {
    for (const char byte : text) {
      add_byte(static_cast<unsigned char>(byte));
    }
    add_byte(static_cast<unsigned char>(Step::separator));
  }

  /// As unsigned LEB128.
  void add_number(std::integral auto number) {
    auto left = static_cast<std::uint64_t>(number);
    for (; left >= 0x80; left >>= 7) [[unlikely]] {
      add_byte(static_cast<unsigned char>(left | 0x80));
    }
    add_byte(static_cast<unsigned char>(left));
  }

  /// Each in turn. Nearly always each is one byte, and a single test tells that of them all.
  void add_numbers(std::integral auto... numbers) {
    if ((static_cast<std::uint64_t>(numbers) | ...) < 0x80) {
      (add_byte(static_cast<unsigned char>(numbers)), ...);
    } else {
      (add_number(numbers), ...);
    }
  }

  std::uint64_t value() const { return hash_; }

 private:
  void add_byte(unsigned char byte) { hash_ = (hash_ ^ byte) * 0x100000001B3; }

  std::uint64_t hash_ = 0xCBF29CE484222325;
};

CheckValue facts_of(const Origin& origin);
void add_facts(CheckValue& check, Status status);
void add_facts(CheckValue& check, const Sight& sight);

/// Adds what the player perceives.
void add_observation(CheckValue& check, const Playable auto& game) {
  add_facts(check, game.observe());
}
/// It reads the state, since making the scene would take most of a turn.
void add_observation(CheckValue& check, const adventure::Game& played);

/// Whether a grouped step's value covers the observation too. `take all` cannot afford a look at
/// the room for each thing in it, and the next step's value finds any difference.
template <class G>
inline constexpr bool observes_grouped_steps = !std::is_same_v<G, adventure::Game>;

}  // namespace dungeon
