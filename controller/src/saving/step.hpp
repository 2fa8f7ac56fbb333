#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

/// An action or an undo as it is recorded: a verb, then its arguments. Every turn makes one, so the
/// words share one string, which in a dungeon is short enough to need no allocation.
class Step {
 public:
  /// Parts the words. It is never found in UTF-8.
  static constexpr char separator = '\xFF';

  Step(std::string_view verb, std::initializer_list<std::string_view> arguments = {})
      : packed_{verb} {
    for (const std::string_view argument : arguments) {
      add(argument);
    }
  }

  void add(std::string_view argument) {
    packed_ += separator;
    packed_ += argument;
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
  bool operator==(const Step&) const = default;

 private:
  std::string packed_;
};

}  // namespace dungeon
