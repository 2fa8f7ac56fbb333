#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "adventure/definition.hpp"

namespace dungeon::adventure {

/// The verbs that a player may type and the model has no row for. Each is about the game itself,
/// comes to one of the model's verbs, or has only a stock reply.
enum class OtherVerb : std::uint8_t {
  about,
  again,
  back,
  cast,
  climb_down,
  cross,
  diagnose,
  dress,
  exits,
  find,
  get_off,
  goodbye,
  hello,
  hug,
  insert,
  inventory,
  look,
  look_around,
  oops,
  put,
  quit,
  restart,
  restore,
  score,
  script,
  sign,
  sorry,
  stand_up,
  throw_in,
  toggle,
  type,
  type_on,
  verbose,
  wait_for,
  wonder,
  write,
};

std::string_view name_of(OtherVerb verb);
std::optional<OtherVerb> other_verb(std::string_view name);

namespace reply {

/// The stock reply to a verb that the world gives no meaning, by the name that a refusal has for
/// it. `thing` may be empty. It is a printable line, and the same in every style.
std::string no_effect(std::string_view verb, std::string_view thing, NameForm form = {});

}  // namespace reply

}  // namespace dungeon::adventure
