#pragma once

#include <deque>
#include <unordered_map>

#include "saving/save_format.hpp"

namespace dungeon {

/// Somewhere that the lines of a saved game go.
class SaveSink {
 public:
  virtual ~SaveSink() = default;
  /// Adds all of these whole lines, or none of them and returns false.
  virtual bool append(std::string_view lines) = 0;
};

/// Every step of a game, kept in a few bytes each so that it can be saved at any time, and written
/// to a sink as it is taken. What a sink could not take is offered again with the next step.
class Recording {
 public:
  explicit Recording(SaveHeader header) : header_{std::move(header)} {}
  Recording(const Recording&) = delete;
  Recording& operator=(const Recording&) = delete;

  const Origin& origin() const { return header_.origin; }
  std::uint64_t last_check() const;
  void add(const Step& step, std::uint64_t check);

  std::size_t lines() const { return entries_.size() + 1; }
  /// Up to `most` lines, from number `first` on, counting from 0.
  std::string text(std::size_t first, std::size_t most) const;

  /// Writes the whole game so far, and says whether the sink took it all.
  bool copy_to(SaveSink& sink) const;

  /// From now on, records to a sink that already holds the game so far.
  void continue_in(SaveSink& sink);
  /// From now on, records to an empty sink, which gets nothing until the next step.
  void start_in(SaveSink& sink);
  /// Lets go of the sink, which must live until then.
  void stop() { sink_ = nullptr; }
  /// Offers the sink what it lacks, and says whether it now has everything.
  bool catch_up();

 private:
  struct Entry {
    const std::string* line_start;
    std::uint64_t check;
  };

  /// Writes from line number `line` on, counting from 0, and returns the first line not written.
  std::size_t write_from(std::size_t line, SaveSink& sink) const;
  const std::string& first_line() const;

  SaveHeader header_;
  /// Made when first needed, since it may hold a whole world.
  mutable std::string first_line_;
  /// By `Step::packed`.
  std::unordered_map<std::string, std::string> line_starts_;
  std::deque<Entry> entries_;
  SaveSink* sink_ = nullptr;
  std::size_t lines_in_sink_ = 0;
};

}  // namespace dungeon
