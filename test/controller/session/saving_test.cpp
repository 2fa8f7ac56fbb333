#include <algorithm>
#include <sstream>

#include <doctest/doctest.h>

#include "saving/facts.hpp"
#include "saving/save_format.hpp"
#include "support/files.hpp"
#include "table.hpp"

namespace dungeon::test {
namespace {

using Kind = Error::Kind;

DungeonSession example() { return started({{}, 42}); }

std::string save_after(const AnySession& opening, std::initializer_list<const char*> lines) {
  Table table{opening};
  for (const char* line : lines) {
    REQUIRE(table.say(line).ok);
  }
  return table.save();
}

std::string dungeon_save() {
  return save_after(example(), {"move north", "shoot south 2", "undo", "move south"});
}

std::string adventure_save() {
  const World world = load_world(R"({"startingRoom": "café", "endingRoom": "yard", "rooms": [
    {"name": "café", "items": ["clé \"1\""], "directions": [
      {"directionName": "out", "room": "yard", "enabled": false, "validKeyNames": ["clé \"1\""]}]},
    {"name": "yard"}]})")
                          .world.value();
  return save_after(AdventureSession{world},
                    {"take clé", "wait", "undo", "use clé with out", "out"});
}

std::string with_replaced(std::string text, std::string_view old, std::string_view replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

void check_save_refused(const std::string& save, Kind kind, std::string_view message_part) {
  try {
    resumed(save);
    FAIL_CHECK("this save was loaded: " << save);
  } catch (const Error& error) {
    CHECK(error.kind() == kind);
    CHECK(std::string{error.what()}.starts_with("line " + std::to_string(error.line()) + ": "));
    CHECK_MESSAGE(std::string{error.what()}.find(message_part) != std::string::npos, error.what());
  }
}

TEST_CASE("a save that is cut at any byte gives its whole lines, and nothing else") {
  for (const std::string& save : {dungeon_save(), adventure_save()}) {
    for (std::size_t size = 0; size <= save.size(); ++size) {
      CAPTURE(size);
      if (size < save.find('\n')) {
        check_save_refused(save.substr(0, size), Kind::bad_input, "line 1: ");
      } else {
        // A line that lacks only its newline is whole.
        const std::string whole = save.substr(0, save.rfind('\n', size) + 1);
        CHECK(Table{resumed(save.substr(0, size))}.save() == whole);
      }
    }
  }
}

TEST_CASE("a save with any one byte changed is never loaded as another game") {
  for (const std::string& save : {dungeon_save(), adventure_save()}) {
    for (std::size_t at = 0; at < save.size(); ++at) {
      CAPTURE(at);
      std::string damaged = save;
      damaged[at] ^= 1;
      if (at + 1 < save.size()) {
        CHECK_THROWS_AS(resumed(damaged), Error);
      } else {
        // The last newline has become other white space.
        CHECK(Table{resumed(damaged)}.save() == save);
      }
    }
  }
}

TEST_CASE("damage is reported with its line and its kind") {
  const std::string save = dungeon_save();
  const auto refused = [&](auto old, auto replacement, Kind kind, std::string_view message) {
    check_save_refused(with_replaced(save, old, replacement), kind, message);
  };
  refused(R"("42")", R"("43")", Kind::does_not_replay, "line 1: this is not the game");
  refused(R"("south","2")", R"("south","3")", Kind::does_not_replay, "line 3: ");
  refused(R"("move","north")", R"("undo")", Kind::does_not_replay, "line 2: ");
  refused(R"(["undo"])", R"(["dance"])", Kind::bad_input, "line 4: this is not an action");
  refused(R"(["undo"])", "[", Kind::bad_input, "line 4: this is not a JSON object");
  refused(R"("version":1)", R"("version":4)", Kind::too_new, "a newer release can open it");
  refused(R"("rows":5)", R"("rows":-5)", Kind::bad_input, R"(line 1: "rows")");
  refused(R"("rows":5)", R"("rows":1)", Kind::bad_input, "line 1: ROWS is 1");
  refused(R"("42")", "42", Kind::bad_input, "as a string of digits");
  refused("dungeon-save", "other", Kind::bad_input, "not a saved game");
  check_save_refused(with_replaced(adventure_save(), "rooms", "brooms"), Kind::bad_input,
                     "line 1: its world does not load");
  check_save_refused(std::string(100'000, '['), Kind::bad_input, "not a saved game");
}

TEST_CASE("a save still opens after an editor or a JSON tool has rewritten it") {
  const std::string save = dungeon_save();
  std::string rewritten = "\xEF\xBB\xBF";
  for (const char byte : save) {
    rewritten += byte == '\n' ? "\r\n\r\n" : byte == ':' ? ": " : std::string{byte};
  }
  CHECK(Table{resumed(rewritten)}.save() == save);
}

TEST_CASE("seeds above 2^63 are kept whole") {
  for (const std::uint64_t seed : {(std::uint64_t{1} << 63) + 1, ~std::uint64_t{0}}) {
    Table table{started({{}, seed})};
    CHECK(table.save().find('"' + std::to_string(seed) + '"') != std::string::npos);
    CHECK(Table{resumed(table.save())}.portrait() == table.portrait());
  }
}

TEST_CASE("a save's lines can be taken as they are made, or later in any pieces") {
  DungeonSession session = started({{}, 42});
  std::string as_made = session.save();
  for (const DungeonAction& action : session.legal_actions()) {
    const std::size_t length = session.save_length();
    session.apply(action);
    session.undo();
    CHECK(session.save_length() == length + 2);
    as_made += session.save(length);
  }
  CHECK(as_made == session.save());
  CHECK(as_made == session.save(0, 1) + session.save(1, 3) + session.save(4, 1000));
  CHECK(session.save(1000).empty());
}

TEST_CASE("each step is stored before its answer is shown") {
  struct Watcher : Storage {
    void keep() override { shown_when_kept.push_back(output.str()); }
    std::ostringstream output;
    std::vector<std::string> shown_when_kept;
  };
  for (const auto play : {play_piped, play_json}) {
    DungeonSession session = started({{}, 42});
    Interpreter interpreter{session};
    std::istringstream input{"north"};
    Watcher storage;
    play(interpreter, input, storage.output, storage);
    REQUIRE(storage.shown_when_kept.size() == 1);
    CHECK(storage.shown_when_kept[0].find("tunnel") == std::string::npos);
    CHECK(storage.output.str().find("tunnel") != std::string::npos);
  }
}

TEST_CASE("the check value is 64-bit FNV-1a, over LEB128 numbers") {
  CheckValue published;
  for (const char letter : std::string_view{"foobar"}) {
    published.add_number(static_cast<unsigned char>(letter));
  }
  CHECK(published.value() == 0x85944171F73967E8);
}

// Never refresh or edit these files: players have saves just like them.
TEST_CASE("every stored save opens, and would be written the same") {
  std::vector<std::string> paths;
  for (int version = 1; version <= newest_save_version; ++version) {
    const auto samples = files_in("test/saves/version-" + std::to_string(version), ".jsonl");
    REQUIRE_FALSE(samples.empty());
    paths.insert(paths.end(), samples.begin(), samples.end());
  }
  for (const std::string& path : paths) {
    CAPTURE(path);
    const std::string save = read_file(path);
    Table table{resumed(save)};
    CHECK(table.save() == save);
    const Status named = path.ends_with("-won.jsonl")    ? Status::won
                         : path.ends_with("-lost.jsonl") ? Status::lost
                                                         : Status::playing;
    CHECK(table.status() == named);
  }
}

TEST_CASE("hints and a look at the map come back from a save") {
  DungeonSession game = example();
  game.hint();
  game.reveal_map();
  game.apply(game.hint()->action);
  CHECK(game.save_version() == 3);
  const GameResult result = session_of(restore_dungeon(game.save())->game).result();
  CHECK((result.hints == 1 && result.saw_map));
  CHECK_FALSE(restore_dungeon(adventure_save()));
}

TEST_CASE("to ask for a hint again in the same position is not another hint") {
  for (const AnySession& opening :
       {AnySession{example()}, resumed(adventure_save().substr(0, adventure_save().find('\n')))}) {
    Table table{opening};
    const std::string step = table.say("hint").hinted;
    Table reloaded{resumed(table.save())};
    for (const std::string& line : std::vector<std::string>{"hint", step, "undo", "hint"}) {
      REQUIRE(reloaded.say(line).ok);
    }
    CHECK(session_of(reloaded.game).result().hints == 1);
    reloaded.say(step);
    reloaded.say("hint");
    CHECK(session_of(reloaded.game).result().hints == 2);
  }
}

TEST_CASE("an author's hint goes on from where it had got, after a resume") {
  Table table{AdventureSession{load_world(R"({"formatVersion": 2, "startingRoom": "hall",
    "endingRoom": "yard", "hints": [{"steps": ["Look about.", "Try the door."]}], "rooms": [
    {"name": "hall", "directions": [{"directionName": "out", "room": "yard"}]},
    {"name": "yard"}]})")
                                   .world.value()}};
  table.say("hint");
  CHECK(Table{resumed(table.save())}.say("hint").text.find("Try the door.") != std::string::npos);
}

TEST_CASE("a replay shows each step with the answer that it got") {
  Table table{example()};
  const std::string moved = table.say("m n").text;
  const std::string undone = table.say("undo").text;
  CHECK(replay_of(table.save()).ends_with("\n> move north\n" + moved + "\n> undo\n" + undone));
}

}  // namespace
}  // namespace dungeon::test
