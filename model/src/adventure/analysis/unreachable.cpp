#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "adventure/analysis/check.hpp"
#include "adventure/analysis/relaxation.hpp"

namespace dungeon::adventure::analysis {
namespace {

using Chance = Relaxation::Chance;

class Inspector {
 public:
  Inspector(const State& opening, const Rulebook& book)
      : opening_{opening}, world_{opening.definition()}, book_{book}, reach_{opening, book} {
    reach_.estimate(opening);
  }

  std::vector<WorldFinding> inspect() && {
    inspect_rooms();
    inspect_items();
    std::ranges::for_each(world_.exits, [&](const ExitDefinition& exit) { inspect(exit); });
    inspect_cases();
    inspect_points();
    inspect_losses();
    return std::move(findings_);
  }

 private:
  void add(const SourcePlace& place, WorldFinding finding) {
    findings_.push_back(placed(std::move(finding), place, world_));
  }

  bool is_played_in(RoomId room) const { return room != world_.ending && reach_.may_enter(room); }

  void inspect_rooms() {
    std::vector<bool> past_ending(world_.rooms.size());
    for (const ExitDefinition& exit : world_.exits) {
      if (exit.to && exit.from == world_.ending && reach_.may_enter(exit.from)) {
        past_ending[*exit.to] = true;
      }
    }
    for (RoomId id = 0; id < world_.rooms.size(); ++id) {
      if (!reach_.may_enter(id) && id != world_.ending) {
        add(world_.rooms[id].place,
            {.code = Code::unreachable_room,
             .cause = past_ending[id] ? Cause::game_ends_first : Cause::none,
             .subject = world_.rooms[id].name,
             .rooms = {world_.rooms[id].name}});
      }
    }
  }

  void inspect_items() {
    std::vector<bool> is_key(world_.namesakes.size());
    for (ExitId id = 0; id < world_.exits.size(); ++id) {
      for (const NameId key : world_.exits[id].keys) {
        is_key[key] = is_key[key] || !world_.starts_open(id);
      }
    }
    for (NameId name = 0; name < world_.namesakes.size(); ++name) {
      const std::vector<ItemId>& items = world_.namesakes[name];
      if (is_key[name] &&
          std::ranges::none_of(items, [&](auto id) { return reach_.may_hold(id); })) {
        add_missing(Code::key_never_had, items.front());
        continue;
      }
      for (const ItemId id : items) {
        if (!reach_.may_find(id) && can_get_near(opening_.items().location(id))) {
          add_missing(
              world_.items[id].fixed_in_place ? Code::item_never_found : Code::item_never_had, id);
        }
      }
    }
  }

  bool can_get_near(ItemLocation location) {
    if (is_inside(location)) {
      return reach_.may_find(holder_at(location));
    }
    return !is_room(location) || is_played_in(location);
  }

  void add_missing(Code code, ItemId item) {
    const ItemLocation location = opening_.items().location(item);
    WorldFinding finding{code, why_not_had(item, location), world_.items[item].name};
    if (is_room(location)) {
      finding.setting = finding.rooms.emplace_back(world_.rooms[location].name);
    } else if (is_inside(location)) {
      finding.setting = world_.items[holder_at(location)].name;
    }
    add(world_.items[item].place, std::move(finding));
  }

  Cause why_not_had(ItemId item, ItemLocation location) {
    if (!is_in_play(location)) {
      return location == concealed ? Cause::never_revealed : Cause::never_brought_into_play;
    }
    if (reach_.may_find(item)) {
      return world_.items[item].fixed_in_place ? Cause::fixed_in_place
                                               : Cause::taking_does_something_else;
    }
    if (is_inside(location)) {
      const auto& lock = world_.items[holder_at(location)].unlocked;
      return lock && !reach_.may_be(*lock, true) ? Cause::holder_never_unlocked
                                                 : Cause::never_got_from_holder;
    }
    if (is_played_in(location)) {
      return Cause::always_dark;
    }
    return location == world_.ending ? Cause::lies_in_ending_room : Cause::lies_in_unreachable_room;
  }

  void inspect(const ExitDefinition& exit) {
    const auto found = [&](Code code, Cause cause = Cause::none) {
      findings_.push_back(finding_about(exit, code, cause, world_));
    };
    const bool is_met = is_played_in(exit.from);
    if (is_met && exit.shown && !reach_.may_be(*exit.shown, true)) {
      found(Code::exit_never_revealed);
    } else if (is_met && !reach_.may_be(exit.open, true)) {
      found(Code::exit_never_opened,
            exit.keys.empty() ? Cause::has_no_opener : Cause::keys_never_had);
    } else if (!exit.keys.empty() && !exit.door && !reach_.may_be(exit.open, false)) {
      // Keys do not lock an exit, which an author can easily suppose.
      found(Code::key_without_lock);
    }
  }

  /// Whether the rule's room or things are the fault, which has a warning of its own.
  bool is_out_of_reach(const Rule& rule) {
    const auto room = rule.listed_in ? rule.listed_in : rule.room;
    const auto is_lost = [&](std::optional<ItemId> item) {
      return item && !reach_.may_find(*item);
    };
    const std::vector<ResolvedAction>& triggers = rule.action->triggers;
    return (room && !reach_.may_enter(*room)) || is_lost(rule.action->item) ||
           (!triggers.empty() && std::ranges::all_of(triggers, is_lost, &ResolvedAction::thing));
  }

  static Cause why_never_taken(const Rule& rule, std::optional<Chance> chance) {
    if (rule.source != rule.action->cases.data() && std::prev(rule.source)->conditions.empty()) {
      return Cause::follows_case_without_if;
    }
    if (!chance || chance == Chance::always_beaten) {
      return chance ? Cause::another_is_taken_first : Cause::none;
    }
    if (chance == Chance::never_holds && !rule.source->conditions.empty()) {
      return Cause::conditions_never_hold;
    }
    switch (rule.when) {
      case Rule::When::chosen: return Cause::player_cannot_do_it;
      case Rule::When::afterwards: return Cause::follows_what_never_happens;
      case Rule::When::on_entering: return Cause::room_never_entered;
      case Rule::When::each_turn: break;
    }
    return rule.action->needs.empty() ? Cause::no_turn_spent_there : Cause::timer_never_runs_out;
  }

  /// One case as written has a rule for each of its wordings, and for each item in its slot.
  void inspect_cases() {
    std::map<std::uint32_t, std::pair<std::optional<Chance>, const Rule*>> best_by_place;
    for (RuleId id = 0; id < book_.rules.size(); ++id) {
      if (const Rule& rule = book_.rules[id]; rule.source && !rule.action->built_in) {
        auto& best = best_by_place[rule.source->place.node];
        const Chance chance = reach_.chance_of(id);
        const bool counts = chance == Chance::may_apply || !is_out_of_reach(rule);
        best = {counts ? std::max(best.first, {chance}) : best.first, &rule};
      }
    }
    for (const auto& [node, best] : best_by_place) {
      const auto [chance, rule] = best;
      const Cause cause =
          chance == Chance::may_apply ? Cause::none : why_never_taken(*rule, chance);
      if (cause != Cause::none) {
        add(rule->source->place, {Code::case_never_taken, cause, "",
                                  rule->listed_in ? world_.rooms[*rule->listed_in].name : ""});
      }
    }
  }

  void inspect_points() {
    for (const AwardDefinition& award : world_.awards) {
      if (!reach_.may_be(award.given, true)) {
        add(award.place,
            {.code = Code::points_never_had, .number = static_cast<std::size_t>(award.points)});
      }
    }
  }

  /// Two built-in rules put things out of sight in a way that no author expects. Saves rely on
  /// both.
  void inspect_losses() {
    std::map<ItemId, Code> losses;
    for (RuleId id = 0; id < book_.rules.size(); ++id) {
      const Rule& rule = book_.rules[id];
      if (!rule.item || (rule.action != nullptr && !rule.action->built_in) ||
          reach_.chance_of(id) != Chance::may_apply) {
        continue;
      }
      const ItemDefinition& item = world_.items[*rule.item];
      const bool consumes =
          rule.move.verb == VerbId::eat || (rule.is_built_in(VerbId::use) && item.used_up);
      if (consumes && item.putting_verb() && !world_.conventions.spills_contents) {
        losses[*rule.item] = Code::contents_go_with_holder;
      } else if (rule.is_built_in(VerbId::drop) && item.scenery && !item.has_been_held) {
        losses.emplace(*rule.item, Code::scenery_can_be_dropped);
      }
    }
    for (const auto& [item, code] : losses) {
      add(world_.items[item].place, {code, Cause::none, world_.items[item].name});
    }
  }

  const State& opening_;
  const Definition& world_;
  const Rulebook& book_;
  Relaxation reach_;
  std::vector<WorldFinding> findings_;
};

}  // namespace

std::vector<WorldFinding> find_unreachable_parts(const State& opening, const Rulebook& book) {
  return Inspector{opening, book}.inspect();
}

}  // namespace dungeon::adventure::analysis
