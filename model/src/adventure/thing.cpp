#include "dungeon/model/adventure/thing.hpp"

#include <algorithm>
#include <utility>

namespace dungeon {

struct Thing::Nature {
  std::string name;
  std::vector<std::string> stages;
  std::size_t id;
};

Thing::Thing(std::string name, std::vector<std::string> stages)
    : Thing{std::move(name), std::move(stages), 0} {}

Thing::Thing(std::string name, std::vector<std::string> stages, std::size_t id)
    : nature_{std::make_shared<const Nature>(Nature{std::move(name), std::move(stages), id})} {}

const std::string& Thing::name() const { return nature_->name; }

std::size_t Thing::id() const { return nature_->id; }

std::size_t Thing::stage() const {
  return nature_->stages.empty() ? 0 : std::min(age_, nature_->stages.size() - 1);
}

std::string_view Thing::line() const {
  return nature_->stages.empty() ? std::string_view{} : nature_->stages[stage()];
}

bool Thing::is_settled() const { return stage() + 1 >= nature_->stages.size(); }

Thing Thing::at_age(std::size_t age) const {
  Thing aged = *this;
  aged.age_ = age;
  return aged;
}

Thing Thing::taken() const {
  Thing carried = *this;
  carried.carried_ = true;
  return carried;
}

Thing Thing::dropped() const {
  Thing lying = *this;
  lying.carried_ = false;
  return lying;
}

}  // namespace dungeon
