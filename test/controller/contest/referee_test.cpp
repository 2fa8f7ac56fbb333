#include "contest/referee.hpp"

#include <sstream>

#include <doctest/doctest.h>

#include "contest/contest_text.hpp"
#include "dungeon/dungeon.hpp"

namespace dungeon::contest {
namespace {

/// Gives its lines in turn, and then crashes.
class ScriptedBot final : public Bot {
 public:
  explicit ScriptedBot(const std::string& lines) : lines_{lines} {}

  std::variant<std::string, Forfeit> ask(std::string_view /*answer*/) override {
    if (std::string line; std::getline(lines_, line)) {
      return line;
    }
    return Forfeit{Ending::crashed, "ran out"};
  }
  void dismiss(std::string_view /*last_answer*/) override {}

 private:
  std::istringstream lines_;
};

Score score_of(AnySession game, const std::string& lines) {
  ScriptedBot bot{lines};
  return referee(game, bot, usual_max_turns);
}

std::string times(int count, const std::string& lines) {
  return count == 0 ? "" : lines + times(count - 1, lines);
}

DungeonSession easy_puzzle(std::uint32_t number) {
  return DungeonSession::puzzle({Level::easy, number}).value();
}

TEST_CASE("a puzzle is won only with all its treasure") {
  DungeonSession hinted = easy_puzzle(1);
  std::string all;
  std::string empty_handed;
  while (const std::optional<DungeonHint> hint = hinted.hint()) {
    const std::string line = maze::spell(hint->action) + '\n';
    all += line;
    empty_handed += line == "pickup treasure\n" ? "" : line;
    hinted.apply(hint->action);
  }
  const Score won = score_of(easy_puzzle(1), all);
  CHECK(won.ending == Ending::won);
  CHECK(won.gambles == 0);
  CHECK(won.actions == hinted.turn());
  CHECK(won.hinted_actions == hinted.turn());
  CHECK(score_of(easy_puzzle(1), empty_handed).ending == Ending::left);
}

TEST_CASE("gambles and deaths are those that the puzzle counts itself") {
  GameRandomizer chance{1};
  std::map<std::string, int> causes;
  for (std::uint32_t number = 1; number <= 30; ++number) {
    DungeonSession wanderer = easy_puzzle(number);
    std::string lines;
    while (wanderer.status() == Status::playing) {
      const dungeon_action::Walk walk{all_moves.at(static_cast<std::size_t>(chance.below(4)))};
      lines += maze::spell(walk) + '\n';
      wanderer.apply(walk);
    }
    const Score score = score_of(wanderer.same_game(), lines);
    CHECK(score.ending == Ending::died);
    CHECK(score.gambles == wanderer.puzzle_result()->gambles);
    CHECK(score.gambles > 0);
    ++causes[score.cause];
  }
  CHECK(causes["pit"] > 0);
  CHECK(causes["otyugh"] > 0);
  CHECK(causes.size() == 2);
}

TEST_CASE("only ten senseless lines in a row are nonsense") {
  const DungeonSession game = DungeonSession::start({{}, 42}).value();
  CHECK(score_of(game, times(3, times(9, "eh\n") + "look\n")).cause == "ran out");
  CHECK(score_of(game, "move north\n" + times(20, "move east\n")).cause == "ran out");
  CHECK(score_of(game, times(10, "eh\n")).ending == Ending::nonsense);
}

TEST_CASE("the interval is Wilson's") {
  CHECK(win_interval(50, 100).low == doctest::Approx(0.40383));
  CHECK(win_interval(50, 100).high == doctest::Approx(0.59617));
  CHECK(win_interval(0, 10).low == doctest::Approx(0));
  CHECK(win_interval(0, 10).high == doctest::Approx(0.27753));
}

TEST_CASE("the summary compares actions over the games that both won") {
  Standings standings;
  standings.add({.ending = Ending::won, .actions = 30, .par = 10, .hinted_actions = 20});
  standings.add({.ending = Ending::won, .actions = 41, .gambles = 2, .par = 15});
  standings.add({.ending = Ending::died, .actions = 1, .gambles = 1, .par = 99});
  standings.add({.ending = Ending::hung, .hinted_actions = 99});
  CHECK(summary(standings) ==
        "wins:          2 of 4 (50.0%; 95% interval 15.0% to 85.0%)\n"
        "deaths:        1\n"
        "other losses:  1 hung\n"
        "gambles:       3, in 2 games\n"
        "beside par:    35.5 actions to 12.5, on average over 2 games won\n"
        "beside hints:  30.0 actions to 20.0, on average over 1 game won");
}

}  // namespace
}  // namespace dungeon::contest
