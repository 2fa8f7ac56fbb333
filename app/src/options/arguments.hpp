#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon::app {

struct Option {
  std::string_view name;
  /// What its value is called in the help, such as "FILE". Empty if it takes none.
  std::string_view value;
  std::string_view help;
  /// If so, a value that is left out reads as empty.
  bool value_is_optional = false;
};

/// A command line, parted into options and other words. Whatever is amiss throws a Failure.
class Arguments {
 public:
  Arguments(const std::vector<std::string>& command_line, std::span<const Option> known);

  /// All that is not an option, in order.
  const std::vector<std::string>& words() const { return words_; }
  void set_words(std::vector<std::string> words) { words_ = std::move(words); }
  void drop_first_word() { words_.erase(words_.begin()); }

  /// The words of another program to run, which are no concern of ours.
  const std::vector<std::string>& command() const { return command_; }
  void set_command(std::vector<std::string> command) { command_ = std::move(command); }

  void set(std::string_view option, std::string value) {
    options_[std::string{option}] = std::move(value);
  }
  std::vector<std::string> options_given() const;
  bool has(std::string_view option) const { return options_.contains(option); }
  std::optional<std::string> value(std::string_view option) const;
  std::optional<std::uint64_t> number(
      std::string_view option, std::uint64_t least = 0,
      std::uint64_t most = std::numeric_limits<std::uint64_t>::max()) const;

 private:
  std::vector<std::string> words_;
  std::vector<std::string> command_;
  std::map<std::string, std::string, std::less<>> options_;
};

}  // namespace dungeon::app
