#include "adventure/lexicon.hpp"

#include "overloaded.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {

bool is_article(std::string_view folded_word) {
  return folded_word == "a" || folded_word == "an" || folded_word == "the";
}

std::string code_key(std::string_view code) {
  const std::string folded = text::fold(code);
  std::string key;
  for (std::string_view rest = folded; !rest.empty();) {
    const char32_t character = text::pop_character(rest);
    const bool is_control = character < 0x20 || (character >= 0x7F && character <= 0x9F);
    text::append_character(key, is_control ? text::replacement_character : character);
  }
  return key;
}

std::string phrase_key(std::string_view phrase) {
  const std::string folded = code_key(phrase);
  std::string_view rest = folded;
  if (const auto last = rest.find_last_not_of(". "); last != std::string_view::npos) {
    rest = rest.substr(0, last + 1);
  }
  std::string key;
  for (auto space = rest.find(' '); space != std::string_view::npos; space = rest.find(' ')) {
    if (!is_article(rest.substr(0, space))) {
      key += rest.substr(0, space + 1);
    }
    rest.remove_prefix(space + 1);
  }
  return key.append(rest);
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
                    },
                    action);
}

Lexicon::Lexicon(const Definition& definition) : name_of_(definition.items.size()) {
  for (NameId name = 0; name < definition.namesakes.size(); ++name) {
    for (const ItemId item : definition.namesakes[name]) {
      name_of_[item] = name;
      item_names_.emplace(definition.items[item].name, name);
    }
  }
  for (RoomId room = 0; room < definition.rooms.size(); ++room) {
    for (const ExitId exit : definition.rooms[room].exits) {
      exits_.emplace_hint(exits_.end(), std::pair{room, text::fold(definition.exits[exit].name)},
                          exit);
    }
  }
  for (ActionId action = 0; action < definition.actions.size(); ++action) {
    for (const std::string& phrase : definition.actions[action].phrases) {
      phrases_[phrase_key(phrase)].push_back({action, phrase});
    }
  }
}

std::optional<NameId> Lexicon::item_name(std::string_view name) const {
  const auto found = item_names_.find(name);
  return found == item_names_.end() ? std::nullopt : std::optional{found->second};
}

std::optional<ExitId> Lexicon::exit(RoomId room, std::string_view name) const {
  const auto found = exits_.find({room, text::fold(name)});
  return found == exits_.end() ? std::nullopt : std::optional{found->second};
}

std::span<const Lexicon::PhraseUse> Lexicon::uses_of(std::string_view phrase) const {
  const auto found = has_phrases() ? phrases_.find(phrase_key(phrase)) : phrases_.end();
  return found == phrases_.end() ? std::span<const PhraseUse>{} : found->second;
}

}  // namespace dungeon::adventure
