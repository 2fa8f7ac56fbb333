#pragma once

#include <iosfwd>
#include <memory>
#include <string>
#include <string_view>

#include "dungeon/controller/interpreter.hpp"

// The loops that play a session over two streams, until it ends or the player leaves.
// Each throws an Error if its input is UTF-16.
namespace dungeon {

class TypedInput;

/// Where a program keeps the game that is being played. This one keeps nothing.
class Storage {
 public:
  Storage() = default;
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  virtual ~Storage() = default;

  /// Called after each command, before its answer is shown: store the save's new lines here.
  virtual void keep() {}
  /// Does `save NAME`, and returns the name that the game is now under.
  virtual Expected<std::string> save_as(std::string_view /*typed*/) {
    return Error{"this program has no files"};
  }
};

/// What a player at a terminal wants once a game is over.
enum class NextGame { none, same_game, new_game };

/// For input that nobody watches. An adventure's lines are echoed, and a classic dungeon's death
/// gets no review.
void play_piped(Interpreter& interpreter, std::istream& input, std::ostream& output,
                Storage& storage);
/// For a person: a death need not be the end, and a win is followed by the result.
NextGame play_at_terminal(Interpreter& interpreter, std::istream& input, std::ostream& output,
                          Storage& storage);
/// One JSON object for the opening, and one for each line read.
void play_json(Interpreter& interpreter, std::istream& input, std::ostream& output,
               Storage& storage);

/// As `play_json`, for one game after another over the same streams, which must outlive it.
class JsonConsole {
 public:
  JsonConsole(std::istream& input, std::ostream& output);
  JsonConsole(const JsonConsole&) = delete;
  JsonConsole& operator=(const JsonConsole&) = delete;
  ~JsonConsole();

  /// False if the input ended before the game did.
  bool play(Interpreter& interpreter, Storage& storage);

 private:
  std::unique_ptr<TypedInput> input_;
  std::ostream& output_;
};

/// As `restore`, and prints each step with its answer.
Expected<Restored> replay(std::istream& save, std::ostream& output,
                          const BuildProgress& progress = {});

}  // namespace dungeon
