#include "saving/recording.hpp"

#include <algorithm>

namespace dungeon {

std::uint64_t Recording::last_check() const {
  return entries_.empty() ? header_.check : entries_.back().check;
}

void Recording::add(const Step& step, std::uint64_t check) {
  auto known = line_starts_.find(step.packed());
  if (known == line_starts_.end()) {
    known = line_starts_.emplace(step.packed(), step_line_start(step)).first;
  }
  entries_.push_back({&known->second, check});
  catch_up();
}

std::string Recording::text(std::size_t first, std::size_t most) const {
  std::string text;
  for (std::size_t line = first; line < std::min(first + most, lines()); ++line) {
    text += line == 0 ? first_line()
                      : *entries_[line - 1].line_start + step_line_end(entries_[line - 1].check);
  }
  return text;
}

bool Recording::copy_to(SaveSink& sink) const { return write_from(0, sink) == lines(); }

void Recording::continue_in(SaveSink& sink) {
  sink_ = &sink;
  lines_in_sink_ = lines();
}

void Recording::start_in(SaveSink& sink) {
  sink_ = &sink;
  lines_in_sink_ = 0;
}

bool Recording::catch_up() {
  if (sink_ != nullptr) {
    lines_in_sink_ = write_from(lines_in_sink_, *sink_);
  }
  return lines_in_sink_ == lines();
}

std::size_t Recording::write_from(std::size_t line, SaveSink& sink) const {
  if (line == 0) {
    if (!sink.append(first_line())) {
      return 0;
    }
    ++line;
  }
  // Batches start small, so that a full disk costs each turn one line and not the whole backlog.
  constexpr std::size_t largest_batch = 1024;
  for (std::size_t batch = 1; line < lines(); batch = std::min(2 * batch, largest_batch)) {
    const std::size_t end = std::min(line + batch, lines());
    if (!sink.append(text(line, batch))) {
      break;
    }
    line = end;
  }
  return line;
}

const std::string& Recording::first_line() const {
  if (first_line_.empty()) {
    first_line_ = header_line(header_);
  }
  return first_line_;
}

}  // namespace dungeon
