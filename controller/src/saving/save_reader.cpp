#include "saving/save_reader.hpp"

#include <istream>

#include "text/utf8.hpp"

namespace dungeon {

SaveReader::SaveReader(std::istream& input) : input_{input}, header_{read_header()} {}

std::optional<SavedStep> SaveReader::next() {
  if (!read_line()) {
    return std::nullopt;
  }
  std::optional<SavedStep> step = step_in(text::trim(line_));
  if (!step && !input_.eof()) {
    throw SaveError{SaveError::Kind::unreadable, line_number_,
                    R"(this is not a JSON object with an "action" and a "check")"};
  }
  if (!step) {
    dropped_torn_line_ = true;
    whole_bytes_ -= line_.size();
  }
  return step;
}

bool SaveReader::read_line() {
  while (std::getline(input_, line_)) {
    ++line_number_;
    whole_bytes_ += line_.size() + (input_.eof() ? 0 : 1);
    if (!text::trim(line_).empty()) {
      return true;
    }
  }
  if (input_.bad()) {
    throw SaveError{SaveError::Kind::unreadable, line_number_ + 1,
                    "the line is too long for memory, or the disk failed"};
  }
  return false;
}

SaveHeader SaveReader::read_header() {
  if (!read_line()) {
    throw SaveError{SaveError::Kind::unreadable, 1, "the file is empty"};
  }
  return parse_header(line_, line_number_);
}

std::optional<SavedStep> SaveReader::step_in(std::string_view line) {
  const std::optional<PartedLine> parts = part_step_line(line);
  if (!parts) {
    return parse_step(line);
  }
  if (const auto known = steps_by_line_start_.find(parts->start);
      known != steps_by_line_start_.end()) {
    return SavedStep{known->second, parts->check};
  }
  std::optional<SavedStep> parsed = parse_step(line);
  if (parsed) {
    steps_by_line_start_.emplace(parts->start, parsed->step);
  }
  return parsed;
}

}  // namespace dungeon
