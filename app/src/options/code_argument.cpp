#include "options/code_argument.hpp"

#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <unistd.h>

#include "dungeon/model/maze/game_code.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "options/game_argument.hpp"

namespace dungeon::app {
namespace {

/// The part of a word that may hold a code. A world called easy-1.json is not a puzzle, even if
/// the file is missing, and in an address only what follows the # is a code.
std::string_view part_for_a_code(std::string_view word) {
  if (const std::size_t hash = word.find('#');
      hash != std::string_view::npos && word.find_first_of(" \n") == std::string_view::npos) {
    return word.substr(hash);
  }
  const bool is_a_path = word.find_first_of("/.") < word.find_last_not_of('.');
  const bool is_prose = word.find_first_of("\n#") != std::string_view::npos;
  return is_a_path && !is_prose ? "" : word;
}

void set_options_for(const GameCode& code, Arguments& arguments) {
  const Deal& deal = code.deal;
  const auto set_if = [&](bool applies, std::string_view option, std::string value) {
    if (applies) {
      arguments.set(option, std::move(value));
    }
  };
  arguments.set_words(deal.puzzle ? std::vector<std::string>{} : words_for(deal.settings));
  set_if(deal.is_hunt(), "hunt", "");
  if (deal.puzzle == guided_hunt) {
    arguments.set("puzzle", "guided");
  } else if (!deal.puzzle) {
    set_if(deal.settings.pits > 0, "pits", std::to_string(deal.settings.pits));
    set_if(deal.settings.daylight, "daylight", "");
    set_if(!code.is_random, "seed", std::to_string(deal.seed));
  } else if (deal.puzzle->date) {
    arguments.set("daily", iso_date(*deal.puzzle->date));
  } else {
    arguments.set("level", std::string{level_name(deal.puzzle->level)});
    set_if(!code.is_random, "puzzle", std::to_string(deal.puzzle->number));
  }
}

}  // namespace

void expand_game_code(Arguments& arguments) {
  if (arguments.words().size() != 1) {
    return;
  }
  const std::string word = arguments.words().front();
  if (::access(word.c_str(), F_OK) == 0 || !has_game_code(part_for_a_code(word))) {
    return;
  }
  const Expected<GameCode> code = find_game(part_for_a_code(word));
  if (!code) {
    throw Failure{fmt::format("{} is not a file, and as a game's code it cannot be played: {}",
                              text::in_quotes(word), code.error().what())};
  }
  for (const std::string_view option : dungeon_options) {
    if (arguments.has(option)) {
      throw Failure{fmt::format("--{} cannot go with {}, which names the whole game; leave it out",
                                option, text::in_quotes(word))};
    }
  }
  set_options_for(*code, arguments);
}

}  // namespace dungeon::app
