#include "dungeon/model/adventure/thing.hpp"

#include <algorithm>
#include <utility>

namespace dungeon {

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

}  // namespace dungeon
