#include "dungeon/model/session.hpp"

#include "session/state.hpp"

namespace dungeon {

Session::Session(std::unique_ptr<SessionState> state) : state_{std::move(state)} {}
Session::Session(const Session& other) : state_{other.state_->copy()} {}
Session::Session(Session&& other) noexcept = default;
Session& Session::operator=(Session&& other) noexcept = default;
Session::~Session() = default;

Session& Session::operator=(const Session& other) { return *this = Session{other}; }

Status Session::status() const { return state_->status(); }
std::size_t Session::turn() const { return state_->turn(); }
bool Session::undo() { return state_->undo(); }

GameResult Session::result() const {
  return {.status = status(),
          .actions = turn(),
          .par = status() == Status::won ? state_->par() : std::nullopt,
          .hints = state_->hints,
          .undos = state_->undos,
          .saw_map = state_->played_on_with_map};
}

std::size_t Session::save_length() const { return state_->recording.length(); }
int Session::save_version() const { return state_->recording.version(); }

std::string Session::save(std::size_t first_line, std::size_t most_lines) const {
  return state_->recording.lines(first_line, most_lines);
}

}  // namespace dungeon
