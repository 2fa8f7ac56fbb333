#include "screen/puzzle_screen.hpp"

#include <algorithm>
#include <utility>

#include "dungeon/view/hunt_text.hpp"
#include "dungeon/view/results.hpp"
#include "screen/messages.hpp"
#include "screen/screen_layout.hpp"

namespace dungeon::screen {
namespace {

using dungeon_action::Shoot;

Key key_named(std::string_view name) {
  for (const auto& [word, key] :
       {std::pair{"Enter", enter_key}, {"Tab", '\t'}, {"Esc", escape_key}}) {
    if (name == word) {
      return key;
    }
  }
  return name.size() == 1 ? name.front() : '\0';
}

}  // namespace

PuzzleScreen::PuzzleScreen(DungeonSession& played, Storage& storage, Charset drawn_in)
    : ScreenController{played.is_hunt() ? ScreenKind::hunt : ScreenKind::puzzle, played, storage,
                       drawn_in} {
  maze::open_board(session);
  cursor = player();
  if (session.status() == Status::lost) {
    report({std::string{messages::was_lost}, Message::Tone::bad});
  } else {
    answer(messages::puzzle_welcome(session));
  }
}

Canvas PuzzleScreen::draw() const {
  if (auto page = draw_in_place_of_game(kind(), state, size(), charset)) {
    return *std::move(page);
  }
  const PuzzleInView shown = in_view();
  return PuzzleLayout{shown, state, size(), charset}.draw();
}

Key PuzzleScreen::meaning_of(Key key) const {
  const Click* click = std::get_if<Click>(&key);
  if (click == nullptr || state.awaiting == Awaiting::end_of_help) {
    return key;
  }
  if (const auto place = state.awaiting == Awaiting::aim ? place_under(*click) : std::nullopt) {
    return click->is_right_button ? escape_key : key;
  }
  const PuzzleInView shown = in_view();
  const std::string_view name =
      PuzzleLayout{shown, state, size(), charset}.key_at(click->x, click->y);
  return name.empty() ? key : key_named(name);
}

void PuzzleScreen::take(Key key) {
  if (state.awaiting == Awaiting::aim) {
    take_aim(key);
  } else if (const Click* click = std::get_if<Click>(&key)) {
    take_click(*click);
  } else if (const std::optional<Move> way = direction_of(key)) {
    cursor = next_to(cursor, *way).value_or(cursor);
  } else if (state.awaiting == Awaiting::command) {
    take_command(key);
  }
}

std::string PuzzleScreen::score() const {
  return maze::result_text(session.puzzle_result().value());
}

void PuzzleScreen::follow_the_game() {
  // Where a hunter stands is of no account, so there the cursor stays put.
  cursor = session.is_hunt() ? cursor : player();
  hint_.reset();
  lights.clear();
  if (const std::optional<DeathReview> review = session.death_review()) {
    light(lights, review->clues, Light::clue);
  }
}

void PuzzleScreen::take_command(Key key) {
  switch (byte_of(key)) {
    case '\t': point_at_next_unvisited(); break;
    case 'p': toggle_mark(Mark::pit); break;
    case 'o': toggle_mark(Mark::otyugh); break;
    case 'v': toggle_mark(Mark::safe); break;
    case 's': aim_at(cursor); break;
    case 'H': show_hint(); break;
    case ' ':
    case enter_key:
      if (const std::optional<DungeonHint> hint = std::exchange(hint_, {});
          hint && hint->stage == HintStage::action && cursor == hinted_place_) {
        follow(*hint);
      } else {
        go_to(cursor);
      }
      break;
    default: break;
  }
}

void PuzzleScreen::take_click(Click click) {
  const std::optional<Place> place = place_under(click);
  if (!place) {
    return;
  }
  cursor = *place;
  if (state.awaiting != Awaiting::command) {
    return;
  }
  if (click.is_right_button) {
    play(dungeon_command::CycleMark{cursor});
  } else if (session.mark_at(cursor) == Mark::otyugh) {
    aim_at(cursor);
  } else {
    go_to(cursor);
  }
}

void PuzzleScreen::take_aim(Key key) {
  const char byte = byte_of(key);
  if (const Click* click = std::get_if<Click>(&key)) {
    if (const std::optional<Place> place = place_under(*click)) {
      take_aim(place == cursor ? enter_key : escape_key);
    }
  } else if (const std::optional<Move> way = direction_of(key)) {
    aim({*way, distance_});
  } else if (byte >= '1' && byte <= '0' + longest_shot) {
    aim({state.aim, byte - '0'});
  } else if (byte == enter_key || byte == 's') {
    // The cursor stays, since an Otyugh takes two shots.
    const Place target = cursor;
    lights.clear();
    play(Shoot{state.aim, distance_});
    cursor = target;
    if (session.mark_at(target) == Mark::otyugh) {
      show_notice(std::string{messages::mark_stays});
    }
  } else if (byte == escape_key || byte == 'q') {
    lower_bow();
  }
}

void PuzzleScreen::lower_bow() {
  state.awaiting = Awaiting::command;
  lights.clear();
  answer({std::string{messages::holds_fire}});
}

void PuzzleScreen::point_at_next_unvisited() {
  const DungeonMap map = session.explored();
  std::vector<MapPlace> ahead = map.places;
  std::erase_if(ahead, [&](const MapPlace& each) {
    return each.visited || std::ranges::none_of(each.exits, [&](Move way) {
             return map.find(next_to(each.place, way).value())->visited;
           });
  });
  if (!ahead.empty()) {
    const auto next = std::ranges::upper_bound(ahead, cursor, {}, &MapPlace::place);
    cursor = (next != ahead.end() ? *next : ahead.front()).place;
  }
}

void PuzzleScreen::toggle_mark(Mark wanted) {
  play(dungeon_command::SetMark{cursor, session.mark_at(cursor) == wanted ? Mark::none : wanted});
}

void PuzzleScreen::go_to(Place place) {
  play(place == player() ? maze::Command{dungeon_command::Explore{}}
                         : dungeon_command::Travel{place});
}

void PuzzleScreen::aim_at(Place place) {
  const DungeonMap explored = session.explored();
  if (const MapPlace* known = explored.find(place); known == nullptr || known->visited) {
    aim({*session.observe().exits.begin(), 1});
  } else if (const maze::Reply reply = play(dungeon_command::Approach{place});
             maze::is_accepted(reply)) {
    cursor = place;
    aim({std::get<dungeon_reply::Acted>(reply).facing.value(), 1});
  }
}

void PuzzleScreen::aim(Shoot shot) {
  state.awaiting = Awaiting::aim;
  state.aim = shot.direction;
  distance_ = shot.distance;
  const ArrowWay way = session.arrow_way(shot);
  lights.clear();
  light(lights, way.places, Light::arrow_way);
  if (way.end == ArrowWay::End::lands) {
    lights[way.places.back()] = Light::arrow_landing;
  }
  answer(messages::about_aim(shot, way));
}

void PuzzleScreen::show_hint() {
  hint_ = std::get<dungeon_reply::Hinted>(play(dungeon_command::Hint{})).hint;
  const maze::ShownHint seen = maze::shown(*hint_);
  cursor = hinted_place_ =
      seen.aim ? seen.aim->from : seen.place.value_or(session.is_hunt() ? cursor : player());
  lights.clear();
  light(lights, seen.clues, Light::clue);
  light(lights, seen.pits, Light::proved_pit);
  light(lights, seen.otyughs, Light::proved_otyugh);
}

// A hinted shot is only aimed, so that the player sees its way before an arrow is spent.
void PuzzleScreen::follow(const DungeonHint& hint) {
  if (const auto* shot = std::get_if<Shoot>(&hint.action)) {
    aim(*shot);
  } else if (hint.reason == HintReason::towards_shot && hint.place) {
    aim_at(*hint.place);
  } else {
    play(dungeon_command::FollowHint{});
  }
}

std::optional<Place> PuzzleScreen::place_under(Click click) const {
  const PuzzleInView shown = in_view();
  return PuzzleLayout{shown, state, size(), charset}.place_at(click.x, click.y);
}

PuzzleInView PuzzleScreen::in_view() const {
  const bool is_whole = maze::shows_whole_map(session);
  const PuzzleResult result = session.puzzle_result().value();
  return {is_whole ? session.whole_map() : session.explored(),
          is_whole,
          result,
          session.observe().player.arrows(),
          cursor,
          lights};
}

}  // namespace dungeon::screen
