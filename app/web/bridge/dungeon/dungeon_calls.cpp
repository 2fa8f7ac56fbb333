#include <chrono>

#include "../calls.hpp"
#include "commands.hpp"
#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/restore.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/wording.hpp"
#include "records_calls.hpp"
#include "view_json.hpp"

namespace dungeon::web {
namespace {

/// The latest game is kept beside its save, which spares each turn a replay.
struct LatestGame {
  std::string save;
  std::optional<DungeonSession> session;
};

LatestGame latest_game;

Json game_json(DungeonSession session) {
  maze::open_board(session);
  Json game{{"view", view_json(session)}, {"save", session.save()}};
  latest_game = {game["save"].get<std::string>(), std::move(session)};
  return game;
}

void refuse_if_too_large(const DungeonSettings& settings) {
  constexpr std::int64_t most_places = 10'000;
  if (std::int64_t{settings.rows} * settings.columns > most_places) {
    throw Error{"the page takes at most " + std::to_string(most_places) +
                " places; the terminal program plays larger dungeons"};
  }
}

Restored restore_within_limit(std::string_view save) {
  if (const std::optional<Deal> deal = deal_in_save(save)) {
    refuse_if_too_large(deal->settings);
  }
  return restore_dungeon(save).value();
}

DungeonSession dungeon_in(Restored restored) {
  return std::get<DungeonSession>(std::move(restored.game));
}

DungeonSession session_in_request(const Request& request) {
  const std::string save = request.text("save");
  return latest_game.session && latest_game.save == save ? *latest_game.session
                                                         : dungeon_in(restore_within_limit(save));
}

Moment moment_in(const Request& request, const char* name) {
  const std::chrono::milliseconds since_1970{request.arguments.at(name).get<std::int64_t>()};
  return Moment{std::chrono::floor<std::chrono::seconds>(since_1970)};
}

/// With what there is to say before play.
Json opened_game_json(DungeonSession session, const Request& request) {
  const std::string caveat = session.seed_search()
                                 ? maze::caveat_on(*session.seed_search())
                                 : maze::streak_notice(session, moment_in(request, "now"));
  Json game = game_json(std::move(session));
  game["caveat"] = caveat;
  return game;
}

Json deal_dungeon(const Request& request) {
  const GameCode code = find_game(request.text("code")).value();
  refuse_if_too_large(code.deal.settings);
  // The page has the seeds of the dailies that are slow to find.
  if (const auto& puzzle = code.deal.puzzle; puzzle && request.arguments.contains("seed")) {
    const Deal deal{settings_of(*puzzle), std::stoull(request.text("seed")), puzzle};
    return opened_game_json(DungeonSession::start(deal).value(), request);
  }
  return opened_game_json(start_game(code).value(), request);
}

Json find_code(const Request& request) { return code_of(find_game(request.text("text")).value()); }

Json resume_dungeon(const Request& request) {
  return opened_game_json(session_in_request(request), request);
}

Json import_dungeon(const Request& request) {
  Restored restored = restore_within_limit(request.bytes);
  const Json torn_line = json_or_null(restored.torn_line, std::identity{});
  Json game = game_json(dungeon_in(std::move(restored)));
  game["tornLine"] = torn_line;
  return game;
}

Json play_dungeon(const Request& request) {
  DungeonSession session = session_in_request(request);
  session.add_time(std::chrono::milliseconds{request.arguments.at("elapsed").get<std::int64_t>()});
  Json outcome = outcome_of(request.arguments.at("command"), session);
  Json turn{{"outcome", outcome}};
  if (outcome.at("accepted").get<bool>()) {
    Records records = records_in(request);
    if (records.update(session, {moment_in(request, "opened"), moment_in(request, "now")})) {
      // Records that are full must not stop the game, whose save has its result.
      if (const Expected<std::string> text = records.text_to_store()) {
        turn["records"] = *text;
      }
    }
    turn["game"] = game_json(std::move(session));
  }
  return turn;
}

Json enter_in_records(const Request& request) {
  Records records = records_in(request);
  return records.enter(session_in_request(request)) ? Json(records.text_to_store().value())
                                                    : Json{};
}

Json tell_map(const Request& request) {
  Json sections = Json::array();
  for (const auto& [heading, lines] :
       maze::map_in_sections(session_in_request(request).explored())) {
    sections.push_back({{"heading", heading}, {"lines", lines}});
  }
  return sections;
}

}  // namespace

void add_dungeon_calls(Calls& calls) {
  calls["dungeon.deal"] = deal_dungeon;
  calls["dungeon.findCode"] = find_code;
  calls["dungeon.resume"] = resume_dungeon;
  calls["dungeon.import"] = import_dungeon;
  calls["dungeon.play"] = play_dungeon;
  calls["dungeon.mapInWords"] = tell_map;
  calls["records.enter"] = enter_in_records;
}

}  // namespace dungeon::web
