#include <algorithm>
#include <array>
#include <istream>
#include <vector>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/restore.hpp"
#include "saving/save_format.hpp"
#include "saving/stored_json.hpp"
#include "text/json_string.hpp"
#include "text/utf8.hpp"

namespace dungeon {
namespace {

using namespace stored;

stored::Json parse_line(std::string_view line) {
  constexpr std::size_t most_parts = 1000;
  return line.find('\0') == std::string_view::npos ? parse(line, most_parts) : nullptr;
}

PuzzleName puzzle_in(const stored::Json& name) {
  const auto read = [&](const char* field, auto reader) {
    const stored::Json& value = member(name, field);
    return reader(value.is_string() ? value.get<std::string>() : value.dump()).value();
  };
  const PuzzleKind kind = name.contains("kind") ? read("kind", read_kind) : PuzzleKind::treasure;
  const bool is_guided = kind == guided_hunt.kind && member(name, "number") == guided_hunt.number;
  return {read("level", read_level),
          is_guided ? guided_hunt.number : read("number", read_puzzle_number),
          name.contains("date") ? std::optional{read("date", read_date)} : std::nullopt, kind};
}

Deal deal_in(const stored::Json& header) {
  const stored::Json& settings = member(header, "settings");
  const auto setting = [&](const char* name) { return static_cast<int>(count_in(settings, name)); };
  const auto seed = text::number_in(text_in(header, "seed"));
  if (!member(settings, "wrapped").is_boolean() || (!seed && text_in(header, "seed") != "none")) {
    throw Error{Fault::bad_deal};
  }
  return {{setting("rows"), setting("columns"), member(settings, "wrapped") == true,
           setting("interconnectivity"), setting("percent"), setting("monsters"),
           settings.contains("pits") ? setting("pits") : 0, member(settings, "daylight") == true},
          seed.value_or(0),
          header.contains("puzzle") ? std::optional{puzzle_in(header["puzzle"])} : std::nullopt,
          seed.has_value(),
          std::string{text_in(header, "drawing")}};
}

World world_in(const stored::Json& header, WorldLoader load) {
  if (load == nullptr || !member(header, "world").is_string()) {
    throw Error{load == nullptr ? Fault::not_a_dungeon : Fault::world_not_text};
  }
  const LoadedWorld loaded = load(text_in(header, "world"), text_in(header, "file"));
  if (!loaded.world) {
    const auto error =
        std::ranges::find(loaded.diagnostics, Diagnostic::Severity::error, &Diagnostic::severity);
    throw Error{Fault::bad_world, error->place, error->message};
  }
  return *loaded.world;
}

SaveHeader parse_header(std::string_view line, WorldLoader load) {
  const stored::Json header = parse_line(line);
  if (text_in(header, "format") != save_format_name) {
    throw Error{looks_like_a_save(line) ? Fault::damaged_header : Fault::not_a_save};
  }
  const auto version = static_cast<int>(count_in(header, "version"));
  if (version < 1 || version > newest_save_version) {
    throw Error{version < 1 ? Fault::bad_save_version : Fault::save_too_new, version,
                newest_save_version};
  }
  const auto check = text::number_in(text_in(header, "check"), 16);
  if (!check) {
    throw Error{Fault::bad_check};
  }
  return {header.contains("world") ? Origin{world_in(header, load)} : deal_in(header), *check,
          version};
}

}  // namespace

std::optional<SavedStep> parse_step(std::string_view line) {
  const stored::Json entry = parse_line(line);
  const stored::Json& words = member(entry, "action");
  const auto check = text::number_in(text_in(entry, "check"), 16);
  if (!check || !words.is_array() || words.empty() ||
      !std::ranges::all_of(words, &stored::Json::is_string) ||
      words.front().get_ref<const std::string&>().empty()) {
    return std::nullopt;
  }
  SavedStep saved{{}, *check};
  for (const stored::Json& word : words) {
    saved.step.add(word.get_ref<const std::string&>());
  }
  if (member(entry, "grouped") == true) {
    saved.step.group();
  }
  return saved;
}

bool looks_like_a_save(std::string_view text) {
  text.remove_prefix(text.starts_with(text::byte_order_mark) ? text::byte_order_mark.size() : 0);
  return text.starts_with(R"({"format":)" + text::json_string(save_format_name));
}

SaveReader::SaveReader(std::istream& input, WorldLoader load) : input_{input} {
  if (!read_line()) {
    throw Error{Fault::empty_save}.at(1);
  }
  // A step names at most two things, which a JSON tool may have escaped more than in their world.
  longest_line_ = std::min(longest_line_, ((12 * line_.size() / mebibyte) + 1) * mebibyte);
  try {
    header_ = parse_header(line_, load);
  } catch (const Error& error) {
    throw error.fault() == Fault::not_a_dungeon ? Error{error} : error.at(line_number_);
  }
}

std::optional<SavedStep> SaveReader::next() {
  if (!read_line()) {
    return std::nullopt;
  }
  std::optional<SavedStep> step = step_in(text::trim(line_));
  if (!step && !input_.eof()) {
    throw Error{Fault::not_a_step}.at(line_number_);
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
      throw Error{Fault::unreadable}.at(line_number_ + 1);
    }
    if (whole_bytes_ == 0 && bytes.find('\0') != std::string_view::npos) {
      throw Error{Fault::not_a_save}.at(1);
    }
    if (size > longest_line_) {
      throw Error{Fault::line_too_long, longest_line_ / mebibyte}.at(line_number_ + 1);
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

std::optional<SavedStep> SaveReader::step_in(std::string_view line) {
  constexpr std::size_t digits = 16;
  constexpr std::size_t end_size = before_check.size() + digits + after_check.size();
  const std::string_view start = line.substr(0, line.size() - std::min(line.size(), end_size));
  const std::string_view end = line.substr(start.size());
  const auto check = end.starts_with(before_check) && end.ends_with(after_check)
                         ? text::number_in(end.substr(before_check.size(), digits), 16)
                         : std::nullopt;
  if (const auto known = steps_by_line_start_.find(start);
      check && known != steps_by_line_start_.end()) {
    return SavedStep{known->second, *check};
  }
  std::optional<SavedStep> parsed = parse_step(line);
  if (parsed && check) {
    steps_by_line_start_.emplace(start, parsed->step);
  }
  return parsed;
}

}  // namespace dungeon
