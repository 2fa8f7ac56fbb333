#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace dungeon::adventure::loading {

/// Numbers names from 0 as they are added, and resolves references to them. It holds views, so the
/// names must outlive it. Its maps are trees, because a file could make hashes collide.
class NameIndex {
 public:
  using Id = std::uint32_t;

  /// Returns its id, and whether it is new.
  std::pair<Id, bool> add(std::string_view name);
  /// The name with this exact spelling, else the first that differs only in case or spacing.
  std::optional<Id> find(std::string_view reference) const;
  std::span<const std::string_view> names() const { return names_; }

 private:
  std::vector<std::string_view> names_;
  std::map<std::string_view, Id> exact_;
  std::map<std::string, Id> folded_;
};

/// Finds the name nearest to a wrong one. Each search reads all the names, so the searches of one
/// file share a budget of work, and those that come after it is spent find nothing.
class Suggester {
 public:
  enum class Reach { any, close };

  /// The end of a message, such as "; did you mean 'Hall'?", or nothing.
  std::string suggest(std::string_view wrong, std::span<const std::string_view> names,
                      Reach reach = Reach::any);

 private:
  std::size_t work_done_ = 0;
};

}  // namespace dungeon::adventure::loading
