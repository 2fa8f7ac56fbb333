#include "dungeon/controller/interpreter.hpp"

#include <algorithm>
#include <sstream>

#include "adventure/adventure_responder.hpp"
#include "maze/dungeon_responder.hpp"

namespace dungeon {
namespace {

/// Reads it as a console would, so that every front end takes the same lines.
Typed as_typed(std::string_view line) {
  std::string bytes{line.substr(0, line.find_last_not_of("\r\n") + 1)};
  std::ranges::replace_if(bytes, [](char byte) { return byte == '\r' || byte == '\n'; }, ' ');
  std::stringbuf input{bytes};
  return TypedInput{input}.line().value_or(Typed{});
}

}  // namespace

Interpreter::Interpreter(DungeonSession& session, InterpreterOptions options)
    : responder_{std::make_unique<maze::DungeonResponder>(session, options)} {}

Interpreter::Interpreter(AdventureSession& session, InterpreterOptions options)
    : responder_{std::make_unique<adventure::AdventureResponder>(session, options)} {}

Interpreter::Interpreter(AnySession& session, InterpreterOptions options)
    : Interpreter{std::visit([&](auto& kind) { return Interpreter{kind, options}; }, session)} {}

Interpreter::Interpreter(Interpreter&& other) noexcept = default;
Interpreter& Interpreter::operator=(Interpreter&& other) noexcept = default;
Interpreter::~Interpreter() = default;

Answer Interpreter::opening() const { return responder_->first_answer(); }
Answer Interpreter::answer(std::string_view line) {
  return responder_->counted_answer(as_typed(line));
}
std::string Interpreter::json(const Answer& answer) const { return responder_->json(answer); }
std::vector<std::string> Interpreter::actions() const { return responder_->actions(); }

std::vector<std::string> Interpreter::completions(std::string_view typed) const {
  return responder_->completions(typed);
}

std::string Interpreter::memory() const { return responder_->memory(); }
void Interpreter::recall(std::string_view memory) { responder_->recall(memory); }

Responder& responder_of(Interpreter& interpreter) { return *interpreter.responder_; }

}  // namespace dungeon
