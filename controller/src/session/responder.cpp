#include "session/responder.hpp"

namespace dungeon {

Answer Responder::first_answer() const {
  Answer first = opening();
  first.is_opening = true;
  return first;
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

std::string Responder::json(const Answer& answer) const {
  const Status status = answer.quit ? Status::quit : session_.status();
  CommonFields common{answer.ok, status, session_.turn(), answer.text,
                      status == Status::playing ? actions() : std::vector<std::string>{}};
  common.truncated = answer.truncated;
  if (answer.is_opening) {
    common.settings.emplace(JsonText::Fields{});
  }
  if (const auto& hint = answer.hint) {
    common.hint = hint_json(hint->command, hint->reason, hint->risky);
  }
  return json(common, answer);
}

Answer save_answer(std::string_view name) {
  return name.empty() ? refusal(session_text::save_needs_a_name)
                      : Answer{.save_as = std::string{name}};
}

Answer saved_as(const std::string& name, Storage& storage) {
  const Expected<std::string> file = storage.save_as(name);
  return file ? saying(session_text::saved(*file))
              : refusal(session_text::not_saved(file.error().what()));
}

}  // namespace dungeon
