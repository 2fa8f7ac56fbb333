#include "adventure/binding/noun.hpp"

#include <set>

#include "adventure/parsing/words.hpp"

namespace dungeon::adventure {

std::vector<std::string> Noun::likeliest_names() const {
  std::vector<std::string> names;
  std::set<std::string_view> seen;
  for (const Referent& choice : choices) {
    if (choice.rank() == choices.front().rank() && seen.insert(choice.name).second) {
      names.emplace_back(choice.name);
    }
  }
  return names;
}

Noun noun_for(Referent thing) {
  thing.fit = Fit::alias;
  return {std::string{thing.name}, thing.fit, {thing}};
}

Noun absent_noun(std::string_view typed) {
  const std::string_view words = without_end_marks(typed);
  return {std::string{words.empty() ? typed : words}};
}

}  // namespace dungeon::adventure
