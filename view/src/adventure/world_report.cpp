#include "dungeon/view/world_report.hpp"

#include <algorithm>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "adventure/check_report.hpp"
#include "adventure/excerpt.hpp"

namespace dungeon {
namespace {

using adventure::cite;

/// Programs rely on the code. In the sentence, {0} is the subject, {1} its setting and {2} a
/// detail. A cause's words follow those of its finding, unless those have a {3} for them.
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
      return {"dead_end", "a player can get stuck for good in {0}{3}: no win is left after {2}"};
    case cannot_be_won: return {"cannot_be_won", "the world cannot be won"};
    case no_winning_action:
      return {"no_winning_action",
              "no action that wins can ever be taken, so the world cannot be won"};
    case ending_room_out_of_reach: break;
  }
  return {
      "ending_room_out_of_reach",
      "the ending room {0} is out of reach: every way there needs something that cannot be had"};
}

FindingWords words_for(WorldFinding::Cause cause) {
  using enum WorldFinding::Cause;
  switch (cause) {
    case game_ends_first: return {"game_ends_first", ": the game ends in the room before it"};
    case never_revealed: return {"never_revealed", ": no action that can be taken reveals it"};
    case never_brought_into_play:
      return {"never_brought_into_play", ": no action that can be taken brings it into play"};
    case fixed_in_place: return {"fixed_in_place", ": it is fixed in place"};
    case taking_does_something_else:
      return {"taking_does_something_else", ": taking it always does something else"};
    case never_got_from_holder: return {"never_got_from_holder", ": nothing gets it from {1}"};
    case holder_never_unlocked:
      return {"holder_never_unlocked", ": it is in {1}, which is locked, and nothing unlocks it"};
    case always_dark: return {"always_dark", ": it lies in {1}, which is always dark"};
    case lies_in_ending_room:
      return {"lies_in_ending_room", ": it lies in {1}, where the game ends"};
    case lies_in_unreachable_room:
      return {"lies_in_unreachable_room", ": it lies in {1}, which cannot be reached"};
    case has_no_opener:
      return {"has_no_opener", ": it needs a key, a code or an action that can be taken"};
    case keys_never_had: return {"keys_never_had", ": none of its keys can be had"};
    case follows_case_without_if:
      return {"follows_case_without_if", ", since the one before it has no 'if'"};
    case another_is_taken_first:
      return {"another_is_taken_first", ", since another is always taken first"};
    case conditions_never_hold:
      return {"conditions_never_hold", ", since its conditions can never hold"};
    case player_cannot_do_it:
      return {"player_cannot_do_it", ", since the player can never do this"};
    case follows_what_never_happens:
      return {"follows_what_never_happens", ", since what it comes after never happens"};
    case room_never_entered:
      return {"room_never_entered", ", since the player never comes into {1} from another room"};
    case no_turn_spent_there:
      return {"no_turn_spent_there", ", since the player never spends a turn there"};
    case timer_never_runs_out: return {"timer_never_runs_out", ", since its timer never runs out"};
    case no_way_back: return {"no_way_back", ", since there is no way back from {0} to {1}"};
    case no_way_in: return {"no_way_in", ", since no way from the start leads to {0}"};
    case locked: return {"locked", ", since {2} cannot be unlocked when it is needed"};
    case hidden: return {"hidden", ", since {2} cannot be revealed when it is needed"};
    case dark: return {"dark", ", since {0} is dark and no light is at hand"};
    case light_shut_in:
      return {"light_shut_in",
              ", since {0}, which has a light in it, cannot be opened when it is needed"};
    case too_little_time: return {"too_little_time", ", since {0} leaves too little time{2}"};
    case case_in_the_way:
      return {"case_in_the_way", ", but could be if this case were never taken"};
    case condition_not_met: return {"condition_not_met", ", but could be if this case had no 'if'"};
    case unexplained:
      return {"unexplained", ": nothing gets to the end here, and no one cause was found"};
    case left_behind: return {"left_behind", " by leaving {1} behind"};
    case put_down: return {"put_down", " by putting {1} down"};
    case too_late: return {"too_late", " by taking too long"};
    case fatal_action: return {"fatal_action", ""};
    case none: break;
  }
  return {};
}

std::string end_of_route(const std::vector<std::string>& lines) {
  constexpr std::size_t most_told = 60;
  const auto told = std::span{lines}.last(std::min(lines.size(), most_told));
  std::string route =
      lines.size() > most_told ? fmt::format("({} more)", lines.size() - most_told) : "";
  for (const std::string& line : told) {
    route += (route.empty() ? "" : ", ") + adventure::excerpt(line);
  }
  return route;
}

std::string detail_of(const WorldFinding& finding, const WorldAnalysis& analysis,
                      const adventure::Speller& spell) {
  if (finding.code == WorldFinding::Code::dead_end) {
    return end_of_route(spell(analysis.stuck_places[finding.number].route));
  }
  if (finding.code == WorldFinding::Code::unreachable_ending) {
    return title_of(analysis.endings[finding.number]);
  }
  if (finding.code == WorldFinding::Code::points_never_had) {
    return finding.number == 1 ? "this point" : fmt::format("these {} points", finding.number);
  }
  if (finding.cause != WorldFinding::Cause::too_little_time) {
    return finding.exits.empty()
               ? cite(finding.subject)
               : fmt::format("the exit {} of {}", cite(finding.subject), cite(finding.setting));
  }
  const auto* fix = std::get_if<SetTurns>(&finding.fix);
  return fix != nullptr ? fmt::format("; {} turns would do", fix->turns) : "";
}

Diagnostic diagnostic_of(const WorldFinding& finding, const WorldAnalysis& analysis,
                         const adventure::Speller& spell) {
  const auto [code, sentence] = words_for(finding.code);
  std::string pattern{sentence};
  const std::string_view clause = words_for(finding.cause).sentence;
  if (const std::size_t slot = pattern.find("{3}"); slot == std::string::npos) {
    pattern += clause;
  } else {
    // A route shows a missing way back well enough.
    pattern.replace(slot, 3, finding.cause == WorldFinding::Cause::no_way_back ? "" : clause);
  }
  if (finding.code == WorldFinding::Code::cannot_be_won && finding.number > 0) {
    pattern += fmt::format(" (one of {} causes)", finding.number + 1);
  }
  return {finding.is_intended ? Diagnostic::Severity::note : Diagnostic::Severity::warning,
          finding.place,
          fmt::format(fmt::runtime(pattern), cite(finding.subject), cite(finding.setting),
                      detail_of(finding, analysis, spell)),
          finding.line,
          finding.column,
          std::string{code}};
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
  return obstacle ? std::optional{diagnostic_of(*obstacle, {}, {})} : std::nullopt;
}

std::string_view adventure::cause_name(WorldFinding::Cause cause) { return words_for(cause).code; }

WorldReport adventure::report_on(const World& world, WorldAnalysis analysis, const Speller& spell) {
  WorldReport report{std::move(analysis)};
  const auto add = [&](const Diagnostic& one) {
    (one.severity == Diagnostic::Severity::note ? report.notes : report.warnings).push_back(one);
  };
  std::ranges::for_each(world.remarks(), add);
  for (const WorldFinding& finding : report.findings) {
    add(diagnostic_of(finding, report, spell));
  }
  return report;
}

}  // namespace dungeon
