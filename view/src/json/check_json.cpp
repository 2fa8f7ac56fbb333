#include "dungeon/view/check_json.hpp"

#include <algorithm>
#include <variant>

#include "adventure/check_report.hpp"
#include "dungeon/view/transcript_report.hpp"
#include "json/json_text.hpp"
#include "overloaded.hpp"

namespace dungeon::adventure {
namespace {

constexpr int check_json_version = 1;

JsonText only_if(bool is_there, const JsonText& value) { return is_there ? value : JsonText(); }

/// A fault in the text itself has no path, and one of the whole world may have no line.
template <class Placed>
JsonText with_place(JsonText object, const Placed& it) {
  return object.emplace("path", only_if(it.place.starts_with('$'), it.place))
      .emplace("line", only_if(it.line > 0, it.line))
      .emplace("column", only_if(it.line > 0, it.column));
}

std::string_view verdict_word(Verdict verdict, std::string_view yes, std::string_view no) {
  switch (verdict) {
    case Verdict::winnable: return yes;
    case Verdict::unwinnable: return no;
    case Verdict::undecided: break;
  }
  return "undecided";
}

std::string_view kind_word(EndingReport::Kind kind) {
  switch (kind) {
    case EndingReport::Kind::room: return "room";
    case EndingReport::Kind::action: return "action";
    case EndingReport::Kind::named: break;
  }
  return "named";
}

JsonText exit_object(const ExitName& exit) {
  return {{"room", exit.room}, {"direction", exit.direction}, {"to", exit.to}};
}

JsonText diagnostic_object(const Diagnostic& one, const WorldFinding& finding) {
  const Overloaded fix_object{
      [](std::monostate) { return JsonText(); },
      [](const AddExit& fix) {
        return JsonText(exit_object(fix.exit).emplace("kind", "add_exit"));
      },
      [](const SetTurns& fix) {
        return JsonText{{"kind", "set_turns"}, {"path", fix.path}, {"turns", fix.turns}};
      },
  };
  const std::string_view cause = cause_name(finding.cause);
  return with_place(
      {{"severity", severity_name(one.severity)},
       {"message", one.message},
       {"code", only_if(!one.code.empty(), one.code)},
       {"cause", only_if(!cause.empty(), cause)},
       {"rooms", finding.rooms},
       {"exits", JsonText::list(finding.exits, exit_object)},
       {"stuck_place", only_if(finding.code == WorldFinding::Code::dead_end, finding.number)},
       {"fix", std::visit(fix_object, finding.fix)}},
      one);
}

std::string report_line(std::string_view file, std::span<const Diagnostic> from_loading,
                        const WorldReport& report, std::string_view verdict, const Speller& spell) {
  std::vector<JsonText> diagnostics;
  const WorldFinding none;
  for (const auto list : {from_loading, std::span{report.warnings}, std::span{report.notes}}) {
    // Those that have a code are the findings of their severity, in order.
    auto next = report.findings.begin();
    for (const Diagnostic& one : list) {
      next =
          std::ranges::find(next, report.findings.end(), one.severity == Diagnostic::Severity::note,
                            &WorldFinding::is_intended);
      const bool is_finding = !one.code.empty() && next != report.findings.end();
      diagnostics.push_back(diagnostic_object(one, is_finding ? *next++ : none));
    }
  }
  const auto ending_object = [&](const EndingReport& ending) {
    return with_place({{"kind", kind_word(ending.kind)},
                       {"name", ending.name},
                       {"wins", ending.wins},
                       {"verdict", verdict_word(ending.way.verdict, "reachable", "unreachable")},
                       {"walkthrough", spell(ending.way.actions)}},
                      ending);
  };
  const auto stuck_object = [&](const StuckPlace& place) {
    return JsonText{{"room", place.room}, {"route", spell(place.route)}, {"commands_left_out", 0}};
  };
  return JsonText{{"version", check_json_version},
                  {"file", file},
                  {"verdict", verdict},
                  {"diagnostics", diagnostics},
                  {"walkthrough", spell(report.solution.actions)},
                  {"proved_shortest", report.solution.proved_shortest},
                  {"endings", JsonText::list(report.endings, ending_object)},
                  {"stuck_places", JsonText::list(report.stuck_places, stuck_object)},
                  {"stuck_search_stopped", report.stuck_search_stopped},
                  {"tried_every_state", report.tried_every_state}}
      .line();
}

}  // namespace

std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading) {
  return report_line(file, from_loading, {}, "invalid",
                     [](auto) { return std::vector<std::string>{}; });
}

std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading,
                       const WorldReport& findings, const Speller& spell) {
  return report_line(file, from_loading, findings,
                     verdict_word(findings.solution.verdict, "winnable", "unwinnable"), spell);
}

std::string transcript_json(std::string_view file, const TranscriptCheck& check,
                            bool was_accepted) {
  const auto json_of = [](const TranscriptCheck::Difference& found) {
    return JsonText{{"line", found.line},
                    {"command", found.command},
                    {"expected", found.expected},
                    {"actual", found.actual}};
  };
  const auto& all = check.differences;
  return JsonText{{"version", check_json_version},
                  {"transcript", file},
                  {"commands", check.commands},
                  {"difference", all.empty() ? JsonText() : json_of(all.front())},
                  {"differences", JsonText::list(all, json_of)},
                  {"accepted", was_accepted}}
      .line();
}

}  // namespace dungeon::adventure
