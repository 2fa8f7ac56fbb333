#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/randomizer.hpp"
#include "dungeon/view/wording.hpp"
#include "game.hpp"
#include "observation.hpp"

namespace dungeon::python {

struct Transition {
  double reward = 0;
  bool terminated = false;
};

/// One dungeon after another, as episodes for reinforcement learning.
class Environment {
 public:
  /// Every game is like `like`. Its seed or puzzle number is `first`, or a multiple of `step` more.
  Environment(const Game& like, std::uint64_t first, std::uint64_t step, std::uint64_t count)
      : session_{Game{like}.dungeon()}, first_{first}, step_{step}, count_{count} {
    if (count == 0) {
      throw Error{"games is empty, but must hold at least one number"};
    }
  }

  /// For a pickle: the save, the game numbers, the next draw and the last shot.
  using State = std::tuple<std::string, std::uint64_t, std::uint64_t, std::uint64_t, std::uint64_t,
                           std::optional<int>>;
  explicit Environment(const State& state)
      : Environment{Game{restore(std::get<0>(state)).value().game, false}, std::get<1>(state),
                    std::get<2>(state), std::get<3>(state)} {
    next_draw_ = std::get<4>(state);
    if (const std::optional<int> shot = std::get<5>(state)) {
      shot_ = static_cast<ArrowHitOutcome>(*shot);
    }
  }

  // The shot is the last action's, which the save cannot tell once a refused action has followed.
  State state() const {
    return {session_.save(), first_,
            step_,           count_,
            next_draw_,      shot_ ? std::optional{static_cast<int>(*shot_)} : std::nullopt};
  }

  /// Fixes which games `start_next` will draw.
  void seed(std::uint64_t seed) { next_draw_ = seed; }

  void start_next() {
    // Settings near the edge of the possible cannot be built from every seed.
    for (int draws_left = 100;; --draws_left) {
      const std::uint64_t drawn = GameRandomizer{next_draw_++}.below(count_);
      try {
        start(first_ + (step_ * drawn));
        return;
      } catch (const Error&) {
        if (draws_left == 0) {
          throw;
        }
      }
    }
  }

  void start(std::uint64_t number) {
    // A hard puzzle is slow to deal, and agents are often tried on one game in turn.
    session_ = number == game_number(session_.origin())
                   ? session_.same_game()
                   : numbered_game(session_.origin(), number).value();
    shot_.reset();
    planes_.clear();
    look();
  }

  Transition step(const DungeonAction& action) {
    if (status_ != Status::playing) {
      return {0, true};
    }
    shot_.reset();
    for (const DungeonEvent& event : session_.apply(action).events) {
      if (const auto* shot = std::get_if<dungeon_event::Shot>(&event)) {
        shot_ = shot->outcome;
      }
    }
    const std::size_t from = cell();
    look();
    if (!planes_.empty() &&
        (shot_ == ArrowHitOutcome::killed ||
         !revisit(planes_.data(), planes_.size() / map_planes, from, cell(), sight_))) {
      planes_.clear();
    }
    switch (status_) {
      case Status::won: return {session_.goal().is_reached() ? 1.0 : 0.0, true};
      case Status::lost: return {-1, true};
      case Status::playing:
      case Status::quit: break;
    }
    return {};
  }

  const DungeonSession& session() const { return session_; }
  /// The command that plays this game.
  std::string name() const { return maze::command_for(session_.origin()); }

  std::size_t expert_action() {
    const std::optional<DungeonHint> hint = session_.hint();
    // Once the game is over, no action does anything.
    return hint ? action_number(hint->action) : 0;
  }

  /// Each holds zeros, or is null if it is not wanted.
  void observe(std::int8_t* mask, std::int32_t* percept, std::int8_t* planes) {
    const bool is_plain = !is_hunt_ && status_ == Status::playing;
    std::memcpy(mask, is_plain ? legal_actions_by_sight().data() : legal_actions().data(),
                action_count);
    if (percept != nullptr) {
      write_percept(sight_, shot_, session_.treasures_left(), percept);
    }
    if (planes != nullptr && !planes_.empty()) {
      std::ranges::copy(planes_, planes);
    } else if (planes != nullptr) {
      const DungeonMap map = session_.explored();
      write_map(map, planes);
      if (!is_hunt_ && map.otyughs_left == session_.origin().settings.otyughs()) {
        planes_.assign(planes,
                       planes + (map_planes * static_cast<std::size_t>(map.rows * map.columns)));
      }
    }
  }

 private:
  using Mask = std::array<std::int8_t, action_count>;

  void look() {
    sight_ = session_.observe();
    status_ = session_.status();
  }

  std::size_t cell() const {
    return static_cast<std::size_t>((sight_.here.row() * columns_) + sight_.here.column());
  }

  Mask legal_actions() const {
    Mask mask{};
    // A vector of environments needs an action even after the end, though it does nothing.
    mask.fill(status_ == Status::playing ? 0 : 1);
    for (const DungeonAction& action : session_.legal_actions()) {
      mask[action_number(action)] = 1;
    }
    return mask;
  }

  /// Outside a hunt these few facts settle what is legal, so the session is asked once for each
  /// case.
  const Mask& legal_actions_by_sight() const {
    static std::array<std::optional<Mask>, 128> masks;
    const unsigned facts =
        std::bit_cast<std::uint8_t>(sight_.exits) | (sight_.player.arrows() > 0 ? 16U : 0U) |
        (sight_.here.arrows() > 0 ? 32U : 0U) | (sight_.here.has_treasure() ? 64U : 0U);
    return masks[facts] ? *masks[facts] : masks[facts].emplace(legal_actions());
  }

  DungeonSession session_;
  std::uint64_t first_;
  std::uint64_t step_;
  std::uint64_t count_;
  std::uint64_t next_draw_ = 0;
  std::optional<ArrowHitOutcome> shot_;
  // As the session has them. They are asked for once a step, or once for all.
  Sight sight_ = session_.observe();
  Status status_ = session_.status();
  bool is_hunt_ = session_.is_hunt();
  int columns_ = session_.origin().settings.columns;
  /// The map as it was last observed, while steps can simply be drawn on it: until a new place is
  /// entered, and never after a kill, which may change what is known of any smell.
  std::vector<std::int8_t> planes_;
};

}  // namespace dungeon::python
