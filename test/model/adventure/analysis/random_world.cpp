#include <array>
#include <random>

#include "model/adventure/analysis/sketch.hpp"

namespace dungeon::test {
namespace {

namespace condition = adventure::condition;
namespace effect = adventure::effect;

class WorldDealer {
 public:
  explicit WorldDealer(std::uint32_t seed) : random_{seed} {}

  World deal() {
    const std::uint32_t rooms = 3 + below(2);
    for (std::uint32_t room = 0; room < rooms; ++room) {
      sketch_.room();
    }
    parts().ending = rooms - 1;
    parts().variables.resize(2);  // Two flags.
    repeat(2 + below(2), [&] { add_item(); });
    for (std::uint32_t room = 0; room + 1 < rooms; ++room) {
      add_exit(room, "on", room + 1);
      if (!one_in(4)) {
        add_exit(room, "off", below(room + 1));
      }
    }
    repeat(below(6), [&] { add_action(); });
    return sketch_.world();
  }

 private:
  adventure::Definition& parts() { return sketch_.parts; }
  std::uint32_t below(std::size_t bound) { return static_cast<std::uint32_t>(random_() % bound); }
  bool one_in(std::size_t odds) { return below(odds) == 0; }
  std::uint32_t any_name() { return below(parts().namesakes.size()); }
  std::uint32_t any_lock() { return parts().exits[below(parts().exits.size())].open; }
  std::uint32_t any_room() { return below(parts().rooms.size() - 1); }

  template <class Body>
  static void repeat(std::uint32_t times, Body body) {
    for (; times > 0; --times) {
      body();
    }
  }

  void add_item() {
    adventure::ItemDefinition item;
    item.name = std::array{"key", "gem", "rod"}.at(below(3));
    item.fixed_in_place = one_in(7);
    if (one_in(3)) {
      item.use_text = {"Done."};
      item.used_up = !one_in(3);
    }
    if (one_in(3)) {
      item.stages.resize(1 + below(4), "It ages.");
      item.fatal_at_last_stage = one_in(2);
    }
    const std::array places{adventure::in_inventory, adventure::out_of_play, any_room(), any_room(),
                            any_room()};
    sketch_.item(places.at(below(places.size())), item);
  }

  void add_exit(std::uint32_t from, const std::string& name, std::uint32_t to) {
    const adventure::ExitId exit = sketch_.exit(from, name, to);
    if (below(8) < (name == "on" ? 4U : 1U)) {
      sketch_.lock(exit, any_name());
    } else if (one_in(3)) {
      sketch_.close(exit);
      if (one_in(2)) {
        parts().exits[exit].code = "12";
      }
    }
  }

  std::string any_phrase() {
    constexpr std::array phrases{"pray",     "sing",     "dance",   "pray",
                                 "go on",    "go off",   "wait",    "take the key",
                                 "take gem", "drop key", "use key", "use key with on"};
    return phrases.at(below(phrases.size()));
  }

  void add_action() {
    std::vector<adventure::Case> cases(1 + below(2));
    for (adventure::Case& one : cases) {
      repeat(1 + below(2), [&] { one.conditions.push_back(any_condition()); });
      repeat(1 + below(2), [&] { one.effects.push_back(any_effect()); });
    }
    for (adventure::Case& one : cases) {
      one.place.node = ++cases_written_;
    }
    sketch_.action(any_phrase(), cases);
    if (one_in(4)) {
      parts().actions.back().phrases.push_back(any_phrase());
    }
  }

  adventure::Condition any_condition() {
    const bool negated = one_in(3);
    switch (below(6)) {
      case 0: return {condition::InRoom{any_room()}, negated};
      case 1: return {condition::Here{any_name()}, negated};
      case 2: return {condition::Held{any_name()}, negated};
      case 3: return {condition::AtStage{any_name(), below(3)}, negated};
      case 4: return {condition::InRange{any_lock()}, negated};
      default: return {condition::InRange{below(2)}, negated};
    }
  }

  adventure::Effect any_effect() {
    switch (below(11)) {
      case 0: return effect::Remove{any_name()};
      case 1: return effect::Give{any_name()};
      case 2: return effect::Lay{any_name()};
      case 3:
      case 4: return effect::Set{below(2), one_in(4) ? 0 : 1};
      case 5:
      case 6: return effect::Set{any_lock()};
      case 7: return effect::MovePlayer{any_room()};
      case 8: return effect::End{one_in(2)};
      default: return effect::Say{{"Well."}};
    }
  }

  std::mt19937 random_;
  Sketch sketch_;
  std::uint32_t cases_written_ = 0;
};

}  // namespace

World random_world(std::uint32_t seed) { return WorldDealer{seed}.deal(); }

}  // namespace dungeon::test
