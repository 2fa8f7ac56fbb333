#include "dungeon/view/turn_summary.hpp"

#include "maze/maze_words.hpp"
#include "overloaded.hpp"
#include "session/session_text.hpp"
#include "text/utf8.hpp"

namespace dungeon::maze {
namespace {

/// A sentence that ends in "2 arrows, 1 diamond and 3 rubies", or nothing if there is no loot.
std::string told_with(std::string_view lead, int arrows, const Hoard& gems) {
  Phrases parts = each_of(all_treasures, [&](Treasure kind) {
    return gems[kind] > 0 ? text::counted(gems[kind], singular_of(kind), plural_of(kind)) : "";
  });
  parts.insert(parts.begin(), arrows > 0 ? how_many(arrows, "arrow") : "");
  return arrows > 0 || !gems.empty() ? fmt::format("{} {}.", lead, in_a_row(parts)) : "";
}

std::string_view shot_in_brief(ArrowHitOutcome outcome) {
  switch (outcome) {
    case ArrowHitOutcome::miss: return "Your arrow clatters on stone.";
    case ArrowHitOutcome::injured: return "A roar! Your arrow has injured an Otyugh.";
    case ArrowHitOutcome::killed: break;
  }
  return "A roar, then silence. You have killed an Otyugh.";
}

}  // namespace

std::string summarize(const Reply& reply, const DungeonSession& session) {
  using namespace dungeon_reply;
  return std::visit(
      Overloaded{
          [&](const Acted& acted) {
            return view_of(session.origin()).summary(acted.events, session);
          },
          [&](Refused refused) { return sentence::refusal(refused, session.origin()) + '.'; },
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
  std::vector<Move> steps;
  int arrows = 0;
  Hoard gems;
  Phrases news;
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
      [&](event::TooFewArrows) { news.push_back(std::string{sentence::hunt_is_lost} + '.'); },
      [&](const event::Won&) { news.emplace_back("You have escaped."); },
      [&](const event::Shot& shot) { news.emplace_back(shot_in_brief(shot.outcome)); },
      [&](event::Refused refused) { news.push_back(sentence::refusal(refused.reason) + '.'); },
  };
  for (const DungeonEvent& happened : events) {
    std::visit(note, happened);
  }

  const std::string walk = steps.size() == 1 ? fmt::format("You go {}.", name_of(steps.front()))
                                             : fmt::format("You take {} steps.", steps.size());
  return joined(
      {steps.empty() ? "" : walk, told_with("You pick up", arrows, gems), joined(news, " ")}, " ");
}

std::string senses_text(const Sight& sight) {
  const Location& here = sight.here;
  const bool is_clean = sight.smell == Smell::none;
  return joined({here.draft() > 0 ? sentence::draft(here.draft()) + '.' : "",
                 is_clean ? "" : fmt::format("There is a {} smell.", name_of(sight.smell)),
                 is_clean && here.draft() == 0 ? "The air is still and clean." : "",
                 here.daylight() ? sentence::daylight(*here.daylight()) + '.' : "",
                 told_with("You find", here.arrows(), here.treasure())},
                " ");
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
