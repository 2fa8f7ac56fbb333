#pragma once

#include <optional>
#include <unordered_map>

#include "saving/save_reader.hpp"
#include "session/session.hpp"

namespace dungeon {

/// Plays the steps of a saved game into a session that was just built from its header, verifying
/// each. Throws SaveError at the first line that does not come out as it was recorded.
///
/// `take_step` is given each action, or nothing for an undo. It must take that step in the session,
/// and return whether it was accepted.
template <Playable G, class TakeStep>
void restore(Session<G>& session, SaveReader& reader, TakeStep take_step) {
  const auto require = [&](bool holds, std::string_view cause) {
    if (!holds) {
      throw SaveError{SaveError::Kind::does_not_replay, reader.line_number(), cause};
    }
  };
  require(session.recording().last_check() == reader.header().check,
          "this is not the game that was recorded: its check value differs");

  session.mark_resumed();

  // A long game repeats a few steps, so each is decoded only once.
  std::unordered_map<std::string, std::optional<typename G::Action>> actions;
  while (const std::optional<SavedStep> saved = reader.next()) {
    auto [known, is_new] = actions.try_emplace(saved->step.packed());
    if (is_new) {
      known->second = action_in<typename G::Action>(saved->step);
    }
    const std::optional<typename G::Action>& action = known->second;
    if (!action && saved->step != undo_step()) {
      throw SaveError{SaveError::Kind::unreadable, reader.line_number(),
                      "this is not an action of this kind of game"};
    }
    require(take_step(action), "the game does not replay as recorded: this action is refused");
    require(session.recording().last_check() == saved->check,
            "the game does not replay as recorded: its check value differs");
  }
}

template <Playable G>
void restore(Session<G>& session, SaveReader& reader) {
  restore(session, reader, [&](const std::optional<typename G::Action>& action) {
    return action ? session.perform(*action).accepted : session.undo();
  });
}

}  // namespace dungeon
