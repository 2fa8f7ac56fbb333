// The input is a world's file. After a line of three dashes come commands to play in that world.
#include <algorithm>

#include "adventure/analysis/check.hpp"
#include "adventure/check_report.hpp"
#include "adventure/engine.hpp"
#include "adventure/line_reader.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "invariants.hpp"
#include "target.hpp"
#include "text/utf8.hpp"

namespace dungeon::fuzz {
namespace {

using namespace adventure;

constexpr Work small_budget = 500;
constexpr SolverLimits small_limits{small_budget, small_budget};

void require_sound_diagnostics(const LoadedWorld& loaded) {
  for (const Diagnostic& diagnostic : loaded.diagnostics) {
    require(diagnostic.place.starts_with('$') || diagnostic.place.starts_with("line "),
            "a diagnostic has a place", diagnostic.message);
    require(!diagnostic.message.empty() && text::is_utf8(diagnostic.place + diagnostic.message),
            "a diagnostic has a message in UTF-8", diagnostic.message);
  }
  const auto errors =
      std::ranges::count(loaded.diagnostics, Diagnostic::Severity::error, &Diagnostic::severity);
  require(loaded.world.has_value() == (errors == 0), "a world loads unless it has an error");
  const std::string lines = list_diagnostics("w", loaded.diagnostics);
  require(std::ranges::count(lines, '\n') == std::ssize(loaded.diagnostics),
          "each diagnostic is one line", lines);
}

void require_same_when_reloaded(const World& world) {
  require(text::is_utf8(world.text()), "a world's text is UTF-8");
  const LoadedWorld again = load_world(world.text());
  require(again.world && again.world->text() == world.text(), "a world's text loads as itself");
}

/// The solver leaves out what it holds cannot matter, so it is tested against a player who does
/// not.
void require_no_shorter_win(Engine game, const AdventureSolution& solution, std::size_t seed) {
  constexpr std::size_t longest_walk = 30;
  for (std::size_t taken = 1; taken <= longest_walk && game.status() == Status::playing; ++taken) {
    std::vector<Action> actions = game.legal_actions();
    for (const auto& authored : game.definition().actions) {
      if (!authored.phrases.empty()) {
        actions.emplace_back(action::Phrase{authored.phrases.front()});
      }
    }
    seed = (seed * 48271) % 2147483647;
    game.apply(actions.at(seed % actions.size()));
    if (game.status() == Status::won) {
      require(solution.verdict != Verdict::unwinnable, "an unwinnable world is never won");
      require(!solution.proved_shortest || solution.actions.size() <= taken,
              "no win is shorter than a shortest one");
    }
  }
}

void require_sound_verdict(const World& world) {
  const auto spell_route = [&](std::span<const Action> actions) {
    return spell_walkthrough(AdventureSession{world}, actions);
  };
  const WorldReport findings =
      report_on(world, analyse(world, small_limits, small_budget), spell_route);
  require_printable(check_report("w", {}, findings));
  Engine game{world};
  require_no_shorter_win(game, findings.solution, world.text().size());
  if (findings.solution.verdict == Verdict::winnable) {
    const Dictionary words{game};
    std::string lines;
    for (const Action& action : findings.solution.actions) {
      lines += LineReader{words}.spell(action) + '\n';
      game.apply(action);
    }
    require_win(world, lines);
  }
}

void try_world(std::string_view input) {
  const std::string_view file = input.substr(0, input.find("\n---\n"));
  const LoadedWorld loaded = load_world(file);
  require_sound_diagnostics(loaded);
  if (loaded.world) {
    require_same_when_reloaded(*loaded.world);
    require_sound_verdict(*loaded.world);
    require_sound_play(AdventureSession{*loaded.world}, input.substr(file.size()));
  }
}

}  // namespace
}  // namespace dungeon::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  dungeon::fuzz::try_world(dungeon::fuzz::as_text(data, size));
  return 0;
}
