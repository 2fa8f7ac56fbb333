#include "saving/notation.hpp"

#include <algorithm>
#include <array>
#include <concepts>
#include <utility>

#include "dungeon/model/text.hpp"
#include "overloaded.hpp"

namespace dungeon {
namespace {

namespace dig = dungeon_action;
namespace act = adventure_action;

/// A save's words for an enum, in the order of its values.
constexpr auto saved_words(Move /*any*/) {
  return std::to_array<std::string_view>({"north", "south", "east", "west"});
}

constexpr auto saved_words(Mark /*any*/) {
  return std::to_array<std::string_view>({"none", "pit", "otyugh", "safe"});
}

constexpr auto saved_words(note::Attempt::Rank /*any*/) {
  return std::to_array<std::string_view>({"first", "later"});
}

// The two ways to run a row of the notation, which is a list of fixed words and fields.
class StepWriter {
 public:
  StepWriter& operator()(const auto&... parts) {
    (add(parts), ...);
    return *this;
  }

  /// A last field that version 1 did not have, so that 0 is written as it was then.
  void unless_zero(std::integral auto number) {
    if (number != 0) {
      since(2)(number);
    }
  }

  StepWriter& since(int version) {
    step_.needs_version(version);
    return *this;
  }

  Step step() && { return std::move(step_); }

 private:
  void add(std::string_view word) { step_.add(word); }
  void add(const Date& date) { step_.add(iso_date(date)); }
  void add(std::integral auto number) { step_.add(std::to_string(number)); }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void add(Enum value) {
    step_.add(saved_words(value).at(static_cast<std::size_t>(value)));
  }

  Step step_;
};

class StepReader {
 public:
  /// The step must outlive the reader.
  explicit StepReader(const Step& step) : rest_{step.packed()} {}

  StepReader& operator()(auto&&... parts) {
    fits_ = fits_ && ((has_more_ && read(next(), parts)) && ...);
    return *this;
  }

  void unless_zero(std::integral auto& number) {
    if (has_more_) {
      (*this)(number);
    }
  }

  StepReader& since(int /*version*/) { return *this; }

  bool all_fit() const { return fits_ && !has_more_; }

 private:
  std::string_view next() {
    const std::string_view word = rest_.substr(0, rest_.find(Step::separator));
    has_more_ = word.size() < rest_.size();
    rest_.remove_prefix(word.size() + (has_more_ ? 1 : 0));
    return word;
  }

  static bool read(std::string_view word, const char* fixed) { return word == fixed; }

  static bool read(std::string_view word, std::string& field) {
    field = word;
    return true;
  }

  static bool read(std::string_view word, Date& field) {
    Expected<Date> date = read_date(word);
    field = date ? date.value() : field;
    return static_cast<bool>(date);
  }

  template <std::integral Number>
  static bool read(std::string_view word, Number& field) {
    const auto number = text::number_in<Number>(word);
    field = number.value_or(0);
    return number.has_value();
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  static bool read(std::string_view word, Enum& field) {
    const auto words = saved_words(field);
    const auto found = std::ranges::find(words, word);
    field = found == words.end() ? field : static_cast<Enum>(found - words.begin());
    return found != words.end();
  }

  std::string_view rest_;
  bool has_more_ = true;
  bool fits_ = true;
};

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
    [](auto& words, act::Do& action) {
      words.since(2)("do", action.verb, action.item, action.which, action.second,
                     action.second_which, action.words);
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
