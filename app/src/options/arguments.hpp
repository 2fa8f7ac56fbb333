#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::app {

struct Option {
  enum class Values { one, one_or_none, several };

  std::string_view name;
  /// What its value is called in the help, such as "FILE". Empty if it takes none.
  std::string_view value;
  std::string_view help;
  /// One that is left out reads as empty. Of several, all but the first go among the words.
  Values values = Values::one;
};

using OptionNames = std::initializer_list<std::string_view>;

/// A command line, parted into options and other words. Whatever is amiss throws an Error.
struct Arguments {
  Arguments(const std::vector<std::string>& command_line, std::span<const Option> known);

  bool has(std::string_view option) const { return options.contains(option); }
  /// The first of these that is given, or else empty.
  std::string_view first_of(OptionNames names) const;
  std::optional<std::string> value(std::string_view option) const;
  std::optional<std::uint64_t> number(
      std::string_view option, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;

  // `advice` ends the message.
  void keep_apart(std::string_view option, OptionNames others,
                  std::string_view advice = "; leave one out") const;
  void limit_words(std::size_t most, std::string_view advice) const;

  std::map<std::string, std::string, std::less<>> options;
  /// All that is not an option, in order.
  std::vector<std::string> words;
  /// The words of another program to run, which are no concern of ours.
  std::vector<std::string> command;
};

}  // namespace dungeon::app
