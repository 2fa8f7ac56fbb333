#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "answer.hpp"
#include "dungeon/model/status.hpp"
#include "saving/recording.hpp"

namespace dungeon::test {

/// A saved game in memory.
struct TextSink final : SaveSink {
  bool append(std::string_view lines) override {
    text += is_full ? "" : lines;
    return !is_full;
  }

  std::string text;
  bool is_full = false;
};

/// A game of either kind, played by typing whole lines and recorded from its start.
class Table {
 public:
  struct Reply {
    bool ok = false;
    std::string text;
    std::string hinted;

    bool operator==(const Reply&) const = default;
  };

  static std::unique_ptr<Table> start(const Origin& origin);
  /// Throws SaveError.
  static std::unique_ptr<Table> resume(const std::string& save);
  virtual ~Table() = default;

  virtual Reply say(const std::string& line) = 0;
  /// As the player would type them.
  virtual std::vector<std::string> actions() const = 0;
  virtual Status status() const = 0;
  virtual std::size_t turn() const = 0;
  /// What `dungeon --json` writes for this input.
  virtual std::string play_json(const std::string& input) = 0;

  /// All that the player can find out without taking a turn.
  std::string portrait();

  TextSink save;
};

/// What `dungeon replay` prints. Throws SaveError.
std::string replay_of(const std::string& save);

World bundled_world(const std::string& name);

}  // namespace dungeon::test
