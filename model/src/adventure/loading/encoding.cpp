#include "adventure/loading/encoding.hpp"

#include <utility>

#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

/// Without a mark, UTF-16 shows in the zero byte of the ASCII character that JSON starts with.
bool is_utf16(std::string_view bytes) {
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ||
         (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0));
}

std::string from_utf16(std::string_view bytes, DiagnosticLog& log) {
  const std::size_t high = bytes[0] == 0 || bytes.starts_with("\xFE\xFF") ? 0 : 1;
  const auto unit_at = [&](std::size_t at) -> char32_t {
    const auto byte = [&](std::size_t index) {
      return static_cast<unsigned char>(bytes[at + index]);
    };
    return at + 2 > bytes.size() ? 0 : (char32_t{byte(high)} << 8U) | byte(1 - high);
  };
  std::string decoded;
  decoded.reserve(bytes.size() / 2);
  bool damaged = false;
  for (std::size_t at = 0; at < bytes.size();) {
    const auto character =
        at + 1 < bytes.size() ? joined_units(unit_at(at), unit_at(at + 2)) : std::nullopt;
    at += character > U'\uFFFF' ? 4U : 2U;
    if (!character && !std::exchange(damaged, true)) {
      log.add_at(TextPosition{}.after(decoded), Severity::warning,
                 "this UTF-16 character is damaged, and reads as U+FFFD");
    }
    if (character != U'\uFEFF' || !decoded.empty()) {
      text::append_character(decoded, character.value_or(text::replacement_character));
    }
  }
  return decoded;
}

std::string from_windows_1252(std::string_view bytes) {
  // The bytes 0x80 to 0x9F. All others are their own code points.
  constexpr std::u16string_view irregular =
      u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
  static_assert(irregular.size() == 0x20);
  std::string decoded;
  decoded.reserve(bytes.size());
  for (const char byte : bytes) {
    const char32_t code = static_cast<unsigned char>(byte);
    text::append_character(decoded,
                           code >= 0x80 && code < 0xA0 ? char32_t{irregular[code - 0x80]} : code);
  }
  return decoded;
}

std::size_t first_byte_not_utf8(std::string_view bytes) {
  std::string_view rest = bytes;
  while (!rest.empty()) {
    const std::string_view from_here = rest;
    if (text::pop_character(rest) == text::replacement_character &&
        !from_here.starts_with("\uFFFD")) {
      return bytes.size() - from_here.size();
    }
  }
  return bytes.size();
}

}  // namespace

std::optional<char32_t> joined_units(char32_t unit, char32_t next) {
  if (unit < 0xD800 || unit > 0xDFFF) {
    return unit;
  }
  const bool is_pair = unit < 0xDC00 && next >= 0xDC00 && next <= 0xDFFF;
  return is_pair ? std::optional<char32_t>{0x10000 + ((unit - 0xD800) << 10U) + (next - 0xDC00)}
                 : std::nullopt;
}

std::string decode(std::string_view bytes, DiagnosticLog& log) {
  if (is_utf16(bytes)) {
    return from_utf16(bytes, log);
  }
  while (bytes.starts_with(text::byte_order_mark)) {
    bytes.remove_prefix(text::byte_order_mark.size());
  }
  if (text::is_utf8(bytes)) {
    return std::string{bytes};
  }
  log.add_at(TextPosition{}.after(bytes.substr(0, first_byte_not_utf8(bytes))), Severity::warning,
             "this is not UTF-8, so the file is read as Windows-1252; save it as UTF-8");
  return from_windows_1252(bytes);
}

}  // namespace dungeon::adventure::loading
