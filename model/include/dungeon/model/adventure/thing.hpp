#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

/// Something in a room that may change with time. It is immutable, and cheap to copy.
class Thing {
 public:
  /// `stages` holds the line to show at each stage. `tag` is for the caller to find its own data
  /// by.
  explicit Thing(std::string name, std::vector<std::string> stages = {}, std::size_t tag = 0);

  const std::string& name() const;
  std::size_t tag() const;
  bool is_carried() const { return carried_; }

  /// How many ticks have passed for it.
  std::size_t age() const { return age_; }
  /// Counts from 0, and stops at the last stage.
  std::size_t stage() const;
  /// The present stage's line. Empty if it has no stages.
  std::string_view line() const;
  /// True if no tick will change its stage.
  bool is_settled() const;

  [[nodiscard]] Thing tick() const { return at_age(age_ + 1); }
  [[nodiscard]] Thing at_age(std::size_t age) const;
  [[nodiscard]] Thing taken() const;
  [[nodiscard]] Thing dropped() const;

 private:
  struct Nature;

  std::shared_ptr<const Nature> nature_;
  std::size_t age_ = 0;
  bool carried_ = false;
};

}  // namespace dungeon
