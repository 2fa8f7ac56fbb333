#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "dungeon/model/maze/sight.hpp"
#include "maze/command_table.hpp"

namespace dungeon::maze {

/// Turns typed words into answers, for any Dungeon, by a table of commands.
class Interpreter {
 public:
  using Answer = dungeon::Answer<Event>;

  /// How the game is driven. A session records each action on its way.
  struct Controls {
    std::function<std::vector<Event>(const Action&)> perform;
    std::function<Sight()> sight;
    std::function<bool()> loot_on_entry;
  };

  Interpreter(const Dungeon& dungeon, Controls controls, CommandTable commands);

  Answer opening() const;
  /// The answer to the command that starts with `word`.
  Answer answer(const Typed& word, Dialogue& dialogue);
  /// The answer to a line that must be one whole command.
  Answer answer(const Typed& line);
  Answer perform(const Action& action) const;

  const Dungeon& dungeon() const { return dungeon_; }
  const CommandTable& commands() const { return commands_; }
  std::string look() const;
  std::string_view prompt(std::span<const Event> last_events) const;
  static std::string spell(const Action& action);
  /// The whole words that a player might want to type. A command may start anywhere in a line.
  std::vector<std::string> completions(std::string_view typed) const;

 private:
  const Dungeon& dungeon_;
  Controls controls_;
  CommandTable commands_;
};

}  // namespace dungeon::maze
