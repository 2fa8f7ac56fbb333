#pragma once

#include <array>
#include <charconv>
#include <concepts>
#include <cstdint>
#include <string_view>

namespace dungeon {

/// The 64-bit FNV-1a hash of a list of fields, each followed by a zero byte. Numbers are hashed as
/// decimal text, so that the value does not depend on memory layout.
class CheckValue {
 public:
  void add(std::string_view field) {
    for (const char byte : field) {
      add_byte(static_cast<unsigned char>(byte));
    }
    add_byte(0);
  }

  void add_number(std::integral auto number) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    add({digits.data(), end});
  }

  std::uint64_t value() const { return hash_; }

 private:
  void add_byte(unsigned char byte) { hash_ = (hash_ ^ byte) * 0x100000001B3; }

  std::uint64_t hash_ = 0xCBF29CE484222325;
};

}  // namespace dungeon
