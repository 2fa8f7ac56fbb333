// What the narrator says of each event.
#include <variant>

#include "adventure/narrator.hpp"
#include "adventure/replies.hpp"
#include "adventure/verb_replies.hpp"
#include "overloaded.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

/// What a verb with a built-in meaning says when it is done, and when it has been done already.
struct VerbLines {
  std::string_view done;
  std::string_view done_already = {};
  /// {text} is the second thing.
  std::string_view done_with_second = {};
};

VerbLines lines_for(std::string_view verb) {
  switch (standard_verb(verb).value_or(VerbId::phrase)) {
    case VerbId::open: return {"You open {the}.", "{The} {is} already open."};
    case VerbId::close: return {"You close {the}.", "{The} {is} already closed."};
    case VerbId::lock:
      return {"You lock {the}.", "{The} {is} already locked.", "You lock {the} with {text}."};
    case VerbId::unlock:
      return {"You unlock {the}.", "{The} {is} not locked.", "You unlock {the} with {text}."};
    case VerbId::put_in: return {"", "", "You put {the} in {text}."};
    case VerbId::put_on: return {"", "", "You put {the} on {text}."};
    case VerbId::give: return {"", "", "You give {the} to {text}."};
    case VerbId::wear: return {"You put on {the}.", "You are already wearing {the}."};
    case VerbId::take_off: return {"You take off {the}.", "You are not wearing {the}."};
    case VerbId::eat: return {"You eat {the}."};
    case VerbId::switch_on: return {"You switch on {the}.", "{The} {is} already on."};
    case VerbId::switch_off: return {"You switch off {the}.", "{The} {is} already off."};
    case VerbId::light: return {"You light {the}.", "{The} {is} already lit."};
    case VerbId::extinguish: return {"You put out {the}.", "{The} {is} not lit."};
    default: return {"Done.", "That is done already."};
  }
}

}  // namespace

void Narrator::say_event(const AdventureEvent& event, bool is_narrated) {
  using namespace event;
  const auto unless_narrated = [&](const std::string& name, std::string_view line) {
    say_of(name, is_narrated ? "" : line, "", name);
  };
  const auto the = [&](const std::string& item) {
    return with_the(item, form_in(world_.name_forms, item));
  };
  const Overloaded say_kind{
      [&](const Taken& it) { say_of(it.item, "You take {the}. {text}", it.description); },
      [&](const Dropped& it) {
        say_of(it.item, it.is_unlisted ? "You drop {the}. {The} {is} now part of the scenery here, "
                                         "and stays within reach."
                                       : "You drop {the}.");
      },
      [&](const Unlocked& it) {
        say_of(it.key,
               it.key.empty() ? "The code is right. The way {name} is open."
                              : "You unlock the way {name} with {the}.",
               "", it.exit);
      },
      [&](const Used& it) { say_as_it_is(it.text); },
      [&](const Waited&) { say("Time passes."); },
      [&](const Said& it) { say_as_it_is(it.text); },
      [&](const Received& it) { unless_narrated(it.item, "You now have {the}."); },
      [&](const Appeared& it) { unless_narrated(it.item, "Now {the} {is} here."); },
      [&](const Vanished& it) {
        it.with.empty() ? unless_narrated(it.item, "That is the last of {the}.")
                        : say_of(it.item, "{The} {is} gone with {text}.", the(it.with));
      },
      [&](const Spilled& it) {
        say_of(it.item, "With {text} gone, {the} {is} left.", the(it.from));
      },
      [&](const Opened& it) { unless_narrated(it.exit, reply::exit_is_open); },
      [&](const FoundExit& it) { say("You find a new way: {name}.", {.name = it.exit}); },
      [&](const Advanced& it) { say_as_it_is(it.line); },
      [&](const Refused& it) { say_refusal(it); },
      [&](const Did& it) {
        const VerbLines lines = lines_for(it.verb);
        say_of(it.item, it.second.empty() ? lines.done : lines.done_with_second, the(it.second));
      },
      [&](const FoundInside& it) { say_contents({&it.container, 1}); },
      [&](const Arrived& it) { say_of(it.character, "{The} arrive{s}."); },
      [&](const Left& it) {
        say_of(it.character, it.exit.empty() ? "{The} leave{s}." : "{The} head{s} {name}.", "",
               it.exit);
      },
      [&](const Scored& it) {
        say("[You gain {text}.]", {.text = text::counted(it.points, "point", "points")});
      },
      [&](const Ended& it) {
        say_as_it_is(it.text);
        say("*** {name} ***", {.name = it.ending});
      },
      // These are told with the scene.
      [](const Entered&) {},
      [](const LightChanged&) {},
      [](const Won&) {},
      [](const Lost&) {},
  };
  std::visit(say_kind, event);
}

void Narrator::say_refusal(const event::Refused& refused) {
  const std::string& subject = refused.subject;
  const Blanks exit{.name = subject, .text = refused.locked_text};
  const std::string name = refused_name(subject);
  const auto of_item = [&](std::string_view line) { say_of(subject, line, name, refused.exit); };
  using enum event::Refused::Reason;
  switch (refused.reason) {
    case no_such_exit: return say(style_.no_such_exit, exit);
    case leads_nowhere: return say("The way {name} leads nowhere.", exit);
    case locked: return say(reply::exit_is_locked, exit);
    case already_open: return say("The way {name} is already open.", exit);
    case not_here:
      return say(style_.not_here, {.text = name, .form = {.plural = seems_plural(subject)}});
    case not_held: return of_item(style_.not_held);
    case already_held: return of_item(style_.already_held);
    case fixed_in_place: return of_item("You can't take {the} with you.");
    case wrong_key: return of_item("You can't unlock the way {name} with {the}.");
    case no_use:
      return of_item("You find no use for {the} by itself. Try using it with something.");
    case no_code_lock: return say("Nothing here is waiting for a code.");
    case wrong_code: return say("That is not the right code.");
    case not_now: return say("You can't do that here and now.");
    case no_effect:
      return say_as_it_is(
          reply::no_effect(refused.verb, subject, form_in(world_.name_forms, subject)));
    case declined: return say_as_it_is(refused.text);
    case too_dark: return say("You can't find that in the dark.");
    case closed: return of_item("{The} {is} closed.");
    case item_locked: return say_of(subject, "{The} {is} locked. {text}", refused.text);
    case no_key: return of_item("It will take the right key to work the lock of {the}.");
    case already_so: return of_item(lines_for(refused.verb).done_already);
    case inside_itself: return say("Nothing can end up inside itself.");
    case not_inside: return of_item("{The} {is} not there.");
    case needs_topic:
      return say_of(subject, "You could ask {the} about: {text}.", join(refused.topics, with_or));
    case game_over: return say("The game is over.");
    case not_understood: break;
  }
}

void Narrator::say_of(std::string_view item, std::string_view line, std::string_view text,
                      std::string_view name) {
  say(line, {name, item, text, form_in(world_.name_forms, item)});
}

std::string Narrator::refused_name(std::string_view typed) const {
  const std::string_view name = without_article(typed);
  return style_.refuses_in_lower_case ? text::fold(name) : std::string{name};
}

}  // namespace dungeon::adventure
