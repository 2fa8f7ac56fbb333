#include <chrono>

#include "../calls.hpp"
#include "dungeon/controller/maze/commands.hpp"
#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/restore.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/wording.hpp"
#include "view_json.hpp"

namespace dungeon::web {
namespace {

/// A game as the page has it.
struct ShownGame {
  DungeonSession session;
  DungeonMap map;
  /// The hash of its save.
  std::uint64_t fingerprint = 0;
};

/// It spares each turn a replay, and spares the page sending the save.
std::optional<ShownGame> latest_game;

/// Whether the one's save begins with the other's. Only a new start or version changes a line.
bool follows_on(const DungeonSession& session, const DungeonSession& earlier) {
  const std::size_t last = earlier.save_length() - 1;
  return session.save_length() > last && session.save(0, 1) == earlier.save(0, 1) &&
         session.save(last, 1) == earlier.save(last, 1);
}

/// Given the game before a turn, it has only what the turn changed, however long the game is.
Json game_json(DungeonSession session, const ShownGame* before = nullptr) {
  maze::open_board(session);
  const bool appends = before != nullptr && follows_on(session, before->session);
  const std::string lines = session.save(appends ? before->session.save_length() : 0);
  const std::uint64_t fingerprint = appends ? hash_of(lines, before->fingerprint) : hash_of(lines);
  DungeonMap map = session.explored();
  const DungeonMap no_map;
  Json game{{"view", view_json(session, map, before != nullptr ? before->map : no_map)},
            {appends ? "newLines" : "save", lines},
            {"fingerprint", std::to_string(fingerprint)}};
  latest_game = {std::move(session), std::move(map), fingerprint};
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

const ShownGame& game_in_save(const Request& request) {
  const std::string save = request.text("save");
  if (const std::uint64_t hash = hash_of(save); !latest_game || latest_game->fingerprint != hash) {
    const DungeonSession session = dungeon_in(restore_within_limit(save));
    return latest_game.emplace(ShownGame{session, session.explored(), hash});
  }
  return *latest_game;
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
  return opened_game_json(game_in_save(request).session, request);
}

Json import_dungeon(const Request& request) {
  Restored restored = restore_within_limit(request.bytes);
  const Json torn_line = json_or_null(restored.torn_line, std::identity{});
  Json game = game_json(dungeon_in(std::move(restored)));
  game["tornLine"] = torn_line;
  return game;
}

Json play_dungeon(const Request& request) {
  const bool is_at_hand =
      latest_game && std::to_string(latest_game->fingerprint) == request.text("fingerprint");
  if (!is_at_hand && !request.arguments.contains("save")) {
    return nullptr;
  }
  const ShownGame& before = is_at_hand ? *latest_game : game_in_save(request);
  DungeonSession session = before.session;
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
    turn["game"] = game_json(std::move(session), &before);
  }
  return turn;
}

Json enter_in_records(const Request& request) {
  Records records = records_in(request);
  return records.enter(game_in_save(request).session) ? Json(records.text_to_store().value())
                                                      : Json{};
}

Json tell_map(const Request& request) {
  Json sections = Json::array();
  for (const auto& [heading, lines] : maze::map_in_sections(game_in_save(request).map)) {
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
