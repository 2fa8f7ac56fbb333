#include "contest/contest_text.hpp"

#include <fmt/format.h>

#include "text/printable.hpp"

namespace dungeon::contest {
namespace {

std::string_view name_of(Ending ending) {
  switch (ending) {
    case Ending::won: return "won";
    case Ending::died: return "died";
    case Ending::left: return "left";
    case Ending::quit: return "quit";
    case Ending::truncated: return "truncated";
    case Ending::crashed: return "crashed";
    case Ending::hung: return "hung";
    case Ending::flooded: return "flooded";
    case Ending::nonsense: break;
  }
  return "nonsense";
}

template <class Number>
std::string number_cell(std::optional<Number> number) {
  return number ? std::to_string(*number) : "";
}

std::string text_cell(std::string_view text) {
  if (text.find_first_of(",;\"") == std::string_view::npos) {
    return std::string{text};
  }
  std::string cell;
  for (const char byte : text) {
    cell.append(byte == '"' ? 2 : 1, byte);
  }
  return '"' + cell + '"';
}

double ratio(std::uint64_t part, std::uint64_t whole) {
  return static_cast<double>(part) / static_cast<double>(whole);
}

std::string games_counted(std::uint64_t count) {
  return fmt::format("{} {}", count, count == 1 ? "game" : "games");
}

std::string other_losses(const Standings& standings) {
  std::string list;
  for (const auto& [ending, count] : standings.endings) {
    if (ending != Ending::won && ending != Ending::died) {
      list += fmt::format("{}{} {}", list.empty() ? "" : ", ", count, name_of(ending));
    }
  }
  return list.empty() ? "none" : list;
}

std::string beside(const Comparison& comparison) {
  if (comparison.games == 0) {
    return "no win to compare";
  }
  return fmt::format("{:.1f} actions to {:.1f}, on average over {} won",
                     ratio(comparison.bot, comparison.games),
                     ratio(comparison.other, comparison.games), games_counted(comparison.games));
}

}  // namespace

std::string csv_row(const Score& score) {
  return fmt::format("{},{},{},{},{},{},{}\n", number_cell(score.number), name_of(score.ending),
                     text_cell(score.cause), score.actions, score.gambles, number_cell(score.par),
                     number_cell(score.hinted_actions));
}

std::string summary(const Standings& standings) {
  const std::uint64_t wins = standings.count(Ending::won);
  const Interval interval = win_interval(wins, standings.games);
  return fmt::format(
      "wins:          {} of {} ({:.1f}%; 95% interval {:.1f}% to {:.1f}%)\n"
      "deaths:        {}\n"
      "other losses:  {}\n"
      "gambles:       {}, in {}\n"
      "beside par:    {}\n"
      "beside hints:  {}",
      wins, standings.games, 100 * ratio(wins, standings.games), 100 * interval.low,
      100 * interval.high, standings.count(Ending::died), other_losses(standings),
      standings.gambles, games_counted(standings.games_with_gambles), beside(standings.with_par),
      beside(standings.with_hints));
}

std::string nonsense_cause(int lines, std::string_view last) {
  return fmt::format("no command in {} lines; the last was {}", lines, text::in_quotes(last));
}

}  // namespace dungeon::contest
