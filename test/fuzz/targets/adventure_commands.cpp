// The first byte picks a world ('0' is the first), and the rest is typed to its parser. So that
// changing one byte still gives a command, '@', '$', '%' or '~' and the byte after it stand for a
// verb, a name in sight, a small word or a listed action.
//
// Each world and its reader are made once, and each run is taken back. Consoles, JSON and saves
// cost a hundred times more, and are left to adventure_consoles.cpp.
#include <algorithm>
#include <array>
#include <deque>
#include <iterator>

#include "adventure/action_text.hpp"
#include "adventure/engine.hpp"
#include "adventure/parser.hpp"
#include "adventure/public_actions.hpp"
#include "adventure/scope.hpp"
#include "boathouse.hpp"
#include "invariants.hpp"
#include "session/responder.hpp"
#include "target.hpp"

namespace dungeon::adventure {
namespace {

using fuzz::require;

class FuzzedWorld {
 public:
  explicit FuzzedWorld(std::string_view text) : game_{load_world(text).world.value()} {}

  void play(std::string_view typed) {
    Parser parser{words_, [&](const Action& action, bool) { return carry_out(action); }};
    for (std::string_view rest = typed; !rest.empty() && game_.status() == Status::playing;) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
      require_sound_answer(parser, expanded(line));
    }
    for (; !changes_.empty(); changes_.pop_back()) {
      game_.revert(changes_.back());
    }
    require(game_.observe() == opening_, "a run can be taken back");
  }

 private:
  std::string word_for(char kind, std::size_t number) const {
    constexpr auto small_words = std::to_array<std::string_view>(
        {"in",   "on",  "with", "to",  "from", "under", "about", "at",    "up",
         "down", "off", "out",  "it",  "them", "her",   "all",   "but",   "and",
         "then", ",",   ".",    "the", "\"",   "’",     "#2",    "please"});
    if (kind == '@') {
      return std::string{verbs_[number * verbs_.size() / 256]};
    }
    if (kind == '%') {
      return std::string{small_words.at(number % small_words.size())};
    }
    if (kind == '~') {
      const std::vector<Action> actions = game_.legal_actions();
      return plain_spelling(actions[number % actions.size()]);
    }
    const std::vector<std::string_view> names = Surroundings{game_, words_.names}.names();
    return names.empty() ? "" : std::string{names[number % names.size()]};
  }

  std::string expanded(std::string_view line) const {
    std::string words;
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (i + 1 < line.size() && std::string_view{"@$%~"}.find(line[i]) != std::string_view::npos) {
        words += word_for(line[i], static_cast<unsigned char>(line[i + 1])) + ' ';
        ++i;
      } else {
        words += line[i];
      }
    }
    return words;
  }

  void require_sound_answer(Parser& parser, const std::string& line) const {
    const std::size_t turns_before = turns_;
    std::vector<Answer> steps{parser.first_step({line})};
    while (std::optional<Answer> next = parser.step_after(steps.back())) {
      steps.push_back(*std::move(next));
    }
    const bool has_acted = turns_ > turns_before;
    const bool has_failed = !std::ranges::all_of(steps, &Answer::ok);
    const Answer answer = parser.as_one(std::move(steps));
    fuzz::require_printable(answer.text);
    require(has_acted || !answer.text.empty(), "a line that does nothing is answered", line);
    require(answer.ok == (has_acted || !has_failed), "a line is ok if any part acted", line);
    require(!has_acted || !has_failed ||
                std::holds_alternative<event::Refused>(events_in<Event>(answer).back()),
            "a line that fails part way ends with a refusal", line);
  }

  std::vector<Event> carry_out(const Action& action) {
    const Decision decision = decide(game_, action);
    if (decision.refusal && std::holds_alternative<action::Go>(action)) {
      return {*decision.refusal};
    }
    require(decision.is_accepted(), "only what the game accepts is played", plain_spelling(action));
    const std::string line = LineReader{words_}.spell(action);
    int steps = 0;
    Parser reading_back{words_, [&](const Action& meant, bool) {
                          require(decide(game_, meant) == decision,
                                  "an action's spelling means that action", line);
                          ++steps;
                          return std::vector<Event>{};
                        }};
    require(!reading_back.step_after(reading_back.first_step({line})) && steps == 1,
            "an action's spelling is one step", line);
    require(game_.definition().has_characters || !std::holds_alternative<action::Do>(action),
            "an old world gets only actions that an old save can hold", line);
    Engine::Turn turn = game_.apply(action);
    changes_.insert(changes_.end(), turn.changes.begin(), turn.changes.end());
    ++turns_;
    return std::move(turn.events);
  }

  Engine game_;
  Dictionary words_{game_};
  std::vector<std::string_view> verbs_ = words_.commands.words();
  std::size_t turns_ = 0;
  Scene opening_ = game_.observe();
  std::vector<Change> changes_;
};

std::deque<FuzzedWorld> fuzzed_worlds() {
  std::deque<FuzzedWorld> worlds;
  for (const std::string_view name : {"house", "lab", "troll", "drizzle"}) {
    worlds.emplace_back(std::ranges::find(bundled_worlds(), name, &BundledWorld::name)->text);
  }
  worlds.emplace_back(test::boathouse);
  return worlds;
}

}  // namespace
}  // namespace dungeon::adventure

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static auto worlds = dungeon::adventure::fuzzed_worlds();
  if (size > 0) {
    const auto number = static_cast<std::uint8_t>(data[0] - '0');
    worlds[number % worlds.size()].play(dungeon::fuzz::as_text(data, size).substr(1));
  }
  return 0;
}
