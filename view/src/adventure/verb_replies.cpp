#include "adventure/verb_replies.hpp"

#include <algorithm>
#include <array>

#include "adventure/grammar.hpp"

namespace dungeon::adventure::reply {
namespace {

struct Stock {
  std::string_view verb;
  std::string_view with_thing;
  std::string_view alone = {};
};

// No reply has its thing for a subject, since a name may be plural. None says that a thing is
// impossible: the world may allow it later.
constexpr auto stock_replies = std::to_array<Stock>({
    {"ask about", "You get no answer from {the} about that."},
    {"ask for", "You get nothing from {the}."},
    {"attack", "Attacking {the} would not help."},
    {"blow", "You blow on {the}, to no effect."},
    {"break", "Breaking {the} would not help."},
    {"burn", "Burning {the} would not help."},
    {"buy", "Nobody is offering to sell {the}."},
    {"cast", "No magic touches {the}.", "No magic comes of it."},
    {"clean", "Cleaning {the} makes no difference."},
    {"climb", "Climbing {the} would get you nowhere.", "You see nothing to climb."},
    {"climb down", "You find no way down {the}.", "You find no way down."},
    {"close", "You find no way to close {the}."},
    {"consult", "You find nothing about that in {the}.", "You have nothing to look that up in."},
    {"cross", "You find no way to go there."},
    {"cut", "Cutting {the} would not help."},
    {"diagnose", "", "You are in one piece."},
    {"dig", "Digging at {the} turns up nothing.", "Digging here turns up nothing."},
    {"dress", "", "You are dressed well enough."},
    {"drink", "You think better of drinking {the}."},
    {"eat", "You think better of eating {the}."},
    {"empty", "Nothing comes of emptying {the}."},
    {"enter", "You find no way into {the}.", "You find no way in."},
    {"extinguish", "You find nothing to put out on {the}."},
    {"fill", "You find no way to fill {the}."},
    {"find", "", "You will have to look for that yourself."},
    {"get off", "You are not on {the}.", "You are on your own two feet."},
    {"give", "There is no taker for {the}."},
    {"goodbye", "", "You say goodbye. To leave the game, type 'quit'."},
    {"hello", "", "Nobody answers."},
    {"hug", "You think better of hugging {the}."},
    {"jump", "Jumping would get you nowhere.", "You jump, and land where you were."},
    {"kiss", "You think better of kissing {the}."},
    {"knock", "You knock on {the}. Nobody answers.", "You knock. Nobody answers."},
    {"leave", "Say which way you want to go.", "Say which way you want to go."},
    {"lie on", "This is no time to lie on {the}.", "This is no time to lie down."},
    {"lift", "Lifting {the} would not help."},
    {"light", "You find no way to light {the}."},
    {"listen", "You hear nothing unusual from {the}.", "You hear nothing unusual."},
    {"lock", "You find no way to lock {the}."},
    {"look behind", "You find nothing behind {the}."},
    {"look in", "You find nothing in {the}."},
    {"look through", "You see nothing new through {the}."},
    {"look under", "You find nothing under {the}."},
    {"move", "Moving {the} would not help."},
    {"no", "", "As you wish."},
    {"open", "You find no way to open {the}."},
    {"order", "You get no help from {the}."},
    {"play", "Playing with {the} gets you nowhere."},
    {"pray", "", "If anyone hears, they give no sign."},
    {"pull", "You pull {the}, to no effect."},
    {"push", "You push {the}, to no effect."},
    {"put", "Putting {the} there would not help."},
    {"put in", "Putting {the} in there would not help."},
    {"put on", "Putting {the} on there would not help."},
    {"put under", "Putting {the} under there would not help."},
    {"read", "You find nothing to read on {the}."},
    {"repair", "You find no way to mend {the}."},
    {"ring", "You get no sound out of {the}."},
    {"rub", "You rub {the}, to no effect."},
    {"say", "", "Nobody answers."},
    {"say to", "You get no answer from {the}."},
    {"search", "You find nothing more in {the}.", "You find nothing more here."},
    {"set", "You find no way to set {the} to that."},
    {"shake", "You shake {the}, to no effect."},
    {"shout", "Shouting at {the} does not help.", "You shout. Nobody answers."},
    {"show", "Showing {the} gets you no response."},
    {"sign", "Signing {the} would not help.", "You find nothing to sign."},
    {"sing", "", "You sing a few bars."},
    {"sit on", "This is no time to sit on {the}.", "This is no time to sit down."},
    {"sleep", "This is no time to sleep.", "This is no time to sleep."},
    {"smell", "You smell nothing unusual about {the}.", "You smell nothing unusual."},
    {"sorry", "No harm done.", "No harm done."},
    {"squeeze", "You squeeze {the}, to no effect."},
    {"stand on", "Standing on {the} would not help.", "You are on your feet."},
    {"stand up", "You are not on {the}.", "You are on your feet."},
    {"swim", "This is no place for a swim.", "This is no place for a swim."},
    {"switch off", "You find no way to switch off {the}."},
    {"switch on", "You find no way to switch on {the}."},
    {"take from", "You do not find {the} in there."},
    {"take off", "You are not wearing {the}."},
    {"talk to", "You get no answer from {the}."},
    {"taste", "You think better of tasting {the}."},
    {"tell about", "You get no reaction from {the}."},
    {"think", "", "Nothing new comes to mind."},
    {"throw", "Throwing {the} would not help."},
    {"throw in", "Throwing {the} in there would not help."},
    {"tie", "Tying {the} would not help."},
    {"toggle", "You find no way to switch {the}."},
    {"touch", "You feel nothing unusual about {the}."},
    {"turn", "Turning {the} gets you nowhere."},
    {"type on", "You find no way to type on {the}."},
    {"unlock", "You find no way to unlock {the}."},
    {"untie", "You find nothing to untie on {the}."},
    {"wait for", "", "You could wait a long time for that. 'wait' lets one turn pass."},
    {"wake", "You get no response from {the}.", "You are awake."},
    {"wave", "You wave, to no effect.", "You wave. Nobody waves back."},
    {"wear", "You find no way to wear {the}."},
    {"wonder", "", "That is for you to find out."},
    {"write", "Writing on {the} would not help.", "Writing that would not help."},
    {"yes", "", "That's the spirit."},
});

constexpr auto customs_of_other_games = std::to_array<Stock>({
    {"about", "", "Type 'help' for the commands, 'hint' for a hint, or 'quit' to leave.\n"},
    {"restart", "", "To start again, 'quit' and open this world anew. 'undo' takes back a turn.\n"},
    {"restore", "", "To take up a saved game, 'quit' and run 'dungeon resume FILE'.\n"},
    {"script", "", "'save FILE' records the game, and 'dungeon replay FILE' shows it again.\n"},
    {"verbose", "", "Each world chooses how much it tells of a room. 'look' tells all.\n"},
});

}  // namespace

std::string no_effect(std::string_view verb, std::string_view thing, NameForm form) {
  const auto stock = std::ranges::find(stock_replies, verb, &Stock::verb);
  std::string_view phrase;
  if (stock != stock_replies.end()) {
    phrase = thing.empty() ? stock->alone : stock->with_thing;
  }
  return fill(phrase.empty() ? "That gets you nowhere." : phrase, {.item = thing, .form = form});
}

std::string asks_for_thing(std::string_view verb) {
  constexpr auto questions = std::to_array<Stock>({
      {"ask about", "Ask whom?"},
      {"ask for", "Ask whom?"},
      {"find", "Find what?"},
      {"go", "Go where?"},
      {"oops", "Type 'oops' and the word that you meant."},
      {"order", "Tell whom?"},
      {"put in", "Put what?"},
      {"put on", "Put what?"},
      {"put under", "Put what?"},
      {"say to", "Say that to whom?"},
      {"take from", "Take what?"},
      {"talk to", "Talk to whom?"},
      {"tell about", "Tell whom?"},
  });
  if (const auto own = std::ranges::find(questions, verb, &Stock::verb); own != questions.end()) {
    return as_line(own->with_thing);
  }
  std::string question = std::string{verb} + " what?";
  if (question.front() >= 'a' && question.front() <= 'z') {
    question.front() = static_cast<char>(question.front() - 'a' + 'A');
  }
  return as_line(question);
}

std::string asks_for_second(std::string_view verb, std::string_view thing,
                            std::string_view preposition) {
  const bool wants_person = verb == "give" || verb == "show";
  return fill(
      wants_person ? "Whom do you want to {name} {text}?" : "What do you want to {name} {text}?",
      {.name = verb, .text = std::string{thing} + ' ' + std::string{preposition}});
}

std::string_view how_it_is_done(std::string_view verb) {
  const auto custom = std::ranges::find(customs_of_other_games, verb, &Stock::verb);
  return custom == customs_of_other_games.end() ? "" : custom->alone;
}

}  // namespace dungeon::adventure::reply
