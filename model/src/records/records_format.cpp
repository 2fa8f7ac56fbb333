// The text of a player's records, as docs/saved-games.md describes it.

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "dungeon/model/maze/puzzle_names.hpp"
#include "dungeon/model/maze/records.hpp"

namespace dungeon {
namespace {

constexpr std::string_view records_format = "dungeon-records";
constexpr std::uint64_t newest_records_version = 2;

std::uint64_t count_in(const nlohmann::json& object, const char* name, std::uint64_t most) {
  const auto field = object.find(name);
  if (field == object.end() || !field->is_number_unsigned() || *field > most) {
    throw Error{fmt::format(R"("{}" is missing or out of range)", name)};
  }
  return field->get<std::uint64_t>();
}

std::string text_in(const nlohmann::json& object, const char* name) {
  const auto field = object.find(name);
  return field != object.end() && field->is_string() ? field->get<std::string>() : "";
}

PuzzleRecord record_in(const nlohmann::json& entry) {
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

/// The parser's own callback could tell this, but with one it takes quadratic time over a list.
int depth_of(std::string_view json) {
  int depth = 0;
  int deepest = 0;
  bool is_quoted = false;
  for (std::size_t at = 0; at < json.size(); ++at) {
    const char byte = json[at];
    at += byte == '\\' ? 1 : 0;
    is_quoted = is_quoted != (byte == '"');
    if (!is_quoted && (byte == '[' || byte == '{')) {
      deepest = std::max(deepest, ++depth);
    } else if (!is_quoted && (byte == ']' || byte == '}')) {
      --depth;
    }
  }
  return deepest;
}

/// The list of puzzles. Throws an Error.
nlohmann::json entries_in(std::string_view text) {
  if (text.size() > Records::largest_text) {
    throw Error{"the records are larger than the limit of 16 MiB"};
  }
  // Nesting costs far more memory than the text that asks for it.
  if (depth_of(text) > 8) {
    throw Error{"these are not a player's records"};
  }
  nlohmann::json file = nlohmann::json::parse(text, nullptr, false);
  if (file.is_discarded()) {
    throw Error{"the records are cut short, or are not JSON"};
  }
  if (text_in(file, "format") != records_format) {
    throw Error{"these are not a player's records"};
  }
  const std::uint64_t version = count_in(file, "version", std::numeric_limits<int>::max());
  if (version > newest_records_version) {
    throw Error{fmt::format("the records are of version {}, which needs a newer release", version),
                Error::Kind::too_new};
  }
  if (!file["puzzles"].is_array()) {
    throw Error{R"("puzzles" must be a list)"};
  }
  return std::move(file["puzzles"]);
}

}  // namespace

Expected<Records> Records::read(std::string_view text) {
  try {
    Records records;
    for (const nlohmann::json& entry : entries_in(text)) {
      records.puzzles_.push_back(record_in(entry));
    }
    records.tidy();
    return records;
  } catch (const Error& error) {
    return error;
  }
}

std::string Records::text() const {
  // A release that knows no hunts would take them for treasure puzzles.
  const bool has_hunts = std::ranges::count(puzzles_, PuzzleKind::hunt, &PuzzleRecord::kind) > 0;
  std::string text =
      fmt::format(R"({{"format":"{}","version":{},"puzzles":[)", records_format, has_hunts ? 2 : 1);
  for (const PuzzleRecord& record : puzzles_) {
    nlohmann::ordered_json entry{{"level", level_name(record.level)},
                                 {"number", record.number},
                                 {"attempts", record.attempts},
                                 {"stars", record.stars}};
    if (record.kind != PuzzleKind::treasure) {
      entry["kind"] = kind_name(record.kind);
    }
    if (record.time) {
      entry["milliseconds"] = record.time->count();
    }
    if (record.daily) {
      entry["daily"] = iso_date(*record.daily);
    }
    text += (&record == puzzles_.data() ? "\n" : ",\n") + entry.dump();
  }
  return text + "\n]}\n";
}

Expected<std::string> Records::text_to_store() const {
  std::string whole = text();
  if (whole.size() > largest_text) {
    return Error{
        fmt::format("the records would grow past the limit of {} MiB", largest_text >> 20)};
  }
  return whole;
}

}  // namespace dungeon
