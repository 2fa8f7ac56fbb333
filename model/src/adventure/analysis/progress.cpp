#include "adventure/analysis/progress.hpp"

#include "adventure/analysis/version_1.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {

Progress::Progress(const StateSpace& space, MoveSet move_set)
    : space_{space},
      put_down_(space.world().namesakes.size()),
      removed_(space.world().namesakes.size()),
      cleared_(space.world().variables.size()) {
  const Relevance& relevance = space.relevance();
  for (NameId name = 0; name < put_down_.size(); ++name) {
    put_down_[name] = move_set == MoveSet::complete &&
                      (relevance.everything_matters || relevance.names[name].worth_dropping);
  }
  const Overloaded note_setback{
      [&](const effect::Place& place) { put_down_[place.item] = true; },
      [&](const effect::Remove& removal) { removed_[removal.item] = true; },
      [&](const effect::Set& set) {
        cleared_[set.variable] = cleared_[set.variable] || set.value == 0;
      },
      [](const effect::Say&) {},
      [](const effect::Give&) {},
      [](const effect::MovePlayer&) {},
      [](const effect::End&) {},
      [](const OnlyInVersion2 auto&) {},
  };
  for (const ActionDefinition& action : space.world().actions) {
    for (const Case& one : action.cases) {
      for (const Effect& effect : one.effects) {
        std::visit(note_setback, effect);
      }
    }
  }
}

bool Progress::rises(StateId from, StateId to) const {
  const SituationId before = space_.situation(from);
  const SituationId after = space_.situation(to);
  return before != after && count(after) > count(before);
}

std::int64_t Progress::count(SituationId situation) const {
  const Situations& situations = space_.situations();
  std::int64_t total = 0;
  for (const auto [kind, subject, value] : situations[situation]) {
    if (kind == Difference::Kind::location) {
      total += worth(subject, value) - worth(subject, situations.first_location(subject));
    } else if (kind == Difference::Kind::variable && !cleared_[subject]) {
      ++total;
    }
  }
  return total;
}

int Progress::worth(ItemId item, ItemLocation location) const {
  const NameId name = space_.lexicon().name_of(item);
  if (put_down_[name] || is_room(location)) {
    return 0;
  }
  if (space_.situations().first_location(item) != out_of_play) {
    return 1;
  }
  // A spare item that can go out of play again would seem never to have been gained.
  const bool may_return = removed_[name] || space_.world().items[item].used_up;
  return location == in_inventory && !may_return ? 1 : 0;
}

}  // namespace dungeon::adventure
