#include "adventure/nouns/pronouns.hpp"

#include <algorithm>
#include <utility>

#include "adventure/matching_keys.hpp"
#include "adventure/nouns/at_hand.hpp"
#include "adventure/scope.hpp"
#include "adventure/syntax/words.hpp"

namespace dungeon::adventure {

void Pronouns::notice(std::span<const Noun> nouns) {
  constexpr std::size_t remembered = 8;
  if (!nouns.empty()) {
    recent_.insert(recent_.begin(), nouns.begin(), nouns.end());
    recent_.resize(std::min(recent_.size(), remembered));
    them_.clear();
  }
}

void Pronouns::notice_list(std::vector<Noun> nouns) {
  if (!nouns.empty()) {
    notice({&nouns.back(), 1});
  }
  them_ = std::move(nouns);
}

std::optional<Noun> Pronouns::antecedent(const State& game, std::string_view typed) const {
  if (!is_pronoun(typed)) {
    return std::nullopt;
  }
  if (is_one_of(phrase_key(without_end_marks(typed)), "him her")) {
    // Version 1 has no characters, only items that are fixed in place.
    const bool can_have_people = game.definition().has_characters;
    const std::vector<ItemId> people = characters_at_hand(game);
    const auto person = std::ranges::find_if(recent_, [&](const Noun& noun) {
      const auto item = noun.item();
      return item && is_at_hand(game, *item) &&
             (!can_have_people ? game.definition().items[*item].fixed_in_place
                               : std::ranges::count(people, *item) > 0);
    });
    if (person != recent_.end()) {
      return *person;
    }
    if (can_have_people) {
      return people.size() == 1 ? std::optional{noun_for(game, people.front())} : std::nullopt;
    }
  }
  return recent_.empty() ? std::nullopt : std::optional{recent_.front()};
}

bool is_pronoun(std::string_view typed) {
  return is_one_of(phrase_key(without_end_marks(typed)), "it them him her");
}

}  // namespace dungeon::adventure
