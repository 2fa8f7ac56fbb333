#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "adventure/definition.hpp"

// Putting names into lines of English that are safe to print.
namespace dungeon::adventure {

/// How the names in a list are joined.
struct Joiners {
  std::string_view between = ", ";
  std::string_view in_a_pair = ", ";
  std::string_view before_last = ", ";

  /// What goes before the name at this place, counted from 0.
  std::string_view before(std::size_t place, std::size_t count) const {
    return place == 0 ? "" : place + 1 < count ? between : count == 2 ? in_a_pair : before_last;
  }
};
inline constexpr Joiners with_or{", ", " or ", ", or "};

/// What goes into the blanks of a line. {name} is an item or exit as its author wrote it, {the} and
/// {The} are the item with its article, {is} and the {s} of a verb agree with it, and {text} is
/// whatever else the line is about.
struct Blanks {
  std::string_view name = {};
  std::string_view item = {};
  std::string_view text = {};
  NameForm form = {};
  /// For {list}.
  std::span<const std::string_view> list = {};
  const Joiners* joiners = &with_or;
};

/// Adds the line with its newline, unless it comes out blank.
void add_line(std::string& lines, std::string_view line, const Blanks& blanks = {});
std::string filled(std::string_view line, const Blanks& blanks = {});
/// With single spaces between the words, so that they can be typed back.
std::string as_one_line(std::string_view words);
std::string join(std::span<const std::string> names, const Joiners& joiners = {});

/// "the hair pin", or a proper name as it is.
std::string with_the(std::string_view item, NameForm form);
std::string_view without_article(std::string_view name);
/// "a ", "an " or "some " to go before a name, or nothing if it has an article already. The guess
/// departs from "a" only where that is plainly wrong.
std::string_view article_for(std::string_view name);
bool seems_plural(std::string_view name);
/// "a sweatshirt, coin, and key": one article serves the names after it, as far as it can.
std::string join_after_article(std::span<const std::string> names, const Joiners& joiners);

}  // namespace dungeon::adventure
