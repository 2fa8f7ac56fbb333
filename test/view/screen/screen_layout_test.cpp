#include <algorithm>
#include <sstream>

#include <doctest/doctest.h>

#include "maze/building/drawing.hpp"
#include "screen/screen_view.hpp"
#include "session/dungeon_state.hpp"
#include "support/canvas_text.hpp"
#include "support/files.hpp"
#include "text/printable.hpp"

namespace dungeon::screen {
namespace {

/// One move into a small dungeon, in a cave with loot and a smell.
struct Staged {
  DungeonSession game = session_in(maze::read_drawing("S---2rs-o---EO\n"
                                                      "    |\n"
                                                      "d---o"),
                                   {});
  ScreenState state;

  Staged() {
    game.apply(maze::Walk{Move::east});
    state.messages = {{"An old message."}, {"The latest message."}};
    state.fresh_messages = 1;
  }

  std::string shown(Size size, Charset charset = Charset::unicode) {
    const bool ended = state.awaiting == Awaiting::choice_at_end;
    const GameInView scene{
        game.explored(), game.observe(), {{}, 7}, 1, true, ended ? &game.model() : nullptr};
    state.size = size;
    state.charset = charset;
    return test::plain_text(draw_screen(scene, state));
  }
};

/// Whether there are as many rows and columns as there should be, with a frame all round.
bool is_framed(const std::string& shown, Size size) {
  std::istringstream rows{shown};
  int count = 0;
  for (std::string row; std::getline(rows, row); ++count) {
    const std::string_view edges = count == 0 || count == size.height - 1 ? "+" : "+|";
    if (std::ssize(row) != size.width || edges.find(row.front()) == std::string_view::npos ||
        edges.find(row.back()) == std::string_view::npos) {
      return false;
    }
  }
  return count == size.height;
}

}  // namespace

TEST_CASE_FIXTURE(Staged, "the screens look as they should") {
  test::check_against_file(shown({80, 24}), "test/view/screen/playing.txt");
  test::check_against_file(shown({80, 24}, Charset::ascii), "test/view/screen/ascii.txt");
  test::check_against_file(shown({44, 14}), "test/view/screen/narrow.txt");
  test::check_against_file(shown(smallest_window), "test/view/screen/smallest.txt");
  game.apply(maze::Walk{Move::east});
  game.apply(maze::Walk{Move::east});
  state.awaiting = Awaiting::choice_at_end;
  test::check_against_file(shown({80, 24}), "test/view/screen/dead.txt");
}

TEST_CASE_FIXTURE(Staged, "every screen keeps its frame in a window of any size") {
  state.messages.push_back({std::string(500, 'x') + " 日本語"});
  state.help_scroll = 1000;
  for (const Awaiting awaiting : {Awaiting::command, Awaiting::distance, Awaiting::file_name,
                                  Awaiting::end_of_help, Awaiting::choice_at_end}) {
    state.awaiting = awaiting;
    for (const int width : {0, 1, 27, 28, 29, 63, 64, 80, 201}) {
      for (const int height : {0, 1, 9, 10, 11, 15, 16, 24, 70}) {
        CAPTURE(width);
        CAPTURE(height);
        const std::string text = shown({width, height}, Charset::ascii);
        CHECK(std::ranges::all_of(text, text::is_ascii));
        CHECK(std::ssize(text) == (width + 1) * height);
        CHECK((!is_playable({width, height}) || is_framed(text, {width, height})));
      }
    }
  }
}

TEST_CASE_FIXTURE(Staged, "a window that is too small says what it needs") {
  CHECK(shown({27, 24}).find("28x10") != std::string::npos);
}

TEST_CASE_FIXTURE(Staged, "a long answer takes room from the map, and is shown whole") {
  state.messages.back().text = "first\n2\n3\n4\n5\n6\nlast";
  CHECK(shown({80, 24}).find("> first") != std::string::npos);
  CHECK(shown({80, 24}).find("  last") != std::string::npos);
}

TEST_CASE_FIXTURE(Staged, "a place is never broken across lines") {
  for (std::size_t length = 65; length < 75; ++length) {
    state.messages.back().text = std::string(length, 'x') + " (1, 2) (";
    CHECK(shown({80, 24}).find("(1, 2)") != std::string::npos);
  }
}

TEST_CASE_FIXTURE(Staged, "wide characters keep the frame straight") {
  state.messages.back().text = "a日本語日本語日本語日本語日本語日本語 e\u0301";
  std::istringstream rows{shown({30, 12})};
  for (std::string row; std::getline(rows, row);) {
    CHECK(text::width_of(row) == 30);
  }
}

TEST_CASE("the help needs no scrolling at 80x24") {
  CHECK(most_help_scroll(ScreenKind::puzzle, {80, 24}) == 0);
  CHECK(most_help_scroll(ScreenKind::dungeon, {80, 24}) == 0);
  CHECK(most_help_scroll(ScreenKind::dungeon, {40, 24}) > 0);
}

}  // namespace dungeon::screen
