#include "dungeon/model/adventure/room.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

namespace dungeon {
namespace {

/// All that comes of one thing shares one copy of its name, and so is one member.
using ThingSet = std::set<const std::string*>;

std::vector<Thing> carried_among(std::vector<Thing> things) {
  std::erase_if(things, [](const Thing& thing) { return !thing.is_carried(); });
  return things;
}

std::vector<Thing> lying_among(std::vector<Thing> things) {
  std::erase_if(things, [](const Thing& thing) { return thing.is_carried(); });
  return things;
}

std::vector<Thing> ticked(std::vector<Thing> things) {
  for (Thing& thing : things) {
    thing = thing.tick();
  }
  return things;
}

}  // namespace

struct Thing::Nature {
  std::string name;
  std::vector<std::string> stages;
};

Thing::Thing(std::string name, std::vector<std::string> stages)
    : nature_{std::make_shared<const Nature>(Nature{std::move(name), std::move(stages)})} {}

const std::string& Thing::name() const { return nature_->name; }

std::size_t Thing::stage() const {
  return nature_->stages.empty() ? 0 : std::min(age_, nature_->stages.size() - 1);
}

std::string_view Thing::line() const {
  return nature_->stages.empty() ? std::string_view{} : nature_->stages[stage()];
}

bool Thing::is_settled() const { return stage() + 1 >= nature_->stages.size(); }

Thing Thing::with(std::size_t age, bool carried) const {
  Thing changed = *this;
  changed.age_ = age;
  changed.carried_ = carried;
  return changed;
}

struct Room::State {
  std::string name;
  std::vector<Thing> things;
  /// The room before, without what was carried out of it.
  std::shared_ptr<State> previous;
  std::vector<std::string> messages;
  bool settled = true;

  // Frees the chain in a loop, since one destructor inside another would overflow the stack.
  ~State() {
    while (previous.use_count() == 1) {
      std::shared_ptr<State> earlier = previous->previous;
      previous = std::move(earlier);
    }
  }
};

Room::Room(std::string name, std::vector<Thing> things)
    : Room{std::move(name), std::move(things), nullptr} {}

Room::Room(std::string name, std::vector<Thing> things, std::shared_ptr<State> previous,
           std::vector<std::string> messages)
    : state_{std::make_shared<State>()} {
  state_->name = std::move(name);
  state_->things = std::move(things);
  state_->previous = std::move(previous);
  state_->messages = std::move(messages);
  state_->settled = std::ranges::all_of(state_->things, &Thing::is_settled);
}

const std::string& Room::name() const { return state_->name; }

const std::vector<Thing>& Room::things() const { return state_->things; }

const std::vector<std::string>& Room::messages() const { return state_->messages; }

bool Room::is_settled() const { return state_->settled; }

std::string Room::text() const {
  std::string text = "@" + name();
  for (const Thing& thing : things()) {
    text += '\n';
    text += thing.line().empty() ? thing.name() : thing.line();
  }
  return text;
}

Room Room::add(Thing thing) const {
  std::vector<Thing> more = things();
  more.push_back(std::move(thing));
  return {name(), std::move(more), state_->previous};
}

Room Room::tick() const { return {name(), ticked(things()), state_->previous}; }

Room Room::tick(const Action& action) const {
  Outcome outcome = action(things());
  return {name(), ticked(std::move(outcome.things)), state_->previous, std::move(outcome.messages)};
}

Room Room::go(const Passage& passage) const {
  const Room entered = passage(things());

  // The rooms that the passage went through are joined on between this one and the new one.
  std::vector<const State*> passed;
  for (const State* room = entered.state_->previous.get(); room; room = room->previous.get()) {
    passed.push_back(room);
  }
  Room behind{name(), lying_among(things()), state_->previous};
  ThingSet handed_on;
  for (; !passed.empty(); passed.pop_back()) {
    behind = {passed.back()->name, passed.back()->things, behind.state_};
    for (const Thing& thing : behind.things()) {
      handed_on.insert(&thing.name());
    }
  }
  for (const Thing& thing : entered.things()) {
    handed_on.insert(&thing.name());
  }

  // What the passage handed on is as the passage left it. The rest of what is carried comes along.
  std::vector<Thing> arrived = carried_among(things());
  std::erase_if(arrived, [&](const Thing& thing) { return handed_on.contains(&thing.name()); });
  ThingSet listed;
  std::ranges::copy_if(entered.things(), std::back_inserter(arrived), [&](const Thing& thing) {
    return thing.is_carried() && listed.insert(&thing.name()).second;
  });
  std::ranges::copy(lying_among(entered.things()), std::back_inserter(arrived));
  return {entered.name(), std::move(arrived), behind.state_};
}

Room Room::back() const {
  const State* earlier = state_->previous.get();
  if (earlier == nullptr) {
    return {name(), things(), nullptr};
  }
  std::vector<Thing> present = ticked(earlier->things);
  std::ranges::copy(carried_among(things()), std::back_inserter(present));
  return {earlier->name, std::move(present), earlier->previous};
}

}  // namespace dungeon
