#include "dungeon/view/world_report.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "adventure/action_text.hpp"
#include "adventure/excerpt.hpp"

namespace dungeon {
namespace {

using adventure::cite;

/// Programs rely on the code. In the sentence, {0} is the subject, {1} its setting and {2} a
/// detail.
struct FindingWords {
  std::string_view code;
  std::string_view sentence;
};

FindingWords words_for(WorldFinding::Code code) {
  using enum WorldFinding::Code;
  switch (code) {
    case unreachable_room: return {"unreachable_room", "the room {0} cannot be reached"};
    case key_never_had: return {"key_never_had", "the key {0} cannot be had"};
    case item_never_had: return {"item_never_had", "the item {0} cannot be had"};
    case item_never_found: return {"item_never_found", "the item {0} cannot be found"};
    case exit_never_revealed: return {"exit_never_revealed", "nothing reveals the exit {0} of {1}"};
    case exit_never_opened: return {"exit_never_opened", "nothing opens the exit {0} of {1}"};
    case key_without_lock:
      return {"key_without_lock",
              "the exit {0} of {1} has a key but starts open; to lock it, set 'enabled' to false"};
    case case_never_taken: return {"case_never_taken", "this case is never taken"};
    case points_never_had: return {"points_never_had", "{2} can never be had"};
    case scenery_can_be_dropped:
      return {"scenery_can_be_dropped",
              "the scenery {0} can be carried off, and is not listed where it is dropped"};
    case contents_go_with_holder:
      return {"contents_go_with_holder",
              "whatever is in {0} goes out of play with it when it is eaten or used up"};
    case unreachable_ending: return {"unreachable_ending", "the {2} can never be reached"};
    case dead_end:
      return {"dead_end", "a player can get stuck for good in {0}: no win is left after {2}"};
    case no_winning_action:
      return {"no_winning_action",
              "no action that wins can ever be taken, so the world cannot be won"};
    case ending_room_out_of_reach: break;
  }
  return {
      "ending_room_out_of_reach",
      "the ending room {0} is out of reach: every way there needs something that cannot be had"};
}

std::string_view clause_for(WorldFinding::Cause cause) {
  using enum WorldFinding::Cause;
  switch (cause) {
    case game_ends_first: return ": the game ends in the room before it";
    case never_revealed: return ": no action that can be taken reveals it";
    case never_brought_into_play: return ": no action that can be taken brings it into play";
    case fixed_in_place: return ": it is fixed in place";
    case taking_does_something_else: return ": taking it always does something else";
    case never_got_from_holder: return ": nothing gets it from {1}";
    case always_dark: return ": it lies in {1}, which is always dark";
    case lies_in_ending_room: return ": it lies in {1}, where the game ends";
    case lies_in_unreachable_room: return ": it lies in {1}, which cannot be reached";
    case has_no_opener: return ": it needs a key, a code or an action that can be taken";
    case keys_never_had: return ": none of its keys can be had";
    case follows_case_without_if: return ", since the one before it has no 'if'";
    case another_is_taken_first: return ", since another is always taken first";
    case conditions_never_hold: return ", since its conditions can never hold";
    case player_cannot_do_it: return ", since the player can never do this";
    case follows_what_never_happens: return ", since what it comes after never happens";
    case room_never_entered: return ", since the player never comes into {1} from another room";
    case no_turn_spent_there: return ", since the player never spends a turn there";
    case timer_never_runs_out: return ", since its timer never runs out";
    case none: break;
  }
  return "";
}

Diagnostic warning_of(const WorldFinding& finding, std::string_view detail) {
  const FindingWords words = words_for(finding.code);
  const std::string pattern = std::string{words.sentence}.append(clause_for(finding.cause));
  return {Diagnostic::Severity::warning,
          finding.place,
          fmt::format(fmt::runtime(pattern), cite(finding.subject), cite(finding.setting), detail),
          finding.line,
          finding.column,
          std::string{words.code}};
}

std::string end_of_route(const StuckPlace& place, const adventure::Speller& spell) {
  constexpr std::size_t most_told = 60;
  const std::vector<std::string> lines = adventure::route_to(place, spell);
  const auto told = std::span{lines}.last(std::min(lines.size(), most_told));
  const std::size_t untold = place.actions_left_out + lines.size() - told.size();
  std::string route = untold > 0 ? fmt::format("({} more)", untold) : "";
  for (const std::string& line : told) {
    route += (route.empty() ? "" : ", ") + adventure::excerpt(line);
  }
  return route;
}

std::string detail_of(const WorldFinding& finding, const WorldAnalysis& analysis,
                      const adventure::Speller& spell) {
  if (finding.code == WorldFinding::Code::dead_end) {
    return end_of_route(analysis.stuck_places[finding.number], spell);
  }
  if (finding.code == WorldFinding::Code::unreachable_ending) {
    return title_of(analysis.endings[finding.number]);
  }
  return finding.number == 1 ? "this point" : fmt::format("these {} points", finding.number);
}

}  // namespace

std::string title_of(const EndingReport& ending) {
  switch (ending.kind) {
    case EndingReport::Kind::room: return "ending in " + cite(ending.name);
    case EndingReport::Kind::action: return "ending by " + cite(ending.name);
    case EndingReport::Kind::named: break;
  }
  return "ending " + cite(ending.name);
}

std::optional<Diagnostic> ending_out_of_reach(const World& world) {
  const std::optional<WorldFinding> obstacle = plain_obstacle_to_winning(world);
  return obstacle ? std::optional{warning_of(*obstacle, "")} : std::nullopt;
}

std::vector<std::string> adventure::route_to(const StuckPlace& place, const Speller& spell) {
  if (place.actions_left_out == 0) {
    return spell(place.route);
  }
  std::vector<std::string> lines;
  lines.reserve(place.route.size());
  for (const AdventureAction& action : place.route) {
    lines.push_back(plain_spelling(action));
  }
  return lines;
}

WorldReport adventure::report_on(const World& world, WorldAnalysis analysis, const Speller& spell) {
  WorldReport report{std::move(analysis)};
  for (const Diagnostic& remark : world.remarks()) {
    (remark.severity == Diagnostic::Severity::note ? report.notes : report.warnings)
        .push_back(remark);
  }
  for (const WorldFinding& finding : report.findings) {
    report.warnings.push_back(warning_of(finding, detail_of(finding, report, spell)));
  }
  return report;
}

}  // namespace dungeon
