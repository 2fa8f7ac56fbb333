#pragma once

#include <ostream>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "dungeon/controller/play.hpp"
#include "input/typed_input.hpp"
#include "json/answer_json.hpp"
#include "session/session_text.hpp"

namespace dungeon {

/// What lies behind an Interpreter and the loops of play.hpp. Each kind of game adds how it reads
/// and answers.
class Responder {
 public:
  Responder(Session& session, InterpreterOptions options) : session_{session}, options_{options} {}
  Responder(const Responder&) = delete;
  Responder& operator=(const Responder&) = delete;
  virtual ~Responder() = default;

  Session& session() const { return session_; }
  const InterpreterOptions& options() const { return options_; }
  bool is_unaided() const { return options_.unaided; }
  /// Whether the console is read from a stream that nobody watches.
  bool is_piped() const { return is_piped_; }
  void set_piped(bool is_piped) { is_piped_ = is_piped; }
  /// As `answer`, within the limit of turns.
  Answer counted_answer(const Typed& line);

  virtual Answer opening() const = 0;
  /// Answers a line that stands by itself.
  virtual Answer answer(const Typed& line) = 0;
  virtual Answer undo() = 0;
  /// The kind's console: shows the first answer, and plays until the game ends or the player
  /// leaves.
  virtual void converse(const Answer& first, TypedInput& input, std::ostream& output,
                        Storage& storage) = 0;
  virtual std::vector<std::string> actions() const = 0;
  virtual std::vector<std::string> completions(std::string_view typed) const = 0;
  virtual std::string memory() const { return ""; }
  virtual void recall(std::string_view /*memory*/) {}
  virtual bool has_other_games() const = 0;
  /// Whether the answer to a win already says how it went.
  virtual bool tells_its_own_result() const { return false; }
  virtual std::string json(const CommonFields& common, const Answer& answer) const = 0;

 private:
  Session& session_;
  InterpreterOptions options_;
  std::uint64_t lines_read_ = 0;
  bool is_piped_ = false;
};

Responder& responder_of(Interpreter& interpreter);

inline Answer saying(std::string_view text) { return {true, std::string{text}}; }
inline Answer refusal(std::string_view text) { return {false, std::string{text}}; }

/// The answer to `save`, which `store` carries out.
inline Answer save_answer(std::string_view name) {
  return name.empty() ? refusal(session_text::save_needs_a_name)
                      : Answer{.save_as = std::string{name}};
}

/// Does what an answer asks of the storage and keeps the game, after which it may be shown.
inline void store(Answer& answer, Storage& storage) {
  if (answer.save_as) {
    const Expected<std::string> file = storage.save_as(*std::exchange(answer.save_as, {}));
    answer.ok = file.has_value();
    answer.text = file ? session_text::saved(*file) : session_text::not_saved(file.error().what());
  }
  storage.keep();
}

/// An answer's events, which are none unless they are of this kind.
template <class Event>
std::span<const Event> events_in(const Answer& answer) {
  const auto* events = std::get_if<std::vector<Event>>(&answer.events);
  return events != nullptr ? *events : std::span<const Event>{};
}

/// Writes text as it is. Unlike `<<`, this ignores a width that the stream's owner may have set,
/// and it costs a fraction as much.
inline void write(std::ostream& output, std::string_view text) {
  if (output && output.rdbuf()->sputn(text.data(), static_cast<std::streamsize>(text.size())) !=
                    std::ssize(text)) {
    output.setstate(std::ios::badbit);
  }
}

inline void write(std::ostream& output, char byte) {
  if (output && output.rdbuf()->sputc(byte) == std::ostream::traits_type::eof()) {
    output.setstate(std::ios::badbit);
  }
}

}  // namespace dungeon
