#include "maze/command_table.hpp"
#include "maze/guidance_text.hpp"
#include "maze/maze_words.hpp"

namespace dungeon::maze {

CommandTable CommandTable::for_any_dungeon() {
  using namespace question;
  using std::string;
  CommandTable table;
  table.add({{"m", "move", "go"}, string{guidance::move}, {&way_to_move}, [](Answers said) {
               return Action{Walk{static_cast<Move>(said[0])}};
             }});
  // Even a shot that must be refused gets both questions, so that no answer is read as a command.
  table.add({{"s", "shoot"}, string{guidance::shoot}, {&way_to_shoot, &distance}, [](Answers said) {
               return Action{Shoot{static_cast<Move>(said[0]), said[1]}};
             }});
  const auto pick = [](Answers said) {
    return said[0] == 0 ? Action{PickArrows{}} : Action{PickTreasure{}};
  };
  table.add({{"p", "pickup", "take"}, string{guidance::pickup}, {&loot}, pick});
  table.add({{"pick"}, "", {&loot}, pick});
  table.add({"q", "quit", "exit"}, guidance::quit, PlainCommand::quit);
  table.add({"look"}, guidance::look, PlainCommand::look);
  table.add({"inventory"}, guidance::inventory, PlainCommand::inventory);
  table.add({"help", "?"}, guidance::help, PlainCommand::help);
  for (const Move direction : all_moves) {
    const string name{name_of(direction)};
    table.add({name}, "", Action{Walk{direction}});
    // S is shoot, so for the sake of a safe habit no lone letter moves.
    if (direction != Move::south) {
      table.add({name.substr(0, 1)}, "", Mistake{guidance::how_to_move(direction)});
    }
  }
  return table;
}

CommandTable CommandTable::for_a_session() {
  using namespace question;
  using std::string;
  CommandTable table = for_any_dungeon();
  table.add({"explore"}, guidance::explore, MapCommand{Explore{}});
  table.add({{"travel"}, string{guidance::travel}, {&row, &column}, [](Answers said) {
               return MapCommand{Travel{{said[0], said[1]}}};
             }});
  table.add({{"mark"}, string{guidance::mark}, {&row, &column, &mark}, [](Answers said) {
               return MapCommand{MarkPlace{{said[0], said[1]}, static_cast<Mark>(said[2])}};
             }});
  for (const auto& [request, word, help] : request_words) {
    table.add({std::string{word}}, help.in_a_dungeon, SessionCommand{request});
  }
  return table;
}

}  // namespace dungeon::maze
