#include "saving/notation.hpp"

#include <utility>

#include "overloaded.hpp"
#include "saving/step_words.hpp"

namespace dungeon {
namespace {

namespace dig = dungeon_action;
namespace act = adventure_action;

/// One row for each kind of step, which both writes and reads it. A kind that has no row does not
/// compile. A step that version 1 cannot hold says so: `words.since(2)("verb", field)`.
constexpr Overloaded notation{
    [](auto& words, dig::Walk& walk) { words("move", walk.direction); },
    [](auto& words, dig::Shoot& shot) { words("shoot", shot.direction, shot.distance); },
    [](auto& words, dig::PickArrows&) { words("pickup", "arrows"); },
    [](auto& words, dig::PickTreasure&) { words("pickup", "treasure"); },

    [](auto& words, note::Marked& marked) {
      words.since(2)("mark", marked.place.row, marked.place.column, marked.mark);
    },
    [](auto& words, note::Hinted&) { words.since(2)("hint"); },
    [](auto& words, note::MapRevealed&) { words.since(3)("map"); },
    [](auto& words, note::TimePlayed& time) { words.since(2)("time", time.milliseconds); },
    [](auto& words, note::Attempt& attempt) {
      words.since(2)("attempt", attempt.begun, attempt.rank);
    },

    [](auto& words, act::Go& go) { words("go", go.exit); },
    [](auto& words, act::Take& take) { words("take", take.item).unless_zero(take.which); },
    [](auto& words, act::Drop& drop) { words("drop", drop.item).unless_zero(drop.which); },
    [](auto& words, act::Unlock& unlock) { words("unlock", unlock.item, unlock.exit); },
    [](auto& words, act::Use& use) { words("use", use.item).unless_zero(use.which); },
    [](auto& words, act::EnterCode& enter) { words("enter", enter.code); },
    [](auto& words, act::Wait&) { words("wait"); },
    [](auto& words, act::Phrase& said) { words("phrase", said.phrase); },
    [](auto& words, act::Do& deed) {
      words.since(2)("do", deed.verb, deed.item, deed.which, deed.second, deed.second_which,
                     deed.words);
    },
};

template <class Kinds>
Step written(Kinds step) {
  StepWriter words;
  std::visit([&](auto& kind) { notation(words, kind); }, step);
  return std::move(words).step();
}

template <class Kinds, std::size_t Number = 0>
std::optional<Kinds> read_as_any_from(const Step& step) {
  if constexpr (Number == std::variant_size_v<Kinds>) {
    return std::nullopt;
  } else {
    StepReader words{step};
    std::variant_alternative_t<Number, Kinds> kind{};
    notation(words, kind);
    return words.all_fit() ? std::move(kind) : read_as_any_from<Kinds, Number + 1>(step);
  }
}

}  // namespace

Step step_for(const DungeonAction& action) {
  // Most steps are moves, and the speed of piped ones depends on not spelling each afresh.
  static const auto moves = [] {
    std::array<Step, all_moves.size()> steps;
    std::ranges::transform(all_moves, steps.begin(),
                           [](Move way) { return written(DungeonAction{dig::Walk{way}}); });
    return steps;
  }();
  const auto* walk = std::get_if<dig::Walk>(&action);
  return walk != nullptr ? moves.at(static_cast<std::size_t>(walk->direction)) : written(action);
}

Step step_for(const AdventureAction& action) { return written(action); }
Step step_for(const Note& note) { return written(note); }

Step adventure_hint_step() {
  Step step = step_for(note::Hinted{});
  step.needs_version(3);
  return step;
}

template <class Kinds>
std::optional<Kinds> read_step(const Step& step) {
  return read_as_any_from<Kinds>(step);
}

template std::optional<DungeonAction> read_step(const Step& step);
template std::optional<AdventureAction> read_step(const Step& step);
template std::optional<Note> read_step(const Step& step);

}  // namespace dungeon
