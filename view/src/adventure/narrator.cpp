#include "adventure/narrator.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include <fmt/format.h>

#include "adventure/articles.hpp"
#include "adventure/grammar.hpp"
#include "adventure/item_text.hpp"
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

const NameForms no_name_forms;

std::string stage_lines(const std::vector<Scene::Item>& items) {
  std::string lines;
  for (const Scene::Item& item : items) {
    lines += as_line(item.line);
  }
  return lines;
}

std::ptrdiff_t compass_rank(const std::string& exit) {
  constexpr std::array<std::string_view, 4> order{"north", "south", "east", "west"};
  const std::string_view name = text::trim(exit);
  const auto is_its_name = [&](std::string_view point) { return text::lowers_to(name, point); };
  return std::ranges::find_if(order, is_its_name) - order.begin();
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

Narrator::Narrator(Style style)
    : phrases_{phrasebook(style)}, event_text_{phrases_, no_name_forms} {}

Narrator::Narrator(const Definition& world)
    : phrases_{phrasebook(world.style)},
      event_text_{phrases_, world.name_forms},
      conventions_{world.conventions},
      introduction_{world.introduction} {}

std::string Narrator::opening(const Scene& scene, Status status, bool journey_begins) const {
  const std::string introduction = journey_begins ? as_line(introduction_) : "";
  return introduction + (introduction.empty() ? "" : "\n") +
         arrival(scene, status, journey_begins && introduction.empty()) +
         (scene.ending.empty() ? "" : fill(phrases_.ending, {.name = scene.ending})) +
         closing(status);
}

std::string Narrator::look(const Scene& scene) const {
  return room(scene) + items(scene) + exits(scene);
}

std::string Narrator::inventory(const Scene& scene) const {
  if (scene.inventory.empty()) {
    return fill(phrases_.empty_inventory);
  }
  return fill(phrases_.inventory, {.text = list(scene.inventory)}) +
         contents_lines(scene.inventory, phrases_);
}

std::string Narrator::examine(const Scene::Item& item) const {
  const std::string lines =
      as_line(item.description) + as_line(item.line) + state_lines(item, phrases_);
  return lines.empty() ? fill(phrases_.nothing_special, {.item = item.name, .form = form_of(item)})
                       : lines;
}

std::string Narrator::score(const Scene& scene) const {
  if (!scene.score) {
    return fill(phrases_.no_score);
  }
  return fill(phrases_.score,
              {.text = fmt::format("{} out of {}", scene.score->points, scene.score->most)});
}

std::string Narrator::turn(std::span<const AdventureEvent> events,
                           const std::function<Scene()>& scene_after) const {
  const std::string lines =
      (conventions_.shows_room_on_entering ? in_order(events, scene_after)
                                           : with_room_last(events, scene_after)) +
      closing(status_after(events));
  return lines.empty() ? fill(phrases_.done) : lines;
}

std::string Narrator::in_order(std::span<const AdventureEvent> events,
                               const std::function<Scene()>& scene_after) const {
  // Only the scene at the end is known, so it is shown in place of the last change of scene.
  std::size_t last_change = events.size();
  bool entered = false;
  for (std::size_t i = 0; i < events.size(); ++i) {
    last_change =
        includes_any<event::Entered, event::LightChanged>(events.subspan(i, 1)) ? i : last_change;
    entered = entered || std::holds_alternative<event::Entered>(events[i]);
  }
  const bool narrated = includes_any<event::Said, event::Used, event::Did>(events);
  const Status status = status_after(events);
  std::string lines;
  for (std::size_t i = 0; i < events.size(); ++i) {
    // A room that is shown in full has the new stages and the newcomers in it already.
    const bool is_in_room = last_change < events.size() && phrases_.enters_in_full &&
                            includes_any<event::Advanced, event::Arrived>(events.subspan(i, 1));
    if (i == last_change) {
      const Scene scene = scene_after();
      lines += scene.dark && !entered ? fill(phrases_.darkened) + stage_lines(scene.inventory)
                                      : arrival(scene, status, false);
    } else if (!is_in_room) {
      lines += event_text_.of(events[i], narrated);
    }
  }
  if (const Scene scene = status == Status::playing ? Scene{} : scene_after(); scene.score) {
    lines += score(scene);
  }
  return lines;
}

std::string Narrator::with_room_last(std::span<const AdventureEvent> events,
                                     const std::function<Scene()>& scene_after) const {
  const bool narrated = includes_any<event::Said, event::Used>(events);
  const bool entered = includes_any<event::Entered>(events);
  const Status status = status_after(events);
  std::string happened;
  std::string advanced;
  for (const AdventureEvent& one : events) {
    (std::holds_alternative<event::Advanced>(one) ? advanced : happened) +=
        event_text_.of(one, narrated);
  }
  if (entered) {
    happened += arrival(scene_after(), status, false);
  }
  // A room that is shown in full has the new stages in it already.
  if (!entered || !phrases_.enters_in_full) {
    happened += advanced;
  }
  return happened;
}

std::string Narrator::not_understood(std::string_view line) const {
  const std::string folded = text::fold(line);
  return fill(phrases_.not_understood, {.name = folded.substr(0, folded.find(' ')), .text = line});
}

std::string Narrator::scenery_stays(std::string_view typed) const {
  return fill(phrases_.scenery_stays, {.text = event_text_.refused_name(typed)});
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
  if (scene.dark) {
    return fill(phrases_.room, {.name = scene.room, .text = phrases_.darkness});
  }
  const std::string lines = fill(phrases_.room, {.name = scene.room, .text = scene.description});
  return lines.empty() ? as_line(scene.room) : lines;
}

std::string Narrator::items(const Scene& scene) const {
  const std::string listed =
      scene.items.empty() ? "" : fill(phrases_.items, {.text = list(scene.items)});
  return listed + contents_lines(scene.items, phrases_) + contents_lines(scene.scenery, phrases_) +
         stage_lines(scene.inventory) + stage_lines(scene.items);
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

std::string Narrator::list(const std::vector<Scene::Item>& items) const {
  if (conventions_.each_item_has_article) {
    return list_in_full(items, phrases_);
  }
  return phrases_.article_before_items ? join_after_article(names_in(items), phrases_.item_joiners)
                                       : join(names_in(items), phrases_.item_joiners);
}

}  // namespace dungeon::adventure
