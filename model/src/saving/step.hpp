#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

/// One line of a save: a verb, then its arguments. Every turn makes one, so the words share one
/// string, which in a dungeon is short enough to need no allocation.
class Step {
 public:
  /// Parts the words. It is never found in UTF-8.
  static constexpr char separator = '\xFF';

  Step() = default;
  Step(std::string_view verb) : packed_{verb} {}

  void add(std::string_view word) {
    if (!packed_.empty()) {
      packed_ += separator;
    }
    packed_ += word;
  }

  /// Views into this step. There is always the verb.
  std::vector<std::string_view> words() const {
    std::vector<std::string_view> found;
    for (std::string_view rest = packed_;; rest.remove_prefix(found.back().size() + 1)) {
      found.push_back(rest.substr(0, rest.find(separator)));
      if (found.back().size() == rest.size()) {
        return found;
      }
    }
  }

  const std::string& packed() const { return packed_; }

  /// Whether one undo takes it back together with the action before it.
  bool is_grouped() const { return is_grouped_; }
  void group() {
    is_grouped_ = true;
    needs_version(2);
  }

  /// The oldest format that can hold it.
  int version() const { return version_; }
  void needs_version(int version) { version_ = std::max(version_, version); }

  auto operator<=>(const Step&) const = default;

 private:
  std::string packed_;
  bool is_grouped_ = false;
  int version_ = 1;
};

}  // namespace dungeon
