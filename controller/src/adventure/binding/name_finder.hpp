#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/binding/noun.hpp"

namespace dungeon::adventure {

/// The words of a text as names are compared: folded, with no accents, marks, articles or "my".
/// They are sorted.
std::vector<std::string> words_to_match(std::string_view text);

/// Finds things by whole words of their names. A search costs the things that have its rarest word.
class NameFinder {
 public:
  /// The aliases must outlive it.
  void add(const Referent& thing, std::span<const std::string> aliases = {});

  /// Each thing that the words fit, with its best fit, in the order in which they were added.
  std::vector<Referent> find(std::string_view typed) const;
  /// How many names that search would try.
  std::size_t cost(std::string_view typed) const;

 private:
  struct Name {
    std::size_t thing;
    std::string_view text;
    bool is_alias;
    std::string key;
    std::vector<std::string> words;
  };

  void add_name(std::string_view text, bool is_alias);
  std::span<const std::size_t> names_with_rarest(const std::vector<std::string>& words) const;
  static Fit fit_of(const Name& name, const Name& typed);

  std::vector<Referent> things_;
  std::vector<Name> names_;
  std::map<std::string, std::vector<std::size_t>, std::less<>> names_with_word_;
};

}  // namespace dungeon::adventure
