#include "text/names.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>

#include <utf8proc.h>

#include "text/utf8.hpp"

namespace dungeon::text {
namespace {

std::string fold_case(std::string_view name) {
  if (std::ranges::all_of(name, is_ascii)) {
    return ascii_lower(name);
  }
  const std::string valid = repair_utf8(name);
  utf8proc_uint8_t* bytes = nullptr;
  const auto length = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
  if (length < 0) {
    throw std::bad_alloc{};  // The text is valid, so nothing else can have failed.
  }
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)};
}

}  // namespace

std::string fold(std::string_view name) {
  std::string folded = fold_case(name);
  std::size_t kept = 0;
  for (const char byte : folded) {
    if (!is_space(byte)) {
      folded[kept++] = byte;
    } else if (kept > 0 && folded[kept - 1] != ' ') {
      folded[kept++] = ' ';
    }
  }
  folded.erase(kept > 0 && folded[kept - 1] == ' ' ? kept - 1 : kept);
  return folded;
}

std::size_t edit_distance(std::string_view first, std::string_view second) {
  constexpr std::size_t compared = 64;
  first = first.substr(0, compared);
  second = second.substr(0, compared);
  std::array<std::array<unsigned char, compared + 1>, compared + 1> cost{};
  for (std::size_t i = 0; i <= first.size(); ++i) {
    for (std::size_t j = 0; j <= second.size(); ++j) {
      int best = static_cast<int>(i + j);
      if (i > 0 && j > 0) {
        const int change = first[i - 1] == second[j - 1] ? 0 : 1;
        best = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      }
      if (i > 1 && j > 1 && first[i - 1] == second[j - 2] && first[i - 2] == second[j - 1]) {
        best = std::min(best, cost[i - 2][j - 2] + 1);
      }
      cost[i][j] = static_cast<unsigned char>(best);
    }
  }
  return cost[first.size()][second.size()];
}

std::optional<std::string> likely_meant(std::string_view name,
                                        std::span<const std::string> candidates) {
  const std::string folded = fold(name);
  std::size_t tolerated = std::min<std::size_t>(folded.size() / 3, 3) + 1;
  std::optional<std::string> best;
  for (const std::string& candidate : candidates) {
    if (const auto distance = edit_distance(folded, fold(candidate)); distance < tolerated) {
      tolerated = distance;
      best = candidate;
    }
  }
  return best;
}

}  // namespace dungeon::text
