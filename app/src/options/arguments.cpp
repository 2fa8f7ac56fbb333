#include "options/arguments.hpp"

#include <algorithm>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>
#include <fmt/format.h>

#include "dungeon/view/text.hpp"
#include "failure.hpp"

namespace dungeon::app {
namespace {

namespace po = boost::program_options;

[[noreturn]] void reject_option(std::string_view typed, std::span<const Option> known) {
  std::vector<std::string> names;
  for (const Option& option : known) {
    names.push_back(fmt::format("--{}", option.name));
    if (typed == names.back()) {
      throw Failure{option.value.empty()
                        ? fmt::format("{} takes no value", typed)
                        : fmt::format("{0} needs a value, as in: {0} {1}", typed, option.value)};
    }
  }
  const auto meant = text::likely_meant(typed, names);
  throw Failure{fmt::format("{} is not an option; {}", text::in_quotes(typed),
                            meant ? "did you mean " + *meant + "?" : "see dungeon --help")};
}

bool is_short_option(std::string_view word) {
  return word.size() == 2 && word[0] == '-' && word[1] >= 'a' && word[1] <= 'z';
}

[[noreturn]] void reject_short_option(std::string_view typed, std::span<const Option> known) {
  const auto meant =
      std::ranges::find(known, typed[1], [](const Option& option) { return option.name[0]; });
  throw Failure{fmt::format("{} is not an option; options are whole words, such as --{}",
                            text::in_quotes(typed), meant == known.end() ? "help" : meant->name)};
}

/// Values stay text, since Boost would read -1 as a huge seed. There are no short options, so that
/// a negative setting is a word, and no abbreviations, which a later option could make ambiguous.
std::vector<po::option> parse_options(const std::vector<std::string>& command_line,
                                      std::span<const Option> known) {
  po::options_description description;
  for (const Option& option : known) {
    const std::string name{option.name};
    if (option.value.empty()) {
      description.add_options()(name.c_str(), "");
    } else if (option.value_is_optional) {
      description.add_options()(name.c_str(), po::value<std::string>()->implicit_value(""), "");
    } else {
      description.add_options()(name.c_str(), po::value<std::string>(), "");
    }
  }
  using namespace po::command_line_style;
  try {
    return po::command_line_parser{command_line}
        .options(description)
        .style(allow_long | long_allow_adjacent | long_allow_next)
        .allow_unregistered()
        .run()
        .options;
  } catch (const po::error_with_option_name& error) {
    const std::string name = error.get_option_name();
    reject_option(name.starts_with("--") ? name : "--" + name, known);
  }
}

}  // namespace

Arguments::Arguments(const std::vector<std::string>& command_line, std::span<const Option> known) {
  for (const po::option& parsed : parse_options(command_line, known)) {
    const std::string value = parsed.value.empty() ? "" : parsed.value.front();
    const bool is_word = parsed.string_key.empty();
    const bool lacks_value = !parsed.value.empty() && (value.empty() || value.starts_with("--"));
    if (is_word && value == "-h") {
      options_.emplace("help", "");
    } else if (is_word && is_short_option(value)) {
      reject_short_option(value, known);
    } else if (is_word) {
      words_.push_back(value);
    } else if (parsed.unregistered || lacks_value) {
      reject_option("--" + parsed.string_key, known);
    } else if (!options_.emplace(parsed.string_key, value).second) {
      throw Failure{fmt::format("--{} is given twice; give it once", parsed.string_key)};
    }
  }
}

std::vector<std::string> Arguments::options_given() const {
  std::vector<std::string> names;
  names.reserve(options_.size());
  for (const auto& option : options_) {
    names.push_back(option.first);
  }
  return names;
}

std::optional<std::string> Arguments::value(std::string_view option) const {
  const auto found = options_.find(option);
  return found == options_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> given = value(option);
  if (!given) {
    return std::nullopt;
  }
  const std::optional<std::uint64_t> parsed = text::number_in(*given);
  if (!parsed || *parsed < least || *parsed > most) {
    throw Failure{fmt::format("--{} is {}, but must be a whole number from {} to {}", option,
                              text::in_quotes(*given), least, most)};
  }
  return parsed;
}

}  // namespace dungeon::app
