#include <algorithm>
#include <initializer_list>
#include <set>

#include "adventure/lines.hpp"
#include "adventure/matching_keys.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

constexpr std::string_view uncountable =
    "ammo ammunition armor armour blood bread butter cash clothing coal dirt dust equipment "
    "firewood flour food fuel furniture garbage gold grass gravel gunpowder hay homework honey ice "
    "ink jewellery jewelry luggage meat milk money mud oil rice rubbish salt sand snow soap sugar "
    "trash water wood";

/// The word that decides the article: "bottle" in "old bottle of pills".
std::string head_word(std::string_view typed) {
  const std::string lower = text::ascii_lower(text::trim(typed));
  std::string_view name = lower;
  for (const std::string_view joiner : {" of ", " with ", " to ", " for ", " in ", " on ", " from ",
                                        " and ", " full ", " (", ","}) {
    name = name.substr(0, name.find(joiner));
  }
  return std::string{name.substr(name.rfind(' ') + 1)};
}

bool starts_with_vowel_sound(std::string_view name) {
  const auto starts = [&](std::initializer_list<std::string_view> any) {
    return std::ranges::any_of(any, [&](std::string_view it) { return name.starts_with(it); });
  };
  return starts({"heir", "honest", "honor", "honour", "hour", "unid", "unim", "unin", "x-ray"}) ||
         (name.find_first_of("aeiou") == 0 &&
          !starts({"eu", "ewe", "once", "one ", "one-", "ufo", "uku", "uni", "ura", "uri", "usb",
                   "use", "usu", "ute", "uti", "uv "}));
}

}  // namespace

std::string with_the(std::string_view item, NameForm form) {
  return form.proper ? std::string{item} : "the " + std::string{without_article(item)};
}

std::string_view without_article(std::string_view name) {
  name = text::trim(name);
  const auto space = name.find(' ');
  const bool has_article =
      space != std::string_view::npos && is_article(text::ascii_lower(name.substr(0, space)));
  return has_article ? text::trim(name.substr(space)) : name;
}

std::string_view article_for(std::string_view name) {
  const std::string lower = text::ascii_lower(text::trim(name));
  if (without_article(lower) != lower || lower.starts_with("some ")) {
    return "";
  }
  if (is_one_of(head_word(name), uncountable) || seems_plural(name)) {
    return "some ";
  }
  return starts_with_vowel_sound(text::without_accents(text::fold(lower))) ? "an " : "a ";
}

bool seems_plural(std::string_view name) {
  const std::string word = head_word(name);
  // Not "compass", "cactus", "iris", "atlas", "thermos" or "baker's".
  return is_one_of(word, "children feet geese men mice people teeth women") ||
         (word.size() > 3 && word.ends_with('s') &&
          word.find_last_of("abcdefghjklmnpqrtvwxyz") == word.size() - 2 &&
          !is_one_of(word, "alias atlas canvas lens series species summons"));
}

std::string join_after_article(std::span<const std::string> names, const Joiners& joiners) {
  std::string list;
  std::set<std::string_view> seen;
  bool needs_article = true;
  for (std::size_t i = 0; i < names.size(); ++i) {
    list += joiners.before(i, names.size());
    if (seen.insert(names[i]).second) {
      const std::string_view article = needs_article ? article_for(names[i]) : "";
      needs_article = article == "some ";
      list.append(article).append(text::trim(names[i]));
    } else {
      list += article_for(names[i]) == "some " ? "more " : "another ";
      list += without_article(names[i]);
    }
  }
  return list;
}

}  // namespace dungeon::adventure
