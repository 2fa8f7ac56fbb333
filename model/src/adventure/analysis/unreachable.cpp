#include "adventure/analysis/unreachable.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "adventure/analysis/relaxation.hpp"
#include "adventure/excerpt.hpp"
#include "adventure/loading/ending.hpp"

namespace dungeon::adventure::analysis {
namespace {

class Inspector {
 public:
  Inspector(const State& opening, const Rulebook& book)
      : opening_{opening}, world_{opening.definition()}, book_{book}, reach_{opening, book} {
    reach_.estimate(opening);
  }

  std::vector<Diagnostic> inspect() && {
    inspect_rooms();
    inspect_items();
    for (const ExitDefinition& exit : world_.exits) {
      inspect(exit);
    }
    inspect_cases();
    inspect_points();
    return std::move(warnings_);
  }

 private:
  template <class... Arguments>
  void warn(const SourcePlace& place, fmt::format_string<Arguments...> format,
            Arguments&&... arguments) {
    warnings_.push_back(
        world_.warning_at(place, fmt::format(format, std::forward<Arguments>(arguments)...)));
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
        warn(world_.rooms[id].place, "the room {} cannot be reached{}", cite(world_.rooms[id].name),
             past_ending[id] ? ": the game ends in the room before it" : "");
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
        const ItemDefinition& key = world_.items[items.front()];
        warn(key.place, "the key {} cannot be had: {}", cite(key.name), why_not_had(items.front()));
        continue;
      }
      for (const ItemId id : items) {
        if (!reach_.may_find(id) && can_get_near(opening_.items().location(id))) {
          warn(world_.items[id].place, "the item {} cannot be {}: {}", cite(world_.items[id].name),
               world_.items[id].fixed_in_place ? "found" : "had", why_not_had(id));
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

  std::string why_not_had(ItemId item) {
    const ItemLocation location = opening_.items().location(item);
    if (!is_in_play(location)) {
      return fmt::format("no action that can be taken {}",
                         location == concealed ? "reveals it" : "brings it into play");
    }
    if (reach_.may_find(item)) {
      return world_.items[item].fixed_in_place ? "it is fixed in place"
                                               : "taking it always does something else";
    }
    if (is_inside(location)) {
      return fmt::format("nothing gets it from {}", cite(world_.items[holder_at(location)].name));
    }
    const std::string room = cite(world_.rooms[location].name);
    if (is_played_in(location)) {
      return fmt::format("it lies in {}, which is always dark", room);
    }
    return fmt::format(
        "it lies in {}, {}", room,
        location == world_.ending ? "where the game ends" : "which cannot be reached");
  }

  void inspect(const ExitDefinition& exit) {
    const std::string which =
        fmt::format("the exit {} of {}", cite(exit.name), cite(world_.rooms[exit.from].name));
    const bool is_met = is_played_in(exit.from);
    if (is_met && exit.shown && !reach_.may_be(*exit.shown, true)) {
      warn(exit.place, "nothing reveals {}", which);
    } else if (is_met && !reach_.may_be(exit.open, true)) {
      warn(exit.place, "nothing opens {}: {}", which,
           exit.keys.empty() ? "it needs a key, a code or an action that can be taken"
                             : "none of its keys can be had");
    } else if (!exit.keys.empty() && !exit.door && !reach_.may_be(exit.open, false)) {
      // Keys do not lock an exit, which an author can easily suppose.
      warn(exit.place, "{} has a key but starts open; to lock it, set 'enabled' to false", which);
    }
  }

  /// How near a case comes to being taken.
  enum class Chance : std::uint8_t {
    out_of_reach,
    never_tried,
    never_holds,
    always_beaten,
    may_be_taken
  };

  Chance chance_of(RuleId id) {
    const Rule& rule = book_.rules[id];
    if (reach_.may_apply(id)) {
      return Chance::may_be_taken;
    }
    const auto room = rule.listed_in ? rule.listed_in : rule.room;
    const auto is_lost = [&](std::optional<ItemId> item) {
      return item && !reach_.may_find(*item);
    };
    const std::vector<ResolvedAction>& triggers = rule.action->triggers;
    if ((room && !reach_.may_enter(*room)) || is_lost(rule.action->item) ||
        (!triggers.empty() && std::ranges::all_of(triggers, is_lost, &ResolvedAction::thing))) {
      return Chance::out_of_reach;
    }
    if (reach_.may_hold_good(id)) {
      return Chance::always_beaten;
    }
    return reach_.may_be_tried(id) && !rule.source->conditions.empty() ? Chance::never_holds
                                                                       : Chance::never_tried;
  }

  std::string why_never_tried(const Rule& rule) const {
    switch (rule.when) {
      case Rule::When::chosen: return "the player can never do this";
      case Rule::When::afterwards: return "what it comes after never happens";
      case Rule::When::on_entering:
        return fmt::format("the player never comes into {} from another room",
                           cite(world_.rooms[*rule.listed_in].name));
      case Rule::When::each_turn: break;
    }
    return rule.action->needs.empty() ? "the player never spends a turn there"
                                      : "its timer never runs out";
  }

  /// One case as written has a rule for each of its wordings, and for each item in its slot.
  void inspect_cases() {
    std::map<std::uint32_t, std::pair<Chance, const Rule*>> best_by_place;
    for (RuleId id = 0; id < book_.rules.size(); ++id) {
      if (const Rule& rule = book_.rules[id]; rule.source && !rule.action->built_in) {
        auto& best = best_by_place[rule.source->place.node];
        best = {std::max(best.first, chance_of(id)), &rule};
      }
    }
    for (const auto& [node, best] : best_by_place) {
      const auto [chance, rule] = best;
      const Case* one = rule->source;
      if (chance == Chance::may_be_taken) {
        continue;
      }
      if (one != rule->action->cases.data() && std::prev(one)->conditions.empty()) {
        warn(one->place, "this case is never taken, since the one before it has no 'if'");
      } else if (chance == Chance::always_beaten) {
        warn(one->place, "this case is never taken, since another is always taken first");
      } else if (chance == Chance::never_holds) {
        warn(one->place, "this case is never taken, since its conditions can never hold");
      } else if (chance == Chance::never_tried) {
        warn(one->place, "this case is never taken, since {}", why_never_tried(*rule));
      }
    }
  }

  void inspect_points() {
    for (const AwardDefinition& award : world_.awards) {
      if (!reach_.may_be(award.given, true)) {
        warn(award.place, "{} can never be had",
             award.points == 1 ? "this point" : fmt::format("these {} points", award.points));
      }
    }
  }

  const State& opening_;
  const Definition& world_;
  const Rulebook& book_;
  Relaxation reach_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace

std::vector<Diagnostic> warn_of_unreachable_parts(const State& opening, const Rulebook& book) {
  return Inspector{opening, book}.inspect();
}

std::optional<Diagnostic> warn_of_no_win(const State& opening, const Rulebook& book) {
  const Definition& world = opening.definition();
  if (opening.status() == Status::won ||
      Relaxation{opening, book, {}, find_relevance(opening, book, {})}.estimate(opening)) {
    return std::nullopt;
  }
  if (loading::has_winning_action(world) || !world.ending) {
    return world.warning_at({"$"},
                            "no action that wins can ever be taken, so the world cannot be won");
  }
  if (!loading::may_reach(world, *world.ending)) {
    return std::nullopt;
  }
  const RoomDefinition& ending = world.rooms[*world.ending];
  return world.warning_at(ending.place,
                          fmt::format("the ending room {} is out of reach: every way there needs "
                                      "something that cannot be had",
                                      cite(ending.name)));
}

}  // namespace dungeon::adventure::analysis
