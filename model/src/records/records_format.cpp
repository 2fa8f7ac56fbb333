// The text of a player's records, as docs/saved-games.md describes it.

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/maze/records.hpp"
#include "saving/stored_json.hpp"
#include "text/json_string.hpp"

namespace dungeon {
namespace {

using namespace stored;

constexpr std::string_view records_format = "dungeon-records";
constexpr std::uint64_t newest_records_version = 2;

PuzzleRecord record_in(const stored::Json& entry) {
  // One less than fits, so that another attempt can still be counted.
  constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
  PuzzleRecord record{read_level(text_in(entry, "level")).value(),
                      read_puzzle_number(std::to_string(count_in(entry, "number", most))).value(),
                      static_cast<std::uint32_t>(count_in(entry, "attempts", most - 1)),
                      static_cast<int>(count_in(entry, "stars", 3))};
  if (entry.contains("milliseconds")) {
    record.time = std::chrono::milliseconds{
        count_in(entry, "milliseconds", std::numeric_limits<std::int64_t>::max())};
  }
  if (entry.contains("kind")) {
    record.kind = read_kind(text_in(entry, "kind")).value();
  }
  if (entry.contains("daily")) {
    record.daily = read_date(text_in(entry, "daily")).value();
  }
  return record;
}

}  // namespace

Expected<Records> Records::read(std::string_view text) try {
  if (text.size() > largest_text) {
    return Error{Fault::records_too_large, largest_text >> 20};
  }
  const stored::Json file = parse(text, largest_text);
  if (text_in(file, "format") != records_format) {
    return Error{file.is_discarded() ? Fault::damaged_records : Fault::not_records};
  }
  if (const std::uint64_t version = count_in(file, "version"); version > newest_records_version) {
    return Error{Fault::records_too_new, version};
  }
  if (!member(file, "puzzles").is_array()) {
    return Error{Fault::puzzles_not_a_list};
  }
  Records records;
  for (const stored::Json& entry : member(file, "puzzles")) {
    records.puzzles_.push_back(record_in(entry));
  }
  records.tidy();
  return records;
} catch (const Error& error) {
  return error;
}

std::string Records::text() const {
  // A release that knows no hunts would take them for treasure puzzles.
  const bool has_hunts = std::ranges::count(puzzles_, PuzzleKind::hunt, &PuzzleRecord::kind) > 0;
  std::string text =
      fmt::format(R"({{"format":"{}","version":{},"puzzles":[)", records_format, has_hunts ? 2 : 1);
  for (const PuzzleRecord& record : puzzles_) {
    text += &record == puzzles_.data() ? "\n" : ",\n";
    text += fmt::format(R"({{"level":"{}","number":{},"attempts":{},"stars":{})",
                        level_name(record.level), record.number, record.attempts, record.stars);
    text += record.kind == PuzzleKind::treasure
                ? ""
                : R"(,"kind":)" + text::json_string(kind_name(record.kind));
    text += record.time ? fmt::format(R"(,"milliseconds":{})", record.time->count()) : "";
    text += record.daily ? fmt::format(R"(,"daily":"{}"}})", iso_date(*record.daily)) : "}";
  }
  return text + "\n]}\n";
}

Expected<std::string> Records::text_to_store() const {
  std::string whole = text();
  return whole.size() > largest_text ? Error{Fault::records_full, largest_text >> 20}
                                     : Expected{std::move(whole)};
}

}  // namespace dungeon
