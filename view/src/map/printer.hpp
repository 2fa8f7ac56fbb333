#pragma once

#include <iterator>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "dungeon/view/maps.hpp"

namespace dungeon {

/// Hands text to a sink in pieces of a bounded size, so that a map is never whole in memory.
class Printer {
 public:
  explicit Printer(TextSink sink) : sink_{std::move(sink)} {}

  /// False once the sink has failed. A long loop should then stop.
  bool is_wanted() const { return is_wanted_; }

  void put(std::string_view text) {
    pending_ += text;
    if (pending_.size() >= piece_size) {
      flush();
    }
  }

  template <class... Values>
  void print(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(pending_), format, std::forward<Values>(values)...);
    put({});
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
  bool is_wanted_ = true;
};

}  // namespace dungeon
