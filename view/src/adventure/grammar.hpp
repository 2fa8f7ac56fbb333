#pragma once

#include <span>
#include <string>
#include <string_view>

#include "adventure/phrasebook.hpp"

namespace dungeon::adventure {

/// What goes into a phrase's blanks.
struct Blanks {
  std::string_view name = {};
  /// The item's name; the phrase gets it with "the".
  std::string_view item = {};
  std::string_view text = {};
  NameForm form = {};
};

/// "the hair pin", or a proper name as it is.
std::string with_the(std::string_view item, NameForm form);

/// A phrase as a printable line with its newline, or nothing if it comes out blank.
std::string fill(std::string_view phrase, const Blanks& blanks = {});

/// Any text as a printable line with its newline, or nothing if it is blank.
std::string as_line(std::string_view text);

/// The words made printable, with single spaces between them, so that they can be typed back.
std::string as_one_line(std::string_view words);

std::string join(std::span<const std::string> names, const Joiners& joiners = {});

/// "hair pin" for "a hair pin".
std::string_view without_article(std::string_view name);

}  // namespace dungeon::adventure
