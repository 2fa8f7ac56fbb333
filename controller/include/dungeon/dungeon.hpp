#pragma once

// The whole library.

#include "dungeon/controller/adventure/adventure_console_controller.hpp"
#include "dungeon/controller/adventure/taps.hpp"
#include "dungeon/controller/interpreter.hpp"
#include "dungeon/controller/maze/dungeon_console_controller.hpp"
#include "dungeon/controller/play.hpp"
#include "dungeon/model/adventure/adventure.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/model/adventure/check.hpp"
#include "dungeon/model/adventure/room.hpp"
#include "dungeon/model/adventure/world_builder.hpp"
#include "dungeon/model/maze/dungeon_model.hpp"
#include "dungeon/model/maze/numbered_games.hpp"
#include "dungeon/model/maze/puzzle_names.hpp"
#include "dungeon/model/maze/records.hpp"
#include "dungeon/model/restore.hpp"
#include "dungeon/view/check_json.hpp"
#include "dungeon/view/maps.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/wording.hpp"
#include "dungeon/view/world_layout.hpp"
