#include "contest/contest.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <iostream>

#include "contest/interruption.hpp"
#include "contest/schedule.hpp"
#include "contest/standings.hpp"
#include "messages.hpp"
#include "saves/save_file.hpp"
#include "system/ordered_work.hpp"
#include "system/progress_bar.hpp"

namespace dungeon::app::contest {
namespace {

/// One game, as each bot played it. Nothing is written of it until all have, so that no bot can
/// look up the game that it is playing.
struct Round {
  GameFacts facts;
  std::vector<Played> played;
};

/// Nothing if it was given up.
std::optional<Round> play_round(const Contest& contest, const AnySession& game,
                                const std::stop_token& stop) {
  Round round;
  try {
    for (const Entrant& entrant : contest.entrants) {
      if (stop.stop_requested()) {
        return std::nullopt;
      }
      round.played.push_back(referee(game, entrant, contest));
    }
  } catch (const Interrupted&) {
    return std::nullopt;
  }
  round.facts = facts_about(game);
  return round;
}

void keep_text(const std::filesystem::path& path, const std::string& text) {
  if (!(std::ofstream{path} << text).flush()) {
    cannot("write", path, cause_of(errno));
  }
}

void enter(const Contest& contest, const GameFacts& game, const Played& played, Standing& bot) {
  bot.add(game, played);
  std::cout << csv_row(bot.name, game, played) << std::flush;
  for (const std::string& remark : played.remarks) {
    notice("{}: {}", bot.name.empty() ? "bot" : bot.name, remark);
  }
  if (!contest.keep_in.empty()) {
    const auto folder = std::filesystem::path{contest.keep_in} / bot.name;
    const std::string name = folder / std::to_string(game.number.value_or(bot.games()));
    std::error_code reported_by_the_save;
    create_directory(folder, reported_by_the_save);
    SaveFile::create(name + ".jsonl").catch_up(session_of(played.game));
    if (!played.transcript.empty()) {
      keep_text(name + ".txt", played.transcript);
    }
  }
}

void play_rounds(const Contest& contest, Schedule& schedule, std::vector<Standing>& standings) {
  const std::uint64_t jobs = std::min(contest.jobs, contest.games);
  const auto play = [&](std::uint64_t index, const std::stop_token& stop) {
    return signal_put_off != 0 ? std::nullopt : play_round(contest, schedule.game(index), stop);
  };
  OrderedWork<std::optional<Round>> work{contest.games, jobs, play};
  ProgressBar bar{"Playing"};
  // A finished round may wait behind one that each other job gave up.
  for (std::uint64_t given_up = 0; given_up < jobs && std::cout && !work.finished();) {
    bar.show(standings.front().games(), contest.games);
    const std::optional<Round> round = work.next();
    if (!round) {
      ++given_up;
      continue;
    }
    const auto has_remarks = [](const Played& played) { return !played.remarks.empty(); };
    if (::isatty(STDOUT_FILENO) == 1 || std::ranges::any_of(round->played, has_remarks)) {
      bar.wipe();
    }
    std::cout << (standings.front().games() == 0 ? csv_header(standings.front().name) : "");
    for (std::size_t bot = 0; bot < standings.size(); ++bot) {
      enter(contest, round->facts, round->played[bot], standings[bot]);
    }
  }
}

}  // namespace

void hold(const Contest& contest, const AnySession& like,
          const std::optional<std::string>& secret) {
  Schedule schedule{like, secret};
  put_off_signals();
  std::vector<Standing> standings;
  standings.reserve(contest.entrants.size());
  for (const Entrant& entrant : contest.entrants) {
    standings.push_back({entrant.name});
  }
  play_rounds(contest, schedule, standings);
  const std::uint64_t games = standings.front().games();
  if (!std::cout || games == 0) {
    return;
  }
  if (games < contest.games) {
    notice("Interrupted after {} of {} games.", games, contest.games);
  }
  if (standings.front().name.empty()) {
    notice("{}", summary(standings.front()));
    return;
  }
  rank(standings);
  notice("{}", class_table(standings));
  if (!contest.keep_in.empty()) {
    keep_text(contest.keep_in + "/table.csv", class_csv(standings));
  }
}

}  // namespace dungeon::app::contest
