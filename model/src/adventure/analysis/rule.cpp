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

const effect::End* Rule::end() const { return first_of<effect::End>(effects()); }

bool Rule::is_walk() const {
  if (source == nullptr) {
    return move.verb == VerbId::go;
  }
  return when == When::chosen && first_of<effect::MovePlayer>(effects()) != nullptr &&
         std::ranges::all_of(effects(), [](const Effect& one) {
           return std::holds_alternative<effect::MovePlayer>(one) ||
                  std::holds_alternative<effect::Say>(one);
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

bool Goal::is_met(const State& game, const Case* taken) const {
  switch (kind) {
    case Kind::any_win: break;
    case Kind::ending_room:
      return game.status() == Status::won && game.room() == game.definition().ending;
    case Kind::named_ending: return game.ending() == which;
    case Kind::winning_case: return taken != nullptr && taken->place.node == which;
  }
  return game.status() == Status::won;
}

bool Goal::is_met_by(const Rule& rule) const {
  const effect::End* end = rule.end();
  switch (kind) {
    case Kind::any_win: break;
    case Kind::ending_room: return false;
    case Kind::named_ending: return end != nullptr && end->ending == which;
    case Kind::winning_case: return end != nullptr && rule.source->place.node == which;
  }
  return end != nullptr && end->wins;
}

bool Goal::is_spoiled_by(const Rule& rule) const {
  const effect::End* end = rule.end();
  return end != nullptr && (kind == Kind::ending_room ? !end->wins : !is_met_by(rule));
}

Writes writes_of(const State& game, const Effect& effect) {
  const std::vector<ItemDefinition>& items = game.definition().items;
  const auto moving = [&](ItemId item, std::optional<ItemLocation> to) {
    return to ? Writes{game.index().name_of(item), to} : Writes{};
  };
  return std::visit(
      Overloaded{
          [](const effect::Say&) { return Writes{}; },
          [](effect::Remove removal) { return Writes{removal.item, out_of_play, true}; },
          [](effect::Give give) { return Writes{give.item, in_inventory, true}; },
          [](effect::Lay place) { return Writes{place.item, std::nullopt, true}; },
          [&](effect::Put put) { return moving(put.item, put.to); },
          [&](effect::Reveal it) { return moving(it.item, items[it.item].hiding_place); },
          [](effect::Set set) { return Writes{.variable = set.variable}; },
          [&](effect::OpenDoor opening) { return Writes{.variable = items[opening.door].open}; },
          [](effect::Add add) { return Writes{.variable = add.variable}; },
          [](effect::Award award) { return Writes{.variable = award.given}; },
          [](effect::MovePlayer) { return Writes{}; },
          [](effect::End) { return Writes{}; },
          [](const effect::Announce&) { return Writes{}; },
      },
      effect);
}

bool is_same_test(const Condition& one, const Condition& other) {
  return one.negated == other.negated && one.fact.index() == other.fact.index() &&
         numbers_in(one) && numbers_in(one) == numbers_in(other);
}

}  // namespace dungeon::adventure::analysis
