#include <algorithm>

#include <doctest/doctest.h>

#include "saving/check_value.hpp"
#include "support/files.hpp"
#include "table.hpp"

namespace dungeon::test {
namespace {

using Kind = SaveError::Kind;

const Deal example{{}, 42};

std::string save_after(const Origin& origin, std::initializer_list<const char*> lines) {
  const auto table = Table::start(origin);
  for (const char* line : lines) {
    REQUIRE(table->say(line).ok);
  }
  return table->save.text;
}

std::string dungeon_save() {
  return save_after(example, {"move north", "shoot south 2", "undo", "move south"});
}

std::string adventure_save() {
  const World world = load_world(R"({"startingRoom": "café", "endingRoom": "yard", "rooms": [
    {"name": "café", "items": ["clé \"1\""], "directions": [
      {"directionName": "out", "room": "yard", "enabled": false, "validKeyNames": ["clé \"1\""]}]},
    {"name": "yard"}]})")
                          .world.value();
  return save_after(world, {"take clé", "wait", "undo", "use clé with out", "out"});
}

std::string with_replaced(std::string text, std::string_view old, std::string_view replacement) {
  return text.replace(text.find(old), old.size(), replacement);
}

void check_save_refused(const std::string& save, Kind kind, std::string_view message_part) {
  try {
    Table::resume(save);
    FAIL_CHECK("this save was loaded: " << save);
  } catch (const SaveError& error) {
    CHECK(error.kind() == kind);
    CHECK_MESSAGE(std::string{error.what()}.find(message_part) != std::string::npos, error.what());
  }
}

TEST_CASE("a save that is cut at any byte gives its whole lines, and nothing else") {
  for (const std::string& save : {dungeon_save(), adventure_save()}) {
    for (std::size_t size = 0; size <= save.size(); ++size) {
      CAPTURE(size);
      if (size < save.find('\n')) {
        check_save_refused(save.substr(0, size), Kind::unreadable, "line 1: ");
      } else {
        // A line that lacks only its newline is whole.
        const std::string whole = save.substr(0, save.rfind('\n', size) + 1);
        CHECK(Table::resume(save.substr(0, size))->save.text == whole);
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
        CHECK_THROWS_AS(Table::resume(damaged), SaveError);
      } else {
        // The last newline has become other white space.
        CHECK(Table::resume(damaged)->save.text == save);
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
  refused(R"(["undo"])", R"(["dance"])", Kind::unreadable, "line 4: this is not an action");
  refused(R"(["undo"])", "[", Kind::unreadable, "line 4: this is not a JSON object");
  refused(R"("version":1)", R"("version":2)", Kind::unreadable, "a newer release can open it");
  refused(R"("rows":5)", R"("rows":-5)", Kind::unreadable, R"(line 1: "rows")");
  refused(R"("rows":5)", R"("rows":1)", Kind::unreadable, "line 1: ROWS is 1");
  refused(R"("42")", "42", Kind::unreadable, "as a string of digits");
  refused("dungeon-save", "other", Kind::unreadable, "not a saved game");
  check_save_refused(with_replaced(adventure_save(), "rooms", "brooms"), Kind::unreadable,
                     "line 1: its world does not load");
  check_save_refused(std::string(100'000, '['), Kind::unreadable, "not a saved game");
}

TEST_CASE("a save still opens after an editor or a JSON tool has rewritten it") {
  const std::string save = dungeon_save();
  std::string rewritten = "\xEF\xBB\xBF";
  for (const char byte : save) {
    rewritten += byte == '\n' ? "\r\n\r\n" : byte == ':' ? ": " : std::string{byte};
  }
  CHECK(Table::resume(rewritten)->save.text == save);
}

TEST_CASE("seeds above 2^63 are kept whole") {
  for (const std::uint64_t seed : {(std::uint64_t{1} << 63) + 1, ~std::uint64_t{0}}) {
    const auto table = Table::start(Deal{{}, seed});
    CHECK(table->save.text.find('"' + std::to_string(seed) + '"') != std::string::npos);
    CHECK(Table::resume(table->save.text)->portrait() == table->portrait());
  }
}

TEST_CASE("steps that a full disk refused are written once it has room") {
  const auto table = Table::start(example);
  table->say("move north");
  table->save.is_full = true;
  CHECK(table->say("shoot south 2").ok);
  CHECK(table->say("undo").ok);
  CHECK(Table::resume(table->save.text)->turn() == 1);
  table->save.is_full = false;
  table->say("move south");
  CHECK(table->save.text == dungeon_save());
}

TEST_CASE("the check value is 64-bit FNV-1a, over LEB128 numbers") {
  CheckValue published;
  for (const char letter : std::string_view{"foobar"}) {
    published.add_number(static_cast<unsigned char>(letter));
  }
  CHECK(published.value() == 0x85944171F73967E8);
}

// Never refresh or edit these files: players have saves just like them.
TEST_CASE("every stored save of format version 1 opens, and would be written the same") {
  for (const std::string& path : files_in("test/saves/version-1", ".jsonl")) {
    CAPTURE(path);
    const std::string save = read_file(path);
    const auto table = Table::resume(save);
    CHECK(table->save.text == save);
    const Status named = path.ends_with("-won.jsonl")    ? Status::won
                         : path.ends_with("-lost.jsonl") ? Status::lost
                                                         : Status::playing;
    CHECK(table->status() == named);
  }
}

TEST_CASE("a replay shows each step with the answer that it got") {
  const auto table = Table::start(example);
  const std::string moved = table->say("m n").text;
  const std::string undone = table->say("undo").text;
  CHECK(replay_of(table->save.text).ends_with("\n> move north\n" + moved + "\n> undo\n" + undone));
}

}  // namespace
}  // namespace dungeon::test
