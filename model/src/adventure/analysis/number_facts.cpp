#include "adventure/analysis/number_facts.hpp"

#include <algorithm>

#include "sort_without_repeats.hpp"

namespace dungeon::adventure::analysis {

Fact NumberFacts::within(Deduction& facts, std::int64_t least, std::int64_t most) {
  const std::pair range{std::max(least, least_), std::min(most, most_)};
  if (range.first > range.second) {
    return Deduction::never;
  }
  const auto [entry, is_new] = ranges_.try_emplace(range);
  return is_new ? entry->second = facts.add_facts() : entry->second;
}

Fact NumberFacts::outside(Deduction& facts, std::int64_t least, std::int64_t most) {
  return facts.any_of({within(facts, least_, least - 1), within(facts, most + 1, most_)});
}

Fact NumberFacts::changes_by(Deduction& facts, std::int64_t amount,
                             const std::vector<Range>& stops) {
  // Past this many, stops are left out, so that the facts stay linear in the world's size.
  constexpr std::size_t most_drifts = 16;
  Drift drift{amount > 0, {}};
  for (const auto& [least, most] : stops) {
    // A step is barred if every value from which the amount would span it is a stop.
    const std::int64_t first =
        least <= least_ ? least_ + 1 : least + std::max<std::int64_t>(amount, 0);
    const std::int64_t last = most >= most_ ? most_ : most + 1 + std::min<std::int64_t>(amount, 0);
    if (least <= most && first <= last && drifts_.size() < most_drifts) {
      drift.barred_steps.emplace_back(first, last);
    }
  }
  const auto [entry, is_new] = drifts_.try_emplace(std::move(drift));
  return is_new ? entry->second = facts.add_facts() : entry->second;
}

bool NumberFacts::Drift::takes(std::int64_t step) const {
  return std::ranges::none_of(barred_steps, [&](const Range& barred) {
    return barred.first <= step && step <= barred.second;
  });
}

void NumberFacts::finish(Deduction& facts) {
  std::vector<std::int64_t> cuts{least_, most_ + 1};
  for (const auto& [drift, fact] : drifts_) {
    for (const auto& [first, last] : drift.barred_steps) {
      cuts.push_back(drift.rises ? first : last);
    }
  }
  for (const auto& [range, fact] : ranges_) {
    cuts.insert(cuts.end(), {range.first, range.second + 1});
  }
  sort_without_repeats(cuts);
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    bands_.push_back({cuts[cut - 1], cuts[cut] - 1, within(facts, cuts[cut - 1], cuts[cut] - 1)});
  }
  for (std::size_t band = 0; band < bands_.size(); ++band) {
    add_steps_from(facts, band, bands_[band].fact, bands_[band].most, bands_[band].least);
  }
  if (ranges_.size() == bands_.size()) {
    return;
  }

  // A range of several bands follows from its two bounds, which keeps the clauses few.
  const Fact at_least = facts.add_facts(bands_.size());
  const Fact at_most = facts.add_facts(bands_.size());
  for (Fact band = 0; band < bands_.size(); ++band) {
    facts.add({bands_[band].fact}, at_least + band);
    facts.add({bands_[band].fact}, at_most + band);
    if (band > 0) {
      facts.add({at_least + band}, at_least + band - 1);
      facts.add({at_most + band - 1}, at_most + band);
    }
  }
  for (const auto& [range, fact] : ranges_) {
    const auto first = static_cast<Fact>(band_of(range.first));
    if (const auto last = static_cast<Fact>(band_of(range.second)); first != last) {
      facts.add({at_least + first, at_most + last}, fact);
    }
  }
}

void NumberFacts::assume(Deduction& facts, std::int64_t value) const {
  const std::size_t band = band_of(value);
  facts.add({Deduction::always}, bands_[band].fact);
  add_steps_from(facts, band, Deduction::always, value, value);
}

std::size_t NumberFacts::band_of(std::int64_t value) const {
  return static_cast<std::size_t>(std::ranges::lower_bound(bands_, value, {}, &Band::most) -
                                  bands_.begin());
}

/// Into the bands on either side, at a cost of the distance from these values.
void NumberFacts::add_steps_from(Deduction& facts, std::size_t band, Fact premise,
                                 std::int64_t falling, std::int64_t rising) const {
  const auto cost_of = [](std::int64_t distance) {
    constexpr std::int64_t too_far_to_tell = 100'000;
    return static_cast<std::uint32_t>(std::min(distance, too_far_to_tell));
  };
  for (const auto& [drift, fact] : drifts_) {
    if (drift.rises && band + 1 < bands_.size() && drift.takes(bands_[band + 1].least)) {
      facts.add({premise, fact}, bands_[band + 1].fact, cost_of(bands_[band + 1].least - rising));
    } else if (!drift.rises && band > 0 && drift.takes(bands_[band].least)) {
      facts.add({premise, fact}, bands_[band - 1].fact, cost_of(falling - bands_[band - 1].most));
    }
  }
}

}  // namespace dungeon::adventure::analysis
