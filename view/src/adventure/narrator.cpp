#include "adventure/narrator.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "adventure/articles.hpp"
#include "adventure/grammar.hpp"
#include "overloaded.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {

namespace event = adventure_event;

namespace {

template <class Named>
std::vector<std::string> names_in(const std::vector<Named>& list) {
  std::vector<std::string> names;
  names.reserve(list.size());
  for (const Named& named : list) {
    names.push_back(named.name);
  }
  return names;
}

std::string list_items(const std::vector<Scene::Item>& items, const Phrasebook& phrases) {
  return phrases.article_before_items ? join_after_article(names_in(items), phrases.item_joiners)
                                      : join(names_in(items), phrases.item_joiners);
}

std::string stage_lines(const std::vector<Scene::Item>& items) {
  std::string lines;
  for (const Scene::Item& item : items) {
    lines += as_line(item.line);
  }
  return lines;
}

std::ptrdiff_t compass_rank(const std::string& exit) {
  constexpr std::array<std::string_view, 4> order{"north", "south", "east", "west"};
  return std::ranges::find(order, text::fold(exit)) - order.begin();
}

template <class... Kinds>
bool includes_any(std::span<const AdventureEvent> events) {
  return std::ranges::any_of(events, [](const AdventureEvent& one) {
    return (std::holds_alternative<Kinds>(one) || ...);
  });
}

Status status_after(std::span<const AdventureEvent> events) {
  if (includes_any<event::Won>(events)) {
    return Status::won;
  }
  return includes_any<event::Lost>(events) ? Status::lost : Status::playing;
}

}  // namespace

std::string Narrator::opening(const Scene& scene, Status status, bool journey_begins) const {
  return arrival(scene, status, journey_begins) + closing(status);
}

std::string Narrator::look(const Scene& scene) const {
  return room(scene) + items(scene) + exits(scene);
}

std::string Narrator::inventory(const Scene& scene) const {
  if (scene.inventory.empty()) {
    return fill(phrases_.empty_inventory);
  }
  return fill(phrases_.inventory, {.text = list_items(scene.inventory, phrases_)});
}

std::string Narrator::turn(std::span<const AdventureEvent> events,
                           const std::function<Scene()>& scene_after) const {
  const bool narrated = includes_any<event::Said, event::Used>(events);
  const bool entered = includes_any<event::Entered>(events);
  const Status status = status_after(events);
  std::string happened;
  std::string advanced;
  for (const AdventureEvent& one : events) {
    (std::holds_alternative<event::Advanced>(one) ? advanced : happened) +=
        happening(one, narrated);
  }
  if (entered) {
    happened += arrival(scene_after(), status, false);
  }
  // A room that is shown in full has the new stages in it already.
  if (!entered || !phrases_.enters_in_full) {
    happened += advanced;
  }
  happened += closing(status);
  return happened.empty() ? fill(phrases_.done) : happened;
}

std::string Narrator::not_understood(std::string_view line) const {
  const std::string folded = text::fold(line);
  return fill(phrases_.not_understood, {.name = folded.substr(0, folded.find(' ')), .text = line});
}

std::string Narrator::scenery_stays(std::string_view typed) const {
  return fill(phrases_.scenery_stays, {.text = refused_name(typed)});
}

std::string Narrator::arrival(const Scene& scene, Status status, bool journey_begins) const {
  std::string lines = room(scene) + (journey_begins ? fill(phrases_.journey_begins) : "");
  if (phrases_.enters_in_full) {
    lines += items(scene);
    lines += status == Status::playing ? exits(scene) : "";
  }
  return lines;
}

std::string Narrator::room(const Scene& scene) const {
  const std::string lines = fill(phrases_.room, {.name = scene.room, .text = scene.description});
  return lines.empty() ? as_line(scene.room) : lines;
}

std::string Narrator::items(const Scene& scene) const {
  const std::string list =
      scene.items.empty() ? "" : fill(phrases_.items, {.text = list_items(scene.items, phrases_)});
  return list + stage_lines(scene.inventory) + stage_lines(scene.items);
}

std::string Narrator::exits(const Scene& scene) const {
  if (scene.exits.empty()) {
    return fill(phrases_.no_exits);
  }
  std::vector<std::string> names = names_in(scene.exits);
  if (phrases_.compass_first) {
    std::ranges::stable_sort(names, {}, compass_rank);
  }
  return fill(phrases_.exits, {.text = join(names, phrases_.exit_joiners)});
}

std::string Narrator::closing(Status status) const {
  if (status == Status::won) {
    return fill(phrases_.won);
  }
  return status == Status::lost ? fill(phrases_.lost) : "";
}

std::string Narrator::happening(const AdventureEvent& event, bool narrated) const {
  const auto unless_narrated = [&](std::string_view phrase, const std::string& name) {
    return narrated ? "" : fill(phrase, {.name = name, .item = name});
  };
  return std::visit(
      Overloaded{
          [&](const event::Taken& taken) {
            return fill(phrases_.taken, {.item = taken.item, .text = taken.description});
          },
          [&](const event::Dropped& drop) { return fill(phrases_.dropped, {.item = drop.item}); },
          [&](const event::Unlocked& unlocked) {
            return fill(unlocked.key.empty() ? phrases_.code_accepted : phrases_.unlocked,
                        {.name = unlocked.exit, .item = unlocked.key});
          },
          [&](const event::Used& used) { return as_line(used.text); },
          [&](const event::Waited&) { return fill(phrases_.waited); },
          [&](const event::Said& said) { return as_line(said.text); },
          [&](const event::Received& it) { return unless_narrated(phrases_.received, it.item); },
          [&](const event::Appeared& it) { return unless_narrated(phrases_.appeared, it.item); },
          [&](const event::Vanished& it) { return unless_narrated(phrases_.vanished, it.item); },
          [&](const event::Opened& it) { return unless_narrated(phrases_.opened, it.exit); },
          [&](const event::Advanced& advanced) { return as_line(advanced.line); },
          [&](const event::Refused& refused) { return refusal(refused); },
          // These are told last, once the turn is over.
          [](const event::Entered&) { return std::string{}; },
          [](const event::Won&) { return std::string{}; },
          [](const event::Lost&) { return std::string{}; },
      },
      event);
}

std::string Narrator::refused_name(std::string_view typed) const {
  const std::string_view name = without_article(typed);
  return phrases_.refuses_in_lower_case ? text::fold(name) : std::string{name};
}

std::string Narrator::refusal(const event::Refused& refused) const {
  const Blanks exit{.name = refused.subject, .text = refused.locked_text};
  const std::string name = refused_name(refused.subject);
  const Blanks item{.name = refused.exit, .item = refused.subject, .text = name};
  using Reason = event::Refused::Reason;
  switch (refused.reason) {
    case Reason::no_such_exit: return fill(phrases_.no_such_exit, exit);
    case Reason::leads_nowhere: return fill(phrases_.leads_nowhere, exit);
    case Reason::locked: return fill(phrases_.locked, exit);
    case Reason::already_open: return fill(phrases_.already_open, exit);
    case Reason::not_here: return fill(phrases_.not_here, item);
    case Reason::not_held: return fill(phrases_.not_held, item);
    case Reason::already_held: return fill(phrases_.already_held, item);
    case Reason::fixed_in_place: return fill(phrases_.fixed_in_place, item);
    case Reason::wrong_key: return fill(phrases_.wrong_key, item);
    case Reason::no_use: return fill(phrases_.no_use, item);
    case Reason::no_code_lock: return fill(phrases_.no_code_lock);
    case Reason::wrong_code: return fill(phrases_.wrong_code);
    case Reason::not_now: return fill(phrases_.not_now);
    case Reason::game_over: break;
  }
  return fill(phrases_.game_over);
}

}  // namespace dungeon::adventure
