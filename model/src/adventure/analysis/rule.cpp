#include "adventure/analysis/rule.hpp"

#include <algorithm>
#include <array>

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

bool is_same_fact(const Condition& one, const Condition& other) {
  return one.fact.index() == other.fact.index() && numbers_in(one) &&
         numbers_in(one) == numbers_in(other);
}

bool clash(const Condition& one, const Condition& other) {
  if (one.negated || other.negated) {
    return one.negated != other.negated && is_same_fact(one, other);
  }
  const auto* first = std::get_if<condition::InRange>(&one.fact);
  const auto* second = std::get_if<condition::InRange>(&other.fact);
  return first != nullptr && second != nullptr && first->variable == second->variable &&
         std::max(first->least, second->least) > std::min(first->most, second->most);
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
  // Past this many the rest are left out, since every pair is compared.
  const auto tests = std::span{conditions}.first(std::min<std::size_t>(conditions.size(), 64));
  return std::ranges::any_of(tests, [&](const Condition& one) {
    return std::any_of(tests.data(), &one + 1,
                       [&](const auto& other) { return clash(one, other); });
  });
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
  return one.negated == other.negated && is_same_fact(one, other);
}

}  // namespace dungeon::adventure::analysis
