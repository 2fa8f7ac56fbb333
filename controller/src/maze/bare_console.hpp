#pragma once

#include "maze/console.hpp"

namespace dungeon::maze {

/// Any Dungeon at the console, a mock included. It has the actions, and none of a session's aids.
class BareConsole final : public Console {
 public:
  BareConsole(Dungeon& dungeon, const CommandTable& words)
      : Console{words, false}, dungeon_{dungeon} {}

  const Dungeon& dungeon() const override { return dungeon_; }
  Answer opening() const override;

 private:
  Sight sight() const override { return sight_in(dungeon_); }
  bool was_loot_here_on_entry() const override { return loot_on_entry_; }
  Answer carry_out(const Command& command) override;

  Dungeon& dungeon_;
  bool loot_on_entry_ = sight_in(dungeon_).has_loot();
};

}  // namespace dungeon::maze
