#include "map/adventure/atlas.hpp"

#include "map/adventure/room_list.hpp"

namespace dungeon::adventure {
namespace {

/// The cases of an action often do the same thing, and a map should say it once.
template <class Value>
void add_unless_repeated(std::vector<Value>& values, const Value& value) {
  if (values.empty() || values.back() != value) {
    values.push_back(value);
  }
}

}  // namespace

Atlas::Atlas(const Definition& world) : world_{world} {
  for (const ActionDefinition& action : world.actions) {
    if (action.phrases.empty()) {
      continue;
    }
    const std::string phrase = '"' + action.phrases.front() + '"';
    for (const Case& one : action.cases) {
      note_case(phrase, one);
    }
  }
}

void Atlas::note_case(const std::string& phrase, const Case& one) {
  std::optional<Leap> leap;
  bool wins = false;
  for (const Effect& effect : one.effects) {
    if (const auto* opening = std::get_if<effect::Set>(&effect); opening && opening->value != 0) {
      add_unless_repeated(opening_phrases_[opening->variable], phrase);
    } else if (const auto* move = std::get_if<effect::MovePlayer>(&effect)) {
      leap = {phrase, move->room};
    } else if (const auto* end = std::get_if<effect::End>(&effect)) {
      wins = wins || end->wins;
    }
  }
  if (wins || leap) {
    add_unless_repeated(leaps_[one.room_needed()], wins ? Leap{phrase, std::nullopt} : *leap);
  }
}

std::string Atlas::room_note(RoomId room) const {
  std::string note = room == world_.start ? "start" : "";
  if (room == world_.ending) {
    add_to_list(note, ", ", "end");
  }
  return note;
}

std::string Atlas::items_in(RoomId room) const {
  std::string items;
  for (const ItemId item : world_.rooms[room].items) {
    add_to_list(items, ", ", world_.items[item].name);
  }
  return items;
}

std::string Atlas::lock_note(ExitId exit) const {
  const ExitDefinition& lock = world_.exits[exit];
  if (world_.starts_open(exit)) {
    return "";
  }
  std::string openers;
  for (const NameId key : lock.keys) {
    add_to_list(openers, " or ", world_.items[world_.namesakes[key].front()].name);
  }
  if (lock.code) {
    add_to_list(openers, " or ", "code " + *lock.code);
  }
  if (const auto phrases = opening_phrases_.find(lock.open); phrases != opening_phrases_.end()) {
    for (const std::string& phrase : phrases->second) {
      add_to_list(openers, " or ", phrase);
    }
  }
  return openers.empty() ? "locked for good" : "locked: " + openers;
}

const std::vector<Atlas::Leap>& Atlas::leaps_from(std::optional<RoomId> room) const {
  static const std::vector<Leap> none;
  const auto found = leaps_.find(room);
  return found == leaps_.end() ? none : found->second;
}

}  // namespace dungeon::adventure
