#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adventure/lexicon.hpp"

namespace dungeon::adventure {

using GroupId = std::uint32_t;

/// A world's phrases, with those that try the very same actions counted as one.
class PhraseGroups {
 public:
  struct Group {
    /// The first of its phrases in the file.
    std::string_view phrase;
    /// In the order in which they are tried.
    std::vector<ActionId> actions;
  };
  struct Membership {
    GroupId group;
    /// How many actions the group tries before this one.
    std::size_t position;
  };

  /// The definition must outlive this.
  explicit PhraseGroups(const Definition& world);

  std::size_t size() const { return groups_.size(); }
  const Group& operator[](GroupId group) const { return groups_[group]; }
  const std::vector<Membership>& of(ActionId action) const { return memberships_[action]; }
  /// The group that may stand in for a built-in action.
  std::optional<GroupId> standing_in_for(const Action& action) const;

 private:
  std::vector<Group> groups_;
  std::vector<std::vector<Membership>> memberships_;
  std::map<std::string, GroupId> by_key_;
};

}  // namespace dungeon::adventure
