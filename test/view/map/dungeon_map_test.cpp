#include <doctest/doctest.h>

#include "map/maze/explored_map.hpp"
#include "map/maze/whole_map.hpp"
#include "map/maze/window.hpp"
#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "maze/game.hpp"
#include "support/files.hpp"
#include "text/wrapping.hpp"

namespace dungeon::maze {
namespace {

constexpr std::string_view wrapped_drawing =
    "S2--r---o---\n"
    "|   |\n"
    "o   1---EO\n"
    "|       \n"
    "O   ss--o\n"
    "        |";

std::string whole_text(const Layout& layout, Charset charset) {
  std::string text;
  write_text_map(layout, charset, [&](std::string_view piece) {
    text += piece;
    return true;
  });
  return text;
}

std::vector<Cell> cells_with(const CellGrid& drawing, Role role) {
  std::vector<Cell> found;
  std::ranges::copy_if(drawing.cells(), std::back_inserter(found),
                       [&](const Cell& cell) { return cell.role == role; });
  return found;
}

/// The same dungeon, but with other loot, and its end, wherever the player has not been.
SharedLayout with_the_unseen_changed(const Layout& layout, const Knowledge& known) {
  Layout other = layout;
  for (Index at = 0; at < other.contents.size(); ++at) {
    if (known.find(at) == nullptr) {
      other.contents[at].arrows = 9;
      other.contents[at].gems = {1, 2, 3};
      other.end = at;
    }
  }
  return std::make_shared<const Layout>(std::move(other));
}

TEST_CASE("the whole map of a dungeon, in box drawing and in ASCII") {
  const SharedLayout layout = read_drawing(wrapped_drawing);
  test::check_against_file(whole_text(*layout, Charset::unicode), "test/view/map/whole.txt");
  test::check_against_file(whole_text(*layout, Charset::ascii), "test/view/map/whole-ascii.txt");
}

TEST_CASE("the explored map has the wrap, exits not taken, smells, loot and the player") {
  Game game{read_drawing(wrapped_drawing)};
  std::string maps = explored_map(game.knowledge(), Charset::unicode);
  for (const Action& action : std::initializer_list<Action>{PickArrows{}, Walk{Move::west},
                                                            Walk{Move::west}, Walk{Move::south}}) {
    REQUIRE(game.apply(action).accepted);
  }
  maps += explored_map(game.knowledge(), Charset::unicode);
  for (int hit = 0; hit < hits_to_kill; ++hit) {
    REQUIRE(game.apply(Shoot{Move::east, 1}).accepted);
  }
  maps += explored_map(game.knowledge(), Charset::ascii);
  test::check_against_file(maps, "test/view/map/explored.txt");
}

TEST_CASE("hidden things never appear in the explored map") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const SharedLayout layout = generate({{6, 6, seed % 2 == 0, 5, 60, 4}, seed});
    Game game{layout};
    GameRandomizer dice{seed};
    std::vector<Action> walk;
    while (walk.size() < 25 && game.observe().smell != Smell::strong) {
      game.apply(walk.emplace_back(Walk{all_moves.at(dice.below(all_moves.size()))}));
    }

    const CellGrid drawing = draw_explored(game.knowledge(), 80, 40, Charset::unicode);
    CHECK(cells_with(drawing, Role::otyugh).empty());
    CHECK(cells_with(drawing, Role::end).empty());
    CHECK(std::ssize(cells_with(drawing, Role::treasure)) ==
          std::ranges::count(game.knowledge().visited(), true, &Visited::has_treasure));

    Game twin{with_the_unseen_changed(*layout, game.knowledge())};
    for (const Action& action : walk) {
      twin.apply(action);
    }
    CHECK(explored_map(twin.knowledge(), Charset::unicode) ==
          explored_map(game.knowledge(), Charset::unicode));
  }
}

TEST_CASE("a large dungeon is shown around the player, within the width") {
  const Game game{generate({{300, 300, true, 50, 50, 3}, 1})};
  const std::string map = explored_map(game.knowledge(), Charset::unicode, 40);
  CHECK(map.find("This is the part around you, of 300 rows and 300 columns.") != std::string::npos);
  CHECK(std::ranges::count(map, '@') == 2);  // In the drawing, and in the legend.
  CHECK(std::ranges::count(map, '\n') < 20);
  CHECK(text::width_of(map.substr(0, map.find('\n'))) <= 40);
}

TEST_CASE("a whole map stops being made once its reader has gone") {
  const SharedLayout layout = generate({{300, 300, false, 0, 50, 3}, 1});
  int pieces = 0;
  const TextSink gone = [&](std::string_view /*piece*/) { return ++pieces < 0; };
  write_text_map(*layout, Charset::ascii, gone);
  write_json_map(*layout, 1, gone);
  write_svg_map(*layout, 1, gone);
  CHECK(pieces == 3);
}

}  // namespace
}  // namespace dungeon::maze
