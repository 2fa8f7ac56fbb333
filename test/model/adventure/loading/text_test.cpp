#include <doctest/doctest.h>

#include "loading.hpp"

namespace dungeon::adventure::loading {
namespace {

std::string utf16_bytes(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8U : unit & 0xFFU);
    bytes += static_cast<char>(big_endian ? unit & 0xFFU : unit >> 8U);
  }
  return bytes;
}

std::u16string utf16_world(const std::u16string& title) {
  return u"{\"title\": \"" + title +
         uR"(", "startingRoom": "A", "endingRoom": "A", "rooms": [{"name": "A"}]})";
}

void check_not_json(std::string_view bytes, const std::string& place, const std::string& cause) {
  CHECK(diagnostics_of(bytes) == "error at " + place + ": not JSON: " + cause);
}

}  // namespace

TEST_CASE("a byte-order mark is dropped") {
  CHECK(load_clean("\xEF\xBB\xBF" + one_room(R"("x": 1)", R"("y": 2)")).text() ==
        one_room(R"("x": 1)", R"("y": 2)"));
}

TEST_CASE("UTF-16 is read in either order, with or without a mark") {
  for (const bool big_endian : {false, true}) {
    for (const char16_t* mark : {u"", u"\uFEFF"}) {
      const World world = load_clean(utf16_bytes(mark + utf16_world(u"Café 🗝"), big_endian));
      CHECK(world.title() == "Café 🗝");
      CHECK(load_clean(world.text()).title() == "Café 🗝");
    }
  }
}

TEST_CASE("half a surrogate pair is replaced, with a warning") {
  const LoadedWorld loaded = load_world(utf16_bytes(utf16_world({0xD83D, u'x'}), false));
  CHECK(listed(loaded) ==
        "warning at line 1, column 12: this UTF-16 character is damaged, and reads as U+FFFD");
  CHECK(loaded.world.value().title() == "\uFFFDx");
}

TEST_CASE("text that is not UTF-8 is read as Windows-1252, with a warning") {
  const LoadedWorld loaded = load_world(one_room("", "\n\"title\": \"Caf\xE9 \x93\x80\x9F\x81\""));
  CHECK(listed(loaded) ==
        "warning at line 2, column 14: this is not UTF-8, so the file is read as Windows-1252; "
        "save it as UTF-8");
  CHECK(load_clean(loaded.world.value().text()).title() == "Café “€Ÿ\uFFFD");
}

TEST_CASE("a fault of grammar says what was expected and what was found") {
  check_not_json(" // nothing\n", "line 1, column 1", "the file is empty");
  check_not_json("<html>", "line 1, column 1", "expected a value, but found '<html>'");
  check_not_json(R"({"a": 1 "b": 2})", "line 1, column 9",
                 R"(expected ',' or '}', but found '"b"')");
  check_not_json(R"({"a": [1})", "line 1, column 9", "expected ',' or ']', but found '}'");
  check_not_json(R"({"a" 1})", "line 1, column 6",
                 "expected ':' after the field's name, but found '1'");
  check_not_json("{a: 1}", "line 1, column 2",
                 "expected a field's name in double quotes, but found 'a'");
  check_not_json("[1,,]", "line 1, column 4", "expected a value, but found ','");
  check_not_json("[,]", "line 1, column 2", "expected a value, but found ','");
  check_not_json("[tru, 1]", "line 1, column 2", "expected a value, but found 'tru'");
  check_not_json("[1., 1]", "line 1, column 2", "expected a value, but found '1.'");
  check_not_json("[007]", "line 1, column 2", "expected a value, but found '007'");
  check_not_json("{}}", "line 1, column 3", "expected the end of the file, but found '}'");
  check_not_json("[1", "line 1, column 3", "expected ',' or ']', but found the end of the file");
  check_not_json("[“a”]", "line 1, column 2",
                 "expected a value, but found '“a”'; text goes in straight double quotes");
  check_not_json("[\u00A01]", "line 1, column 2", R"(expected a value, but found '\u00A01')");
}

TEST_CASE("a fault within a string or comment is named") {
  check_not_json("[1, /* 2]", "line 1, column 5", "this comment is never closed with */");
  check_not_json("[\"a\nb\"]", "line 1, column 2",
                 R"(this text has no closing quote on its line; write a line break as \n)");
  check_not_json("[\"a\tb\"]", "line 1, column 4",
                 R"(text cannot hold a raw tab or control character; write \u0009)");
  for (const char* text : {R"(["C:\games"])", R"(["C:\u12"])"}) {
    check_not_json(text, "line 1, column 5",
                   R"(this backslash starts no valid escape, such as \n, \" or \u00E9; )"
                   R"(for a backslash itself, write \\)");
  }
}

TEST_CASE("a number of any size is JSON, and is judged only where it is read") {
  for (const std::string number : {"1e999", "-1.5E+400"}) {
    CHECK(diagnostics_of(one_room("", "\"mine\": " + number)) == "");
    CHECK(diagnostics_of(one_room("", "\"formatVersion\": " + number)) ==
          "error at $.formatVersion: expected a whole number, in digits alone, but found the "
          "number " +
              number);
  }
  for (const std::string word :
       {"-", "+1", "1e", "1e+", ".5", "1.e3", "-01", "0x1", "1.2.3", "--1"}) {
    check_not_json('[' + word + ']', "line 1, column 2",
                   "expected a value, but found '" + word + "'");
  }
}

TEST_CASE("every escape is read") {
  CHECK(load_clean(one_room("", R"("title": "\"\\\/\b\f\n\r\t\u00e9\uD83D\uDE00.")")).title() ==
        "\"\\/\b\f\n\r\té😀.");
}

TEST_CASE("half of an escaped surrogate pair is named, whatever follows it") {
  for (const std::string half : {R"(\ud83d)", R"(\uDE00)"}) {
    for (const char* rest : {"", "x", R"(\n)", R"(\u0041)", R"(\ud83d)"}) {
      check_not_json(
          R"(["\\ud83d\ud83d\ude00)" + half + rest + "\"]", "line 1, column 22",
          half +
              R"( is half of a character; write both halves, as in \uD83D\uDE00, or the character itself)");
    }
  }
}

TEST_CASE("a NUL does not pass for the end of the file") {
  check_not_json(std::string{"{}\0junk", 7}, "line 1, column 3",
                 "this is a NUL character; a world is UTF-8 or UTF-16 text");
}

TEST_CASE("places count the lines and characters of the original text") {
  const std::string cause = "expected a value, but found 'x'";
  check_not_json("\xEF\xBB\xBF[\r\n/*\r\né🗝*/ \"é\", x]", "line 3, column 11", cause);
  check_not_json("[\r\r x]", "line 3, column 2", cause);
  check_not_json(utf16_bytes(u"\uFEFF[\"🗝\", x]", true), "line 1, column 7", cause);
}

TEST_CASE("a world that is cut off at any byte is refused with a line and column") {
  const std::string whole = one_room(R"("items": ["k\"\u00E9"], "n": -1.5e3)", R"(/**/"b": true)");
  for (std::size_t size = 0; size < whole.size(); ++size) {
    CAPTURE(size);
    CHECK(diagnostics_of(whole.substr(0, size)).starts_with("error at line 1, column "));
  }
}

TEST_CASE("64 levels of nesting are the limit") {
  const auto nested = [](std::size_t lists) {
    return one_room("", "\"x\":\n" + std::string(lists, '[') + std::string(lists, ']'));
  };
  CHECK(diagnostics_of(nested(63)) == "");
  for (const std::size_t lists : {64U, 100'000U}) {
    CHECK(diagnostics_of(nested(lists)) ==
          "error at line 2, column 64: lists and objects are nested past the limit of 64 levels");
  }
}

}  // namespace dungeon::adventure::loading
