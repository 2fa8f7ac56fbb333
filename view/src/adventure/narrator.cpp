#include "adventure/narrator.hpp"

#include <algorithm>
#include <array>
#include <utility>
#include <variant>

#include <boost/container/small_vector.hpp>

#include "adventure/observation.hpp"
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

std::string Narrator::opening(bool journey_begins) {
  if (journey_begins && !world_.author.empty()) {
    say(world_.title.empty() ? "By {text}" : "{name}, by {text}",
        {.name = world_.title, .text = world_.author});
    text_ += '\n';
  }
  const std::size_t start = text_.size();
  say_as_it_is(journey_begins ? world_.introduction : "");
  const bool is_introduced = text_.size() > start;
  text_ += is_introduced ? "\n" : "";
  say_room(journey_begins && !is_introduced, style_.enters_in_full, game_.status());
  if (game_.ending()) {
    say("*** {name} ***", {.name = world_.endings[*game_.ending()].name});
  }
  say_closing(game_.status());
  return told() + reply::on_offer(game_);
}

std::string Narrator::look() {
  say_room(false, true, Status::playing);
  return told() + reply::on_offer(game_);
}

std::string Narrator::inventory() {
  const std::vector<Scene::Item> held = scene_of(game_).inventory;
  say(held.empty() ? style_.empty_inventory : style_.inventory, {.text = list(held)});
  say_contents(held);
  return told();
}

std::string Narrator::examine(ItemId id) {
  const Scene::Item item = seen(game_, id);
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

std::string Narrator::exits() {
  say_exits();
  return told();
}

std::string Narrator::score() {
  const std::optional<Scene::Points> scored = scene_of(game_).score;
  const auto [points, most] = scored.value_or(Scene::Points{});
  say(scored ? "You have scored {name} out of {text}." : "This world keeps no score.",
      {.name = std::to_string(points), .text = std::to_string(most)});
  return told();
}

std::string Narrator::turn(std::span<const AdventureEvent> events) {
  using namespace event;
  bool is_narrated = false;
  bool has_entered = false;
  Status status = Status::playing;
  for (const AdventureEvent& one : events) {
    is_narrated = is_narrated || is_any<Said, Used, Did>(one);
    has_entered = has_entered || is_any<Entered>(one);
    status = is_any<Won, Lost>(one) ? (is_any<Won>(one) ? Status::won : Status::lost) : status;
  }
  // Only the scene at the end is known, so it is shown in place of the last change of scene, or in
  // the oldest worlds, after all that the action did.
  const auto last_change =
      std::ranges::find_if(events.rbegin(), events.rend(), is_any<Entered, LightChanged>);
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
  if (has_entered || (has_new_scene && is_lit(game_))) {
    say_room(false, style_.enters_in_full, status);
  } else if (has_new_scene) {
    say("It is now too dark to see.");
    say_held_stages();
  }
  say_events({scene_at, events.end()});
  if (status != Status::playing && !world_.awards.empty()) {
    text_ = score();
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

void Narrator::say_room(bool journey_begins, bool in_full, Status status) {
  constexpr std::size_t usual_length = 512;
  const std::size_t start = text_.size();
  const std::string& name = world_.rooms[game_.room()].name;
  text_.reserve(start + usual_length);
  const Text& written = world_.rooms[game_.room()].description;
  // Most descriptions never vary, and need no copy.
  const std::string varied = written.blanks.empty() ? std::string{} : room_description(game_);
  const std::string_view description = written.blanks.empty() ? written.words : varied;
  say(style_.room, {.name = name, .text = is_lit(game_) ? description : "It is too dark to see."});
  if (text_.size() == start) {
    say_as_it_is(name);
  }
  if (journey_begins) {
    say(style_.journey_begins);
  }
  if (in_full) {
    say_things_here();
  }
  if (in_full && status == Status::playing) {
    say_exits();
  }
}

void Narrator::say_things_here() {
  boost::container::small_vector<Scene::Item, 4> gathered;
  for_each_seen_here(game_, false, [&](ItemId item) { gathered.push_back(seen(game_, item)); });
  const Items items{gathered.data(), gathered.size()};
  if (!items.empty()) {
    say(style_.items, {.text = list(items)});
    say_contents(items);
  }
  for_each_seen_here(game_, true, [&](ItemId scenery) {
    if (game_.shows_contents(scenery)) {
      say_contents(std::array{seen(game_, scenery)});
    }
  });
  say_held_stages();
  for (const Scene::Item& item : items) {
    say_as_it_is(item.line);
  }
}

void Narrator::say_exits() {
  static constexpr std::array<std::string_view, 4> compass{"north", "south", "east", "west"};
  // Each point that is to come first has a place kept for it.
  const std::size_t kept = style_.compass_first ? compass.size() : 0;
  boost::container::small_vector<std::string_view, 12> names(kept);
  for (const ExitId exit : world_.rooms[game_.room()].exits) {
    if (is_exit_in_sight(game_, exit)) {
      const std::string_view name = text::trim(world_.exits[exit].name);
      std::size_t place = 0;
      while (place < kept && !(names[place].empty() && text::lowers_to(name, compass[place]))) {
        ++place;
      }
      (place < kept ? names[place] : names.emplace_back()) = name;
    }
  }
  const std::span all{names.data(), names.size()};
  const std::span listed{all.begin(), std::ranges::remove(all, std::string_view{}).begin()};
  say(listed.empty() ? style_.no_exits : style_.exits,
      {.list = listed, .joiners = &style_.exit_joiners});
}

void Narrator::say_held_stages() {
  for (const ItemId item : game_.items().at(in_inventory)) {
    if (!world_.items[item].stages.empty()) {
      say_as_it_is(seen(game_, item).line);
    }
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
