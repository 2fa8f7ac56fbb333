#include "invariants.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

#include "input/typed_input.hpp"
#include "session/restorer.hpp"
#include "text/printable.hpp"

namespace dungeon::fuzz {
namespace {

/// It touches no file.
struct FickleStorage : Storage {
  Expected<std::string> save_as(std::string_view typed) override {
    return typed.size() % 2 == 0 ? Expected<std::string>{Error{"the disk is full"}}
                                 : std::string{typed};
  }
};

/// A game, with what is typed to it and what it shows.
struct Table {
  explicit Table(AnySession start, std::string_view typed = {})
      : game{std::move(start)}, keyboard{std::string{typed}} {}

  AnySession game;
  Session& session = session_of(game);
  Interpreter interpreter{game};
  FickleStorage storage;
  std::istringstream keyboard;
  std::ostringstream screen;
};

using Facts = std::pair<Status, std::variant<Sight, Scene>>;

Facts facts_in(const AnySession& game) {
  return std::visit([](const auto& kind) { return Facts{kind.status(), kind.observe()}; }, game);
}

void require_listed_actions_accepted(Table& table) {
  const Facts before = facts_in(table.game);
  // The first of these lines could be taken for the answer to an open question.
  table.interpreter.answer("");
  for (const std::string& line : table.interpreter.actions()) {
    const std::size_t turn = table.session.turn();
    require_printable(line);
    require(table.interpreter.answer(line).ok && table.session.turn() == turn + 1,
            "a listed action is accepted", line);
    table.session.undo();
    require(facts_in(table.game) == before, "undo takes an action back", line);
  }
}

/// Whatever has been played can be saved, replayed, played on from, and undone to the opening.
void require_sound_history(Table& played, const AnySession& opening) {
  const std::string save = played.session.save();
  std::istringstream file{save};
  std::ostringstream screen;
  Expected<Restored> again = replay(file, screen);
  require_printable(screen.str());
  require(again && session_of(again->game).save() == save,
          "a saved game replays to where it was saved", save);

  require_listed_actions_accepted(played);
  while (played.session.undo()) {
  }
  require(facts_in(played.game) == facts_in(opening), "undo leads back to the opening");
}

void require_sound_console(const AnySession& opening, std::string_view typed) {
  Table table{opening, typed};
  play_piped(table.interpreter, table.keyboard, table.screen, table.storage);
  require_printable(table.screen.str());
  require_sound_history(table, opening);
}

void require_sound_json(const AnySession& opening, std::string_view typed) {
  Table table{opening, typed};
  play_json(table.interpreter, table.keyboard, table.screen, table.storage);
  std::istringstream objects{table.screen.str()};
  require_printable(objects.str());

  // A second game answers the same lines, and so shows what each object should say.
  Table twin{opening, typed};
  TypedInput lines{twin.keyboard, twin.screen};
  Answer answer = twin.interpreter.opening();
  for (std::string object;;) {
    require(std::getline(objects, object).good(), "each line gets an object");
    const auto report = nlohmann::json::parse(object);
    const bool ok = answer.save_as ? bool{twin.storage.save_as(*answer.save_as)} : answer.ok;
    require(report.at("ok") == ok && report.at("turn") == twin.session.turn(),
            "an object reports its line", object);
    const auto line = report.at("status") == "playing" ? lines.line() : std::nullopt;
    if (!line) {
      break;
    }
    const std::size_t length = twin.session.save_length();
    const Facts facts = facts_in(twin.game);
    // The interpreter too skips a first byte-order mark, so it is given one to skip.
    answer = twin.interpreter.answer(line->too_long ? std::string(longest_typed + 1, 'x')
                                                    : "\xEF\xBB\xBF" + line->text);
    const bool recorded = twin.session.save_length() != length;
    require(answer.ok || !recorded, "a refused line takes no turn", line->text);
    require(recorded || facts_in(twin.game) == facts, "each change is recorded", line->text);
  }
  require(objects.peek() == EOF, "nothing follows the last object");
}

void require_restored_or_refused(const std::string& saved) {
  Expected<Restored> restored = restore(saved);
  if (!restored) {
    require_printable(restored.error().what());
    require(std::string_view{restored.error().what()}.starts_with("line "), "a fault has a line");
    return;
  }
  const std::size_t whole = restored->whole_bytes;
  require(whole <= saved.size() && saved.find('\n', whole) == std::string::npos,
          "only a torn last line is dropped");
  require(restored->torn_line.has_value() == (whole < saved.size()), "a dropped line is reported");
}

void require_sound_steps(const AnySession& opening, const std::string& saved) {
  std::istringstream file{saved};
  SaveReader reader{file};
  Table table{opening};
  try {
    while (const auto line = reader.next()) {
      std::visit([&](auto& session) { take_step(line->step, session); }, table.game);
    }
  } catch (const Error& error) {
    require(error.kind() == Error::Kind::bad_input, "reading alone verifies nothing");
  }
  require_sound_history(table, opening);
}

}  // namespace

void require(bool holds, std::string_view invariant, std::string_view evidence) {
  if (!holds) {
    std::cerr << "This does not hold: " << invariant << '\n' << text::printable(evidence) << '\n';
    std::abort();
  }
}

void require_printable(std::string_view shown) {
  require(text::printable(shown) == shown, "what is shown is UTF-8 with no control characters",
          shown);
}

void require_sound_play(const AnySession& opening, std::string_view typed) {
  try {
    require_sound_console(opening, typed);
    require_sound_json(opening, typed);
  } catch (const Error& error) {
    require(std::string_view{error.what()}.starts_with("the input is UTF-16"),
            "only its encoding gets input refused", error.what());
  }
}

void require_win(const World& world, std::string_view lines) {
  Table table{AdventureSession{world}, lines};
  play_piped(table.interpreter, table.keyboard, table.screen, table.storage);
  require(table.session.status() == Status::won &&
              std::cmp_equal(table.session.turn(), std::ranges::count(lines, '\n')),
          "a solution wins when it is typed", table.screen.str());
}

void require_sound_restore(const AnySession& opening, const std::string& saved) {
  require_restored_or_refused(saved);
  require_sound_steps(opening, saved);
}

}  // namespace dungeon::fuzz
