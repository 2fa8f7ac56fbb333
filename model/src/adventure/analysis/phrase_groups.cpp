#include "adventure/analysis/phrase_groups.hpp"

namespace dungeon::adventure {
namespace {

std::map<std::string, std::vector<ActionId>> actions_by_key(const Definition& world) {
  std::map<std::string, std::vector<ActionId>> by_key;
  for (ActionId action = 0; action < world.actions.size(); ++action) {
    for (const std::string& phrase : world.actions[action].phrases) {
      std::vector<ActionId>& tried = by_key[exact_phrase_key(phrase)];
      if (tried.empty() || tried.back() != action) {
        tried.push_back(action);
      }
    }
  }
  return by_key;
}

}  // namespace

PhraseGroups::PhraseGroups(const Definition& world) : memberships_(world.actions.size()) {
  const auto tried_by = actions_by_key(world);
  std::map<std::vector<ActionId>, GroupId> by_actions;
  for (const ActionDefinition& action : world.actions) {
    for (const std::string& phrase : action.phrases) {
      const std::string key = exact_phrase_key(phrase);
      if (by_key_.contains(key)) {
        continue;
      }
      const auto [entry, is_new] =
          by_actions.try_emplace(tried_by.at(key), static_cast<GroupId>(groups_.size()));
      by_key_.emplace(key, entry->second);
      if (is_new) {
        groups_.push_back({phrase, entry->first});
      }
    }
  }
  for (GroupId group = 0; group < groups_.size(); ++group) {
    for (std::size_t position = 0; position < groups_[group].actions.size(); ++position) {
      memberships_[groups_[group].actions[position]].push_back({group, position});
    }
  }
}

std::optional<GroupId> PhraseGroups::standing_in_for(const Action& action) const {
  if (by_key_.empty()) {
    return std::nullopt;
  }
  const auto found = by_key_.find(exact_phrase_key(plain_spelling(action)));
  return found == by_key_.end() ? std::nullopt : std::optional{found->second};
}

}  // namespace dungeon::adventure
