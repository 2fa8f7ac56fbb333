#include "adventure/binding/pronouns.hpp"

#include <algorithm>
#include <cstddef>

#include "adventure/matching_keys.hpp"
#include "adventure/parsing/words.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {

void Pronouns::notice(std::span<const Noun> nouns) {
  constexpr std::ptrdiff_t remembered = 8;
  if (std::ssize(recent_) > 2 * remembered) {
    recent_.erase(recent_.begin(), recent_.end() - remembered);
  }
  for (; !nouns.empty(); nouns = nouns.first(nouns.size() - 1)) {
    const Noun& noun = nouns.back();
    them_ = noun.members;
    if (!noun.is_list() || !them_.empty()) {
      recent_.push_back(noun.is_list() ? them_.back() : noun);
    }
  }
}

std::optional<Noun> Pronouns::antecedent(const Surroundings& here, std::string_view pronoun) const {
  if (is_one_of(phrase_key(without_end_marks(pronoun)), "him her")) {
    // In a world with no characters, a person is an item that is fixed in place.
    const bool has_characters = here.game().definition().has_characters;
    const std::vector<ItemId> people = here.characters();
    const auto person =
        std::ranges::find_if(recent_.rbegin(), recent_.rend(), [&](const Noun& noun) {
          const auto item = noun.item();
          return item && is_at_hand(here.game(), *item) &&
                 (has_characters ? std::ranges::count(people, *item) > 0
                                 : here.item(*item).fixed_in_place);
        });
    if (person != recent_.rend()) {
      return *person;
    }
    if (has_characters) {
      return people.size() == 1 ? std::optional{noun_for(here.item_referent(people.front()))}
                                : std::nullopt;
    }
  }
  return recent_.empty() ? std::nullopt : std::optional{recent_.back()};
}

}  // namespace dungeon::adventure
