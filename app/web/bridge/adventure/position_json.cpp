#include "position_json.hpp"

#include "dungeon/controller/adventure/taps.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/names.hpp"
#include "world_json.hpp"

namespace dungeon::web {
namespace {

const char* needs_name(Tap::Needs needs) {
  switch (needs) {
    case Tap::Needs::target: return "target";
    case Tap::Needs::typed_words: return "words";
    case Tap::Needs::nothing: break;
  }
  return "nothing";
}

Json tap_json(const Tap& tap) {
  return {{"label", tap.label}, {"line", tap.line}, {"needs", needs_name(tap.needs)}};
}

template <class Value, class Convert>
Json json_of_each(const std::vector<Value>& values, Convert convert) {
  Json listed = Json::array();
  for (const Value& value : values) {
    listed.push_back(convert(value));
  }
  return listed;
}

Json exit_tap_json(const Taps::Exit& exit) {
  return {{"go", tap_json(exit.go)}, {"locked", exit.locked}};
}

Json thing_taps_json(const Taps::Thing& thing) {
  return {{"name", thing.name},
          {"carried", thing.carried},
          {"verbs", json_of_each(thing.verbs, tap_json)},
          {"rarerVerbs", json_of_each(thing.rarer_verbs, tap_json)}};
}

Json taps_json(const Taps& taps) {
  return {{"replies", json_of_each(taps.replies, tap_json)},
          {"exits", json_of_each(taps.exits, exit_tap_json)},
          {"things", json_of_each(taps.things, thing_taps_json)},
          {"targets", taps.targets},
          {"others", json_of_each(taps.others, tap_json)}};
}

Json score_json(const Scene::Points& score) {
  return {{"points", score.points}, {"most", score.most}};
}

}  // namespace

Json position_json(const AdventureSession& session, const Interpreter& interpreter) {
  const Scene scene = session.observe();
  return {{"save", session.save()},
          {"memory", interpreter.memory()},
          {"name", name_of_world(session.world())},
          {"title", title_of_world(session.world())},
          {"author", session.world().author()},
          {"status", status_name(session.status())},
          {"turns", session.turn()},
          {"room", scene.room},
          {"ending", scene.ending},
          {"score", json_or_null(scene.score, score_json)},
          {"taps", taps_json(taps_for(scene))},
          {"mapPicture", explored_map_svg(session.explored())},
          {"mapInWords", explored_map_text(session.explored(), Charset::unicode)}};
}

Json passage_json(std::string_view line, const Answer& answer, const AdventureSession& session,
                  bool has_moved) {
  Json passage{{"line", line}, {"text", answer.text}, {"ok", answer.ok}};
  if (has_moved) {
    const Scene scene = session.observe();
    passage["room"] = scene.room;
    if (const std::size_t arrival = answer.text.rfind(scene.description);
        !scene.description.empty() && arrival != std::string::npos) {
      passage["beforeRoom"] = answer.text.substr(0, arrival);
    }
  }
  if (answer.hint) {
    passage["hinted"] = answer.hint->command;
  }
  if (const auto& help = answer.help) {
    const auto row_json = [](const HelpTable::Row& row) {
      return Json{{"usage", row.usage}, {"meaning", row.meaning}};
    };
    passage["help"] = {{"before", help->before},
                       {"rows", json_of_each(help->rows, row_json)},
                       {"after", help->after}};
  }
  return passage;
}

}  // namespace dungeon::web
