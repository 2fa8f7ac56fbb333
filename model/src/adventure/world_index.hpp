#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/definition.hpp"

namespace dungeon::adventure {

/// Finds the parts of a world by name, in logarithmic time. The definition must outlive it.
class WorldIndex {
 public:
  struct PhraseUse {
    ActionId action;
    /// As its author wrote it.
    std::string_view phrase;
  };

  explicit WorldIndex(const Definition& definition);

  NameId name_of(ItemId item) const { return name_of_[item]; }
  /// What an action's `which` is for this item: its place among those of its name, from 1.
  std::uint32_t which(ItemId item) const { return which_[item]; }
  /// The item of a name that no other shares.
  std::optional<ItemId> sole_item(NameId name) const {
    const std::vector<ItemId>& items = world_.namesakes[name];
    return items.size() == 1 ? std::optional{items.front()} : std::nullopt;
  }
  /// Only the exact name is found.
  std::optional<NameId> item_name(std::string_view name) const;
  /// Names are compared folded, and then without quotes. It may be hidden: see `exit_named`.
  std::optional<ExitId> exit(RoomId room, std::string_view name) const;

  /// Where the world's actions use this phrase, in file order.
  std::span<const PhraseUse> uses_of(std::string_view phrase) const;
  /// Those that stand in for an action with this plain spelling.
  std::span<const PhraseUse> standing_in_for(std::string_view spelling) const;
  /// False if no phrase starts as the verb's spellings do, which saves spelling its actions.
  bool may_have_stand_in(VerbId verb) const { return stand_ins_[static_cast<std::size_t>(verb)]; }
  bool has_phrases() const { return !phrases_.empty(); }

  /// The actions with this trigger that belong to a room, or with no room, to none. In file order.
  std::span<const ActionId> answering(const ResolvedAction& trigger,
                                      std::optional<RoomId> room) const;
  bool has_triggers() const { return !triggers_.empty(); }

  // The actions that a player can set off, each listed once: under its item, else under the room
  // that all its cases need, else under no room.
  std::span<const ActionId> actions_about(ItemId item) const;
  std::span<const ActionId> actions_in(std::optional<RoomId> room) const;

  std::span<const ExitId> exits_with_door(ItemId door) const;
  bool has_holders() const { return has_holders_; }
  /// A word that is in no phrase and no topic.
  const std::string& unused_word() const { return unused_word_; }

 private:
  std::span<const PhraseUse> exact_uses_of(std::string_view phrase) const;
  void note_used(std::string_view key);
  void add_action(ActionId id, const ActionDefinition& action);

  const Definition& world_;
  std::vector<NameId> name_of_;
  std::vector<std::uint32_t> which_;
  std::map<std::string_view, NameId> item_names_;
  std::map<std::pair<RoomId, std::string>, ExitId> exits_;
  /// By `exact_phrase_key`.
  std::map<std::string, std::vector<PhraseUse>> phrases_;
  /// From a `phrase_key` to the first exact key that has it, where the two differ.
  std::map<std::string, std::string> quoted_phrases_;
  using Triggers =
      std::map<std::pair<std::optional<RoomId>, ResolvedAction>, std::vector<ActionId>>;
  /// By the trigger's thing, so that a turn searches only what is about its own. The last is for
  /// those with none. It is empty if the world has no triggers.
  std::vector<Triggers> triggers_;
  std::map<ItemId, std::vector<ActionId>> by_item_;
  std::map<std::optional<RoomId>, std::vector<ActionId>> by_room_;
  std::map<ItemId, std::vector<ExitId>> by_door_;
  std::bitset<verbs.size()> stand_ins_;
  bool has_holders_ = false;
  std::string unused_word_ = "please";
};

}  // namespace dungeon::adventure
