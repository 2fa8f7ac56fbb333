#include "adventure/loading/readers.hpp"

// One object may come to several effects. A world with an error is never played, so anything will
// do for an effect that has one.
namespace dungeon::adventure::loading {
namespace {

using Effects = std::vector<Effect>;

Effect read_move(std::string_view kind, const ItemReference& meant) {
  if (kind == "place") {
    return effect::Lay{meant.name};
  }
  if (!meant.is_by_name) {
    return effect::Put{meant.items[0], kind == "give" ? in_inventory : out_of_play};
  }
  return kind == "give" ? Effect{effect::Give{meant.name}} : effect::Remove{meant.name};
}

void read_reveal(const Value& value, const Context& context, Effects& effects) {
  const ItemReference meant = context.require_items(value);
  context.partial.count_repeats(meant.others(), value);
  const std::size_t before = effects.size();
  for (const ItemId item : meant.items) {
    if (context.partial.world.items[item].hiding_place) {
      effects.emplace_back(effect::Reveal{item});
    }
  }
  if (effects.size() == before) {
    context.refuse(meant, value, "is not 'hidden'");
  }
}

void read_put(const Fields& fields, const Context& context, Effects& effects) {
  const ItemReference meant = context.require_items(fields["put"]);
  if (!meant.items.empty() && fields.one_of({"in", "inRoom"})) {
    if (const auto locations = context.require_locations(fields); !locations.empty()) {
      effects.emplace_back(effect::Put{meant.items[0], locations[0]});
    }
  }
}

/// What is worn is held, what is open is not locked, and what is locked is not open.
void read_item_change(const Fields& fields, const Context& context, Effects& effects) {
  const auto states =
      context.require_states(context.require_items(fields["item"]), fields["set"], " or 'worn'");
  if (states.empty()) {
    return;
  }
  const auto [id, variable, value] = states[0];
  const ItemDefinition& item = context.partial.world.items[id];
  if (variable == item.worn) {
    effects.emplace_back(effect::Put{id, in_inventory});
  } else if (variable == item.open && value == 1 && item.unlocked) {
    effects.emplace_back(effect::Set{*item.unlocked, 1});
  } else if (variable == item.unlocked && value == 0) {
    effects.emplace_back(effect::Set{*item.open, 0});
  }
  effects.emplace_back(effect::Set{variable, value});
}

void read_exit_change(std::string_view kind, const Value& value, PartialWorld& partial,
                      Effects& effects) {
  const auto id = partial.require_exit(value);
  if (!id) {
    return;
  }
  const ExitDefinition& exit = partial.world.exits[*id];
  if (kind != "revealExit") {
    effects.emplace_back(effect::Set{exit.open, kind == "openExit" ? 1 : 0});
  } else if (exit.shown) {
    effects.emplace_back(effect::Set{*exit.shown, 1});
  } else {
    value.fail("the direction " + cite(exit.name) + " is not 'hidden'");
  }
  if (exit.door && kind == "closeExit") {
    effects.emplace_back(effect::Set{*partial.world.items[*exit.door].open, 0});
  } else if (exit.door && kind == "revealExit" && partial.world.items[*exit.door].hiding_place) {
    effects.emplace_back(effect::Reveal{*exit.door});
  }
}

Effect read_counter_change(const Fields& fields, PartialWorld& partial) {
  const auto counter = partial.variables.require_number(fields["counter"], false);
  const auto change = fields.one_of({"set", "add"});
  if (!counter || !change) {
    return {};
  }
  const Variable& variable = partial.world.variables[*counter];
  if (variable.kind == Variable::Kind::score) {
    fields["counter"].fail("only the effect 'points' changes the score");
    return {};
  }
  if (change == "set") {
    return effect::Set{*counter, fields["set"].integer(variable.least, variable.most).value_or(0)};
  }
  return effect::Add{*counter, fields["add"].integer(-largest_number, largest_number).value_or(0)};
}

void read_effect(const Value& entry, const Context& context, Effects& effects) {
  using enum Variables::FlagUse;
  PartialWorld& partial = context.partial;
  const Fields fields{entry, effect_fields, Fields::Unknown::unreported};
  const auto kind = fields.kind({{"item", {"set"}},
                                 {"counter", {"set", "add"}},
                                 {"put", {"in", "inRoom"}},
                                 {"points", {"for"}}},
                                "effect", partial.suggester);
  const Value value = fields[kind.value_or("")];
  if (kind == "say") {
    effects.emplace_back(effect::Say{read_text(value, context, TextUse::said)});
  } else if (kind == "remove" || kind == "give" || kind == "place") {
    effects.push_back(read_move(*kind, context.require_items(value)));
  } else if (kind == "reveal") {
    read_reveal(value, context, effects);
  } else if (kind == "put" || kind == "in" || kind == "inRoom") {
    read_put(fields, context, effects);
  } else if (kind == "item") {
    read_item_change(fields, context, effects);
  } else if (kind == "setFlag") {
    effects.emplace_back(effect::Set{partial.variables.flag(value, set), 1});
  } else if (kind == "clearFlag") {
    effects.emplace_back(effect::Set{partial.variables.flag(value, clear), 0});
  } else if (kind == "openExit" || kind == "closeExit" || kind == "revealExit") {
    read_exit_change(*kind, value, partial, effects);
  } else if (kind == "moveTo") {
    effects.emplace_back(effect::MovePlayer{partial.require_room(value).value_or(0)});
  } else if (kind == "startTimer" || kind == "stopTimer") {
    const auto timer = partial.variables.require_number(value, true);
    const int turns = timer && kind == "startTimer" ? partial.world.variables[*timer].most : -1;
    effects.emplace_back(effect::Set{timer.value_or(0), turns});
  } else if (kind == "counter" || kind == "set" || kind == "add") {
    effects.push_back(read_counter_change(fields, partial));
  } else if (kind == "points" || kind == "for") {
    const Value points = fields["points"].required("the number of points");
    effects.emplace_back(partial.variables.award(points, fields["for"]));
  } else if (kind == "end") {
    const auto ending = partial.require(value, partial.endings, "an ending", " in 'endings'");
    effects.emplace_back(effect::End{ending && partial.world.endings[*ending].wins, ending});
  } else if (value.boolean() == false) {
    value.fail("this can only be true; to let the game go on, leave the effect out");
  } else if (kind) {
    effects.emplace_back(effect::End{kind == "win"});
  }
}

}  // namespace

std::vector<Effect> read_effects(const Value& list, const Context& context) {
  Effects effects;
  list.for_one_or_each([&](const Value& entry) {
    if (entry.is_text() && entry.format_version() > 1) {
      effects.emplace_back(effect::Say{read_text(entry, context, TextUse::said)});
    } else {
      read_effect(entry, context, effects);
    }
  });
  return effects;
}

}  // namespace dungeon::adventure::loading
