#include "session/restorer.hpp"

#include <sstream>

#include "session/adventure_state.hpp"
#include "session/dungeon_state.hpp"

namespace dungeon {
namespace {

template <class Event>
std::optional<std::vector<Event>> undo_or_nothing(const Step& step, Session& session) {
  if (step != undo_step()) {
    return std::nullopt;
  }
  session.undo();
  return std::vector<Event>{};
}

AnySession start_saved_game(const SaveReader& reader, const Restorer::Start& start) try {
  return start(reader.header().origin);
} catch (const Error& error) {
  throw error.at(reader.line_number());
}

Expected<Restored> restore_dungeon_by(std::string_view save, const Restorer::Start& start) try {
  std::istringstream lines{std::string{save}};
  Restorer restorer{lines, nullptr, start};
  while (const std::optional<Step> step = restorer.next()) {
    restorer.take(*step, std::get<DungeonSession>(restorer.game()));
  }
  return std::move(restorer).finish();
} catch (const Error& error) {
  return error;
}

}  // namespace

std::optional<std::vector<DungeonEvent>> take_step(const Step& step, DungeonSession& session) {
  if (const auto action = read_step<DungeonAction>(step)) {
    return state_of(session).act(*action, step.is_grouped()).events;
  }
  const std::optional<Note> note = read_step<Note>(step);
  if (!note) {
    return undo_or_nothing<DungeonEvent>(step, session);
  }
  if (const auto* marked = std::get_if<note::Marked>(&*note)) {
    // A mark that is refused adds no line, which is how the caller learns of it.
    (void)session.mark(marked->place, marked->mark);
  } else {
    state_of(session).write(*note);
  }
  return std::vector<DungeonEvent>{};
}

std::optional<std::vector<AdventureEvent>> take_step(const Step& step, AdventureSession& session) {
  if (const auto action = read_step<AdventureAction>(step)) {
    return state_of(session).perform(*action, step.is_grouped()).events;
  }
  if (step.packed() == adventure_hint_step().packed()) {
    state_of(session).take_hint();
    return std::vector<AdventureEvent>{};
  }
  return undo_or_nothing<AdventureEvent>(step, session);
}

Restorer::Restorer(std::istream& save, const BuildProgress& progress)
    : Restorer{save, load_world, [&](const Origin& origin) -> AnySession {
                 if (const auto* world = std::get_if<World>(&origin)) {
                   return AdventureSession{*world};
                 }
                 return DungeonSession::start(std::get<Deal>(origin), progress).value();
               }} {}

Restorer::Restorer(std::istream& save, WorldLoader load, const Start& start)
    : reader_{save, load},
      game_{start_saved_game(reader_, start)},
      recorded_check_{reader_.header().check} {
  if (SessionAccess::state_of(session_of(game_)).recording.last_check() != recorded_check_) {
    throw Error{Fault::other_game}.at(reader_.line_number());
  }
}

std::optional<Step> Restorer::next() {
  const Recording& recording = SessionAccess::state_of(session_of(game_)).recording;
  if (recording.length() != lines_read_ || recording.last_check() != recorded_check_) {
    const bool was_refused = recording.length() < lines_read_;
    throw Error{was_refused ? Fault::step_refused : Fault::step_differs}.at(reader_.line_number());
  }
  std::optional<SavedStep> saved = reader_.next();
  if (!saved) {
    return std::nullopt;
  }
  ++lines_read_;
  recorded_check_ = saved->check;
  return std::move(saved->step);
}

Restored Restorer::finish() && {
  return {std::move(game_), reader_.whole_bytes(), reader_.header().version,
          reader_.dropped_torn_line() ? std::optional{reader_.line_number()} : std::nullopt};
}

Session& session_of(AnySession& game) {
  return std::visit([](Session& session) -> Session& { return session; }, game);
}

const Session& session_of(const AnySession& game) {
  return *std::visit([](const Session& session) { return &session; }, game);
}

Expected<Restored> restore(std::istream& save, const BuildProgress& progress) try {
  Restorer restorer{save, progress};
  while (const std::optional<Step> step = restorer.next()) {
    std::visit([&](auto& session) { restorer.take(*step, session); }, restorer.game());
  }
  return std::move(restorer).finish();
} catch (const Error& error) {
  return error;
}

Expected<Restored> restore(std::string_view save) {
  std::istringstream lines{std::string{save}};
  return restore(lines);
}

Expected<Restored> restore(std::string_view save, const DungeonModel& model) {
  return restore_dungeon_by(save,
                            [&](const Origin&) { return *DungeonSession::from_model(model); });
}

Expected<Restored> restore_dungeon(std::string_view save) {
  return restore_dungeon_by(
      save, [](const Origin& origin) { return *DungeonSession::start(std::get<Deal>(origin)); });
}

std::optional<Deal> deal_in_save(std::string_view save) try {
  std::istringstream lines{std::string{save}};
  return std::get<Deal>(SaveReader{lines, nullptr}.header().origin);
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace dungeon
