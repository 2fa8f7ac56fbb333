#include "maze/maze_commands.hpp"

#include "maze/console_text.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_interpreter.hpp"
#include "maze/maze_words.hpp"
#include "maze/vocabulary.hpp"

namespace dungeon::maze {
namespace {

using Reply = Interpreter::Answer;

/// Asks until a word answers. Otherwise, gives what the whole command comes to instead.
template <class Value>
std::variant<Value, Reply> ask(Dialogue& dialogue, std::string_view question,
                               std::optional<Value> (*read)(std::string_view),
                               std::string_view answers) {
  while (const std::optional<Typed> word = dialogue.ask(question)) {
    if (const std::optional<Value> value = read(word->text)) {
      return *value;
    }
    if (is_cancel(word->text)) {
      return Reply::refusing(guidance::cancelled);
    }
    dialogue.object(word->too_long ? std::string{guidance::word_too_long}
                                   : guidance::not_an_answer(word->text, answers));
  }
  return Reply::refusing("");
}

/// Goes on with the value that was asked for, if there is one.
template <class Value, class Next>
Reply then(std::variant<Value, Reply> asked, Next next) {
  const Value* value = std::get_if<Value>(&asked);
  return value != nullptr ? next(*value) : std::get<Reply>(std::move(asked));
}

Reply move_command(Interpreter& game, Dialogue& dialogue) {
  return then(ask(dialogue, where_to_move, direction_in, guidance::directions),
              [&](Move direction) { return game.perform(Walk{direction}); });
}

// Even a shot that must be refused gets both questions, so that no answer is read as a command.
Reply shoot_command(Interpreter& game, Dialogue& dialogue) {
  return then(ask(dialogue, where_to_shoot, direction_in, guidance::directions), [&](Move way) {
    return then(ask(dialogue, how_far_to_shoot, distance_in, guidance::distances),
                [&](int distance) { return game.perform(Shoot{way, distance}); });
  });
}

Reply pickup_command(Interpreter& game, Dialogue& dialogue) {
  return then(ask(dialogue, what_to_pick, pickup_in, guidance::pickups),
              [&](const Action& pickup) { return game.perform(pickup); });
}

Reply look_command(Interpreter& game, Dialogue& /*unused*/) { return Reply::saying(game.look()); }

Reply inventory_command(Interpreter& game, Dialogue& /*unused*/) {
  return Reply::saying(inventory_text(game.dungeon().player()));
}

Reply help_command(Interpreter& game, Dialogue& /*unused*/) {
  Reply page = Reply::saying(guidance::rules());
  for (const Command& command : game.commands().entries()) {
    if (!command.help.empty() && !command.words.empty()) {
      page.text += guidance::help_line(command.words, command.help);
    }
  }
  return page;
}

Reply quit_command(Interpreter& /*unused*/, Dialogue& /*unused*/) {
  Reply answer;
  answer.quit = true;
  return answer;
}

}  // namespace

CommandTable built_in_commands() {
  using std::string;
  CommandTable commands;
  commands.add({{"m", "move", "go"}, string{guidance::move}, 1, move_command});
  commands.add({{"s", "shoot"}, string{guidance::shoot}, 2, shoot_command});
  commands.add({{"p", "pickup", "take"}, string{guidance::pickup}, 1, pickup_command});
  commands.add({{"q", "quit", "exit"}, string{guidance::quit}, 0, quit_command});
  commands.add({{"look"}, string{guidance::look}, 0, look_command});
  commands.add({{"inventory"}, string{guidance::inventory}, 0, inventory_command});
  commands.add({{"help", "?"}, string{guidance::help}, 0, help_command});
  for (const Move direction : all_moves) {
    const string name{name_of(direction)};
    const auto walk = [=](Interpreter& game, Dialogue&) { return game.perform(Walk{direction}); };
    const auto explain = [=](Interpreter&, Dialogue&) {
      return Reply::refusing(guidance::how_to_move(direction));
    };
    commands.add({{name}, "", 0, walk});
    // S is shoot, so for the sake of a safe habit no lone letter moves.
    if (direction != Move::south) {
      commands.add({{name.substr(0, 1)}, "", 0, explain});
    }
  }
  return commands;
}

}  // namespace dungeon::maze
