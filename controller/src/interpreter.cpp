#include "dungeon/controller/interpreter.hpp"

#include <algorithm>
#include <sstream>

#include "adventure/adventure_responder.hpp"
#include "maze/dungeon_responder.hpp"

namespace dungeon {

Interpreter::Interpreter(DungeonSession& session, InterpreterOptions options)
    : responder_{std::make_unique<maze::DungeonResponder>(session, options)} {}

Interpreter::Interpreter(AdventureSession& session, InterpreterOptions options)
    : responder_{std::make_unique<adventure::AdventureResponder>(session, options)} {}

Interpreter::Interpreter(AnySession& session, InterpreterOptions options)
    : Interpreter{std::visit([&](auto& kind) { return Interpreter{kind, options}; }, session)} {}

Interpreter::Interpreter(Interpreter&& other) noexcept = default;
Interpreter& Interpreter::operator=(Interpreter&& other) noexcept = default;
Interpreter::~Interpreter() = default;

Answer Interpreter::opening() const {
  Answer first = responder_->opening();
  first.is_opening = true;
  return first;
}

Answer Interpreter::answer(std::string_view line) {
  // It is read as a console would read it, so that every front end takes the same lines.
  std::string bytes{line.substr(0, line.find_last_not_of("\r\n") + 1)};
  std::ranges::replace_if(bytes, [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
  std::stringbuf input{bytes};
  return responder_->counted_answer(TypedInput{input}.line().value_or(Typed{}));
}

Answer Responder::counted_answer(const Typed& line) {
  const auto is_out_of_turns = [&] {
    return options_.max_turns && lines_read_ >= options_.max_turns;
  };
  Answer given = is_out_of_turns() ? refusal(session_text::game_is_over) : answer(line);
  ++lines_read_;
  if (is_out_of_turns() && !given.quit && session_.status() == Status::playing) {
    given.quit = given.truncated = true;
  }
  return given;
}

std::string Interpreter::json(const Answer& answer) const {
  const Status status = answer.quit ? Status::quit : responder_->session().status();
  CommonFields common{answer.ok, status, responder_->session().turn(), answer.text,
                      status == Status::playing ? actions() : std::vector<std::string>{}};
  common.truncated = answer.truncated;
  if (answer.is_opening) {
    common.settings.emplace(JsonText::Fields{});
  }
  if (const auto& hint = answer.hint) {
    common.hint = hint_json(hint->command, hint->reason, hint->risky);
  }
  return responder_->json(common, answer);
}

std::vector<std::string> Interpreter::actions() const { return responder_->actions(); }

std::vector<std::string> Interpreter::completions(std::string_view typed) const {
  return responder_->completions(typed);
}

std::string Interpreter::memory() const { return responder_->memory(); }
void Interpreter::recall(std::string_view memory) { responder_->recall(memory); }

Responder& responder_of(Interpreter& interpreter) { return *interpreter.responder_; }

}  // namespace dungeon
