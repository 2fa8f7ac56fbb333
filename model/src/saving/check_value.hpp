#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "saving/step.hpp"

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

}  // namespace dungeon
