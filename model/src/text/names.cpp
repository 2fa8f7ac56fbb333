#include "text/names.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <new>
#include <utility>
#include <vector>

#include <utf8proc.h>

#include "text/utf8.hpp"

namespace dungeon::text {
namespace {

/// `more` is options of utf8proc's, beside those that fold.
std::string fold_unicode(std::string_view name, int more = 0) {
  const std::string valid = repair_utf8(name);
  utf8proc_uint8_t* bytes = nullptr;
  const auto length = utf8proc_map(
      reinterpret_cast<const utf8proc_uint8_t*>(valid.data()), std::ssize(valid), &bytes,
      static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                     UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner{bytes, std::free};
  if (length < 0) {
    throw std::bad_alloc{};  // The text is valid, so nothing else can have failed.
  }
  return {reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(length)};
}

}  // namespace

std::string fold(std::string_view name) {
  std::string folded = std::ranges::all_of(name, is_ascii) ? ascii_lower(name) : fold_unicode(name);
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

std::string without_quotes(std::string folded) {
  constexpr std::u32string_view single_quotes = U"'‘’‚‛‹›ʼ′";
  constexpr std::u32string_view double_quotes = U"\"“”„‟«»";
  if (std::ranges::all_of(
          folded, [](char byte) { return is_ascii(byte) && byte != '\'' && byte != '"'; })) {
    return folded;
  }
  std::string plain;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = pop_character(rest);
    if (single_quotes.find(character) != std::u32string_view::npos) {
      const bool starts_word = plain.empty() || plain.back() == ' ';
      const bool ends_word = rest.empty() || rest.find_first_of(" .,!?\"") == 0;
      plain += starts_word || ends_word ? "" : "'";
    } else if (double_quotes.find(character) == std::u32string_view::npos) {
      append_character(plain, character);
    }
  }
  plain = fold(plain);
  return plain.empty() ? std::move(folded) : std::move(plain);
}

std::string without_accents(std::string folded) {
  if (std::ranges::all_of(folded, is_ascii)) {
    return folded;
  }
  return fold_unicode(folded, UTF8PROC_STRIPMARK);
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

std::optional<NearestName> nearest_name(std::string_view name,
                                        std::span<const std::string_view> candidates) {
  const std::string folded = fold(name);
  std::optional<NearestName> nearest;
  for (const std::string_view candidate : candidates) {
    const std::size_t distance = edit_distance(folded, fold(candidate));
    if (!nearest || distance < nearest->distance) {
      nearest = {candidate, distance};
    }
  }
  return nearest;
}

std::optional<std::string> likely_meant(std::string_view name,
                                        std::span<const std::string> candidates) {
  const auto nearest =
      nearest_name(name, std::vector<std::string_view>(candidates.begin(), candidates.end()));
  const bool is_close =
      nearest && nearest->distance <= std::min<std::size_t>(fold(name).size() / 3, 3);
  return is_close ? std::optional{std::string{nearest->name}} : std::nullopt;
}

}  // namespace dungeon::text
