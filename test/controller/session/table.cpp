#include "table.hpp"

#include <sstream>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "adventure/adventure_session.hpp"
#include "maze/building/generator.hpp"
#include "maze/maze_session.hpp"
#include "session/json_play.hpp"
#include "session/replay.hpp"
#include "support/files.hpp"

namespace dungeon::test {
namespace {

template <Playable G>
class TableFor final : public Table {
 public:
  TableFor(G game, const Origin& origin) : session_{std::move(game), origin} {}

  void restore_from(SaveReader& reader) { restore(session_, reader); }
  void replay_from(SaveReader& reader, std::ostream& output) {
    replay(session_, interpreter_, reader, output);
  }
  void start_saving() {
    session_.recording().copy_to(save);
    session_.recording().continue_in(save);
  }

  Reply say(const std::string& line) override {
    const auto answer = interpreter_.answer(Typed{line});
    return {answer.ok, answer.text, answer.hint ? answer.hint->command : ""};
  }

  std::vector<std::string> actions() const override {
    std::vector<std::string> spelt;
    for (const auto& action : session_.game().legal_actions()) {
      spelt.push_back(interpreter_.spell(action));
    }
    return spelt;
  }

  Status status() const override { return session_.game().status(); }
  std::size_t turn() const override { return session_.turn(); }

  std::string play_json(const std::string& input) override {
    std::istringstream lines{input};
    std::ostringstream output;
    TypedInput typed{lines, output};
    dungeon::play_json(session_, interpreter_, typed, output);
    return output.str();
  }

 private:
  Session<G> session_;
  decltype(interpreter_for(session_, {})) interpreter_ = interpreter_for(session_, {});
};

template <class Use>
std::unique_ptr<Table> lay_table(const Origin& origin, Use use) {
  const auto lay = [&]<Playable G>(G game) {
    auto table = std::make_unique<TableFor<G>>(std::move(game), origin);
    use(*table);
    table->start_saving();
    return table;
  };
  if (const auto* deal = std::get_if<Deal>(&origin)) {
    return lay(maze::Game{maze::generate(*deal)});
  }
  return lay(adventure::Game{std::get<World>(origin)});
}

}  // namespace

std::unique_ptr<Table> Table::start(const Origin& origin) {
  return lay_table(origin, [](auto& /*table*/) {});
}

std::unique_ptr<Table> Table::resume(const std::string& save) {
  std::istringstream input{save};
  SaveReader reader{input};
  return lay_table(reader.header().origin, [&](auto& table) { table.restore_from(reader); });
}

std::string Table::portrait() {
  return fmt::format("{} {} {}\n{}{}{}", static_cast<int>(status()), turn(),
                     fmt::join(actions(), ","), say("look").text, say("inventory").text,
                     say("map").text);
}

std::string replay_of(const std::string& save) {
  std::istringstream input{save};
  std::ostringstream output;
  SaveReader reader{input};
  lay_table(reader.header().origin, [&](auto& table) { table.replay_from(reader, output); });
  return output.str();
}

World bundled_world(const std::string& name) {
  return load_world(read_file("app/worlds/" + name + ".json")).world.value();
}

}  // namespace dungeon::test
