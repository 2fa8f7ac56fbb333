#include "adventure/wording.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "overloaded.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

std::string as_phrase(std::string_view code) {
  if (const auto last = code.find_last_not_of(". "); last != std::string_view::npos) {
    code = code.substr(0, last + 1);
  }
  std::string key;
  for (auto space = code.find(' '); space != std::string_view::npos; space = code.find(' ')) {
    if (!is_article(code.substr(0, space))) {
      key += code.substr(0, space + 1);
    }
    code.remove_prefix(space + 1);
  }
  return key.append(code);
}

std::string spelling_of_verb(const action::Do& deed) {
  const StandardVerb* verb = standard_verb(deed.verb);
  const VerbWords words = verb != nullptr ? words_of(*verb) : VerbWords{deed.verb, "with"};
  const std::string& last = deed.second.empty() ? deed.words : deed.second;
  if (deed.verb == "say to") {
    return "say " + last + " to " + deed.item;
  }
  std::string line{words.before};
  line += deed.item.empty() ? "" : ' ' + deed.item;
  if (!last.empty()) {
    line += deed.item.empty() ? "" : ' ' + std::string{words.between};
    line += ' ' + last;
  }
  return line;
}

}  // namespace

bool is_article(std::string_view folded_word) {
  return folded_word == "a" || folded_word == "an" || folded_word == "the";
}

std::string exact_code_key(std::string_view code) {
  const std::string folded = text::fold(code);
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = text::pop_character(rest);
    const bool is_control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    text::append_character(key, is_control ? text::replacement_character : character);
  }
  return key;
}

std::string exact_phrase_key(std::string_view phrase) { return as_phrase(exact_code_key(phrase)); }

std::string code_key(std::string_view code) { return text::without_quotes(exact_code_key(code)); }

std::string phrase_key(std::string_view phrase) { return as_phrase(code_key(phrase)); }

VerbWords words_of(const StandardVerb& verb) {
  constexpr auto not_with = std::to_array<VerbWords>({
      {"consult", "about"},
      {"empty", "into"},
      {"give", "to"},
      {"order", "to"},
      {"set", "to"},
      {"show", "to"},
      {"throw", "at"},
      {"tie", "to"},
  });
  if (verb.takes != Takes::two_things && verb.takes != Takes::thing_and_words) {
    return {verb.name, ""};
  }
  if (const auto space = verb.name.find(' '); space != std::string_view::npos) {
    return {verb.name.substr(0, space), verb.name.substr(space + 1)};
  }
  const auto found = std::ranges::find(not_with, verb.name, &VerbWords::before);
  return found != not_with.end() ? *found : VerbWords{verb.name, "with"};
}

bool handles_first(const StandardVerb& verb) {
  constexpr auto verbs = std::to_array<std::string_view>(
      {"drop", "eat", "give", "put in", "put on", "put under", "show", "throw", "wear"});
  return std::ranges::find(verbs, verb.name) != verbs.end();
}

bool handles_second(const StandardVerb& verb) {
  return words_of(verb).between == "with" && verb.name != "use";
}

std::string plain_spelling(const Action& action) {
  return std::visit(Overloaded{
                        [](const action::Go& go) { return "go " + go.exit; },
                        [](const action::Take& take) { return "take " + take.item; },
                        [](const action::Drop& drop) { return "drop " + drop.item; },
                        [](const action::Unlock& unlock) {
                          return "use " + unlock.item + " with " + unlock.exit;
                        },
                        [](const action::Use& use) { return "use " + use.item; },
                        [](const action::EnterCode& enter) { return "enter " + enter.code; },
                        [](const action::Wait&) { return std::string{"wait"}; },
                        [](const action::Phrase& phrase) { return phrase.phrase; },
                        [](const action::Do& deed) { return spelling_of_verb(deed); },
                    },
                    action);
}

}  // namespace dungeon::adventure
