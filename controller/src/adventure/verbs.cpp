#include "adventure/verbs.hpp"

#include <utility>

#include "adventure/at_hand.hpp"
#include "adventure/narrator.hpp"
#include "adventure/observation.hpp"
#include "adventure/replies.hpp"
#include "adventure/vocabulary.hpp"

namespace dungeon::adventure::verb {
namespace {

bool is_nothing(std::string_view rest) { return without_end_marks(rest).empty(); }

/// Makes an action of the kind that has one name in it.
template <class Kind>
Command naming(Match match, std::string_view typed) {
  return choosing(std::move(match), typed,
                  [](const std::string& name) { return doing(Kind{name}); });
}

/// The code of a locked exit here as its author wrote it, if that is what was typed.
std::optional<std::string> right_code(const Engine& game, std::string_view typed) {
  for (const std::string& key : {code_key(typed), code_key(without_end_marks(typed))}) {
    for (const ExitId exit : game.definition().rooms[game.room()].exits) {
      const auto& code = game.definition().exits[exit].code;
      if (code && !game.is_open(exit) && code_key(*code) == key) {
        return code;
      }
    }
  }
  return std::nullopt;
}

Command describe_item(const Engine& game, const std::string& name) {
  const auto id = item_at_hand(game, name);
  if (!id) {
    return refusing(reply::not_in_sight(name));
  }
  return showing(Narrator{game.definition()}.examine(seen(game, *id)));
}

Command describe_exit(const Engine& game, const std::string& name) {
  const auto id = game.lexicon().exit(game.room(), name);
  if (!id) {
    return refusing(reply::not_in_sight(name));
  }
  const ExitDefinition& exit = game.definition().exits[*id];
  return showing(reply::exit_in_detail(exit.name, game.is_open(*id), exit.locked_text));
}

}  // namespace

Command go(const Engine& game, std::string_view rest) {
  if (rest.empty()) {
    return refusing(reply::go_where);
  }
  Match match = match_exit(game, rest);
  if (std::string_view after = rest; match.fit == Fit::none) {
    const std::string first = text::fold(pop_word(after));
    if (first == "to" || first == "into" || first == "through") {
      match = match_exit(game, after);
    } else if (phrase_key(rest) == "back" && way_back(game)) {
      return back(game, "");
    } else if (after.empty() && (first == "upstairs" || first == "downstairs")) {
      match = match_exit(game, first == "upstairs" ? "up" : "down");
    }
  }
  return naming<action::Go>(std::move(match), rest);
}

Command back(const Engine& game, std::string_view rest) {
  if (!is_nothing(rest)) {
    return {};
  }
  if (const auto exit = way_back(game)) {
    return doing(action::Go{game.definition().exits[*exit].name});
  }
  return refusing(game.previous_room() ? reply::no_way_back : reply::nowhere_before);
}

Command take(const Engine& game, std::string_view rest) {
  if (rest.empty()) {
    return refusing(reply::take_what);
  }
  Match item = match_item(game, rest, Among::here);
  if (is_vague(item, rest)) {
    return refusing(reply::name_one_thing);
  }
  if (item.fit == Fit::none && is_scenery(game, rest)) {
    return refusing(Narrator{game.definition()}.scenery_stays(without_end_marks(rest)));
  }
  return naming<action::Take>(std::move(item), rest);
}

Command drop(const Engine& game, std::string_view rest) {
  if (rest.empty()) {
    return refusing(reply::drop_what);
  }
  Match item = match_item(game, rest, Among::held);
  return is_vague(item, rest) ? refusing(reply::name_one_thing)
                              : naming<action::Drop>(std::move(item), rest);
}

Command enter(const Engine& game, std::string_view rest) {
  if (rest.empty()) {
    return refusing(reply::enter_what);
  }
  auto code = right_code(game, rest);
  if (std::string_view after = rest; !code && phrase_key(pop_word(after)) == "code") {
    code = right_code(game, after);
  }
  if (code) {
    return doing(action::EnterCode{*code});
  }
  // A wrong code must not be taken for part of an exit's name.
  Match exit = match_exit(game, rest);
  if (exit.fit <= Fit::words && !has_code_lock(game)) {
    return naming<action::Go>(std::move(exit), rest);
  }
  return doing(action::EnterCode{std::string{rest}});
}

Command wait(const Engine& /*game*/, std::string_view rest) {
  return is_nothing(rest) ? doing(action::Wait{}) : Command{};
}

Command examine(const Engine& game, std::string_view rest) {
  Match item = match_item(game, rest);
  const std::string key = phrase_key(rest);
  if (item.fit > Fit::alias && (is_nothing(rest) || key == "around" || key == "room")) {
    return showing(Narrator{game.definition()}.look(game.observe()));
  }
  if (Match exit = match_exit(game, rest); exit.fit < item.fit) {
    return choosing(std::move(exit), rest,
                    [&game](const std::string& name) { return describe_exit(game, name); });
  }
  if (is_vague(item, rest)) {
    return refusing(reply::name_one_thing);
  }
  if (item.fit == Fit::none && is_scenery(game, rest)) {
    return showing(reply::only_scenery);
  }
  return choosing(std::move(item), rest,
                  [&game](const std::string& name) { return describe_item(game, name); });
}

Command inventory(const Engine& game, std::string_view rest) {
  const Narrator narrator{game.definition()};
  return is_nothing(rest) ? showing(narrator.inventory(game.observe())) : Command{};
}

Command quit(const Engine& /*game*/, std::string_view rest) {
  Answer farewell;
  farewell.quit = true;
  farewell.text = reply::goodbye;
  return is_nothing(rest) ? Command{std::move(farewell)} : Command{};
}

Command none(const Engine& game, std::string_view line) {
  Match exit = match_exit(game, line);
  if (const auto point = compass_point(line); point || exit.fit <= Fit::loose) {
    return naming<action::Go>(std::move(exit), point.value_or(line));
  }
  const bool is_number = line.find_first_not_of("0123456789") == std::string_view::npos;
  return is_number && has_code_lock(game) ? enter(game, line) : Command{};
}

}  // namespace dungeon::adventure::verb
