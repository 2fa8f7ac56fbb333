#include "adventure/analysis/rule.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "overloaded.hpp"

namespace dungeon::adventure::analysis {
namespace {

/// Enough to tell two conditions of one kind apart. Alternatives are not compared.
std::optional<std::array<std::int64_t, 3>> numbers_in(const Condition& test) {
  using Numbers = std::optional<std::array<std::int64_t, 3>>;
  return std::visit(
      Overloaded{
          [](condition::InRoom in) { return Numbers{{in.room}}; },
          [](condition::Here here) { return Numbers{{here.item}}; },
          [](condition::Held held) { return Numbers{{held.item}}; },
          [](condition::AtStage at) { return Numbers{{at.item, at.stage}}; },
          [](condition::InRange in) { return Numbers{{in.variable, in.least, in.most}}; },
          [](condition::At at) { return Numbers{{at.item, at.location}}; },
          [](condition::AtHand near) { return Numbers{{near.item}}; },
          [](condition::Lit) { return Numbers{{0}}; },
          [](const condition::Any&) { return Numbers{}; },
      },
      test.fact);
}

}  // namespace

const effect::End* Rule::end() const {
  for (const Effect& effect : source != nullptr ? effects() : std::span<const Effect>{}) {
    if (const auto* found = std::get_if<effect::End>(&effect)) {
      return found;
    }
  }
  return nullptr;
}

bool Rule::is_walk() const {
  if (source == nullptr) {
    return move.verb == VerbId::go;
  }
  const auto moves = [](const Effect& one) {
    return std::holds_alternative<effect::MovePlayer>(one);
  };
  return when == When::chosen && std::ranges::any_of(effects(), moves) &&
         std::ranges::all_of(effects(), [&](const Effect& one) {
           return moves(one) || std::holds_alternative<effect::Say>(one);
         });
}

bool Rule::contradicts_itself() const {
  std::map<std::pair<std::size_t, std::array<std::int64_t, 3>>, bool> negated;
  std::map<VariableId, condition::InRange> allowed;
  for (const Condition& test : conditions) {
    const auto numbers = numbers_in(test);
    if (numbers && negated.try_emplace({test.fact.index(), *numbers}, test.negated).first->second !=
                       test.negated) {
      return true;
    }
    if (const auto* range = std::get_if<condition::InRange>(&test.fact);
        range != nullptr && !test.negated) {
      condition::InRange& left = allowed.try_emplace(range->variable, *range).first->second;
      left.least = std::max(left.least, range->least);
      left.most = std::min(left.most, range->most);
      if (left.least > left.most) {
        return true;
      }
    }
  }
  return false;
}

bool is_same_test(const Condition& one, const Condition& other) {
  return one.negated == other.negated && one.fact.index() == other.fact.index() &&
         numbers_in(one) && numbers_in(one) == numbers_in(other);
}

}  // namespace dungeon::adventure::analysis
