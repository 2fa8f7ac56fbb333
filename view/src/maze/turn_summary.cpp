#include "dungeon/view/turn_summary.hpp"

#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "maze/hunt/hunt_words.hpp"
#include "maze/maze_words.hpp"
#include "maze/sentences.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"
#include "text/printable.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

/// "2 arrows, 1 diamond and 3 rubies", or nothing.
std::string loot_in_words(int arrows, const Hoard& gems) {
  std::vector<std::string> parts;
  if (arrows > 0) {
    parts.push_back(text::counted(arrows, "arrow", "arrows"));
  }
  for (const Treasure kind : all_treasures) {
    if (gems[kind] > 0) {
      parts.push_back(text::counted(gems[kind], singular_of(kind), plural_of(kind)));
    }
  }
  if (parts.size() < 2) {
    return parts.empty() ? "" : parts.front();
  }
  return fmt::format("{} and {}", fmt::join(parts.begin(), parts.end() - 1, ", "), parts.back());
}

std::string_view shot_in_brief(ArrowHitOutcome outcome) {
  switch (outcome) {
    case ArrowHitOutcome::miss: return "Your arrow clatters on stone.";
    case ArrowHitOutcome::injured: return "A roar! Your arrow has injured an Otyugh.";
    case ArrowHitOutcome::killed: break;
  }
  return "A roar, then silence. You have killed an Otyugh.";
}

/// A hunter's steps are not worth counting.
std::string hunting_in_brief(std::span<const DungeonEvent> events, const DungeonSession& hunt) {
  if (has_a_shot(events)) {
    return last_shot_text(hunt);
  }
  return hunt.status() == Status::lost ? summarize(events.last(1)) : "The way is safe.";
}

}  // namespace

std::string summarize(const Reply& reply, const DungeonSession& session) {
  using namespace dungeon_reply;
  return std::visit(
      Overloaded{
          [&](const Acted& acted) {
            return session.is_hunt() ? hunting_in_brief(acted.events, session)
                                     : summarize(acted.events);
          },
          [&](const Refused& refused) {
            return sentence::refusal(refused, session.origin()) + '.';
          },
          [&](const AskedBeforeLeaving&) { return leaving_question(session.treasures_left()); },
          [](const Hinted& given) { return explain(given.hint); },
          [&](const Marked& marked) { return describe(session.explored(), marked.place); },
          [](const Undone&) { return std::string{text::trim(session_text::undone)}; },
          [](const MapShown&) { return std::string{"Here is the whole map."}; },
          [](const Restarted&) { return std::string{"You are back at the start."}; },
      },
      reply);
}

std::string summarize(std::span<const DungeonEvent> events) {
  namespace event = dungeon_event;
  std::vector<Move> steps;
  int arrows = 0;
  Hoard gems;
  std::vector<std::string> news;
  const Overloaded note{
      [&](const event::Moved& moved) { steps.push_back(moved.direction); },
      [&](const event::TookArrows& took) { arrows += took.count; },
      [&](const event::TookTreasure& took) {
        gems = {gems.sapphires + took.treasure.sapphires, gems.diamonds + took.treasure.diamonds,
                gems.rubies + took.treasure.rubies};
      },
      [&](const event::Escaped&) { news.emplace_back("An injured Otyugh lunges, and misses."); },
      [&](const event::Eaten&) { news.emplace_back("An Otyugh eats you."); },
      [&](const event::Fell&) { news.emplace_back("You fall into a pit."); },
      [&](const event::TooFewArrows&) {
        news.push_back(std::string{sentence::hunt_is_lost} + '.');
      },
      [&](const event::Won&) { news.emplace_back("You have escaped."); },
      [&](const event::Shot& shot) { news.emplace_back(shot_in_brief(shot.outcome)); },
      [&](const event::Refused& refused) {
        news.push_back(sentence::refusal(refused.reason) + '.');
      },
  };
  for (const DungeonEvent& happened : events) {
    std::visit(note, happened);
  }

  std::vector<std::string> sentences;
  if (!steps.empty()) {
    sentences.push_back(steps.size() == 1 ? fmt::format("You go {}.", name_of(steps.front()))
                                          : fmt::format("You take {} steps.", steps.size()));
  }
  if (const std::string loot = loot_in_words(arrows, gems); !loot.empty()) {
    sentences.push_back(fmt::format("You pick up {}.", loot));
  }
  sentences.insert(sentences.end(), news.begin(), news.end());
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string senses_text(const Sight& sight) {
  std::vector<std::string> sentences;
  if (sight.here.draft() > 0) {
    sentences.push_back(sentence::draft(sight.here.draft()) + '.');
  }
  if (sight.smell != Smell::none) {
    sentences.push_back(fmt::format("There is a {} smell.", name_of(sight.smell)));
  }
  if (sentences.empty()) {
    sentences.emplace_back("The air is still and clean.");
  }
  if (const auto way_out = sight.here.daylight()) {
    sentences.push_back(sentence::daylight(*way_out) + '.');
  }
  if (sight.has_loot()) {
    sentences.push_back(
        fmt::format("You find {}.", loot_in_words(sight.here.arrows(), sight.here.treasure())));
  }
  return fmt::to_string(fmt::join(sentences, " "));
}

std::string arrow_way_text(const ArrowWay& way) {
  if (way.places.empty()) {
    return sentence::refusal(Refusal::wall) + '.';
  }
  const std::string last = in_brackets(way.places.back());
  switch (way.end) {
    case ArrowWay::End::lands: return fmt::format("The arrow will land at {}.", last);
    case ArrowWay::End::falls: return fmt::format("The arrow will hit a wall at {}.", last);
    case ArrowWay::End::unknown: break;
  }
  return fmt::format("The arrow will reach {}. Its way from there is not known.", last);
}

}  // namespace dungeon::maze
