#include "dungeon/view/check_json.hpp"

#include <nlohmann/json.hpp>

#include "adventure/check_report.hpp"
#include "dungeon/view/transcript_report.hpp"

namespace dungeon::adventure {
namespace {

using CheckJson = nlohmann::ordered_json;

constexpr int check_json_version = 1;

std::string one_line(const CheckJson& report) {
  return report.dump(-1, ' ', true, CheckJson::error_handler_t::replace) + '\n';
}

/// A fault in the text itself has no path, and one of the whole world may have no line.
CheckJson with_place(CheckJson object, const std::string& place, std::size_t line,
                     std::size_t column) {
  object["path"] = place.starts_with('$') ? CheckJson(place) : nullptr;
  object["line"] = line > 0 ? CheckJson(line) : nullptr;
  object["column"] = line > 0 ? CheckJson(column) : nullptr;
  return object;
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

CheckJson report_object(std::string_view file, std::span<const Diagnostic> from_loading,
                        const WorldReport& findings, const Speller& spell) {
  CheckJson diagnostics = CheckJson::array();
  for (const auto list : {from_loading, std::span{findings.warnings}, std::span{findings.notes}}) {
    for (const Diagnostic& one : list) {
      diagnostics.push_back(
          with_place({{"severity", severity_name(one.severity)},
                      {"message", one.message},
                      {"code", one.code.empty() ? CheckJson(nullptr) : CheckJson(one.code)}},
                     one.place, one.line, one.column));
    }
  }
  CheckJson endings = CheckJson::array();
  for (const EndingReport& ending : findings.endings) {
    endings.push_back(
        with_place({{"kind", kind_word(ending.kind)},
                    {"name", ending.name},
                    {"wins", ending.wins},
                    {"verdict", verdict_word(ending.way.verdict, "reachable", "unreachable")},
                    {"walkthrough", spell(ending.way.actions)}},
                   ending.place, ending.line, ending.column));
  }
  CheckJson stuck_places = CheckJson::array();
  for (const StuckPlace& place : findings.stuck_places) {
    stuck_places.push_back({{"room", place.room},
                            {"route", route_to(place, spell)},
                            {"commands_left_out", place.actions_left_out}});
  }
  return {{"version", check_json_version},
          {"file", file},
          {"verdict", verdict_word(findings.solution.verdict, "winnable", "unwinnable")},
          {"diagnostics", diagnostics},
          {"walkthrough", spell(findings.solution.actions)},
          {"proved_shortest", findings.solution.proved_shortest},
          {"endings", endings},
          {"stuck_places", stuck_places},
          {"stuck_search_stopped", findings.stuck_search_stopped}};
}

}  // namespace

std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading) {
  CheckJson report =
      report_object(file, from_loading, {}, [](auto) { return std::vector<std::string>{}; });
  report["verdict"] = "invalid";
  return one_line(report);
}

std::string check_json(std::string_view file, std::span<const Diagnostic> from_loading,
                       const WorldReport& findings, const Speller& spell) {
  return one_line(report_object(file, from_loading, findings, spell));
}

std::string transcript_json(std::string_view file, const TranscriptCheck& check) {
  CheckJson difference = nullptr;
  if (const auto& found = check.first_difference) {
    const auto or_null = [](const auto& text) { return text ? CheckJson(*text) : nullptr; };
    difference = {{"line", found->line},
                  {"command", or_null(found->command)},
                  {"expected", found->expected},
                  {"actual", or_null(found->actual)}};
  }
  return one_line({{"version", check_json_version},
                   {"transcript", file},
                   {"commands", check.commands},
                   {"difference", difference}});
}

}  // namespace dungeon::adventure
