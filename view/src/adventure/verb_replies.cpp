#include "adventure/verb_replies.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "adventure/lines.hpp"
#include "adventure/replies.hpp"
#include "adventure/verbs.hpp"

namespace dungeon::adventure {
namespace {

// No reply has its thing for a subject, since a name may be plural. None says that a thing is
// impossible: the world may allow it later.
struct StockReply {
  std::string_view with_thing = {};
  std::string_view alone = {};
};

StockReply stock_reply(VerbId verb) {
  switch (verb) {
    case VerbId::ask_about: return {"You get no answer from {the} about that."};
    case VerbId::ask_for: return {"You get nothing from {the}."};
    case VerbId::attack: return {"Attacking {the} would not help."};
    case VerbId::blow: return {"You blow on {the}, to no effect."};
    case VerbId::break_: return {"Breaking {the} would not help."};
    case VerbId::burn: return {"Burning {the} would not help."};
    case VerbId::buy: return {"Nobody is offering to sell {the}."};
    case VerbId::clean: return {"Cleaning {the} makes no difference."};
    case VerbId::climb:
      return {"Climbing {the} would get you nowhere.", "You see nothing to climb."};
    case VerbId::close: return {"You find no way to close {the}."};
    case VerbId::consult:
      return {"You find nothing about that in {the}.", "You have nothing to look that up in."};
    case VerbId::cut: return {"Cutting {the} would not help."};
    case VerbId::dig:
      return {"Digging at {the} turns up nothing.", "Digging here turns up nothing."};
    case VerbId::drink: return {"You think better of drinking {the}."};
    case VerbId::eat: return {"You think better of eating {the}."};
    case VerbId::empty: return {"Nothing comes of emptying {the}."};
    case VerbId::enter: return {"You find no way into {the}.", "You find no way in."};
    case VerbId::extinguish: return {"You find nothing to put out on {the}."};
    case VerbId::fill: return {"You find no way to fill {the}."};
    case VerbId::give: return {"There is no taker for {the}."};
    case VerbId::jump:
      return {"Jumping would get you nowhere.", "You jump, and land where you were."};
    case VerbId::kiss: return {"You think better of kissing {the}."};
    case VerbId::knock:
      return {"You knock on {the}. Nobody answers.", "You knock. Nobody answers."};
    case VerbId::leave: return {"Say which way you want to go.", "Say which way you want to go."};
    case VerbId::lie_on:
      return {"This is no time to lie on {the}.", "This is no time to lie down."};
    case VerbId::lift: return {"Lifting {the} would not help."};
    case VerbId::light: return {"You find no way to light {the}."};
    case VerbId::listen:
      return {"You hear nothing unusual from {the}.", "You hear nothing unusual."};
    case VerbId::lock: return {"You find no way to lock {the}."};
    case VerbId::look_behind: return {"You find nothing behind {the}."};
    case VerbId::look_in: return {"You find nothing in {the}."};
    case VerbId::look_through: return {"You see nothing new through {the}."};
    case VerbId::look_under: return {"You find nothing under {the}."};
    case VerbId::move: return {"Moving {the} would not help."};
    case VerbId::no: return {"", "As you wish."};
    case VerbId::open: return {"You find no way to open {the}."};
    case VerbId::order: return {"You get no help from {the}."};
    case VerbId::play: return {"Playing with {the} gets you nowhere."};
    case VerbId::pray: return {"", "If anyone hears, they give no sign."};
    case VerbId::pull: return {"You pull {the}, to no effect."};
    case VerbId::push: return {"You push {the}, to no effect."};
    case VerbId::put_in: return {"Putting {the} in there would not help."};
    case VerbId::put_on: return {"Putting {the} on there would not help."};
    case VerbId::put_under: return {"Putting {the} under there would not help."};
    case VerbId::read: return {"You find nothing to read on {the}."};
    case VerbId::repair: return {"You find no way to mend {the}."};
    case VerbId::ring: return {"You get no sound out of {the}."};
    case VerbId::rub: return {"You rub {the}, to no effect."};
    case VerbId::say: return {"", "Nobody answers."};
    case VerbId::say_to: return {"You get no answer from {the}."};
    case VerbId::search: return {"You find nothing more in {the}.", "You find nothing more here."};
    case VerbId::set: return {"You find no way to set {the} to that."};
    case VerbId::shake: return {"You shake {the}, to no effect."};
    case VerbId::shout: return {"Shouting at {the} does not help.", "You shout. Nobody answers."};
    case VerbId::show: return {"Showing {the} gets you no response."};
    case VerbId::sing: return {"", "You sing a few bars."};
    case VerbId::sit_on:
      return {"This is no time to sit on {the}.", "This is no time to sit down."};
    case VerbId::sleep: return {"This is no time to sleep.", "This is no time to sleep."};
    case VerbId::smell:
      return {"You smell nothing unusual about {the}.", "You smell nothing unusual."};
    case VerbId::squeeze: return {"You squeeze {the}, to no effect."};
    case VerbId::stand_on: return {"Standing on {the} would not help.", "You are on your feet."};
    case VerbId::swim: return {"This is no place for a swim.", "This is no place for a swim."};
    case VerbId::switch_off: return {"You find no way to switch off {the}."};
    case VerbId::switch_on: return {"You find no way to switch on {the}."};
    case VerbId::take_from: return {"You do not find {the} in there."};
    case VerbId::take_off: return {"You are not wearing {the}."};
    case VerbId::talk_to: return {"You get no answer from {the}."};
    case VerbId::taste: return {"You think better of tasting {the}."};
    case VerbId::tell_about: return {"You get no reaction from {the}."};
    case VerbId::think: return {"", "Nothing new comes to mind."};
    case VerbId::throw_: return {"Throwing {the} would not help."};
    case VerbId::tie: return {"Tying {the} would not help."};
    case VerbId::touch: return {"You feel nothing unusual about {the}."};
    case VerbId::turn: return {"Turning {the} gets you nowhere."};
    case VerbId::unlock: return {"You find no way to unlock {the}."};
    case VerbId::untie: return {"You find nothing to untie on {the}."};
    case VerbId::wake: return {"You get no response from {the}.", "You are awake."};
    case VerbId::wave: return {"You wave, to no effect.", "You wave. Nobody waves back."};
    case VerbId::wear: return {"You find no way to wear {the}."};
    case VerbId::yes: return {"", "That's the spirit."};
    // These are refused with a cause.
    case VerbId::drop:
    case VerbId::examine:
    case VerbId::take:
    case VerbId::use:
    case VerbId::go:
    case VerbId::unlock_exit:
    case VerbId::enter_code:
    case VerbId::wait:
    case VerbId::phrase: break;
  }
  return {};
}

struct OtherVerbRow {
  OtherVerb id;
  std::string_view name;
  StockReply reply = {};
};

constexpr auto other_verbs = std::to_array<OtherVerbRow>({
    {OtherVerb::about,
     "about",
     {"", "Type 'help' for the commands, 'hint' for a hint, or 'quit' to leave."}},
    {OtherVerb::again, "again"},
    {OtherVerb::back, "back"},
    {OtherVerb::cast, "cast", {"No magic touches {the}.", "No magic comes of it."}},
    {OtherVerb::climb_down, "climb down", {"You find no way down {the}.", "You find no way down."}},
    {OtherVerb::cross, "cross", {"You find no way to go there."}},
    {OtherVerb::diagnose, "diagnose", {"", "You are in one piece."}},
    {OtherVerb::dress, "dress", {"", "You are dressed well enough."}},
    {OtherVerb::exits, "exits"},
    {OtherVerb::find, "find", {"", "You will have to look for that yourself."}},
    {OtherVerb::get_off, "get off", {"You are not on {the}.", "You are on your own two feet."}},
    {OtherVerb::goodbye, "goodbye", {"", "You say goodbye. To leave the game, type 'quit'."}},
    {OtherVerb::hello, "hello", {"", "Nobody answers."}},
    {OtherVerb::hug, "hug", {"You think better of hugging {the}."}},
    {OtherVerb::insert, "insert"},
    {OtherVerb::inventory, "inventory"},
    {OtherVerb::look, "look"},
    {OtherVerb::look_around, "look around"},
    {OtherVerb::oops, "oops"},
    {OtherVerb::put, "put", {"Putting {the} there would not help."}},
    {OtherVerb::quit, "quit"},
    {OtherVerb::restart,
     "restart",
     {"", "To start again, 'quit' and open this world anew. 'undo' takes back a turn."}},
    {OtherVerb::restore,
     "restore",
     {"", "To take up a saved game, 'quit' and run 'dungeon resume FILE'."}},
    {OtherVerb::score, "score"},
    {OtherVerb::script,
     "script",
     {"", "'save FILE' records the game, and 'dungeon replay FILE' shows it again."}},
    {OtherVerb::sign, "sign", {"Signing {the} would not help.", "You find nothing to sign."}},
    {OtherVerb::sorry, "sorry", {"No harm done.", "No harm done."}},
    {OtherVerb::stand_up, "stand up", {"You are not on {the}.", "You are on your feet."}},
    {OtherVerb::throw_in, "throw in", {"Throwing {the} in there would not help."}},
    {OtherVerb::toggle, "toggle", {"You find no way to switch {the}."}},
    {OtherVerb::type, "type"},
    {OtherVerb::type_on, "type on", {"You find no way to type on {the}."}},
    {OtherVerb::verbose,
     "verbose",
     {"", "Each world chooses how much it tells of a room. 'look' tells all."}},
    {OtherVerb::wait_for,
     "wait for",
     {"", "You could wait a long time for that. 'wait' lets one turn pass."}},
    {OtherVerb::wonder, "wonder", {"", "That is for you to find out."}},
    {OtherVerb::write,
     "write",
     {"Writing on {the} would not help.", "Writing that would not help."}},
});

constexpr const OtherVerbRow& row_of(OtherVerb verb) {
  return other_verbs.at(static_cast<std::size_t>(verb));
}

static_assert(other_verbs.back().id == OtherVerb::write &&
              std::ranges::all_of(other_verbs,
                                  [](const OtherVerbRow& row) { return &row_of(row.id) == &row; }));

}  // namespace

std::string_view name_of(OtherVerb verb) { return row_of(verb).name; }

std::optional<OtherVerb> other_verb(std::string_view name) {
  const auto row = std::ranges::find(other_verbs, name, &OtherVerbRow::name);
  return row == other_verbs.end() ? std::nullopt : std::optional{row->id};
}

std::string reply::no_effect(std::string_view verb, std::string_view thing, NameForm form) {
  StockReply stock;
  if (const auto id = standard_verb(verb)) {
    stock = stock_reply(*id);
  } else if (const auto other = other_verb(verb)) {
    stock = row_of(*other).reply;
  }
  const std::string_view line = thing.empty() ? stock.alone : stock.with_thing;
  return filled(line.empty() ? gets_nowhere : line, {.item = thing, .form = form});
}

}  // namespace dungeon::adventure
