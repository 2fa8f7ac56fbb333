#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "dungeon/controller/answer.hpp"
#include "dungeon/model/restore.hpp"
#include "dungeon/view/charset.hpp"

namespace dungeon {

class Responder;

struct InterpreterOptions {
  /// For `map`.
  Charset charset = Charset::ascii;
  /// For a screen reader: a dungeon's map is sentences, and each place starts with its position.
  bool map_in_words = false;
  /// For people: a move that would end a puzzle unsolved goes through only when it is repeated.
  bool asks_before_leaving = false;
  /// For contests: `hint`, `explore`, `undo` and `save` are refused.
  bool unaided = false;
  /// For contests: commands that find their own way, such as `travel`, are refused.
  bool no_travel = false;
  /// How many lines `answer` and `play_json` take, accepted or not, before they cut the game short.
  std::optional<std::uint64_t> max_turns = {};
  /// For an author's test game: an adventure tells its flags, counters and timers.
  bool shows_values = false;
};

/// Plays a session of either kind by typed lines, with all the commands of the terminal program.
/// The session must outlive it, and meanwhile be neither moved nor assigned to. It may be played
/// directly between lines.
class Interpreter {
 public:
  explicit Interpreter(DungeonSession& session, InterpreterOptions options = {});
  explicit Interpreter(AdventureSession& session, InterpreterOptions options = {});
  explicit Interpreter(AnySession& session, InterpreterOptions options = {});
  /// One that has been moved from can only be assigned to or destroyed.
  Interpreter(Interpreter&& other) noexcept;
  Interpreter& operator=(Interpreter&& other) noexcept;
  ~Interpreter();

  /// The first words of a game, or of one that is taken up again.
  Answer opening() const;
  /// Any bytes at all get an answer. In a dungeon the line must be one whole command.
  Answer answer(std::string_view line);
  /// The latest answer as the object of docs/json-protocol.md, on one line with its newline.
  std::string json(const Answer& answer) const;

  /// The legal actions, as lines that `answer` takes.
  std::vector<std::string> actions() const;
  /// The commands and names that the last words of `typed` might be the start of.
  std::vector<std::string> completions(std::string_view typed) const;

  /// What no save holds: in an adventure, what `it` and `again` stand for, and an open question.
  /// It is text, which may be stored beside the save and given to `recall` when that is resumed.
  std::string memory() const;
  void recall(std::string_view memory);

 private:
  friend Responder& responder_of(Interpreter& interpreter);

  std::unique_ptr<Responder> responder_;
};

/// The lines to type for actions that are taken one after another, from where a game stands.
std::vector<std::string> spell_walkthrough(const AdventureSession& from,
                                           std::span<const AdventureAction> actions);

}  // namespace dungeon
