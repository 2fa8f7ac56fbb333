#include "adventure/loading/name_index.hpp"

#include <algorithm>

#include "adventure/excerpt.hpp"
#include "text/names.hpp"

namespace dungeon::adventure::loading {
namespace {

/// In steps of an edit distance: enough for thousands of slips in a world of a hundred rooms.
constexpr std::size_t suggestion_budget = 100'000'000;

std::size_t comparison_cost(std::string_view wrong, std::string_view name) {
  constexpr std::size_t compared = 64;
  constexpr std::size_t setting_up = 100;
  constexpr std::size_t folding_a_byte = 10;
  return setting_up + (folding_a_byte * name.size()) +
         (std::min(wrong.size(), compared) * std::min(name.size(), compared));
}

}  // namespace

std::pair<NameIndex::Id, bool> NameIndex::add(std::string_view name) {
  const auto [entry, is_new] = exact_.try_emplace(name, static_cast<Id>(names_.size()));
  if (is_new) {
    names_.push_back(name);
    folded_.try_emplace(text::fold(name), entry->second);
  }
  return {entry->second, is_new};
}

std::optional<NameIndex::Id> NameIndex::find(std::string_view reference) const {
  if (const auto entry = exact_.find(reference); entry != exact_.end()) {
    return entry->second;
  }
  if (const auto entry = folded_.find(text::fold(reference)); entry != folded_.end()) {
    return entry->second;
  }
  return std::nullopt;
}

std::string Suggester::suggest(std::string_view wrong, std::span<const std::string_view> names,
                               Reach reach) {
  if (names.empty() || work_done_ > suggestion_budget) {
    return "";
  }
  const std::string folded = text::fold(wrong);
  for (const std::string_view name : names) {
    work_done_ += comparison_cost(folded, name);
  }
  const auto [nearest, distance] = *text::nearest_name(wrong, names);
  if (distance <= std::clamp<std::size_t>(folded.size() / 3, 1, 3)) {
    return "; did you mean " + cite(nearest) + "?";
  }
  return reach == Reach::any ? "; the nearest name is " + cite(nearest) : "";
}

}  // namespace dungeon::adventure::loading
