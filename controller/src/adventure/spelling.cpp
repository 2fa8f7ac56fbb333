#include "adventure/spelling.hpp"

#include <algorithm>
#include <iterator>
#include <vector>

#include "adventure/action_text.hpp"
#include "adventure/first_command.hpp"
#include "adventure/grammar.hpp"
#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/nouns/exits.hpp"
#include "adventure/public_actions.hpp"
#include "input/typed_input.hpp"

namespace dungeon::adventure {
namespace {

bool is_read_as(const LineReader& reader, const std::string& line, const Action& action) {
  if (line.size() > longest_typed) {
    return false;
  }
  const FirstCommand first = first_command(reader, {}, line);
  const Action* read = first.rest.empty() ? first.command.action() : nullptr;
  if (read == nullptr || *read == action) {
    return read != nullptr;
  }
  const Decision wanted = decide(reader.game(), action);
  const bool is_own = wanted.response != nullptr;
  return (is_own || read->index() == action.index()) && wanted == decide(reader.game(), *read);
}

/// Other spellings of an action. More padding makes more, until one is clear of the world's words.
class Respelling {
 public:
  using Lines = std::vector<std::string>;

  Respelling(const Engine& game, std::size_t padding)
      : game_{game}, padding_{padding}, marks_(padding, '!') {}

  Lines operator()(const action::Go& go) const {
    return {"walk " + go.exit, "go " + exit_number(go.exit)};
  }
  Lines operator()(const action::Take& take) const {
    return with_names({"take ", "pickup "}, take.item, take.which, Among::here);
  }
  Lines operator()(const action::Drop& drop) const {
    return with_names({"drop ", "put down "}, drop.item, drop.which, Among::held);
  }
  Lines operator()(const action::Use& use) const {
    return with_names({"use "}, use.item, use.which, Among::both);
  }
  Lines operator()(const action::Unlock& unlock) const {
    return {"unlock " + unlock.exit + " with " + unlock.item,
            "use " + names_for(unlock.item, 0, Among::held).back() + " with " +
                exit_number(unlock.exit)};
  }
  Lines operator()(const action::EnterCode& enter) const {
    return {"type " + enter.code, "enter code " + enter.code + marks_};
  }
  Lines operator()(const action::Wait& /*wait*/) const { return {"z", "wait" + marks_}; }
  Lines operator()(const action::Phrase& phrase) const {
    Lines lines{phrase_key(phrase.phrase) + '.'};
    for (const auto& use : game_.index().uses_of(phrase.phrase)) {
      lines.push_back(game_.definition().actions[use.action].phrases.back());
    }
    return lines;
  }

  // Where a number is looked for depends on the verb, so each way to count is offered.
  Lines operator()(const action::Do& deed) const {
    Lines lines;
    const std::string words =
        padding_ == 0 || deed.words.empty() ? deed.words : '"' + deed.words + '"';
    for (const Among among : {Among::both, Among::held, Among::here}) {
      for (const std::string& item : names_for(deed.item, deed.which, among)) {
        for (const Among second_among : {Among::both, Among::held}) {
          for (const std::string& second :
               names_for(deed.second, deed.second_which, second_among)) {
            // A mark after the verb keeps a world's synonym off it.
            std::string line = plain_spelling(action::Do{deed.verb, item, second, words});
            lines.push_back(line.insert(std::min(line.find(' '), line.size()),
                                        padding_ > 1 ? marks_.substr(1) : ""));
          }
        }
      }
    }
    return lines;
  }

 private:
  std::string number(std::ptrdiff_t index) const {
    return '#' + std::string(padding_, '0') + std::to_string(index + 1);
  }

  std::string exit_number(const std::string& name) const {
    const std::vector<Candidate> exits = exit_candidates(game_);
    return number(std::ranges::find(exits, name, &Candidate::name) - exits.begin());
  }

  /// Its name, its aliases if it must be told from a namesake, and last its number.
  Lines names_for(const std::string& name, std::uint32_t which, Among among) const {
    constexpr std::size_t most_aliases = 4;
    const std::vector<ItemId> items = items_among(game_, among);
    const auto item = std::ranges::find_if(items, [&](ItemId id) {
      return game_.definition().items[id].name == name &&
             (which == 0 || game_.index().which(id) == which);
    });
    Lines names{name};
    if (item != items.end()) {
      const Lines& aliases = game_.definition().items[*item].aliases;
      std::copy_n(aliases.begin(), which == 0 ? 0 : std::min(aliases.size(), most_aliases),
                  std::back_inserter(names));
      names.push_back(number(item - items.begin()));
    }
    return names;
  }

  /// The number goes with the first verb only.
  Lines with_names(const Lines& verbs, const std::string& name, std::uint32_t which,
                   Among among) const {
    Lines lines{verbs.back() + name};
    for (const std::string& other : names_for(name, which, among)) {
      lines.push_back(verbs.front() + other);
    }
    return lines;
  }

  const Engine& game_;
  std::size_t padding_;
  std::string marks_;
};

}  // namespace

std::string spell(const LineReader& reader, const Action& action) {
  std::string plain = as_one_line(plain_spelling(action));
  if (is_read_as(reader, plain, action) || !reader.game().accepts(action)) {
    return plain;
  }
  // Only a name or phrase written for the purpose can be in the way of a padded spelling.
  constexpr std::size_t most_padding = 100;
  for (std::size_t padding = 0; padding <= most_padding; ++padding) {
    for (const std::string& other : std::visit(Respelling{reader.game(), padding}, action)) {
      if (std::string line = as_one_line(other); is_read_as(reader, line, action)) {
        return line;
      }
    }
  }
  return plain;
}

}  // namespace dungeon::adventure
