#include "invariants.hpp"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "adventure/adventure_session.hpp"
#include "maze/building/generator.hpp"
#include "maze/maze_session.hpp"
#include "session/console_play.hpp"
#include "session/json_play.hpp"
#include "session/replay.hpp"

namespace dungeon::fuzz {
namespace {

struct TextSink : SaveSink {
  bool append(std::string_view lines) override {
    text += lines;
    return true;
  }

  std::string text;
};

/// A new game, with what is typed to it and what it shows. It touches no file.
template <Playable G>
struct Table {
  Table(G game, const Origin& start, std::string_view typed = {})
      : session{std::move(game), start}, keyboard{std::string{typed}} {}

  static std::optional<std::string> save_as(const std::string& name) {
    return name.size() % 2 == 0 ? std::optional<std::string>{"the disk is full"} : std::nullopt;
  }

  Session<G> session;
  decltype(interpreter_for(session, {})) interpreter = interpreter_for(session, {save_as});
  std::istringstream keyboard;
  std::ostringstream screen;
  TypedInput input{keyboard, screen};
};

template <class Use>
void with_opening(const Origin& origin, Use use) {
  if (const auto* deal = std::get_if<Deal>(&origin)) {
    use(maze::Game{maze::generate(*deal)});
  } else {
    use(adventure::Game{std::get<World>(origin)});
  }
}

template <Playable G>
std::uint64_t facts_of(const G& game) {
  CheckValue facts;
  add_facts(facts, game.status());
  add_facts(facts, game.observe());
  return facts.value();
}

template <Playable G>
void require_listed_actions_accepted(Table<G>& table) {
  const std::uint64_t before = facts_of(table.session.game());
  // The first of these lines could be taken for the answer to an open question.
  table.interpreter.answer(Typed{});
  for (const auto& action : table.session.game().legal_actions()) {
    const std::size_t turn = table.session.turn();
    const std::string line = table.interpreter.spell(action);
    require_printable(line);
    require(table.interpreter.answer(Typed{line}).ok && table.session.turn() == turn + 1,
            "a listed action is accepted", line);
    table.session.undo();
    require(facts_of(table.session.game()) == before, "undo takes an action back", line);
  }
}

/// Whatever has been played can be saved, replayed, played on from, and undone to the opening.
template <Playable G>
void require_sound_history(Table<G>& played, const G& opening) {
  TextSink sink;
  played.session.recording().copy_to(sink);
  std::istringstream file{sink.text};
  SaveReader reader{file};
  with_opening(reader.header().origin, [&](const auto& game) {
    Table again{game, reader.header().origin};
    replay(again.session, again.interpreter, reader, again.screen);
    require_printable(again.screen.str());
    require(again.session.recording().last_check() == played.session.recording().last_check(),
            "a saved game replays to where it was saved", sink.text);
  });

  require_listed_actions_accepted(played);
  while (played.session.undo()) {
  }
  require(facts_of(played.session.game()) == facts_of(opening), "undo leads back to the opening");
}

template <Playable G>
void require_sound_console(const G& opening, const Origin& origin, std::string_view typed) {
  Table table{opening, origin, typed};
  play_piped(table.interpreter, table.input, table.screen);
  require_printable(table.screen.str());
  require_sound_history(table, opening);
}

template <Playable G>
void require_sound_json(const G& opening, const Origin& origin, std::string_view typed) {
  Table table{opening, origin, typed};
  play_json(table.session, table.interpreter, table.input, table.screen);
  std::istringstream objects{table.screen.str()};
  require_printable(objects.str());

  // A second game answers the same lines, and so shows what each object should say.
  Table twin{opening, origin, typed};
  auto answer = twin.interpreter.opening();
  for (std::string object;;) {
    require(std::getline(objects, object).good(), "each line gets an object");
    const auto report = nlohmann::json::parse(object);
    require(report.at("ok") == answer.ok && report.at("turn") == twin.session.turn(),
            "an object reports its line", object);
    const auto line = report.at("status") == "playing" ? twin.input.line() : std::nullopt;
    if (!line) {
      break;
    }
    const std::uint64_t check = twin.session.recording().last_check();
    const std::uint64_t facts = facts_of(twin.session.game());
    answer = twin.interpreter.answer(*line);
    const bool recorded = twin.session.recording().last_check() != check;
    require(answer.ok || !recorded, "a refused line takes no turn", line->text);
    require(recorded || facts_of(twin.session.game()) == facts, "each change is recorded",
            line->text);
  }
  require(objects.peek() == EOF, "nothing follows the last object");
}

template <Playable G>
void require_restored_or_refused(const G& opening, const std::string& saved) {
  std::istringstream file{saved};
  SaveReader reader{file};
  Session session{opening, reader.header().origin};
  try {
    restore(session, reader);
  } catch (const SaveError& error) {
    require_printable(error.what());
    return;
  }
  require(reader.whole_bytes() <= saved.size() &&
              saved.find('\n', reader.whole_bytes()) == std::string::npos,
          "only a torn last line is dropped");
  require(reader.dropped_torn_line() == (reader.whole_bytes() < saved.size()),
          "a dropped line is reported");
}

template <Playable G>
void require_sound_steps(const G& opening, const std::string& saved) {
  std::istringstream file{saved};
  SaveReader reader{file};
  Table table{opening, reader.header().origin};
  try {
    while (const auto line = reader.next()) {
      if (const auto action = action_in<typename G::Action>(line->step)) {
        require_printable(table.interpreter.perform(*action).text);
      } else if (line->step == undo_step()) {
        table.session.undo();
      }
    }
  } catch (const SaveError& error) {
    require(error.kind() == SaveError::Kind::unreadable, "reading alone verifies nothing");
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

void require_sound_play(const Origin& origin, std::string_view typed) {
  with_opening(origin, [&](const auto& opening) {
    require_sound_console(opening, origin, typed);
    require_sound_json(opening, origin, typed);
  });
}

void require_win(const World& world, std::string_view lines) {
  Table table{adventure::Game{world}, world, lines};
  play_piped(table.interpreter, table.input, table.screen);
  require(table.session.game().status() == Status::won &&
              std::cmp_equal(table.session.turn(), std::ranges::count(lines, '\n')),
          "a solution wins when it is typed", table.screen.str());
}

void require_sound_restore(const Origin& origin, const std::string& saved) {
  with_opening(origin, [&](const auto& opening) {
    require_restored_or_refused(opening, saved);
    require_sound_steps(opening, saved);
  });
}

}  // namespace dungeon::fuzz
