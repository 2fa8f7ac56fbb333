#include "maze/hunt/clues.hpp"

#include <span>

namespace dungeon::maze::hunt {

namespace {

bool can_be_completed(std::span<const Clue> clues, const Facts& so_far) {
  const std::optional<Facts> facts = count_all(clues, so_far);
  if (!facts) {
    return false;
  }
  // The clue with the fewest ways left fails soonest.
  const Clue* tightest = nullptr;
  for (const Clue& clue : clues) {
    const Places open = clue.open(*facts);
    const bool is_met = count(clue, *facts + clue.filling({}, open)).has_value();
    if (!is_met && (tightest == nullptr || open.size() < tightest->open(*facts).size())) {
      tightest = &clue;
    }
  }
  if (tightest == nullptr) {
    return true;
  }
  const Places next = Places::only(*tightest->open(*facts).begin());
  return can_be_completed(clues, *facts + tightest->filling(next, {})) ||
         can_be_completed(clues, *facts + tightest->filling({}, next));
}

}  // namespace

Facts follow(const Board& known) {
  const Places hit = known.wounded | known.slain;
  Places no_pit = known.ground | hit;
  Places none_living = known.ground | (Places::all_below(known.grid().size()) - known.lairs);
  for (const Index at : known.ground) {
    no_pit |= known.drafts[at] == 0 ? known.near(at) : Places{};
    none_living |= known.smells[at] != Smell::strong ? known.near(at) : Places{};
    none_living |= known.smells[at] == Smell::none ? known.ring(at) : Places{};
  }
  return {.no_pit = no_pit, .otyugh = hit, .no_otyugh = none_living - known.slain};
}

Places safe_places(const Board& known, const Facts& facts) {
  return (facts.no_pit & facts.no_otyugh) | known.slain;
}

std::vector<Clue> open_clues(const Board& known, const Facts& facts) {
  using enum HuntClue::Kind;
  std::vector<Clue> clues;
  clues.reserve(static_cast<std::size_t>(known.ground.size()));
  const auto offer = [&](const Clue& clue) {
    if (!clue.open(facts).empty()) {
      clues.push_back(clue);
    }
  };
  for (const Index at : known.ground) {
    offer({draft, at, known.drafts[at], known.near(at)});
    if (known.smells[at] == Smell::faint) {
      offer({faint_smell, at, 1, known.ring(at) - known.slain});
    } else if (known.smells[at] == Smell::strong) {
      offer({strong_smell, at, 2, known.ring(at) - known.slain, known.near(at) - known.slain});
    }
  }
  offer({tally, std::nullopt, known.otyughs - known.slain.size(), known.lairs - known.slain});
  return clues;
}

std::optional<Facts> count(const Clue& clue, const Facts& facts) {
  const auto weight_of = [&](Places places) {
    return places.size() + (places & clue.counted_twice).size();
  };
  const bool is_exact = clue.kind != HuntClue::Kind::strong_smell;
  const Places open = clue.open(facts);
  const int lacking = clue.sum - weight_of(clue.held(facts));
  const int to_spare = weight_of(open) - lacking;
  if (to_spare < 0 || (is_exact && lacking < 0)) {
    return std::nullopt;
  }
  if (lacking <= 0) {
    return is_exact ? facts + clue.filling({}, open) : facts;
  }
  // A place must hold the danger if the sum cannot be made up without it.
  const Places needed = to_spare == 0 ? open : to_spare == 1 ? open & clue.counted_twice : Places{};
  return facts + clue.filling(needed, {});
}

std::optional<Facts> count_all(std::span<const Clue> clues, Facts facts) {
  for (std::optional<Facts> before; before != facts;) {
    before = facts;
    for (const Clue& clue : clues) {
      const std::optional<Facts> more = count(clue, facts);
      if (!more) {
        return std::nullopt;
      }
      facts = *more;
    }
  }
  return facts;
}

Facts link(const Clue& one, const Clue& other, const Facts& facts) {
  const bool has_tally = !one.at || !other.at;
  const Places open = one.open(facts);
  if ((open & other.open(facts)).empty() || (has_tally && (one.is_draft() || other.is_draft()))) {
    return facts;
  }
  if (open.size() > other.open(facts).size()) {
    return link(other, one, facts);
  }
  // Counting proves all that one clue can, so only the fillings of the shorter are tried.
  std::optional<Facts> common;
  for (Places with = open; common != facts; with = with.next_subset_of(open)) {
    const Facts supposed = facts + one.filling(with, open - with);
    if (const auto proved = count(one, supposed) ? count(other, supposed) : std::nullopt) {
      common = common.value_or(*proved) & *proved;
    }
    if (with.empty()) {
      break;
    }
  }
  return common.value_or(facts);
}

Facts link_all(std::span<const Clue> clues, const Facts& facts) {
  Facts all = facts;
  for (std::size_t second = 1; second < clues.size(); ++second) {
    for (const Clue& first : clues.first(second)) {
      all = all + link(first, clues[second], facts);
    }
  }
  return all;
}

bool is_possible(const Facts& supposed, const Board& known) {
  const Facts plain = follow(known);
  const Facts facts = plain + supposed;
  return !facts.is_contradictory() && can_be_completed(open_clues(known, plain), facts);
}

}  // namespace dungeon::maze::hunt
