#include "saving/save_reader.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <vector>

#include <fmt/format.h>

#include "text/utf8.hpp"

namespace dungeon {

SaveReader::SaveReader(std::istream& input, WorldLoader load)
    : input_{input}, header_{read_header(load)} {}

std::optional<SavedStep> SaveReader::next() {
  if (!read_line()) {
    return std::nullopt;
  }
  std::optional<SavedStep> step = step_in(text::trim(line_));
  if (!step && !input_.eof()) {
    throw save_error(line_number_, R"(this is not a JSON object with an "action" and a "check")");
  }
  if (!step) {
    dropped_torn_line_ = true;
    whole_bytes_ -= line_.size();
  }
  return step;
}

bool SaveReader::read_line() {
  while (read_within_limit()) {
    ++line_number_;
    whole_bytes_ += line_.size() + (input_.eof() ? 0 : 1);
    if (!text::trim(line_).empty()) {
      return true;
    }
  }
  return false;
}

bool SaveReader::read_within_limit() {
  // Kept apart until the line ends, since one growing string would need twice the limit.
  std::vector<std::string> full_pieces;
  std::array<char, 65'536> piece;
  for (std::size_t size = 0;;) {
    input_.getline(piece.data(), std::ssize(piece));
    const auto taken = static_cast<std::size_t>(input_.gcount());
    const std::string_view bytes{piece.data(), taken - (input_.good() ? 1 : 0)};
    size += bytes.size();
    if (input_.bad()) {
      throw save_error(line_number_ + 1, "the disk failed to read it");
    }
    if (whole_bytes_ == 0 && bytes.find('\0') != std::string_view::npos) {
      throw save_error(1, "this is not a saved game");
    }
    if (size > longest_line_) {
      throw save_error(line_number_ + 1, fmt::format("the line is longer than the limit of {} MiB",
                                                     longest_line_ / mebibyte));
    }
    if (input_.good() || input_.eof() || taken == 0) {
      line_.clear();
      line_.reserve(size);
      for (const std::string& full : full_pieces) {
        line_ += full;
      }
      line_ += bytes;
      return size > 0 || input_.good();
    }
    full_pieces.emplace_back(bytes);
    input_.clear();
  }
}

SaveHeader SaveReader::read_header(WorldLoader load) {
  if (!read_line()) {
    throw save_error(1, "the file is empty");
  }
  // A step names at most two things, which a JSON tool may have escaped more than in their world.
  longest_line_ = std::min(longest_line_, ((12 * line_.size() / mebibyte) + 1) * mebibyte);
  return parse_header(line_, line_number_, load);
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
