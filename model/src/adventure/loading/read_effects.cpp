#include <array>
#include <utility>

#include "adventure/loading/readers.hpp"

namespace dungeon::adventure::loading {
namespace {

constexpr auto effect_companions = std::to_array<Companion>({
    {"set", "item"},
    {"set", "counter"},
    {"add", "counter"},
    {"in", "put"},
    {"inRoom", "put"},
    {"for", "points"},
});

/// Reads one object, which may come to several effects.
class EffectReader {
 public:
  EffectReader(const Value& entry, const Context& context, std::vector<Effect>& effects)
      : fields_{entry, effect_fields, Fields::Unknown::unreported},
        context_{context},
        partial_{context.partial},
        effects_{effects} {}

  void read() {
    const auto kind = fields_.kind(effect_companions, "effect", partial_.suggester);
    if (!kind) {
      return;
    }
    const Value value = fields_[*kind];
    if (kind == "say") {
      add(effect::Say{read_text(value, context_, TextUse::said)});
    } else if (kind == "remove" || kind == "give" || kind == "place" || kind == "reveal") {
      move_item(*kind, value);
    } else if (kind == "put" || kind == "in" || kind == "inRoom") {
      put_item();
    } else if (kind == "item") {
      set_item();
    } else if (kind == "setFlag" || kind == "clearFlag") {
      set_flag(value, kind == "setFlag");
    } else if (kind == "openExit" || kind == "closeExit" || kind == "revealExit") {
      change_exit(*kind, value);
    } else if (kind == "moveTo") {
      add(effect::MovePlayer{partial_.require_room(value).value_or(0)});
    } else if (kind == "startTimer" || kind == "stopTimer") {
      set_timer(value, kind == "startTimer");
    } else if (kind == "counter" || kind == "set" || kind == "add") {
      change_counter();
    } else if (kind == "points" || kind == "for") {
      const Value points = fields_["points"].required("the number of points");
      add(partial_.variables.award(points, fields_["for"]).value_or(effect::Award{}));
    } else {
      end_game(*kind, value);
    }
  }

 private:
  void add(Effect effect) { effects_.push_back(std::move(effect)); }

  void set(std::optional<VariableId> variable, std::int32_t value) {
    if (variable) {
      add(effect::Set{*variable, value});
    }
  }

  void set_flag(const Value& name, bool sets) {
    set(partial_.variables.flag(name, sets ? Variables::FlagUse::set : Variables::FlagUse::clear),
        sets ? 1 : 0);
  }

  void set_timer(const Value& name, bool starts) {
    const auto timer = partial_.variables.require_number(name, true);
    set(timer, timer && starts ? partial_.world.variables[*timer].most : -1);
  }

  void move_item(std::string_view kind, const Value& value) {
    const auto meant = context_.require_items(value);
    if (!meant) {
      return;
    }
    if (kind == "reveal") {
      reveal(*meant, value);
    } else if (kind == "place") {
      add(effect::Lay{meant->name});
    } else if (!meant->is_by_name) {
      add(effect::Put{meant->items[0], kind == "give" ? in_inventory : out_of_play});
    } else {
      add(kind == "give" ? Effect{effect::Give{meant->name}} : effect::Remove{meant->name});
    }
  }

  void reveal(const ItemReference& meant, const Value& value) {
    if (!partial_.may_repeat(meant.items.size() - 1, value)) {
      return;
    }
    const std::size_t before = effects_.size();
    for (const ItemId item : meant.items) {
      if (partial_.world.items[item].hiding_place) {
        add(effect::Reveal{item});
      }
    }
    if (effects_.size() == before && !meant.is_slot) {
      value.fail("the item " + cite(partial_.items.names()[meant.name]) + " is not 'hidden'");
    }
  }

  void put_item() {
    const auto meant = context_.require_items(fields_["put"]);
    if (meant && fields_.one_of({"in", "inRoom"})) {
      if (const auto locations = context_.require_locations(fields_); !locations.empty()) {
        add(effect::Put{meant->items[0], locations[0]});
      }
    }
  }

  /// What is worn is held, what is open is not locked, and what is locked is not open.
  void set_item() {
    const auto meant = context_.require_items(fields_["item"]);
    const auto states = meant ? context_.require_states(*meant, fields_["set"], " or 'worn'")
                              : std::vector<ItemState>{};
    if (states.empty()) {
      return;
    }
    const auto [id, variable, value] = states[0];
    const ItemDefinition& item = partial_.world.items[id];
    if (variable == item.worn) {
      add(effect::Put{id, in_inventory});
    } else if (variable == item.open && value == 1) {
      set(item.unlocked, 1);
    } else if (variable == item.unlocked && value == 0) {
      set(item.open, 0);
    }
    set(variable, value);
  }

  void change_exit(std::string_view kind, const Value& value) {
    const auto id = partial_.require_exit(value);
    if (!id) {
      return;
    }
    const ExitDefinition& exit = partial_.world.exits[*id];
    if (kind != "revealExit") {
      set(exit.open, kind == "openExit" ? 1 : 0);
      set(exit.door && kind == "closeExit" ? partial_.world.items[*exit.door].open : std::nullopt,
          0);
    } else if (!exit.shown) {
      value.fail("the direction " + cite(exit.name) + " is not 'hidden'");
    } else {
      set(exit.shown, 1);
      if (exit.door && partial_.world.items[*exit.door].hiding_place) {
        add(effect::Reveal{*exit.door});
      }
    }
  }

  void change_counter() {
    const auto counter = partial_.variables.require_number(fields_["counter"], false);
    const auto change = fields_.one_of({"set", "add"});
    if (!counter || !change) {
      return;
    }
    const Variable& variable = partial_.world.variables[*counter];
    if (variable.kind == Variable::Kind::score) {
      fields_["counter"].fail("only the effect 'points' changes the score");
    } else if (change == "set") {
      set(counter, fields_["set"].integer(variable.least, variable.most).value_or(0));
    } else {
      add(effect::Add{*counter,
                      fields_["add"].integer(-largest_number, largest_number).value_or(0)});
    }
  }

  void end_game(std::string_view kind, const Value& value) {
    if (kind == "end") {
      if (const auto ending =
              partial_.require(value, partial_.endings, "an ending", " in 'endings'")) {
        add(effect::End{partial_.world.endings[*ending].wins, ending});
      }
    } else if (value.boolean() == false) {
      value.fail("this can only be true; to let the game go on, leave the effect out");
    } else {
      add(effect::End{kind == "win"});
    }
  }

  Fields fields_;
  const Context& context_;
  PartialWorld& partial_;
  std::vector<Effect>& effects_;
};

}  // namespace

std::vector<Effect> read_effects(const Value& list, const Context& context) {
  std::vector<Effect> effects;
  list.for_one_or_each([&](const Value& entry) {
    if (entry.is_text() && entry.format_version() > 1) {
      effects.emplace_back(effect::Say{read_text(entry, context, TextUse::said)});
    } else {
      EffectReader{entry, context, effects}.read();
    }
  });
  return effects;
}

}  // namespace dungeon::adventure::loading
