#include "contest/standings.hpp"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <functional>
#include <tuple>

#include "messages.hpp"

namespace dungeon::app::contest {
namespace {

constexpr double z_at_95 = 1.959964;

void compare(Comparison& comparison, const Played& played, std::optional<int> other) {
  if (played.ending == Ending::won && other) {
    ++comparison.games;
    comparison.bot += played.actions;
    comparison.other += static_cast<std::uint64_t>(*other);
  }
}

/// At 95%.
struct Interval {
  double low = 0;
  double high = 1;
};

/// Wilson's, for the chance of a win, which is sound even if all or none were won. There must be a
/// game.
Interval win_interval(const Standing& bot) {
  constexpr double z = z_at_95;
  const auto won = static_cast<double>(bot.count(Ending::won));
  const auto played = static_cast<double>(bot.games());
  const double centre = won + (z * z / 2);
  const double spread = z * std::sqrt((won * (played - won) / played) + (z * z / 4));
  const double scale = played + (z * z);
  return {std::max((centre - spread) / scale, 0.0), std::min((centre + spread) / scale, 1.0)};
}

/// Agresti and Min's, for how much likelier one bot is to win than another. Both played the same
/// games, so only those that just one of them won widen it.
Interval lead_interval(const Standing& ahead, const Standing& behind) {
  // Half a game is added to each of the four ways that a pair can go.
  const double played = static_cast<double>(ahead.games()) + 2;
  double differing = 1;
  double lead = 0;
  for (std::size_t game = 0; game < ahead.won.size(); ++game) {
    if (ahead.won[game] != behind.won[game]) {
      ++differing;
      lead += ahead.won[game] ? 1 : -1;
    }
  }
  const double spread = z_at_95 * std::sqrt(differing - (lead * lead / played));
  return {std::max((lead - spread) / played, -1.0), std::min((lead + spread) / played, 1.0)};
}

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

std::string on_one_line(std::string_view text) {
  std::string line = text::printable(text);
  std::ranges::replace_if(line, [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
  return line;
}

std::string text_cell(std::string_view text) {
  std::string cell;
  for (const char byte : on_one_line(text)) {
    cell.append(byte == '"' ? 2 : 1, byte);
  }
  return cell.find_first_of(",;\"") == std::string::npos ? cell : '"' + cell + '"';
}

/// A spreadsheet takes =A1 for a formula, 007 for a number and May1 for a date. After ./ each is
/// text, and still names its file. A name such as ada.py is safe as it is.
std::string name_cell(std::string_view name) {
  const auto is_letter = [](char byte) { return std::isalpha(static_cast<unsigned char>(byte)); };
  const bool is_text = is_letter(name.front()) != 0 && is_letter(name.back()) != 0 &&
                       name.find('.') != std::string_view::npos;
  return text_cell(fmt::format("{}{}", is_text ? "" : "./", name));
}

double mean(auto sum, std::uint64_t games) {
  return static_cast<double>(sum) / static_cast<double>(games);
}

std::string games_counted(std::uint64_t count) {
  return fmt::format("{} {}", count, count == 1 ? "game" : "games");
}

std::string other_losses(const Standing& bot) {
  std::string list;
  for (const auto& [ending, count] : bot.endings) {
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
                     mean(comparison.bot, comparison.games),
                     mean(comparison.other, comparison.games), games_counted(comparison.games));
}

std::string in_percent(Interval interval) {
  return fmt::format("{:.1f} to {:.1f}", 100 * interval.low, 100 * interval.high);
}

}  // namespace

void Standing::add(const GameFacts& game, const Played& played) {
  won.push_back(played.ending == Ending::won);
  ++endings[played.ending];
  gambles += played.gambles;
  games_with_gambles += played.gambles > 0 ? 1U : 0U;
  explored += played.explored;
  goal += played.goal;
  compare(with_par, played, game.par);
  compare(with_hints, played, game.hinted_actions);
}

void rank(std::vector<Standing>& standings) {
  std::ranges::stable_sort(standings, std::greater{}, [](const Standing& bot) {
    return std::tuple{bot.count(Ending::won), bot.goal, bot.explored};
  });
}

std::string csv_header(std::string_view bot) {
  return fmt::format(
      "{}game,result,cause,actions,gambles,par,hinted_actions,explored,goal,command\n",
      bot.empty() ? "" : "bot,");
}

std::string csv_row(std::string_view bot, const GameFacts& game, const Played& played) {
  return fmt::format("{}{},{},{},{},{},{},{},{:.3f},{:.3f},{}\n",
                     bot.empty() ? "" : name_cell(bot) + ',', number_cell(game.number),
                     name_of(played.ending), text_cell(played.cause), played.actions,
                     played.gambles, number_cell(game.par), number_cell(game.hinted_actions),
                     played.explored, played.goal, text_cell(game.command));
}

std::string summary(const Standing& bot) {
  const std::uint64_t wins = bot.count(Ending::won);
  const Interval interval = win_interval(bot);
  return fmt::format(
      "wins:          {} of {} ({:.1f}%; 95% interval {:.1f}% to {:.1f}%)\n"
      "deaths:        {}\n"
      "other losses:  {}\n"
      "gambles:       {}, in {}\n"
      "beside par:    {}\n"
      "beside hints:  {}\n"
      "on average:    {:.1f}% explored, {:.1f}% of the goal",
      wins, bot.games(), 100 * mean(wins, bot.games()), 100 * interval.low, 100 * interval.high,
      bot.count(Ending::died), other_losses(bot), bot.gambles,
      games_counted(bot.games_with_gambles), beside(bot.with_par), beside(bot.with_hints),
      100 * mean(bot.explored, bot.games()), 100 * mean(bot.goal, bot.games()));
}

std::string class_table(std::span<const Standing> ranked) {
  std::size_t width = std::string_view{"bot"}.size();
  for (const Standing& bot : ranked) {
    width = std::max(width, bot.name.size());
  }
  const auto row = [&](std::string_view name, const auto&... cells) {
    return fmt::format("{:<{}}", name, width) +
           fmt::format("  {:>5}  {:>13}  {:>15}  {:>6}  {:>10}  {:>7}  {:>6}  {}\n", cells...);
  };
  std::string table = row("bot", "wins", "chance %", "behind the best", "goal %", "explored %",
                          "gambles", "deaths", "other losses");
  for (const Standing& bot : ranked) {
    table += row(on_one_line(bot.name), bot.count(Ending::won), in_percent(win_interval(bot)),
                 &bot == ranked.data() ? "" : in_percent(lead_interval(ranked.front(), bot)),
                 fmt::format("{:.1f}", 100 * mean(bot.goal, bot.games())),
                 fmt::format("{:.1f}", 100 * mean(bot.explored, bot.games())), bot.gambles,
                 bot.count(Ending::died), other_losses(bot));
  }
  return table + fmt::format(
                     "Each played the same {}. Ranges are 95% intervals.\nA bot may be as good as "
                     "the best if its range behind takes in 0.",
                     games_counted(ranked.front().games()));
}

std::string class_csv(std::span<const Standing> ranked) {
  std::string table =
      "bot,games,wins,chance_low,chance_high,behind_low,behind_high,goal,explored,gambles,deaths,"
      "other_losses\n";
  for (const Standing& bot : ranked) {
    const Interval chance = win_interval(bot);
    const Interval behind =
        &bot == ranked.data() ? Interval{0, 0} : lead_interval(ranked.front(), bot);
    table += fmt::format("{},{},{},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{:.3f},{},{},{}\n",
                         name_cell(bot.name), bot.games(), bot.count(Ending::won), chance.low,
                         chance.high, behind.low, behind.high, mean(bot.goal, bot.games()),
                         mean(bot.explored, bot.games()), bot.gambles, bot.count(Ending::died),
                         text_cell(other_losses(bot)));
  }
  return table;
}

}  // namespace dungeon::app::contest
