#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "dungeon/model/text.hpp"
#include "dungeon/view/maps.hpp"

namespace dungeon {

/// Hands text to a sink in pieces of a bounded size, so that a map is never whole in memory.
class Printer {
 public:
  /// With no sink, it keeps the whole `text`.
  explicit Printer(TextSink sink = {}) : sink_{std::move(sink)} {}

  const std::string& text() const { return pending_; }

  /// False once the sink has failed. A long loop should then stop.
  bool is_wanted() const { return is_wanted_; }

  void put(std::string_view text) {
    pending_ += text;
    if (pending_.size() >= piece_size && sink_) {
      flush();
    }
  }

  /// One character of a drawing. Blanks wait for what follows them, so that no line ends in any.
  void put(char32_t glyph) {
    if (glyph == U' ') {
      ++blanks_owed_;
      return;
    }
    pending_.append(std::exchange(blanks_owed_, 0), ' ');
    text::append_character(pending_, glyph);
    put("");
  }

  void end_line() {
    blanks_owed_ = 0;
    put("\n");
  }

  template <class... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) {
    put(fmt::format(format, std::forward<Values>(values)...));
  }

  /// Hands over what is left. Call it at the end.
  void flush() {
    is_wanted_ = is_wanted_ && sink_(pending_);
    pending_.clear();
  }

 private:
  static constexpr std::size_t piece_size = std::size_t{32} * 1024;

  TextSink sink_;
  std::string pending_;
  std::size_t blanks_owed_ = 0;
  bool is_wanted_ = true;
};

}  // namespace dungeon
