#include "adventure/loading/encoding.hpp"

#include <optional>

#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

enum class ByteOrder { little_endian, big_endian };

/// Without a mark, UTF-16 shows in the zero byte of the ASCII character that JSON starts with.
std::optional<ByteOrder> utf16_order(std::string_view bytes) {
  if (bytes.size() < 2) {
    return std::nullopt;
  }
  if (bytes.starts_with("\xFF\xFE") || (bytes[0] != 0 && bytes[1] == 0)) {
    return ByteOrder::little_endian;
  }
  if (bytes.starts_with("\xFE\xFF") || (bytes[0] == 0 && bytes[1] != 0)) {
    return ByteOrder::big_endian;
  }
  return std::nullopt;
}

char32_t first_unit(std::string_view bytes, ByteOrder order) {
  const char32_t first = static_cast<unsigned char>(bytes[0]);
  const char32_t second = static_cast<unsigned char>(bytes[1]);
  return order == ByteOrder::big_endian ? (first << 8U) | second : (second << 8U) | first;
}

/// Removes the first character. It is absent if it is half of a unit or of a surrogate pair.
std::optional<char32_t> pop_utf16(std::string_view& bytes, ByteOrder order) {
  if (bytes.size() < 2) {
    bytes = {};
    return std::nullopt;
  }
  const char32_t high = first_unit(bytes, order);
  bytes.remove_prefix(2);
  if (high < 0xD800 || high > 0xDFFF) {
    return high;
  }
  const char32_t low = bytes.size() < 2 ? 0 : first_unit(bytes, order);
  if (high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
    return std::nullopt;
  }
  bytes.remove_prefix(2);
  return 0x10000 + ((high - 0xD800) << 10U) + (low - 0xDC00);
}

std::string from_utf16(std::string_view bytes, ByteOrder order, DiagnosticLog& log) {
  std::string decoded;
  decoded.reserve(bytes.size() / 2);
  bool damaged = false;
  while (!bytes.empty()) {
    const auto character = pop_utf16(bytes, order);
    if (!character && !damaged) {
      damaged = true;
      log.add_after(decoded, Diagnostic::Severity::warning,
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

std::string decode(std::string_view bytes, DiagnosticLog& log) {
  if (const auto order = utf16_order(bytes)) {
    return from_utf16(bytes, *order, log);
  }
  while (bytes.starts_with(text::byte_order_mark)) {
    bytes.remove_prefix(text::byte_order_mark.size());
  }
  if (text::is_utf8(bytes)) {
    return std::string{bytes};
  }
  log.add_after(bytes.substr(0, first_byte_not_utf8(bytes)), Diagnostic::Severity::warning,
                "this is not UTF-8, so the file is read as Windows-1252; save it as UTF-8");
  return from_windows_1252(bytes);
}

}  // namespace dungeon::adventure::loading
