#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/model/adventure/adventure.hpp"

namespace dungeon {

/// What a command that a program has added can see and do. It is valid only during the call.
class AdventureCommandContext {
 public:
  AdventureCommandContext(const AdventureCommandContext&) = delete;
  AdventureCommandContext& operator=(const AdventureCommandContext&) = delete;

  const Adventure& adventure() const { return game_; }
  /// What was typed after the command's words.
  std::string_view argument() const { return argument_; }

  /// Adds a line to the command's answer.
  void say(std::string_view line);
  /// Does the action, adds its usual text to the answer, and returns what came of it.
  Adventure::Outcome perform(const AdventureAction& action);

 private:
  friend class AdventureConsoleController;
  AdventureCommandContext(Adventure& game, std::string_view argument)
      : game_{game}, argument_{argument} {}

  Adventure& game_;
  std::string_view argument_;
  std::string said_;
};

struct AdventureCommand {
  /// Any of these starts the command, in any letter case. One may be several words: "jump up".
  std::vector<std::string> words;
  /// What `help` says of it.
  std::string help;
  std::function<void(AdventureCommandContext&)> handler;
};

/// Plays an Adventure with the lines read from a stream. The end of input is a quit.
class AdventureConsoleController {
 public:
  /// `echo` prints each line read as "> LINE". `prompt` prints "> " before it, for a terminal.
  enum class Prompting { echo, prompt };

  /// Both streams must outlive the controller.
  AdventureConsoleController(std::istream& input, std::ostream& output,
                             Prompting prompting = Prompting::echo);
  /// A controller that has been moved from can only be assigned to or destroyed.
  AdventureConsoleController(AdventureConsoleController&& other) noexcept;
  AdventureConsoleController& operator=(AdventureConsoleController&& other) noexcept;
  ~AdventureConsoleController();

  /// A word that already has a meaning gets the new one, but `quit` and `exit` always quit.
  /// Throws std::invalid_argument if the command has no handler, no words, or a blank one.
  void add_command(AdventureCommand command);
  /// Makes `synonym` start the same command as `word`.
  /// Throws std::invalid_argument if none does, or if the synonym is blank.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// Returns when the game has been won, lost or quit.
  void play(Adventure& adventure);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace dungeon
