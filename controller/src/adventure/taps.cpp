#include "dungeon/controller/adventure/taps.hpp"

#include <algorithm>
#include <string_view>

#include "adventure/binding/surroundings.hpp"
#include "adventure/lines.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon {
namespace {

enum class ItemPlace { here, held, in_something_held };

constexpr std::size_t most_things_to_tap = 200;

using Labels = std::vector<std::string_view>;

/// "Take off" is "take off NAME", and "Give to…" is "give NAME to " and then a target.
std::vector<Tap> taps_on(const std::string& name, const Labels& labels) {
  constexpr std::string_view more = "…";
  std::vector<Tap> taps;
  for (const std::string_view label : labels) {
    const std::string verb = text::ascii_lower(label.substr(0, label.find(more)));
    Tap& tap = taps.emplace_back(Tap{std::string{label}, (verb + ' ').append(name)});
    if (label.ends_with(more)) {
      tap.line = std::string{verb}.insert(verb.find(' '), ' ' + name) + ' ';
      tap.needs = verb == "ask about" ? Tap::Needs::typed_words : Tap::Needs::target;
    }
  }
  return taps;
}

Labels likely_verbs(const Scene::Item& item, bool held) {
  Labels labels =
      held ? Labels{"Examine", "Drop", "Use", "Use with…"} : Labels{"Examine", "Take", "Use"};
  if (item.open) {
    labels.emplace_back(*item.open ? "Close" : "Open");
  }
  if (item.on) {
    labels.emplace_back(*item.on ? "Switch off" : "Switch on");
  }
  return labels;
}

Labels rarer_verbs(const Scene::Item& item, bool held) {
  if (held) {
    return {"Give to…",  "Show to…", "Put in…",    "Put on…",
            "Throw at…", "Tie to…",  "Fill with…", item.worn ? "Take off" : "Wear",
            "Read",      "Eat",      "Drink",      "Light",
            "Rub"};
  }
  return {"Talk to", "Ask about…", "Search", "Read",         "Push",      "Pull",      "Lift",
          "Turn",    "Climb",      "Attack", "Attack with…", "Cut with…", "Fill with…"};
}

void add_thing(const Scene::Item& item, ItemPlace where, Taps& taps) {
  if (taps.things.size() == most_things_to_tap) {
    return;
  }
  const std::string name = adventure::as_one_line(item.name);
  const bool held = where == ItemPlace::held;
  taps.things.push_back({name, where != ItemPlace::here, taps_on(name, likely_verbs(item, held)),
                         taps_on(name, rarer_verbs(item, held))});
  if (std::ranges::count(taps.targets, name) == 0) {
    taps.targets.push_back(name);
  }
  for (const Scene::Item& inside : item.contents) {
    add_thing(inside, held ? ItemPlace::in_something_held : where, taps);
  }
}

}  // namespace

Taps taps_for(const Scene& scene) {
  Taps taps;
  for (const std::string& reply : scene.replies) {
    const std::string words = adventure::as_one_line(reply);
    const bool would_quit = adventure::is_one_of(text::ascii_lower(words), "quit exit");
    taps.replies.push_back({words, would_quit ? "say " + words : words});
  }
  for (const Scene::Exit& exit : scene.exits) {
    const std::string name = adventure::as_one_line(exit.name);
    taps.exits.push_back({{name, "go " + name}, !exit.open});
    if (!exit.open) {
      taps.targets.push_back(name);
    }
  }
  for (const Scene::Item& item : scene.items) {
    add_thing(item, ItemPlace::here, taps);
  }
  const std::string description = adventure::name_key(scene.description);
  for (const Scene::Item& item : scene.scenery) {
    // Noticing the rest may be the puzzle. What holds something in sight is told of with the room.
    if (!item.contents.empty() || adventure::TypedName{item.name}.is_in(description)) {
      add_thing(item, ItemPlace::here, taps);
    }
  }
  for (const Scene::Item& item : scene.inventory) {
    add_thing(item, ItemPlace::held, taps);
  }
  taps.others = {{"Look", "look"},
                 {"Wait", "wait"},
                 {"Listen", "listen"},
                 {"Say…", "say ", Tap::Needs::typed_words},
                 {"Enter a code…", "enter ", Tap::Needs::typed_words}};
  return taps;
}

}  // namespace dungeon
