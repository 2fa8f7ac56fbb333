#include "adventure/spelling.hpp"

#include <algorithm>
#include <vector>

#include "adventure/at_hand.hpp"
#include "adventure/rules.hpp"
#include "input/typed_input.hpp"
#include "overloaded.hpp"
#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

const Case* case_taken(const Engine& game, const Action& action) {
  const Decision decision = decide(game, action);
  const auto* authored = std::get_if<deed::Authored>(&decision);
  return authored != nullptr ? authored->chosen : nullptr;
}

bool is_read_as(const LineReader& reader, const std::string& line, const Action& action) {
  const Command meaning = line.size() <= longest_typed ? reader.read(line) : Command{};
  if (meaning.action() == nullptr || *meaning.action() == action) {
    return meaning.action() != nullptr;
  }
  const Case* wanted = case_taken(reader.game(), action);
  return wanted != nullptr && wanted == case_taken(reader.game(), *meaning.action());
}

/// Spellings with another verb, or with no name. More padding makes others, until one is clear of
/// the world's words.
std::vector<std::string> other_spellings(const Engine& game, const Action& action,
                                         std::size_t padding) {
  const auto position = [&](const std::vector<Candidate>& candidates, const std::string& name) {
    const auto index = std::ranges::find(candidates, name, &Candidate::name) - candidates.begin();
    return '#' + std::string(padding, '0') + std::to_string(index + 1);
  };
  const auto item = [&](const std::string& name, Among among) {
    return position(items_at_hand(game, among), name);
  };
  const auto exit = [&](const std::string& name) { return position(exits_at_hand(game), name); };
  const std::string marks(padding, '!');

  using Lines = std::vector<std::string>;
  return std::visit(
      Overloaded{
          [&](const action::Go& go) { return Lines{"walk " + go.exit, "go " + exit(go.exit)}; },
          [&](const action::Take& take) {
            return Lines{"pickup " + take.item, "take " + item(take.item, Among::here)};
          },
          [&](const action::Drop& drop) {
            return Lines{"put down " + drop.item, "drop " + item(drop.item, Among::held)};
          },
          [&](const action::Unlock& unlock) {
            return Lines{"unlock " + unlock.exit + " with " + unlock.item,
                         "use " + item(unlock.item, Among::held) + " with " + exit(unlock.exit)};
          },
          [&](const action::Use& use) { return Lines{"use " + item(use.item, Among::both)}; },
          [&](const action::EnterCode& enter) {
            return Lines{"type " + enter.code, "enter code " + enter.code + marks};
          },
          [&](const action::Wait&) { return Lines{"z", "wait" + marks}; },
          [](const action::Do&) { return Lines{}; },
          [&](const action::Phrase& phrase) {
            Lines lines{phrase_key(phrase.phrase) + '.'};
            for (const auto& use : game.lexicon().uses_of(phrase.phrase)) {
              lines.push_back(game.definition().actions[use.action].phrases.back());
            }
            return lines;
          },
      },
      action);
}

}  // namespace

std::string as_one_line(std::string_view words) {
  std::string line;
  for (words = text::trim(words); !words.empty();) {
    line += line.empty() ? "" : " ";
    line += pop_word(words);
  }
  return text::printable(line);
}

std::string spell(const LineReader& reader, const Action& action) {
  std::string plain = as_one_line(plain_spelling(action));
  if (is_read_as(reader, plain, action) || !reader.game().accepts(action)) {
    return plain;
  }
  // Only a name or phrase written for the purpose can be in the way of a padded spelling.
  constexpr std::size_t most_padding = 100;
  for (std::size_t padding = 0; padding <= most_padding; ++padding) {
    for (const std::string& other : other_spellings(reader.game(), action, padding)) {
      if (std::string line = as_one_line(other); is_read_as(reader, line, action)) {
        return line;
      }
    }
  }
  return plain;
}

}  // namespace dungeon::adventure
