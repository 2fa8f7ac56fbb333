#pragma once

#include <functional>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/controller/maze/dungeon_controller.hpp"
#include "dungeon/controller/play.hpp"

namespace dungeon {

/// What a command that a program has added can see and do. It is valid only during the call.
class DungeonCommandContext {
 public:
  DungeonCommandContext(const DungeonCommandContext&) = delete;
  DungeonCommandContext& operator=(const DungeonCommandContext&) = delete;

  const Dungeon& dungeon() const;

  /// Adds a line to the command's answer.
  void say(std::string_view line);
  /// Asks a question and reads one word. Nothing at the end of input.
  std::optional<std::string> ask(std::string_view question);

  // Each does the action, adds its usual text to the answer, and returns what the Dungeon did.
  Result<MoveOutcome> move_player(Move direction);
  Result<ArrowHitOutcome> shoot(Move direction, int distance);
  Result<int> pick_arrows();
  Result<Hoard> pick_treasure();

 private:
  friend class DungeonConsoleController;
  struct Call;
  explicit DungeonCommandContext(Call& call) : call_{call} {}

  Call& call_;
};

struct DungeonCommand {
  /// Single words, any of which starts the command, in any letter case.
  std::vector<std::string> words;
  /// Its line in `help`.
  std::string help;
  std::function<void(DungeonCommandContext&)> handler;
};

/// Plays any Dungeon with the words read from a stream, by the program's own console loop.
///
/// `play` throws std::ios_base::failure once the output cannot be written, and an Error if the
/// input is UTF-16. Either leaves the game as it stood.
class DungeonConsoleController final : public DungeonController {
 public:
  /// Both streams must outlive the controller.
  DungeonConsoleController(std::istream& input, std::ostream& output);
  /// A controller that has been moved from can only be assigned to or destroyed.
  DungeonConsoleController(DungeonConsoleController&& other) noexcept;
  DungeonConsoleController& operator=(DungeonConsoleController&& other) noexcept;
  ~DungeonConsoleController() override;

  /// A word that already has a meaning gets the new one, even `quit`.
  /// Throws std::invalid_argument if the command has no handler, or a word that cannot be typed.
  void add_command(DungeonCommand command);
  /// Makes `synonym` start the same command as `word`. Throws std::invalid_argument if none does.
  void add_synonym(std::string_view synonym, std::string_view word);

  /// The end of input is a quit.
  void play(Dungeon& dungeon) override;
  /// A session also has `map`, `hint`, `undo`, `explore`, `travel` and `mark`, and with a storage
  /// `save`. If the player leaves, it can be played on later.
  void play(DungeonSession& session);
  void play(DungeonSession& session, Storage& storage);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace dungeon
