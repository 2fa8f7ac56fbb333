#include "session/restorer.hpp"

#include <sstream>

#include "session/state.hpp"

namespace dungeon {
namespace {

AnySession start_dungeon(const SaveReader& reader, const BuildProgress& progress) {
  Expected<DungeonSession> session =
      DungeonSession::start(std::get<Deal>(reader.header().origin), progress);
  if (!session) {
    throw save_error(reader.line_number(), session.error().what());
  }
  return std::move(session).value();
}

AnySession start_either_kind(const SaveReader& reader, const BuildProgress& progress) {
  const auto* world = std::get_if<World>(&reader.header().origin);
  return world != nullptr ? AdventureSession{*world} : start_dungeon(reader, progress);
}

Expected<Restored> restore_dungeon_by(std::string_view save, const Restorer::Start& start) {
  try {
    std::istringstream lines{std::string{save}};
    Restorer restorer{SaveReader{lines, nullptr}, start, {}};
    while (const std::optional<Step> step = restorer.next()) {
      restorer.take(*step, std::get<DungeonSession>(restorer.game()));
    }
    return std::move(restorer).finish();
  } catch (const Error& error) {
    return error;
  }
}

}  // namespace

Restorer::Restorer(std::istream& save, const BuildProgress& progress)
    : Restorer{SaveReader{save}, start_either_kind, progress} {}

Restorer::Restorer(SaveReader reader, const Start& start, const BuildProgress& progress)
    : reader_{std::move(reader)},
      game_{start(reader_, progress)},
      recorded_check_{reader_.header().check} {
  const SessionState& state = SessionAccess::state_of(session_of(game_));
  if (state.recording.last_check() != recorded_check_) {
    throw save_error(reader_.line_number(),
                     "this is not the game that was recorded: its check value differs",
                     Error::Kind::does_not_replay);
  }
}

std::optional<Step> Restorer::next() {
  const Recording& recording = SessionAccess::state_of(session_of(game_)).recording;
  if (recording.length() != lines_read_ || recording.last_check() != recorded_check_) {
    throw save_error(reader_.line_number(),
                     recording.length() < lines_read_
                         ? "the game does not replay as recorded: this action is refused"
                         : "the game does not replay as recorded: its check value differs",
                     Error::Kind::does_not_replay);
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

Expected<Restored> restore(std::istream& save, const BuildProgress& progress) {
  try {
    Restorer restorer{save, progress};
    while (const std::optional<Step> step = restorer.next()) {
      std::visit([&](auto& session) { restorer.take(*step, session); }, restorer.game());
    }
    return std::move(restorer).finish();
  } catch (const Error& error) {
    return error;
  }
}

Expected<Restored> restore(std::string_view save) {
  std::istringstream lines{std::string{save}};
  return restore(lines);
}

Expected<Restored> restore(std::string_view save, const DungeonModel& model) {
  return restore_dungeon_by(save, [&](const SaveReader& /*reader*/, const BuildProgress&) {
    return DungeonSession::from_model(model).value();
  });
}

Expected<Restored> restore_dungeon(std::string_view save) {
  return restore_dungeon_by(save, start_dungeon);
}

std::optional<Deal> deal_in_save(std::string_view save) {
  try {
    std::istringstream lines{std::string{save}};
    return std::get<Deal>(SaveReader{lines, nullptr}.header().origin);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace dungeon
