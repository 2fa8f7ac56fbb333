#include "options/arguments.hpp"

#include <algorithm>

#include <boost/program_options/options_description.hpp>
#include <boost/program_options/parsers.hpp>

#include "messages.hpp"

namespace dungeon::app {
namespace {

namespace po = boost::program_options;

[[noreturn]] void reject_option(std::string_view typed, std::span<const Option> known) {
  std::vector<std::string> names;
  for (const Option& option : known) {
    names.push_back(fmt::format("--{}", option.name));
    if (typed == names.back()) {
      fail("{} {}", typed,
           option.value.empty() ? "takes no value"
                                : fmt::format("needs a value, as in: {} {}", typed, option.value));
    }
  }
  const auto meant = text::likely_meant(typed, names);
  fail("{} is not an option; {}", in_quotes(typed),
       meant ? "did you mean " + *meant + "?" : "see dungeon --help");
}

[[noreturn]] void reject_short_option(std::string_view typed, std::span<const Option> known) {
  const auto meant =
      std::ranges::find(known, typed[1], [](const Option& option) { return option.name[0]; });
  fail("{} is not an option; options are whole words, such as --{}", in_quotes(typed),
       meant == known.end() ? "help" : meant->name);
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
    } else if (option.values == Option::Values::one_or_none) {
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
  std::vector<std::string> later_values;
  for (const po::option& parsed : parse_options(command_line, known)) {
    const std::string value = parsed.value.empty() ? "" : parsed.value.front();
    const bool is_word = parsed.string_key.empty();
    const bool lacks_value = !parsed.value.empty() && (value.empty() || value.starts_with("--"));
    if (is_word && value == "-h") {
      options.emplace("help", "");
    } else if (is_word && value.size() == 2 && value[0] == '-' && value[1] >= 'a' &&
               value[1] <= 'z') {
      reject_short_option(value, known);
    } else if (is_word) {
      words.push_back(value);
    } else if (parsed.unregistered || lacks_value) {
      reject_option("--" + parsed.string_key, known);
    } else if (!options.emplace(parsed.string_key, value).second) {
      if (std::ranges::find(known, parsed.string_key, &Option::name)->values !=
          Option::Values::several) {
        fail("--{} is given twice; give it once", parsed.string_key);
      }
      later_values.push_back(value);
    }
  }
  words.insert(words.end(), later_values.begin(), later_values.end());
}

std::string_view Arguments::first_of(OptionNames names) const {
  const auto* given = std::ranges::find_if(names, [&](std::string_view name) { return has(name); });
  return given == names.end() ? "" : *given;
}

std::optional<std::string> Arguments::value(std::string_view option) const {
  const auto found = options.find(option);
  return found == options.end() ? std::nullopt : std::optional{found->second};
}

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> given = value(option);
  if (!given) {
    return std::nullopt;
  }
  const std::optional<std::uint64_t> parsed = text::number_in(*given);
  if (!parsed || *parsed < least || *parsed > most) {
    fail("--{} is {}, but must be a whole number from {} to {}", option, in_quotes(*given), least,
         most);
  }
  return parsed;
}

void Arguments::keep_apart(std::string_view option, OptionNames others,
                           std::string_view advice) const {
  if (const std::string_view other = first_of(others); has(option) && !other.empty()) {
    fail("--{} and --{} cannot go together{}", option, other, advice);
  }
}

void Arguments::limit_words(std::size_t most, std::string_view advice) const {
  if (words.size() > most) {
    fail("{} is one word too many; {}", in_quotes(words[most]), advice);
  }
}

}  // namespace dungeon::app
