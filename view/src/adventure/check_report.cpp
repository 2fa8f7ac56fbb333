#include "adventure/check_report.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "text/printable.hpp"

namespace dungeon {
namespace adventure {
namespace {

std::string count_of_actions(const AdventureSolution& solution) {
  return text::counted(std::ssize(solution.actions), "action", "actions");
}

std::string tally_line(long long errors, long long warnings) {
  if (errors + warnings == 0) {
    return "No errors or warnings.\n";
  }
  return fmt::format("{}, {}.\n", text::counted(errors, "error", "errors"),
                     text::counted(warnings, "warning", "warnings"));
}

}  // namespace

std::string_view severity_name(Diagnostic::Severity severity) {
  switch (severity) {
    case Diagnostic::Severity::warning: return "warning";
    case Diagnostic::Severity::note: return "note";
    case Diagnostic::Severity::error: break;
  }
  return "error";
}

std::string diagnostic_line(std::string_view file, const Diagnostic& diagnostic) {
  const auto& [severity, place, message, line, column, code] = diagnostic;
  const std::string position =
      line > 0 && place.starts_with('$') ? fmt::format("line {}, column {}, ", line, column) : "";
  return text::printable(
      fmt::format("{}: {}{}: {}: {}", file, position, place, severity_name(severity), message));
}

std::string list_diagnostics(std::string_view file, std::span<const Diagnostic> diagnostics) {
  std::string lines;
  for (const Diagnostic& diagnostic : diagnostics) {
    lines += diagnostic_line(file, diagnostic) + '\n';
  }
  return lines;
}

std::string check_report(std::string_view file, std::span<const Diagnostic> from_loading) {
  const auto errors =
      std::ranges::count(from_loading, Diagnostic::Severity::error, &Diagnostic::severity);
  return list_diagnostics(file, from_loading) +
         tally_line(errors, std::ssize(from_loading) - errors) +
         fmt::format("{} cannot be played.\n", text::printable(file));
}

std::string check_report(std::string_view file, std::span<const Diagnostic> from_loading,
                         const WorldReport& findings) {
  std::string report = list_diagnostics(file, from_loading);
  report += list_diagnostics(file, findings.warnings);
  report += list_diagnostics(file, findings.notes);
  report += tally_line(0, std::ssize(from_loading) + std::ssize(findings.warnings));
  if (findings.stuck_search_stopped) {
    report += "The search for places to get stuck stopped early, so it may have missed some.\n";
  } else if (!findings.tried_every_state && findings.solution.verdict == Verdict::winnable) {
    report += "Mistakes were tried at every stage of the win, but not in every order.\n";
  }
  for (const EndingReport& ending : findings.endings) {
    report += findings.endings.size() > 1 ? ending_sentence(ending) + '\n' : "";
  }
  return report + verdict_sentence(file, findings.solution) + '\n';
}

std::string verdict_sentence(std::string_view file, const AdventureSolution& solution) {
  const std::string name = text::printable(file);
  switch (solution.verdict) {
    case Verdict::winnable:
      return fmt::format("{} can be won in {}{}.", name, count_of_actions(solution),
                         solution.proved_shortest ? ", and no fewer" : "; a shorter win may exist");
    case Verdict::unwinnable: return fmt::format("{} cannot be won.", name);
    case Verdict::undecided: break;
  }
  return fmt::format("{} is undecided: the search for a win stopped at its budget.", name);
}

std::string author_hint_text(const AdventureHint& hint) {
  const bool is_hopeless = hint.solution.verdict == Verdict::unwinnable;
  return fmt::format("Hint {} of {}: {}{}", hint.step, hint.steps, hint.advice,
                     is_hopeless               ? '\n' + hint_reason(hint.solution)
                     : hint.step == hint.steps ? "\nThe next hint will spell out a step."
                                               : "");
}

std::string hint_reason(const AdventureSolution& solution) {
  switch (solution.verdict) {
    case Verdict::winnable:
      if (solution.actions.size() <= 1) {
        return solution.actions.empty() ? "You have won already." : "That wins the game.";
      }
      return fmt::format("That is the first step of a win in {}{}.", count_of_actions(solution),
                         solution.proved_shortest ? "" : ", though a shorter one may exist");
    case Verdict::unwinnable:
      return "No way to win is left from here. Type 'undo' to take back an action.";
    case Verdict::undecided: break;
  }
  return "The search stopped before it found a win. There may still be one.";
}

}  // namespace adventure

std::string ending_sentence(const EndingReport& ending) {
  const std::string which =
      fmt::format("The {}{}", text::printable(title_of(ending)), ending.wins ? "" : ", a loss,");
  switch (ending.way.verdict) {
    case Verdict::winnable:
      return fmt::format("{} can be reached in {}.", which,
                         adventure::count_of_actions(ending.way));
    case Verdict::unwinnable: return which + " cannot be reached.";
    case Verdict::undecided: break;
  }
  return which + " is undecided: the search for it stopped at its budget.";
}

}  // namespace dungeon
