#include "saving/recording.hpp"

#include <algorithm>

namespace dungeon {

std::uint64_t Recording::last_check() const {
  return entries_.empty() ? header_.check : entries_.back().check;
}

[[gnu::flatten]] void Recording::add(const Step& step, std::uint64_t check) {
  const auto [known, is_new] = numbers_.try_emplace(step, line_starts_.size());
  if (is_new) {
    line_starts_.push_back(step_line_start(step));
    header_.version = std::max(header_.version, step.version());
  }
  entries_.push_back({known->second, check});
}

std::string Recording::lines(std::size_t first, std::size_t most) const {
  std::string text;
  for (std::size_t line = first; line < length() && line - first < most; ++line) {
    if (line == 0) {
      text = header_line(header_);
    } else {
      text += line_starts_[entries_[line - 1].line_start];
      text += step_line_end(entries_[line - 1].check);
    }
  }
  return text;
}

}  // namespace dungeon
