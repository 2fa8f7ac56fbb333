#include "screen/puzzle_screen.hpp"

#include <algorithm>
#include <utility>

namespace dungeon::screen {

using dungeon_action::Shoot;

std::unique_ptr<ScreenController> puzzle_screen(DungeonSession& session, Storage& storage,
                                                Charset charset) {
  return std::make_unique<PuzzleScreen>(session, storage, ScreenState{ScreenKind::puzzle, charset});
}

GameInView PuzzleScreen::in_view() const {
  GameInView shown = ScreenController::in_view();
  shown.lights = lights;
  return shown;
}

Key PuzzleScreen::meaning_of(Key key) const {
  const Click* click = std::get_if<Click>(&key);
  if (click == nullptr || state.awaiting == Awaiting::end_of_help) {
    return key;
  }
  const auto [place, name] = pointed_by(*click);
  if (name.empty()) {
    return place && state.awaiting == Awaiting::aim && click->is_right_button ? escape_key : key;
  }
  for (const auto& [word, named] :
       {std::pair{"Enter", enter_key}, {"Tab", '\t'}, {"Esc", escape_key}}) {
    if (name == word) {
      return named;
    }
  }
  return name.size() == 1 ? name.front() : '\0';
}

void PuzzleScreen::take(Key key) {
  if (state.awaiting == Awaiting::aim) {
    take_aim(key);
  } else if (const Click* click = std::get_if<Click>(&key)) {
    take_click(*click);
  } else if (const std::optional<Move> way = direction_of(key)) {
    state.cursor = next_to(state.cursor, *way).value_or(state.cursor);
  } else if (state.awaiting == Awaiting::command) {
    take_command(key);
  }
}

void PuzzleScreen::follow_the_game() {
  state.cursor = resting_place();
  hint_.reset();
  lights.clear();
  if (const std::optional<DeathReview> review = session.death_review()) {
    light_up(lights, review->clues, light::clue);
  }
}

void PuzzleScreen::take_command(Key key) {
  const auto toggle_mark = [&](Mark wanted) {
    const bool is_set = session.mark_at(state.cursor) == wanted;
    play(dungeon_command::SetMark{state.cursor, is_set ? Mark::none : wanted});
  };
  switch (byte_of(key)) {
    case '\t': point_at_next_unvisited(); break;
    case 'p': toggle_mark(Mark::pit); break;
    case 'o': toggle_mark(Mark::otyugh); break;
    case 'v': toggle_mark(Mark::safe); break;
    case 's': aim_at(state.cursor); break;
    case 'H': show_hint(); break;
    case ' ':
    case enter_key:
      if (const std::optional<DungeonHint> hint = std::exchange(hint_, {});
          hint && hint->stage == HintStage::action && state.cursor == hinted_place_) {
        follow(*hint);
      } else {
        go_to(state.cursor);
      }
      break;
    default: break;
  }
}

void PuzzleScreen::take_click(Click click) {
  const std::optional<Place> place = pointed_by(click).place;
  if (!place) {
    return;
  }
  state.cursor = *place;
  if (state.awaiting != Awaiting::command) {
    return;
  }
  if (click.is_right_button) {
    play(dungeon_command::CycleMark{state.cursor});
  } else if (session.mark_at(state.cursor) == Mark::otyugh) {
    aim_at(state.cursor);
  } else {
    go_to(state.cursor);
  }
}

void PuzzleScreen::take_aim(Key key) {
  const char byte = byte_of(key);
  if (const Click* click = std::get_if<Click>(&key)) {
    if (const std::optional<Place> place = pointed_by(*click).place) {
      take_aim(place == state.cursor ? enter_key : escape_key);
    }
  } else if (const std::optional<Move> way = direction_of(key)) {
    aim({*way, state.aim.distance});
  } else if (byte >= '1' && byte <= '0' + longest_shot) {
    aim({state.aim.direction, byte - '0'});
  } else if (byte == enter_key || byte == 's') {
    // The cursor stays, since an Otyugh takes two shots.
    const Place target = state.cursor;
    lights.clear();
    play(state.aim);
    state.cursor = target;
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
    const auto next = std::ranges::upper_bound(ahead, state.cursor, {}, &MapPlace::place);
    state.cursor = (next != ahead.end() ? *next : ahead.front()).place;
  }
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
    state.cursor = place;
    aim({std::get<dungeon_reply::Acted>(reply).facing.value(), 1});
  }
}

void PuzzleScreen::aim(Shoot shot) {
  state.awaiting = Awaiting::aim;
  state.aim = shot;
  const ArrowWay way = session.arrow_way(shot);
  lights.clear();
  light_up(lights, way.places, light::arrow_way);
  if (way.end == ArrowWay::End::lands) {
    lights[way.places.back()] = light::arrow_landing;
  }
  answer(messages::about_aim(shot, way));
}

void PuzzleScreen::show_hint() {
  hint_ = std::get<dungeon_reply::Hinted>(play(dungeon_command::Hint{})).hint;
  const maze::ShownHint seen = maze::shown(*hint_);
  state.cursor = hinted_place_ = seen.aim ? seen.aim->from : seen.place.value_or(resting_place());
  lights.clear();
  light_up(lights, seen.clues, light::clue);
  light_up(lights, seen.pits, light::proved_pit);
  light_up(lights, seen.otyughs, light::proved_otyugh);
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

}  // namespace dungeon::screen
