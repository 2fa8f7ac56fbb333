#include <doctest/doctest.h>

#include "dungeon/view/wording.hpp"
#include "map/maze/text_map.hpp"
#include "map/maze/whole_map.hpp"
#include "maze/building/drawing.hpp"
#include "maze/building/generator.hpp"
#include "session/dungeon_state.hpp"
#include "support/files.hpp"
#include "text/printable.hpp"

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
  Printer out;
  print_text_map(layout, charset, out);
  return out.text();
}

std::ptrdiff_t cells_with(const Drawing& drawing, const Symbol& shown) {
  std::ptrdiff_t count = 0;
  for (const std::vector<Cell>& row : drawing) {
    count += std::ranges::count(row, &shown, &Cell::symbol);
  }
  return count;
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
  DungeonSession game = session_in(read_drawing(wrapped_drawing), {});
  std::string maps = explored_map_text(game.explored(), Charset::unicode);
  for (const Action& action : std::initializer_list<Action>{PickArrows{}, Walk{Move::west},
                                                            Walk{Move::west}, Walk{Move::south}}) {
    REQUIRE(game.apply(action).accepted);
  }
  maps += explored_map_text(game.explored(), Charset::unicode);
  for (int hit = 0; hit < hits_to_kill; ++hit) {
    REQUIRE(game.apply(Shoot{Move::east, 1}).accepted);
  }
  maps += explored_map_text(game.explored(), Charset::ascii);
  test::check_against_file(maps, "test/view/map/explored.txt");
}

TEST_CASE("the explored map has drafts, daylight, marks and stale smells, drawn and in words") {
  DungeonSession game = session_in(read_drawing("S2r-o---o---P\n"
                                                "|   |   |\n"
                                                "P   o   o---EDO\n"
                                                "        |\n"
                                                "o---o---o"),
                                   {});
  REQUIRE(game.mark({1, 0}, Mark::pit));
  REQUIRE(game.mark({1, 1}, Mark::safe));
  REQUIRE(game.mark({2, 0}, Mark::otyugh));
  for (const Move way : {Move::east, Move::east, Move::south}) {
    REQUIRE(game.apply(Walk{way}).accepted);
  }
  std::string maps = explored_map_text(game.explored(), Charset::unicode);
  maps += map_in_words(game.explored());
  const std::string picture = explored_map_svg(game.explored());
  for (const char* shape :
       {"#you", "#draft", "#daylight", "#flag", "#faint-smell", "#strong-smell"}) {
    CHECK(picture.find(shape) != std::string::npos);
  }
  for (int hit = 0; hit < hits_to_kill; ++hit) {
    REQUIRE(game.apply(Shoot{Move::east, 1}).accepted);
  }
  maps += explored_map_text(game.explored(), Charset::ascii);
  test::check_against_file(maps, "test/view/map/clues.txt");
  CHECK(picture.find("#stale-smell") == std::string::npos);
  CHECK(explored_map_svg(game.explored()).find("#stale-smell") != std::string::npos);
}

TEST_CASE("a start with everything in it keeps its walls") {
  const DungeonSession game = session_in(read_drawing("S2r-P\n|\no---EO\n|\no"), {});
  DungeonMap map = game.explored();
  map.places.front().exits.open(Move::north);
  CHECK(explored_map_text(map).find("|@1~$/#") != std::string::npos);
}

TEST_CASE("hidden things never appear in the explored map") {
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    const SharedLayout layout = generate({{6, 6, seed % 2 == 0, 5, 60, 4}, seed});
    DungeonSession game = session_in(layout, {});
    GameRandomizer dice{seed};
    std::vector<Action> walk;
    while (walk.size() < 25 && game.observe().smell != Smell::strong) {
      game.apply(walk.emplace_back(Walk{all_moves.at(dice.below(all_moves.size()))}));
    }

    const Knowledge& known = state_of(game).knowledge();
    const Drawing drawing = draw_explored(game.explored(), {80, 40}, Charset::unicode);
    CHECK(cells_with(drawing, symbol::otyugh) == 0);
    CHECK(cells_with(drawing, symbol::end) == 0);
    CHECK(cells_with(drawing, symbol::treasure) ==
          std::ranges::count(known.visited(), true, &Visited::has_treasure));

    DungeonSession twin = session_in(with_the_unseen_changed(*layout, known), {});
    for (const Action& action : walk) {
      twin.apply(action);
    }
    CHECK(explored_map_text(twin.explored(), Charset::unicode) ==
          explored_map_text(game.explored(), Charset::unicode));
    CHECK(explored_map_svg(twin.explored()) == explored_map_svg(game.explored()));
  }
}

TEST_CASE("a large dungeon is shown around the player, within the width") {
  const DungeonSession game = DungeonSession::start({{300, 300, true, 50, 50, 3}, 1}).value();
  const std::string map = explored_map_text(game.explored(), Charset::unicode);
  CHECK(map.find("This is the part around you, of 300 rows and 300 columns.") != std::string::npos);
  CHECK(std::ranges::count(map, '@') == 2);  // In the drawing, and in the legend.
  CHECK(std::ranges::count(map, '\n') < 20);
  CHECK(text::width_of(map.substr(0, map.find('\n'))) <= 80);
  CHECK(explored_map_svg(game.explored()).size() < 20'000);
}

TEST_CASE("a whole map stops being made once its reader has gone") {
  const SharedLayout layout = generate({{300, 300, false, 0, 50, 3}, 1});
  int pieces = 0;
  const TextSink gone = [&](std::string_view /*piece*/) { return ++pieces < 0; };
  for (const MapFormat format : {MapFormat::text, MapFormat::json, MapFormat::svg}) {
    write_whole_map(session_in(layout, {}), format, gone);
  }
  CHECK(pieces == 3);
}

}  // namespace
}  // namespace dungeon::maze
