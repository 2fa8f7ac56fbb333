#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/logic.hpp"
#include "adventure/source_map.hpp"
#include "dungeon/model/adventure/world.hpp"

// A world as the loader leaves it, with every reference resolved to an index.
namespace dungeon::adventure {

struct ItemDefinition {
  /// A character's things are out of the player's sight.
  enum class Holds : std::uint8_t { nothing, inside, on_top, as_character };

  std::string name;
  /// Other names that a player may type for it.
  std::vector<std::string> aliases;
  Text description;
  /// What `use` says. Without it, `use` is refused.
  std::optional<Text> use_text;
  std::vector<std::string> stages;
  /// Absent if its author left it to the rules of grammar, and empty for a proper name.
  std::optional<std::string> article;
  bool plural = false;
  bool fixed_in_place = false;
  bool used_up = false;
  bool fatal_at_last_stage = false;
  bool scenery = false;
  /// If it has a switch, only while it is on.
  bool gives_light = false;
  /// Its lock opens to a code.
  bool has_code = false;
  Holds holds = Holds::nothing;
  /// What it holds at the start.
  std::vector<ItemId> contents;
  /// Present if it starts concealed.
  std::optional<ItemLocation> hiding_place;
  /// The other rooms that it is in, whenever it is in any room. They are sorted.
  std::vector<RoomId> also_in;
  // Each is present if the item can be so.
  std::optional<VariableId> open;
  std::optional<VariableId> unlocked;
  std::optional<VariableId> on;
  std::optional<VariableId> worn;
  /// For scenery that is listed once the player has held it.
  std::optional<VariableId> has_been_held;
  SourcePlace place;

  /// How the player puts things in or on it, if they can.
  std::optional<VerbId> putting_verb() const {
    if (holds == Holds::inside) {
      return VerbId::put_in;
    }
    return holds == Holds::on_top ? std::optional{VerbId::put_on} : std::nullopt;
  }
};

struct ExitDefinition {
  std::string name;
  RoomId from = 0;
  /// Absent if it leads to no room; taking it is then refused.
  std::optional<RoomId> to;
  /// 1 unless it is locked. It is its door's `unlocked`, if it has a door with a lock.
  VariableId open = 0;
  /// Present if it starts hidden.
  std::optional<VariableId> shown;
  std::optional<ItemId> door;
  /// Whether going this way opens the door, if that is only closed. If not, going is refused.
  bool opens_door = true;
  /// Only the keys that exist.
  std::vector<NameId> keys;
  std::optional<std::string> code;
  /// Said after the refusal, while it is locked.
  std::string locked_text;
  SourcePlace place;
  /// Other names that a player may type for it.
  std::vector<std::string> aliases = {};
};

struct RoomDefinition {
  std::string name;
  Text description;
  bool dark = false;
  std::vector<ExitId> exits;
  std::vector<ItemId> items;
  /// The items that have this room in their `also_in`.
  std::vector<ItemId> shared_items;
  /// They happen when the player has come from another room, at most once a turn.
  std::vector<ActionId> on_enter;
  /// They happen after each turn that the player began and ended here.
  std::vector<ActionId> each_turn;
  SourcePlace place;
};

/// Something that the world makes happen. If all that it needs holds, the first case whose
/// conditions all hold is taken. One with no phrases and no triggers is listed by a room or by the
/// world, to happen on entering or each turn.
struct ActionDefinition {
  /// Whole lines that the player may type. The first is how solutions spell the action.
  std::vector<std::string> phrases = {};
  std::vector<Case> cases = {};
  /// Several actions have one place if a slot made them from the same text.
  SourcePlace place = {};
  /// The built-in actions that it answers. Those of a room are tried first, then the rest, in
  /// order.
  std::vector<ResolvedAction> triggers = {};
  /// It follows the built-in meaning of its triggers, and does not replace it. All such are tried.
  bool comes_after = false;
  /// The loader wrote it, to give a verb its built-in meaning or to run a timer or a route.
  bool built_in = false;
  /// What follows from where it was written: that its things are at hand, that the tool is held.
  Conditions needs = {};
  // The room that it needs the player in and an item that it needs at hand, by which to find it.
  std::optional<RoomId> room = {};
  std::optional<ItemId> item = {};
  /// What a character is asked about, as its author wrote it.
  std::string topic = {};
  /// Its phrase is a reply in a conversation. These come before all other actions.
  bool is_reply = false;
};

struct EndingDefinition {
  std::string name;
  bool wins = false;
  Text text;
  SourcePlace place;
};

struct TimerSource {
  std::string name;
  SourcePlace place;
};

/// Points that are given once.
struct AwardDefinition {
  VariableId given = 0;
  std::int32_t points = 0;
  SourcePlace place;
};

/// The author's advice on one puzzle.
struct HintDefinition {
  Conditions conditions;
  /// The gentlest comes first.
  std::vector<Text> steps;
};

/// A line that starts with `words` is read as if it started with `meaning`.
struct Synonym {
  std::string words;
  std::string meaning;
  std::string place;
};

/// How a name goes into a sentence.
struct NameForm {
  /// It takes no article.
  bool proper = false;
  bool plural = false;
};
/// By the names of items, for those that are proper or plural.
using NameForms = std::map<std::string, NameForm, std::less<>>;

inline NameForm form_in(const NameForms& forms, std::string_view name) {
  const auto found = forms.find(name);
  return found == forms.end() ? NameForm{} : found->second;
}

enum class Style { classic, compact, brief };

/// What differs between versions of the format, beyond what their fields can say.
struct Conventions {
  /// Whether a phrase stands in for an action that it spells with other quotes.
  bool stand_ins_ignore_quotes = true;
  /// If not, the list of actions has only the built-in ones, and each name once.
  bool lists_own_actions = true;
  /// If not, one article serves a whole list: "a coin, rope, and key".
  bool each_item_has_article = true;
  /// If not, a new room is shown after all else that the action did.
  bool shows_room_on_entering = true;
  /// Whether a container or supporter that goes out of play leaves its loose contents where it was.
  bool spills_contents = false;
};

struct Definition {
  std::string text;
  SourceMap source_map;
  Conventions conventions;
  /// Whether its format can tell people from things.
  bool has_characters = true;
  std::string title;
  /// The name of its file, without folder or ".json".
  std::string file;
  std::string author;
  std::string introduction;
  Style style = Style::classic;
  RoomId start = 0;
  /// Absent only if some action wins.
  std::optional<RoomId> ending;
  std::vector<RoomDefinition> rooms;
  std::vector<ExitDefinition> exits;
  /// Those that start nowhere else are spare: out of play until an action brings them.
  std::vector<ItemDefinition> items;
  std::vector<std::vector<ItemId>> namesakes;
  NameForms name_forms;
  std::vector<ItemId> held;
  std::vector<Variable> variables;
  /// The author's own counters, timers and flags, in that order.
  std::vector<std::pair<std::string, VariableId>> named_variables;
  std::vector<ActionDefinition> actions;
  /// Each that is above 0 falls by one as a turn begins, after its action has been allowed.
  std::vector<VariableId> timers;
  /// In the same order.
  std::vector<TimerSource> timer_sources;
  /// It counts the turns, if any text cycles with them.
  std::optional<VariableId> clock;
  /// Present if there are `reply_lists`. Its value N puts the Nth of them on offer.
  std::optional<VariableId> conversation;
  std::vector<std::vector<ActionId>> reply_lists;
  /// They happen after every turn, following those of the room.
  std::vector<ActionId> each_turn;
  std::vector<EndingDefinition> endings;
  std::vector<AwardDefinition> awards;
  /// Present if there are points to be had, or the score is asked about. Only awards change it.
  std::optional<VariableId> score;
  std::vector<HintDefinition> hints;
  std::vector<Synonym> synonyms;
  /// The `SourcePlace::node` of each room, exit, item, case and timer that is marked `deadEnd`.
  std::set<std::uint32_t> intended_dead_ends;
  /// See `World::remarks`.
  std::vector<Diagnostic> remarks;

  bool starts_open(ExitId exit) const { return variables[exits[exit].open].initial != 0; }

  VariableId add_variable(Variable variable) {
    variables.push_back(variable);
    return static_cast<VariableId>(variables.size() - 1);
  }

  /// A warning with the path, line and column of a place.
  Diagnostic warning_at(const SourcePlace& place, std::string message) const {
    const auto [line, column] = source_map.position_of(place.node, text);
    return {Diagnostic::Severity::warning, place.path, std::move(message), line, column};
  }
};

}  // namespace dungeon::adventure
