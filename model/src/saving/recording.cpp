#include "saving/recording.hpp"

#include <algorithm>
#include <string_view>

namespace dungeon {

[[gnu::flatten]] void Recording::add(const Step& step, std::uint64_t check) {
  header_.version = std::max(header_.version, step.version());
  if (steps_ % steps_in_a_block == 0) {
    if (!blocks_.empty()) {
      blocks_.back().shrink_to_fit();
    }
    blocks_.emplace_back();
  }
  const std::string& block = blocks_.back() += step.packed();
  entries_.push_back({check, static_cast<std::uint32_t>(block.size()), step.is_grouped()});
  ++steps_;
  last_check_ = check;
}

std::string Recording::lines(std::size_t first, std::size_t most) const {
  std::string text;
  for (std::size_t line = first; line < length() && line - first < most; ++line) {
    if (line == 0) {
      text = header_line(header_);
    } else {
      const std::size_t number = line - 1;
      const Entry& entry = entries_[number];
      const std::size_t start = number % steps_in_a_block == 0 ? 0 : entries_[number - 1].end;
      Step step{
          std::string_view{blocks_[number / steps_in_a_block]}.substr(start, entry.end - start)};
      if (entry.is_grouped) {
        step.group();
      }
      text += step_line_start(step);
      text += step_line_end(entry.check);
    }
  }
  return text;
}

}  // namespace dungeon
