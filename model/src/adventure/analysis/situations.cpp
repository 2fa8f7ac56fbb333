#include "adventure/analysis/situations.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <boost/container_hash/hash.hpp>

#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

using DifferenceKind = Difference::Kind;

/// Differences are sorted by this.
auto variable_of(const Difference& difference) {
  return std::pair{difference.kind, difference.subject};
}

std::uint32_t read_variable(const Engine& game, DifferenceKind kind, std::uint32_t subject) {
  switch (kind) {
    case DifferenceKind::location: return game.items().location(subject);
    case DifferenceKind::stage: return game.items().stage(subject);
    case DifferenceKind::variable: break;
  }
  return static_cast<std::uint32_t>(game.value(subject));
}

void write_variable(Engine& game, const Difference& wanted) {
  const auto [kind, subject, value] = wanted;
  if (read_variable(game, kind, subject) == value) {
    return;
  }
  switch (kind) {
    case DifferenceKind::location:
      game.put_item(subject, value, game.items().stage(subject));
      break;
    case DifferenceKind::stage:
      game.put_item(subject, game.items().location(subject), value);
      break;
    case DifferenceKind::variable: game.set(subject, static_cast<std::int32_t>(value)); break;
  }
}

}  // namespace

Situations::Situations(const Definition& world, const Relevance& relevance)
    : world_{world}, relevance_{relevance}, first_locations_(world.items.size(), out_of_play) {
  for (RoomId room = 0; room < world.rooms.size(); ++room) {
    for (const ItemId item : world.rooms[room].items) {
      first_locations_[item] = room;
    }
  }
  for (const ItemId item : world.held) {
    first_locations_[item] = in_inventory;
  }
}

SituationId Situations::of(const Engine& game) {
  draft_.clear();
  for (const auto& [kind, count] :
       {std::pair{Kind::location, world_.items.size()}, std::pair{Kind::stage, world_.items.size()},
        std::pair{Kind::variable, world_.variables.size()}}) {
    for (std::uint32_t subject = 0; subject < count; ++subject) {
      note(kind, subject, game);
    }
  }
  return number_draft();
}

SituationId Situations::after(SituationId before, std::span<const Change> changes,
                              const Engine& game) {
  draft_ = (*this)[before];
  const Overloaded note_change{
      [&](const change::ItemMoved& moved) { note(Kind::location, moved.item, game); },
      [&](const change::Ticked& ticked) {
        for (const Thing& thing : game.items().staged_at(ticked.location).things()) {
          note(Kind::stage, ItemLocations::id_of(thing), game);
        }
      },
      [&](const change::VariableSet& set) { note(Kind::variable, set.variable, game); },
      [](const change::PlayerMoved&) {},
      [](const change::Ended&) {},
  };
  for (const Change& change : changes) {
    std::visit(note_change, change);
  }
  return draft_ == (*this)[before] ? before : number_draft();
}

void Situations::arrange(Engine& game, SituationId from, SituationId to) const {
  if (from == to) {
    return;
  }
  std::vector<Difference> undone;
  std::ranges::set_difference((*this)[from], (*this)[to], std::back_inserter(undone), {},
                              variable_of, variable_of);
  for (const Difference& old : undone) {
    write_variable(game, {old.kind, old.subject, first_value(old.kind, old.subject)});
  }
  for (const Difference& wanted : (*this)[to]) {
    write_variable(game, wanted);
  }
}

std::size_t Situations::Hash::operator()(const std::vector<Difference>& differences) const {
  std::size_t hash = 0;
  for (const auto [kind, subject, value] : differences) {
    const std::uint64_t variable = (std::uint64_t{subject} * 4) + static_cast<std::uint8_t>(kind);
    boost::hash_combine(hash, (variable << 32U) | value);
  }
  return hash;
}

bool Situations::is_tracked(Kind kind, std::uint32_t subject, const Engine& game) const {
  const auto name = [&] { return relevance_.names[game.lexicon().name_of(subject)]; };
  switch (kind) {
    case Kind::location: return relevance_.everything_matters || name().matters;
    case Kind::stage: return name().timed;
    case Kind::variable: break;
  }
  return relevance_.everything_matters || relevance_.variables[subject];
}

std::uint32_t Situations::first_value(Kind kind, std::uint32_t subject) const {
  if (kind == Kind::location) {
    return first_locations_[subject];
  }
  return kind == Kind::variable ? static_cast<std::uint32_t>(world_.variables[subject].initial) : 0;
}

/// Brings one variable of the draft up to date with the game.
void Situations::note(Kind kind, std::uint32_t subject, const Engine& game) {
  if (!is_tracked(kind, subject, game)) {
    return;
  }
  const Difference now{kind, subject, read_variable(game, kind, subject)};
  auto at = std::ranges::lower_bound(draft_, variable_of(now), {}, variable_of);
  if (at != draft_.end() && variable_of(*at) == variable_of(now)) {
    at = draft_.erase(at);
  }
  if (now.value != first_value(kind, subject)) {
    draft_.insert(at, now);
  }
}

SituationId Situations::number_draft() {
  const auto [entry, is_new] = ids_.try_emplace(draft_, static_cast<SituationId>(by_id_.size()));
  if (is_new) {
    by_id_.push_back(&entry->first);
  }
  return entry->second;
}

}  // namespace dungeon::adventure
