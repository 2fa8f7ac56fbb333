#include "adventure/narrator.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <boost/container/small_vector.hpp>

#include "adventure/replies.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

template <class... Kinds>
bool is_any(const AdventureEvent& event) {
  return (std::holds_alternative<Kinds>(event) || ...);
}

Blanks blanks_for(const Scene::Item& item, std::string_view text = "") {
  return {.item = item.name, .text = text, .form = {item.article == "", item.plural}};
}

}  // namespace

std::string Narrator::opening(const Scene& scene, Status status, bool journey_begins) {
  if (journey_begins && !world_.author.empty()) {
    say(world_.title.empty() ? "By {text}" : "{name}, by {text}",
        {.name = world_.title, .text = world_.author});
    text_ += '\n';
  }
  const std::size_t start = text_.size();
  say_as_it_is(journey_begins ? world_.introduction : "");
  const bool is_introduced = text_.size() > start;
  text_ += is_introduced ? "\n" : "";
  say_room(scene, journey_begins && !is_introduced, style_.enters_in_full, status);
  say(scene.ending.empty() ? "" : "*** {name} ***", {.name = scene.ending});
  say_closing(status);
  return told() + reply::numbered(scene.replies);
}

std::string Narrator::look(const Scene& scene) {
  say_room(scene, false, true, Status::playing);
  return told() + reply::numbered(scene.replies);
}

std::string Narrator::inventory(const Scene& scene) {
  say(scene.inventory.empty() ? style_.empty_inventory : style_.inventory,
      {.text = list(scene.inventory)});
  say_contents(scene.inventory);
  return told();
}

std::string Narrator::examine(const Scene::Item& item) {
  say_as_it_is(item.description);
  say_as_it_is(item.line);
  if (item.open && item.contents.empty()) {
    say("{The} {is} {text}.", blanks_for(item, *item.open ? "open" : "closed"));
  }
  if (item.on) {
    say("{The} {is} {text}.", blanks_for(item, *item.on ? "on" : "off"));
  }
  say_contents({&item, 1});
  say(text_.empty() ? "You see nothing special about {the}." : "", blanks_for(item));
  return told();
}

std::string Narrator::exits(const Scene& scene) {
  say_exits(scene);
  return told();
}

std::string Narrator::score(const Scene& scene) {
  const auto [points, most] = scene.score.value_or(Scene::Points{});
  say(scene.score ? "You have scored {name} out of {text}." : "This world keeps no score.",
      {.name = std::to_string(points), .text = std::to_string(most)});
  return told();
}

std::string Narrator::turn(std::span<const AdventureEvent> events,
                           const std::function<Scene()>& scene_after) {
  using namespace event;
  const auto has = [&](auto is_of_kind) { return std::ranges::any_of(events, is_of_kind); };
  const bool is_narrated = has(is_any<Said, Used, Did>);
  const Status status = has(is_any<Won>)    ? Status::won
                        : has(is_any<Lost>) ? Status::lost
                                            : Status::playing;
  // Only the scene at the end is known, so it is shown in place of the last change of scene, or in
  // the oldest worlds, after all that the action did.
  const auto last_change =
      std::find_if(events.rbegin(), events.rend(), is_any<Entered, LightChanged>);
  const bool has_new_scene = last_change != events.rend();
  const auto scene_at = world_.conventions.shows_room_on_entering
                            ? last_change.base()
                            : std::ranges::find_if(events, is_any<Advanced>);
  const auto say_events = [&](std::span<const AdventureEvent> some) {
    for (const AdventureEvent& one : some) {
      // A room that is shown in full has the new stages and the newcomers in it already.
      if (!has_new_scene || !style_.enters_in_full || !is_any<Advanced, Arrived>(one)) {
        say_event(one, is_narrated);
      }
    }
  };
  say_events({events.begin(), scene_at});
  if (has_new_scene) {
    if (const Scene scene = scene_after(); scene.dark && !has(is_any<Entered>)) {
      say("It is now too dark to see.");
      say_stages(scene.inventory);
    } else {
      say_room(scene, false, style_.enters_in_full, status);
    }
  }
  say_events({scene_at, events.end()});
  if (status != Status::playing && !world_.awards.empty()) {
    text_ = score(scene_after());
  }
  say_closing(status);
  return text_.empty() ? filled("Done.") : told();
}

std::string Narrator::not_understood(std::string_view line) const {
  const std::string folded = text::fold(line);
  return filled(style_.not_understood, {.name = folded.substr(0, folded.find(' ')), .text = line});
}

std::string Narrator::scenery_stays(std::string_view typed) const {
  return filled(style_.scenery_stays, {.text = refused_name(typed)});
}

void Narrator::say_as_it_is(std::string_view words) {
  if (!words.empty()) {
    say("{text}", {.text = words});
  }
}

void Narrator::say_room(const Scene& scene, bool journey_begins, bool in_full, Status status) {
  constexpr std::size_t usual_lists = 160;
  const std::size_t start = text_.size();
  text_.reserve(start + scene.description.size() + usual_lists);
  say(style_.room,
      {.name = scene.room,
       .text = scene.dark ? "It is too dark to see." : std::string_view{scene.description}});
  if (text_.size() == start) {
    say_as_it_is(scene.room);
  }
  if (journey_begins) {
    say(style_.journey_begins);
  }
  if (!in_full) {
    return;
  }
  if (!scene.items.empty()) {
    say(style_.items, {.text = list(scene.items)});
  }
  say_contents(scene.items);
  say_contents(scene.scenery);
  say_stages(scene.inventory);
  say_stages(scene.items);
  if (status == Status::playing) {
    say_exits(scene);
  }
}

void Narrator::say_exits(const Scene& scene) {
  boost::container::small_vector<std::string_view, 8> names;
  for (const Scene::Exit& exit : scene.exits) {
    names.push_back(text::trim(exit.name));
  }
  auto next = style_.compass_first ? names.begin() : names.end();
  for (const std::string_view point : {"north", "south", "east", "west"}) {
    const auto found = std::find_if(
        next, names.end(), [&](std::string_view it) { return text::lowers_to(it, point); });
    next = found == names.end() ? next : std::rotate(next, found, found + 1);
  }
  std::string listed;
  for (std::size_t i = 0; i < names.size(); ++i) {
    listed.append(style_.exit_joiners.before(i, names.size())).append(names[i]);
  }
  say(names.empty() ? style_.no_exits : style_.exits, {.text = listed});
}

void Narrator::say_stages(Items items) {
  for (const Scene::Item& item : items) {
    say_as_it_is(item.line);
  }
}

void Narrator::say_contents(Items items) {
  for (const Scene::Item& item : items) {
    if (!item.contents.empty()) {
      say(item.supporter ? "On {the} you see {text}." : "In {the} you see {text}.",
          blanks_for(item, list(item.contents)));
      say_contents(item.contents);
    }
  }
}

void Narrator::say_closing(Status status) {
  if (status == Status::won || status == Status::lost) {
    say(status == Status::won ? style_.won : style_.lost);
  }
}

std::string Narrator::told() { return std::exchange(text_, {}); }

/// "a lamp (on), some oil, and Mrs Pike".
std::string Narrator::list(Items items) const {
  if (style_.article_before_items && !world_.conventions.each_item_has_article) {
    std::vector<std::string> names(items.size());
    std::ranges::transform(items, names.begin(), &Scene::Item::name);
    return join_after_article(names, style_.item_joiners);
  }
  std::string listed;
  for (std::size_t i = 0; i < items.size(); ++i) {
    const Scene::Item& item = items[i];
    listed += style_.item_joiners.before(i, items.size());
    if (style_.article_before_items && item.article != "") {
      listed += item.article ? *item.article + ' '
                             : std::string{item.plural ? "some " : article_for(item.name)};
    }
    listed.append(text::trim(item.name));
    listed.append(item.worn ? " (worn)" : "").append(item.on == true ? " (on)" : "");
  }
  return listed;
}

}  // namespace dungeon::adventure
