#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace dungeon {

/// Something in a room that may change with time. It is immutable, and cheap to copy. To a `Room`,
/// a thing and all that is made from it are one thing, while two constructed alike are two.
class Thing {
 public:
  /// `stages` holds the line to show at each stage.
  explicit Thing(std::string name, std::vector<std::string> stages = {});

  const std::string& name() const;
  bool is_carried() const { return carried_; }

  /// How many ticks have passed for it.
  std::size_t age() const { return age_; }
  /// Counts from 0, and stops at the last stage.
  std::size_t stage() const;
  /// The present stage's line. Empty if it has no stages.
  std::string_view line() const;
  /// True if no tick will change its stage.
  bool is_settled() const;

  [[nodiscard]] Thing tick() const { return with(age_ + 1, carried_); }
  [[nodiscard]] Thing taken() const { return with(age_, true); }
  [[nodiscard]] Thing dropped() const { return with(age_, false); }

 private:
  struct Nature;

  Thing with(std::size_t age, bool carried) const;

  std::shared_ptr<const Nature> nature_;
  std::size_t age_ = 0;
  bool carried_ = false;
};

}  // namespace dungeon
