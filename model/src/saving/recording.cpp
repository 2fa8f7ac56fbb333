#include "saving/recording.hpp"

#include <algorithm>

namespace dungeon {

[[gnu::flatten]] void Recording::add(const Step& step, std::uint64_t check) {
  header_.version = std::max(header_.version, step.version());
  steps_.push_back(step.is_grouped() ? 1 : 0);
  steps_.insert(steps_.end(), step.packed().begin(), step.packed().end());
  entries_.push_back({check, std::ssize(steps_)});
  last_check_ = check;
}

std::string Recording::lines(std::size_t first, std::size_t most) const {
  std::string text;
  for (std::size_t line = first; line < length() && line - first < most; ++line) {
    if (line == 0) {
      text = header_line(header_);
    } else {
      const auto start = steps_.begin() + (line > 1 ? entries_[line - 2].end : 0);
      Step step{std::string{start + 1, steps_.begin() + entries_[line - 1].end}};
      if (*start != 0) {
        step.group();
      }
      text += step_line_start(step);
      text += step_line_end(entries_[line - 1].check);
    }
  }
  return text;
}

}  // namespace dungeon
