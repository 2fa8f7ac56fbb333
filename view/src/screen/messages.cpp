#include <sstream>

#include "maze/console_text.hpp"
#include "screen/screen_view.hpp"
#include "session/session_text.hpp"
#include "text/utf8.hpp"

namespace dungeon::screen {
namespace {

namespace event = maze::event;

/// One action, in the console's words. The panels show what those go on to say.
std::string in_full(const maze::Event& last, const Sight& after) {
  if (const auto* moved = std::get_if<event::Moved>(&last)) {
    return fmt::format("You go {} into a {}. {}", maze::name_of(moved->direction),
                       maze::name_of(after.here.kind()), maze::senses_text(after));
  }
  const bool has_moved = std::holds_alternative<event::Escaped>(last);
  return maze::headline(last) + '.' + (has_moved ? '\n' + maze::senses_text(after) : "");
}

Style style_after(const maze::Event& last) {
  const auto* shot = std::get_if<event::Shot>(&last);
  if (shot != nullptr && shot->outcome != ArrowHitOutcome::miss) {
    return good;
  }
  return std::holds_alternative<event::Escaped>(last) ? alarming : Style{};
}

Message about_acting(const dungeon_reply::Acted& acted, const DungeonSession& session,
                     ScreenKind kind) {
  const Sight after = session.observe();
  const std::string summary = maze::summarize(acted, session);
  const bool is_brief = acted.is_walk || kind != ScreenKind::dungeon;
  if (session.status() != Status::playing) {
    return {is_brief ? summary + '\n' : maze::events_text(acted.events, after),
            session.status() == Status::won ? good : alarming};
  }
  if (kind == ScreenKind::hunt) {
    return {summary, maze::has_any<event::Shot>(acted.events) ? good : Style{}};
  }
  return is_brief ? Message{summary + ' ' + maze::senses_text(after)}
                  : Message{in_full(acted.events.back(), after), style_after(acted.events.back())};
}

std::string hint_text(const DungeonHint& hint, ScreenKind kind) {
  if (hint.stage != HintStage::action) {
    return maze::explain(hint) + " Press H for more.";
  }
  return kind == ScreenKind::dungeon
             ? session_text::hint(maze::spell(hint.action), maze::explain(hint), hint.risky)
             : fmt::format("{}{} Enter follows this hint.", hint.risky ? "Risky: " : "",
                           maze::explain(hint));
}

/// What the player is being asked, if anything.
std::optional<std::string> question(const ScreenState& state) {
  switch (state.awaiting) {
    case Awaiting::direction: return "Where do you want to shoot?";
    case Awaiting::distance:
      return fmt::format("How far {} do you want to shoot? (1-5)",
                         maze::name_of(state.aim.direction));
    case Awaiting::way_to_mark: return "Which way is the place to mark?";
    case Awaiting::file_name: return fmt::format("Save to: {}_", text::printable(state.file_name));
    default: return std::nullopt;
  }
}

/// As `text::wrap`, but a place such as "(1, 2)" stays on one line.
std::vector<std::string> wrap_keeping_places(std::string line, int width) {
  constexpr std::string_view digits = "0123456789";
  constexpr char glue = '_';
  const auto swap_gaps = [&](std::string& text, char from, char to) {
    for (std::size_t at = text.find('('); at != std::string::npos; at = text.find('(', at + 1)) {
      const std::size_t comma = text.find_first_not_of(digits, at + 1);
      if (comma > at + 1 && comma < text.size() - 1 && text[comma] == ',' &&
          text[comma + 1] == from) {
        text[comma + 1] = to;
      }
    }
  };
  swap_gaps(line, ' ', glue);
  std::vector<std::string> parts = text::wrap(line, width);
  for (std::string& part : parts) {
    swap_gaps(part, glue, ' ');
  }
  return parts;
}

}  // namespace

Message messages::welcome(const DungeonSession& session, ScreenKind kind) {
  const bool is_new = session.turn() == 0;
  switch (kind) {
    case ScreenKind::dungeon:
      return {fmt::format("{}\nYou are in a {}. {}",
                          is_new ? "Welcome to the dungeons. Find the end cave, and enter it alive."
                                 : "Welcome back to the dungeons.",
                          maze::name_of(session.observe().here.kind()),
                          maze::senses_text(session.observe()))};
    case ScreenKind::puzzle:
      return {is_new ? "Fetch all the treasure, shoot the Otyugh in the daylight, and leave that "
                       "way. A number counts the pits one passage away, and a smell warns of an "
                       "Otyugh. Press e to explore what is plainly safe, or ? for the rules."
                     : "Welcome back. Press ? for the rules."};
    case ScreenKind::hunt: break;
  }
  return {
      "Slay every Otyugh, each with two arrows through two different passages. They live in lairs "
      "( ). A number counts the pits next door, and ~ and ! are smells. Press ? for the rules."};
}

Message messages::about(const maze::Reply& reply, const DungeonSession& session, ScreenKind kind) {
  if (const auto* acted = std::get_if<dungeon_reply::Acted>(&reply)) {
    return about_acting(*acted, session, kind);
  }
  if (const auto* given = std::get_if<dungeon_reply::Hinted>(&reply)) {
    return {hint_text(given->hint, kind)};
  }
  const std::string summary = maze::summarize(reply, session);
  return std::holds_alternative<dungeon_reply::AskedBeforeLeaving>(reply)
             ? Message{summary + " Press y to leave.", bright}
             : Message{summary};
}

std::string messages::about_the_end(const DungeonSession& session) {
  if (const std::optional<DeathReview> review = session.death_review()) {
    return maze::explain(*review) + '\n';
  }
  const std::optional<PuzzleResult> puzzle = session.puzzle_result();
  return puzzle ? maze::result_text(*puzzle) : session_text::score(session.result());
}

Message messages::about_aim(const dungeon_action::Shoot& shot, const ArrowWay& way) {
  return {fmt::format("Shoot {}, {}. {}", maze::name_of(shot.direction),
                      maze::how_many(shot.distance, "cave"), maze::arrow_way_text(way))};
}

Message messages::about_capital(char letter) {
  return {fmt::format("Caps Lock seems to be on. Turn it off for {}, or press y to {}.",
                      text::ascii_lower(letter), letter == 'H' ? "take a hint" : "save"),
          bright};
}

MessageLines message_lines(const ScreenState& state, int width) {
  MessageLines result;
  const auto add = [&](const std::string& message, Style style, bool is_fresh) {
    const char* marker = is_fresh ? "> " : "  ";
    std::istringstream lines{message};
    for (std::string line; std::getline(lines, line);) {
      for (const std::string& part : wrap_keeping_places(line, width - 2)) {
        result.lines.push_back({{marker, inviting}, {part, style}});
        result.fresh += is_fresh ? 1 : 0;
        marker = "  ";
      }
    }
  };
  const std::optional<std::string> asked = question(state);
  for (std::size_t left = state.messages.size(); const Message& message : state.messages) {
    const bool is_fresh = left-- <= state.fresh_messages && !asked;
    add(message.text, is_fresh ? message.style : quiet, is_fresh);
  }
  if (asked) {
    add(*asked, strong, true);
  }
  return result;
}

std::vector<Line> wrapped(std::string_view text, int width, Style style) {
  std::vector<Line> lines;
  for (const std::string& part : text::wrap(text, width)) {
    lines.push_back({{part, style}});
  }
  return lines;
}

Line amount_line(std::string_view name, int name_width, int amount, const maze::Symbol& symbol) {
  return {{fmt::format("{:<{}}", name, name_width)},
          {fmt::format("{:>3}", amount), amount > 0 ? symbol.style : quiet}};
}

}  // namespace dungeon::screen
