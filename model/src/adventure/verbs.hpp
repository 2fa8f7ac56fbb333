#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

// All that the model knows of each verb. Worlds and saves hold the names, so one may be added but
// none changed. The many ways to type each are the controller's affair, and its replies the view's.

namespace dungeon::adventure {

/// The standard verbs, which authors answer by name, come first and in alphabetical order.
enum class VerbId : std::uint8_t {
  ask_about,
  ask_for,
  attack,
  blow,
  break_,  // NOLINT(readability-identifier-naming): a keyword otherwise.
  burn,
  buy,
  clean,
  climb,
  close,
  consult,
  cut,
  dig,
  drink,
  drop,
  eat,
  empty,
  enter,
  examine,
  extinguish,
  fill,
  give,
  jump,
  kiss,
  knock,
  leave,
  lie_on,
  lift,
  light,
  listen,
  lock,
  look_behind,
  look_in,
  look_through,
  look_under,
  move,
  no,
  open,
  order,
  play,
  pray,
  pull,
  push,
  put_in,
  put_on,
  put_under,
  read,
  repair,
  ring,
  rub,
  say,
  say_to,
  search,
  set,
  shake,
  shout,
  show,
  sing,
  sit_on,
  sleep,
  smell,
  squeeze,
  stand_on,
  swim,
  switch_off,
  switch_on,
  take,
  take_from,
  take_off,
  talk_to,
  taste,
  tell_about,
  think,
  throw_,  // NOLINT(readability-identifier-naming): a keyword otherwise.
  tie,
  touch,
  turn,
  unlock,
  untie,
  use,
  wake,
  wave,
  wear,
  yes,

  go,
  /// A held key is tried on an exit.
  unlock_exit,
  enter_code,
  wait,
  /// One of the author's own phrases.
  phrase,
};

/// Where a verb's thing must be. What is fixed in place need only be at hand, unless to be dropped.
enum class Need : std::uint8_t { none, at_hand, held, not_held };

/// A topic is found among other words. A password or a setting is not guessed by naming a dozen.
enum class Words : std::uint8_t { none, exact, topic };

struct Verb {
  constexpr Verb(VerbId verb, std::string_view called) : id{verb}, name{called}, before{called} {}

  VerbId id;
  std::string_view name;
  Need thing = Need::none;
  Need second = Need::none;
  Words words = Words::none;
  /// How it is written round its things: "put" X "in" Y, "look under" X.
  std::string_view before;
  std::string_view between = {};
  /// Whether the last of what it takes may be left out: "smell", "attack troll".
  bool last_is_optional = false;
  /// Whether it can do something that no author wrote, so that a response can come after it.
  bool has_built_in_meaning = false;

  constexpr bool is_standard() const { return id < VerbId::go; }
  constexpr bool takes_tool() const { return second == Need::held; }
  /// Whether a response that names no second thing answers for any. A lock minds which key it is.
  constexpr bool answers_for_any_second() const {
    return second != Need::none && last_is_optional && id != VerbId::use && id != VerbId::lock &&
           id != VerbId::unlock;
  }

  // A row of the table is written with these.
  constexpr Verb of(Need need) && {
    thing = need;
    return *this;
  }
  constexpr Verb then(std::string_view preposition, Need need) && {
    before = name.substr(0, name.find(' '));
    between = preposition;
    second = need;
    return *this;
  }
  constexpr Verb of(Words kind) && {
    words = kind;
    return *this;
  }
  constexpr Verb then(std::string_view preposition, Words kind) && {
    return Verb{*this}.then(preposition, Need::none).of(kind);
  }
  constexpr Verb optionally() && {
    last_is_optional = true;
    return *this;
  }
  constexpr Verb built_in() && {
    has_built_in_meaning = true;
    return *this;
  }
};

inline constexpr auto verbs = [] {
  using Need::at_hand, Need::held, Need::not_held, Words::exact, Words::topic;
  return std::to_array<Verb>({
      Verb{VerbId::ask_about, "ask about"}.of(at_hand).then("about", topic),
      Verb{VerbId::ask_for, "ask for"}.of(at_hand).then("for", topic),
      Verb{VerbId::attack, "attack"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::blow, "blow"}.of(at_hand),
      Verb{VerbId::break_, "break"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::burn, "burn"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::buy, "buy"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::clean, "clean"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::climb, "climb"}.of(at_hand),
      Verb{VerbId::close, "close"}.of(at_hand).built_in(),
      Verb{VerbId::consult, "consult"}.of(at_hand).then("about", topic),
      Verb{VerbId::cut, "cut"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::dig, "dig"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::drink, "drink"}.of(at_hand),
      Verb{VerbId::drop, "drop"}.of(held).built_in(),
      Verb{VerbId::eat, "eat"}.of(held).built_in(),
      Verb{VerbId::empty, "empty"}.of(at_hand).then("into", at_hand).optionally(),
      Verb{VerbId::enter, "enter"}.of(at_hand),
      Verb{VerbId::examine, "examine"}.of(at_hand),
      Verb{VerbId::extinguish, "extinguish"}.of(at_hand).built_in(),
      Verb{VerbId::fill, "fill"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::give, "give"}.of(held).then("to", at_hand).built_in(),
      Verb{VerbId::jump, "jump"}.of(at_hand).optionally(),
      Verb{VerbId::kiss, "kiss"}.of(at_hand),
      Verb{VerbId::knock, "knock"}.of(at_hand).optionally(),
      Verb{VerbId::leave, "leave"}.of(at_hand).optionally(),
      Verb{VerbId::lie_on, "lie on"}.of(at_hand).optionally(),
      Verb{VerbId::lift, "lift"}.of(at_hand),
      Verb{VerbId::light, "light"}.of(at_hand).then("with", held).optionally().built_in(),
      Verb{VerbId::listen, "listen"}.of(at_hand).optionally(),
      Verb{VerbId::lock, "lock"}.of(at_hand).then("with", held).optionally().built_in(),
      Verb{VerbId::look_behind, "look behind"}.of(at_hand),
      Verb{VerbId::look_in, "look in"}.of(at_hand),
      Verb{VerbId::look_through, "look through"}.of(at_hand),
      Verb{VerbId::look_under, "look under"}.of(at_hand),
      Verb{VerbId::move, "move"}.of(at_hand),
      Verb{VerbId::no, "no"},
      Verb{VerbId::open, "open"}.of(at_hand).then("with", held).optionally().built_in(),
      Verb{VerbId::order, "order"}.of(at_hand).then("to", topic),
      Verb{VerbId::play, "play"}.of(at_hand),
      Verb{VerbId::pray, "pray"},
      Verb{VerbId::pull, "pull"}.of(at_hand),
      Verb{VerbId::push, "push"}.of(at_hand),
      Verb{VerbId::put_in, "put in"}.of(held).then("in", at_hand).built_in(),
      Verb{VerbId::put_on, "put on"}.of(held).then("on", at_hand).built_in(),
      Verb{VerbId::put_under, "put under"}.of(held).then("under", at_hand),
      Verb{VerbId::read, "read"}.of(at_hand),
      Verb{VerbId::repair, "repair"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::ring, "ring"}.of(at_hand),
      Verb{VerbId::rub, "rub"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::say, "say"}.of(exact),
      Verb{VerbId::say_to, "say to"}.of(at_hand).then("to", exact),
      Verb{VerbId::search, "search"}.of(at_hand).optionally(),
      Verb{VerbId::set, "set"}.of(at_hand).then("to", exact),
      Verb{VerbId::shake, "shake"}.of(at_hand),
      Verb{VerbId::shout, "shout"},
      Verb{VerbId::show, "show"}.of(held).then("to", at_hand),
      Verb{VerbId::sing, "sing"},
      Verb{VerbId::sit_on, "sit on"}.of(at_hand).optionally(),
      Verb{VerbId::sleep, "sleep"},
      Verb{VerbId::smell, "smell"}.of(at_hand).optionally(),
      Verb{VerbId::squeeze, "squeeze"}.of(at_hand),
      Verb{VerbId::stand_on, "stand on"}.of(at_hand).optionally(),
      Verb{VerbId::swim, "swim"}.of(at_hand).optionally(),
      Verb{VerbId::switch_off, "switch off"}.of(at_hand).built_in(),
      Verb{VerbId::switch_on, "switch on"}.of(at_hand).built_in(),
      Verb{VerbId::take, "take"}.of(not_held).built_in(),
      Verb{VerbId::take_from, "take from"}.of(at_hand).then("from", at_hand),
      Verb{VerbId::take_off, "take off"}.of(at_hand).built_in(),
      Verb{VerbId::talk_to, "talk to"}.of(at_hand),
      Verb{VerbId::taste, "taste"}.of(at_hand),
      Verb{VerbId::tell_about, "tell about"}.of(at_hand).then("about", topic),
      Verb{VerbId::think, "think"},
      Verb{VerbId::throw_, "throw"}.of(held).then("at", at_hand).optionally(),
      Verb{VerbId::tie, "tie"}.of(at_hand).then("to", at_hand).optionally(),
      Verb{VerbId::touch, "touch"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::turn, "turn"}.of(at_hand).then("with", held).optionally(),
      Verb{VerbId::unlock, "unlock"}.of(at_hand).then("with", held).optionally().built_in(),
      Verb{VerbId::untie, "untie"}.of(at_hand),
      Verb{VerbId::use, "use"}.of(at_hand).then("with", at_hand).optionally().built_in(),
      Verb{VerbId::wake, "wake"}.of(at_hand).optionally(),
      Verb{VerbId::wave, "wave"}.of(at_hand).optionally(),
      Verb{VerbId::wear, "wear"}.of(held).built_in(),
      Verb{VerbId::yes, "yes"},
      Verb{VerbId::go, "go"}.built_in(),
      Verb{VerbId::unlock_exit, "unlock exit"}.of(held),
      Verb{VerbId::enter_code, "enter code"}.of(exact),
      Verb{VerbId::wait, "wait"}.built_in(),
      Verb{VerbId::phrase, "phrase"}.of(exact),
  });
}();

static_assert(verbs.size() == static_cast<std::size_t>(VerbId::phrase) + 1 &&
                  std::ranges::is_sorted(verbs, {}, &Verb::id),
              "each verb has its row, in the same order");

constexpr const Verb& verb_info(VerbId id) { return verbs.at(static_cast<std::size_t>(id)); }

inline constexpr auto standard_verbs = std::span{verbs}.first(static_cast<std::size_t>(VerbId::go));

static_assert(std::ranges::is_sorted(standard_verbs, {}, &Verb::name));

/// The standard verb of exactly this name.
constexpr std::optional<VerbId> standard_verb(std::string_view name) {
  const auto found = std::ranges::lower_bound(standard_verbs, name, {}, &Verb::name);
  const bool is_found = found != standard_verbs.end() && found->name == name;
  return is_found ? std::optional{found->id} : std::nullopt;
}

}  // namespace dungeon::adventure
