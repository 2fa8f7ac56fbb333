#include <memory>

#include "../calls.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/view/world_report.hpp"
#include "position_json.hpp"
#include "world_json.hpp"

namespace dungeon::web {
namespace {

struct AdventureInPlay {
  explicit AdventureInPlay(AdventureSession from) : session{std::move(from)} {}

  AdventureSession session;
  Interpreter interpreter{session, {.charset = Charset::unicode}};
  std::string save = session.save();
};

/// It spares each turn a replay.
std::unique_ptr<AdventureInPlay> latest_adventure;

AdventureInPlay& take_up(AdventureSession session) {
  refuse_world_if_too_large(session.world().text());
  latest_adventure = std::make_unique<AdventureInPlay>(std::move(session));
  return *latest_adventure;
}

AdventureInPlay& adventure_in_request(const Request& request) {
  const std::string save = request.text("save");
  if (!latest_adventure || latest_adventure->save != save) {
    Restored restored = restore(save).value();
    auto* const session = std::get_if<AdventureSession>(&restored.game);
    if (session == nullptr) {
      throw Error{"it is a saved dungeon, not an adventure"};
    }
    take_up(std::move(*session));
  }
  Interpreter& interpreter = latest_adventure->interpreter;
  if (request.arguments.contains("memory") && request.text("memory") != interpreter.memory()) {
    interpreter.recall(request.text("memory"));
  }
  return *latest_adventure;
}

Json opening_json(const AdventureInPlay& game) {
  return {{"position", position_json(game.session, game.interpreter)},
          {"passages",
           Json::array({passage_json("", game.interpreter.opening(), game.session, true)})}};
}

Json list_bundled(const Request& /*request*/) {
  Json listed = Json::array();
  for (const auto& [name, text] : bundled_worlds()) {
    const World world = load_world(text).world.value();
    const std::string& introduction = world.introduction();
    listed.push_back({{"name", name},
                      {"title", title_of_world(world)},
                      {"rooms", world.room_sources().size()},
                      {"firstWords", introduction.empty() ? Adventure{world}.observe().description
                                                          : introduction},
                      {"text", text}});
  }
  return listed;
}

Json start_adventure(const Request& request) {
  LoadedWorld loaded = world_in_request(request);
  Json started{{"opening", nullptr}};
  if (loaded.world) {
    started["opening"] = opening_json(take_up(AdventureSession{*loaded.world}));
    if (const auto warning = ending_out_of_reach(*loaded.world)) {
      started["caveat"] = warning->message;
      loaded.diagnostics.insert(loaded.diagnostics.begin(), *warning);
    }
  }
  started["diagnostics"] = diagnostics_json(loaded.diagnostics);
  return started;
}

Json resume_adventure(const Request& request) {
  return opening_json(adventure_in_request(request));
}

Json restart_adventure(const Request& request) {
  return opening_json(take_up(adventure_in_request(request).session.same_game()));
}

Json identify_file(const Request& request) {
  if (!looks_like_a_save(request.bytes)) {
    return {{"kind", "world"}};
  }
  if (deal_in_save(request.bytes)) {
    return {{"kind", "dungeon"}};
  }
  Restored restored = restore(request.bytes).value();
  return {{"kind", "adventure"},
          {"opening", opening_json(take_up(std::get<AdventureSession>(std::move(restored.game))))},
          {"tornLine", json_or_null(restored.torn_line, std::identity{})}};
}

Json wish_in(const Answer& answer) {
  if (answer.restart || answer.load) {
    return answer.restart ? "restart" : "load";
  }
  return answer.quit ? Json("quit") : Json{};
}

Json play_adventure(const Request& request) {
  AdventureInPlay& game = adventure_in_request(request);
  game.save.clear();  // If a line throws, the game no longer matches any save.
  Json turn{{"passages", Json::array()}};
  for (const std::string& line : request.arguments.at("lines").get<std::vector<std::string>>()) {
    const Visit before = game.session.explored().here;
    Answer answer = game.interpreter.answer(line);
    if (answer.restart || answer.load) {
      answer.text.clear();  // It tells a terminal's way, and the page does the thing.
    }
    turn["passages"].push_back(
        passage_json(line, answer, game.session, game.session.explored().here != before));
    turn["wish"] = wish_in(answer);
    turn["saveAs"] = json_or_null(answer.save_as, std::identity{});
  }
  game.save = game.session.save();
  turn["position"] = position_json(game.session, game.interpreter);
  return turn;
}

Json complete_line(const Request& request) {
  return adventure_in_request(request).interpreter.completions(request.text("typed"));
}

Json world_of_save(const Request& request) {
  return adventure_in_request(request).session.world().text();
}

}  // namespace

void add_adventure_calls(Calls& calls) {
  calls["adventure.bundled"] = list_bundled;
  calls["adventure.start"] = start_adventure;
  calls["adventure.resume"] = resume_adventure;
  calls["adventure.restart"] = restart_adventure;
  calls["adventure.identify"] = identify_file;
  calls["adventure.play"] = play_adventure;
  calls["adventure.completions"] = complete_line;
  calls["adventure.world"] = world_of_save;
}

}  // namespace dungeon::web
