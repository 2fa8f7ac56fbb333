#include "dungeon/controller/adventure/taps.hpp"

#include <algorithm>
#include <string_view>

#include "adventure/grammar.hpp"
#include "text/names.hpp"

namespace dungeon {
namespace {

enum class ItemPlace { here, held, in_something_held };

constexpr std::size_t most_things_to_tap = 200;

Tap tap_on(const std::string& name, std::string label, std::string_view verb) {
  return {std::move(label), std::string{verb} + ' ' + name};
}

Tap unfinished_tap(std::string label, const std::string& start, Tap::Needs needs) {
  return {std::move(label) + "…", start + ' ', needs};
}

std::vector<Tap> likely_verbs(const Scene::Item& item, const std::string& name, bool held) {
  std::vector<Tap> taps{tap_on(name, "Examine", "examine"),
                        held ? tap_on(name, "Drop", "drop") : tap_on(name, "Take", "take"),
                        tap_on(name, "Use", "use")};
  if (held) {
    taps.push_back(unfinished_tap("Use with", "use " + name + " with", Tap::Needs::target));
  }
  if (item.open) {
    taps.push_back(*item.open ? tap_on(name, "Close", "close") : tap_on(name, "Open", "open"));
  }
  if (item.on) {
    taps.push_back(*item.on ? tap_on(name, "Switch off", "switch off")
                            : tap_on(name, "Switch on", "switch on"));
  }
  return taps;
}

std::vector<Tap> rarer_verbs(const Scene::Item& item, const std::string& name, bool held) {
  using enum Tap::Needs;
  if (held) {
    return {unfinished_tap("Give to", "give " + name + " to", target),
            unfinished_tap("Show to", "show " + name + " to", target),
            unfinished_tap("Put in", "put " + name + " in", target),
            unfinished_tap("Put on", "put " + name + " on", target),
            unfinished_tap("Throw at", "throw " + name + " at", target),
            unfinished_tap("Tie to", "tie " + name + " to", target),
            unfinished_tap("Fill with", "fill " + name + " with", target),
            item.worn ? tap_on(name, "Take off", "take off") : tap_on(name, "Wear", "wear"),
            tap_on(name, "Read", "read"),
            tap_on(name, "Eat", "eat"),
            tap_on(name, "Drink", "drink"),
            tap_on(name, "Light", "light"),
            tap_on(name, "Rub", "rub")};
  }
  return {tap_on(name, "Talk to", "talk to"),
          unfinished_tap("Ask about", "ask " + name + " about", typed_words),
          tap_on(name, "Search", "search"),
          tap_on(name, "Read", "read"),
          tap_on(name, "Push", "push"),
          tap_on(name, "Pull", "pull"),
          tap_on(name, "Lift", "lift"),
          tap_on(name, "Turn", "turn"),
          tap_on(name, "Climb", "climb"),
          tap_on(name, "Attack", "attack"),
          unfinished_tap("Attack with", "attack " + name + " with", target),
          unfinished_tap("Cut with", "cut " + name + " with", target),
          unfinished_tap("Fill with", "fill " + name + " with", target)};
}

void add_thing(const Scene::Item& item, ItemPlace where, Taps& taps) {
  if (taps.things.size() == most_things_to_tap) {
    return;
  }
  const std::string name = adventure::as_one_line(item.name);
  const bool held = where == ItemPlace::held;
  taps.things.push_back({name, where != ItemPlace::here, likely_verbs(item, name, held),
                         rarer_verbs(item, name, held)});
  if (std::ranges::count(taps.targets, name) == 0) {
    taps.targets.push_back(name);
  }
  for (const Scene::Item& inside : item.contents) {
    add_thing(inside, held ? ItemPlace::in_something_held : where, taps);
  }
}

bool has_whole_word(std::string_view text, std::string_view word) {
  const auto is_letter_at = [&](std::size_t at) {
    return at < text.size() && text[at] >= 'a' && text[at] <= 'z';
  };
  for (std::size_t at = text.find(word); at != std::string_view::npos;
       at = text.find(word, at + 1)) {
    if ((at == 0 || !is_letter_at(at - 1)) && !is_letter_at(at + word.size())) {
      return true;
    }
  }
  return false;
}

/// Noticing the rest may be the puzzle. What holds something in sight is told of with the room.
bool is_spoken_of(const Scene::Item& scenery, const std::string& folded_description) {
  const std::string name = text::fold(scenery.name);
  return !scenery.contents.empty() || has_whole_word(folded_description, name);
}

}  // namespace

Taps taps_for(const Scene& scene) {
  Taps taps;
  for (const Scene::Exit& exit : scene.exits) {
    const std::string name = adventure::as_one_line(exit.name);
    taps.exits.push_back({tap_on(name, name, "go"), !exit.open});
    if (!exit.open) {
      taps.targets.push_back(name);
    }
  }
  for (const Scene::Item& item : scene.items) {
    add_thing(item, ItemPlace::here, taps);
  }
  const std::string description = text::fold(scene.description);
  for (const Scene::Item& item : scene.scenery) {
    if (is_spoken_of(item, description)) {
      add_thing(item, ItemPlace::here, taps);
    }
  }
  for (const Scene::Item& item : scene.inventory) {
    add_thing(item, ItemPlace::held, taps);
  }
  taps.others = {{"Look", "look"},
                 {"Wait", "wait"},
                 {"Listen", "listen"},
                 unfinished_tap("Say", "say", Tap::Needs::typed_words),
                 unfinished_tap("Enter a code", "enter", Tap::Needs::typed_words)};
  return taps;
}

}  // namespace dungeon
