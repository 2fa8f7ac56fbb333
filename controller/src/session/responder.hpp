#pragma once

#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "dungeon/controller/play.hpp"
#include "input/typed_input.hpp"
#include "json/report.hpp"
#include "session/request.hpp"

namespace dungeon {

/// What lies behind an Interpreter: it carries commands out on a session, and puts what came of
/// them into words. Each kind of game adds its own reading and wording.
class Responder {
 public:
  Responder(Session& session, InterpreterOptions options) : session_{session}, options_{options} {}
  Responder(const Responder&) = delete;
  Responder& operator=(const Responder&) = delete;
  virtual ~Responder() = default;

  Session& session() const { return session_; }
  bool is_unaided() const { return options_.unaided; }
  /// The opening, marked as one.
  Answer first_answer() const;
  /// As `answer`, within the limit of turns.
  Answer counted_answer(const Typed& line);
  Answer serve(const SessionCommand& command);
  std::string json(const Answer& answer) const;

  virtual Answer opening() const = 0;
  /// Answers a line that stands by itself.
  virtual Answer answer(const Typed& line) = 0;
  /// The place where the player stands, in full.
  virtual std::string look() const = 0;
  virtual std::vector<std::string> actions() const = 0;
  virtual std::vector<std::string> completions(std::string_view typed) const = 0;
  virtual bool has_other_games() const = 0;
  /// Whether the answer to a win already says how it went.
  virtual bool tells_its_own_result() const { return false; }

  /// Reads one command as the kind's own console does, and answers it. Nothing at the end of
  /// input.
  virtual std::optional<Answer> answer_next(TypedInput& input, std::ostream& output,
                                            bool at_terminal) = 0;
  virtual void show(const Answer& answer, std::ostream& output) const = 0;
  /// Whether that console parts a command from its answer by a blank line.
  virtual bool spaces_answers() const = 0;

 protected:
  const InterpreterOptions& options() const { return options_; }

 private:
  virtual std::string map() const = 0;
  /// Nothing once the game is over.
  virtual std::optional<SpokenHint> hint() = 0;
  virtual std::string json(const Report& report, const Answer& answer) const = 0;

  Session& session_;
  InterpreterOptions options_;
  std::uint64_t lines_read_ = 0;
};

Responder& responder_of(Interpreter& interpreter);

/// Does what an answer asks of the storage and keeps the game, after which it may be shown.
void store(Answer& answer, Storage& storage);

/// The loop of `play_json`, for input that may go on to another game. False if the input ended
/// first.
bool answer_in_json(Responder& game, TypedInput& input, std::ostream& output, Storage& storage);

/// An answer's events, which are none unless they are of this kind.
template <class Event>
std::span<const Event> events_in(const Answer& answer) {
  const auto* events = std::get_if<std::vector<Event>>(&answer.events);
  return events != nullptr ? *events : std::span<const Event>{};
}

}  // namespace dungeon
