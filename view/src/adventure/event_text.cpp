#include "adventure/event_text.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <variant>

#include "adventure/articles.hpp"
#include "adventure/grammar.hpp"
#include "adventure/item_text.hpp"
#include "adventure/verb_replies.hpp"
#include "overloaded.hpp"
#include "text/names.hpp"
#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

/// What a verb with a built-in meaning says when it is done, and when it has been done already.
struct VerbLines {
  std::optional<VerbId> verb;
  std::string_view done;
  std::string_view done_already = {};
  /// {text} is the second thing.
  std::string_view done_with_second = {};
};

constexpr auto verb_lines = std::to_array<VerbLines>({
    {VerbId::open, "You open {the}.", "{The} {is} already open."},
    {VerbId::close, "You close {the}.", "{The} {is} already closed."},
    {VerbId::lock, "You lock {the}.", "{The} {is} already locked.", "You lock {the} with {text}."},
    {VerbId::unlock, "You unlock {the}.", "{The} {is} not locked.",
     "You unlock {the} with {text}."},
    {VerbId::put_in, "", "", "You put {the} in {text}."},
    {VerbId::put_on, "", "", "You put {the} on {text}."},
    {VerbId::give, "", "", "You give {the} to {text}."},
    {VerbId::wear, "You put on {the}.", "You are already wearing {the}."},
    {VerbId::take_off, "You take off {the}.", "You are not wearing {the}."},
    {VerbId::eat, "You eat {the}."},
    {VerbId::switch_on, "You switch on {the}.", "{The} {is} already on."},
    {VerbId::switch_off, "You switch off {the}.", "{The} {is} already off."},
    {VerbId::light, "You light {the}.", "{The} {is} already lit."},
    {VerbId::extinguish, "You put out {the}.", "{The} {is} not lit."},
});

VerbLines lines_for(std::string_view verb) {
  const auto found = std::ranges::find(verb_lines, standard_verb(verb), &VerbLines::verb);
  return found != verb_lines.end() ? *found : VerbLines{{}, "Done.", "That is done already."};
}

}  // namespace

std::string EventText::of(const AdventureEvent& event, bool narrated) const {
  const auto unless_narrated = [&](std::string_view phrase, const std::string& name) {
    return narrated ? "" : about(phrase, name, "", name);
  };
  return std::visit(
      Overloaded{
          [&](const event::Taken& it) { return about(phrases_.taken, it.item, it.description); },
          [&](const event::Dropped& it) {
            return about(it.is_unlisted ? phrases_.dropped_unlisted : phrases_.dropped, it.item);
          },
          [&](const event::Unlocked& it) {
            return about(it.key.empty() ? phrases_.code_accepted : phrases_.unlocked, it.key, "",
                         it.exit);
          },
          [&](const event::Used& used) { return as_line(used.text); },
          [&](const event::Waited&) { return fill(phrases_.waited); },
          [&](const event::Said& said) { return as_line(said.text); },
          [&](const event::Received& it) { return unless_narrated(phrases_.received, it.item); },
          [&](const event::Appeared& it) { return unless_narrated(phrases_.appeared, it.item); },
          [&](const event::Vanished& it) {
            return it.with.empty() ? unless_narrated(phrases_.vanished, it.item)
                                   : about(phrases_.vanished_with, it.item,
                                           with_the(it.with, form_in(forms_, it.with)));
          },
          [&](const event::Spilled& it) {
            return about(phrases_.spilled, it.item, with_the(it.from, form_in(forms_, it.from)));
          },
          [&](const event::Opened& it) { return unless_narrated(phrases_.opened, it.exit); },
          [&](const event::FoundExit& it) { return fill(phrases_.found_exit, {.name = it.exit}); },
          [&](const event::Advanced& advanced) { return as_line(advanced.line); },
          [&](const event::Refused& refused) { return of_refusal(refused); },
          [&](const event::Did& did) { return of_verb(did); },
          [&](const event::FoundInside& it) {
            return contents_lines({&it.container, 1}, phrases_);
          },
          [&](const event::Arrived& it) { return about(phrases_.arrived, it.character); },
          [&](const event::Left& it) {
            return about(it.exit.empty() ? phrases_.left : phrases_.left_by, it.character, "",
                         it.exit);
          },
          [&](const event::Scored& it) {
            return fill(phrases_.scored, {.text = text::counted(it.points, "point", "points")});
          },
          [&](const event::Ended& it) {
            return as_line(it.text) + fill(phrases_.ending, {.name = it.ending});
          },
          [](const event::Entered&) { return std::string{}; },
          [](const event::LightChanged&) { return std::string{}; },
          [](const event::Won&) { return std::string{}; },
          [](const event::Lost&) { return std::string{}; },
      },
      event);
}

std::string EventText::refused_name(std::string_view typed) const {
  const std::string_view name = without_article(typed);
  return phrases_.refuses_in_lower_case ? text::fold(name) : std::string{name};
}

std::string EventText::of_verb(const event::Did& did) const {
  const VerbLines lines = lines_for(did.verb);
  return about(did.second.empty() ? lines.done : lines.done_with_second, did.item,
               with_the(did.second, form_in(forms_, did.second)));
}

std::string EventText::of_refusal(const event::Refused& refused) const {
  const Blanks exit{.name = refused.subject, .text = refused.locked_text};
  const auto of_item = [&](std::string_view phrase) {
    return about(phrase, refused.subject, refused_name(refused.subject), refused.exit);
  };
  using Reason = event::Refused::Reason;
  switch (refused.reason) {
    case Reason::no_such_exit: return fill(phrases_.no_such_exit, exit);
    case Reason::leads_nowhere: return fill(phrases_.leads_nowhere, exit);
    case Reason::locked: return fill(phrases_.locked, exit);
    case Reason::already_open: return fill(phrases_.already_open, exit);
    case Reason::not_here:
      return fill(phrases_.not_here, {.text = refused_name(refused.subject),
                                      .form = {.plural = seems_plural(refused.subject)}});
    case Reason::not_held: return of_item(phrases_.not_held);
    case Reason::already_held: return of_item(phrases_.already_held);
    case Reason::fixed_in_place: return of_item(phrases_.fixed_in_place);
    case Reason::wrong_key: return of_item(phrases_.wrong_key);
    case Reason::no_use: return of_item(phrases_.no_use);
    case Reason::no_code_lock: return fill(phrases_.no_code_lock);
    case Reason::wrong_code: return fill(phrases_.wrong_code);
    case Reason::not_now: return fill(phrases_.not_now);
    case Reason::no_effect:
      return reply::no_effect(refused.verb, refused.subject, form_in(forms_, refused.subject));
    case Reason::declined: return as_line(refused.text);
    case Reason::too_dark: return fill(phrases_.too_dark);
    case Reason::closed: return about(phrases_.state, refused.subject, "closed");
    case Reason::item_locked: return about(phrases_.item_locked, refused.subject, refused.text);
    case Reason::no_key: return of_item(phrases_.no_key);
    case Reason::already_so: return of_item(lines_for(refused.verb).done_already);
    case Reason::inside_itself: return of_item(phrases_.inside_itself);
    case Reason::not_inside: return of_item(phrases_.not_inside);
    case Reason::needs_topic:
      return about(phrases_.needs_topic, refused.subject,
                   join(refused.topics, {", ", " or ", ", or "}));
    case Reason::not_understood: return "";
    case Reason::game_over: break;
  }
  return fill(phrases_.game_over);
}

std::string EventText::about(std::string_view phrase, std::string_view item, std::string_view text,
                             std::string_view name) const {
  return fill(phrase, {.name = name, .item = item, .text = text, .form = form_in(forms_, item)});
}

}  // namespace dungeon::adventure
