#include "adventure/articles.hpp"

#include <algorithm>
#include <initializer_list>
#include <set>
#include <utility>
#include <vector>

#include "adventure/grammar.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

using WordList = std::initializer_list<std::string_view>;

bool is_one_of(std::string_view word, WordList words) {
  return std::ranges::find(words, word) != words.end();
}

bool starts_with_one_of(std::string_view name, WordList starts) {
  return std::ranges::any_of(starts, [&](std::string_view it) { return name.starts_with(it); });
}

/// The word that decides the article: "bottle" in "old bottle of pills".
std::string_view head_word(std::string_view name) {
  for (const std::string_view joiner : {" of ", " with ", " to ", " for ", " in ", " on ", " from ",
                                        " and ", " full ", " (", ","}) {
    name = name.substr(0, name.find(joiner));
  }
  return name.substr(name.rfind(' ') + 1);
}

bool is_uncountable(std::string_view word) {
  return is_one_of(
      word,
      {"ammo",     "ammunition", "armor",   "armour", "blood",     "bread",    "butter",    "cash",
       "clothing", "coal",       "dirt",    "dust",   "equipment", "firewood", "flour",     "food",
       "fuel",     "furniture",  "garbage", "gold",   "grass",     "gravel",   "gunpowder", "hay",
       "homework", "honey",      "ice",     "ink",    "jewellery", "jewelry",  "luggage",   "meat",
       "milk",     "money",      "mud",     "oil",    "rice",      "rubbish",  "salt",      "sand",
       "snow",     "soap",       "sugar",   "trash",  "water",     "wood"});
}

bool is_plural(std::string_view word) {
  if (is_one_of(word, {"children", "feet", "geese", "men", "mice", "people", "teeth", "women"})) {
    return true;
  }
  const bool ends_in_s = word.size() > 3 && word.ends_with('s');
  // Not "compass", "cactus", "iris", "atlas", "thermos" or "baker's".
  return ends_in_s && word.find_last_of("abcdefghjklmnpqrtvwxyz") == word.size() - 2 &&
         !is_one_of(word, {"alias", "atlas", "canvas", "lens", "series", "species", "summons"});
}

bool starts_with_vowel_sound(std::string_view name) {
  if (starts_with_one_of(
          name, {"heir", "honest", "honor", "honour", "hour", "unid", "unim", "unin", "x-ray"})) {
    return true;
  }
  return name.find_first_of("aeiou") == 0 &&
         !starts_with_one_of(name, {"eu", "ewe", "once", "one ", "one-", "ufo", "uku", "uni", "ura",
                                    "uri", "usb", "use", "usu", "ute", "uti", "uv "});
}

}  // namespace

std::string_view article_for(std::string_view name) {
  const std::string lower = text::ascii_lower(text::trim(name));
  if (without_article(lower) != lower || lower.starts_with("some ")) {
    return "";
  }
  if (const std::string_view head = head_word(lower); is_uncountable(head) || is_plural(head)) {
    return "some ";
  }
  return starts_with_vowel_sound(text::without_accents(text::fold(lower))) ? "an " : "a ";
}

bool seems_plural(std::string_view name) {
  return is_plural(head_word(text::ascii_lower(text::trim(name))));
}

std::string join_after_article(std::span<const std::string> names, const Joiners& joiners) {
  std::vector<std::string> listed;
  std::set<std::string_view> seen;
  bool needs_article = true;
  for (const std::string& name : names) {
    const std::string_view article = article_for(name);
    const bool is_some = article == "some ";
    if (!seen.insert(name).second) {
      listed.push_back((is_some ? "more " : "another ") + std::string{without_article(name)});
    } else if (std::exchange(needs_article, needs_article && is_some)) {
      listed.push_back(std::string{article}.append(text::trim(name)));
    } else {
      listed.push_back(name);
    }
  }
  return join(listed, joiners);
}

}  // namespace dungeon::adventure
