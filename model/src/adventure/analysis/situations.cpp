#include "adventure/analysis/situations.hpp"

#include <algorithm>
#include <bit>

#include "overloaded.hpp"

namespace dungeon::adventure::analysis {

Situations::Situations(const State& game, const Relevance& relevance) {
  using enum Part::Kind;
  for (VariableId id = 0; id < relevance.variables.size(); ++id) {
    variables_.push_back(relevance.variables[id] ? add_part({variable, id}, game) : forgotten);
  }
  for (ItemId id = 0; id < game.definition().items.size(); ++id) {
    const NameId name = game.index().name_of(id);
    const bool matters = relevance.names[name] != Relevance::Need::none;
    locations_.push_back(matters ? add_part({location, id}, game) : forgotten);
    stages_.push_back(relevance.stages[name] ? add_part({stage, id}, game) : forgotten);
  }
  height_ = static_cast<int>(std::bit_width(parts_.size()));
  branches_.number({0, 0});
}

SituationId Situations::after(SituationId before, std::span<const Change> changes,
                              const State& game) {
  SituationId situation = before;
  const auto note = [&](std::uint32_t place) {
    if (place != forgotten) {
      const Part& part = parts_[place];
      situation = with(situation, height_, {place, part.value_in(game) ^ part.first_value});
    }
  };
  const Overloaded note_change{
      [](const change::PlayerMoved&) {},
      [&](const change::ItemMoved& moved) {
        note(locations_[moved.item]);
        note(stages_[moved.item]);
      },
      [&](const change::Advanced& advanced) { note(stages_[advanced.item]); },
      [&](const change::VariableSet& set) { note(variables_[set.variable]); },
      [&](const change::CountedDown&) {
        for (const VariableId timer : game.definition().timers) {
          note(variables_[timer]);
        }
      },
      [](const change::Ended&) {},
  };
  for (const Change& change : changes) {
    std::visit(note_change, change);
  }
  return situation;
}

std::vector<Situations::Entry> Situations::differences(SituationId from, SituationId to) const {
  std::vector<Entry> found;
  compare({from, to}, height_, 0, found);
  return found;
}

void Situations::arrange(State& game, std::span<const Entry> entries) const {
  for (const auto& [place, stored] : entries) {
    const auto [kind, subject, first_value] = parts_[place];
    const std::uint32_t value = stored ^ first_value;
    switch (kind) {
      case Part::Kind::variable: game.set(subject, static_cast<std::int32_t>(value)); break;
      case Part::Kind::location: game.put_item(subject, value, game.items().stage(subject)); break;
      case Part::Kind::stage: game.put_item(subject, game.items().location(subject), value); break;
    }
  }
}

bool Situations::is_ageing(const State& game, ItemLocation location) const {
  return std::ranges::any_of(game.items().ageing_at(location),
                             [&](ItemId item) { return stages_[item] != forgotten; });
}

std::uint32_t Situations::Part::value_in(const State& game) const {
  switch (kind) {
    case Kind::variable: return static_cast<std::uint32_t>(game.value(subject));
    case Kind::location: return game.items().location(subject);
    case Kind::stage: break;
  }
  return game.items().stage(subject);
}

std::uint32_t Situations::add_part(Part part, const State& game) {
  part.first_value = part.value_in(game);
  parts_.push_back(part);
  return static_cast<std::uint32_t>(parts_.size() - 1);
}

/// A branch of height 0 is a value. Each bit of a place says which way to go at one height.
std::uint32_t Situations::with(std::uint32_t branch, int height, Entry entry) {
  if (height == 0) {
    return entry.second;
  }
  PairTable::Pair halves = branches_[branch];
  std::uint32_t& half = ((entry.first >> (height - 1)) & 1U) == 0 ? halves.first : halves.second;
  const std::uint32_t changed = with(half, height - 1, entry);
  return std::exchange(half, changed) == changed ? branch : branches_.number(halves);
}

void Situations::compare(PairTable::Pair branches, int height, std::uint32_t offset,
                         std::vector<Entry>& found) const {
  if (branches.first == branches.second) {
    return;
  }
  if (height == 0) {
    found.emplace_back(offset, branches.second);
    return;
  }
  const PairTable::Pair from = branches_[branches.first];
  const PairTable::Pair to = branches_[branches.second];
  compare({from.first, to.first}, height - 1, offset, found);
  compare({from.second, to.second}, height - 1, offset + (1U << (height - 1)), found);
}

}  // namespace dungeon::adventure::analysis
