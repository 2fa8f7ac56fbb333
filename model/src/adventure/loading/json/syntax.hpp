#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// What the JSON library leaves to us: the forms that it refuses, and saying what is wrong.
namespace dungeon::adventure::loading {

inline constexpr int deepest_nesting = 64;

struct SyntaxError {
  std::size_t offset;
  std::string message;
};

/// Overwrites comments and trailing commas with spaces, so that every other byte keeps its offset.
/// Also finds what the parser must not meet: a NUL, which it takes for the end, and deep nesting.
std::optional<SyntaxError> make_strict(std::string& source);

/// Why the parser gave up after reading `bytes_read` bytes.
SyntaxError explain_syntax_error(std::string_view source, std::size_t bytes_read);

/// The fault if it gave up there on a number, which is good JSON, but past what it can hold.
SyntaxError number_too_large(std::string_view number, std::size_t bytes_read);

}  // namespace dungeon::adventure::loading
