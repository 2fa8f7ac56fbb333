#include "saving/save_format.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "dungeon/model/maze/puzzle_names.hpp"
#include "dungeon/model/restore.hpp"
#include "dungeon/model/text.hpp"
#include "text/utf8.hpp"

namespace dungeon {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_name = "dungeon-save";
constexpr std::string_view before_check = R"(,"check":")";
constexpr std::string_view after_check = R"("})";
constexpr std::size_t check_digits = 16;

/// A discarded value if the line is not JSON, or is unlike any line of a save in depth or breadth.
Json parse_line(std::string_view line) {
  constexpr int deepest = 8;
  constexpr int most_parts = 1000;
  int parts = 0;
  bool plausible = line.find('\0') == std::string_view::npos;
  const auto keep = [&](int depth, Json::parse_event_t /*event*/, const Json& /*value*/) {
    plausible = plausible && depth <= deepest && ++parts <= most_parts;
    return plausible;
  };
  Json value = Json::parse(line, keep, false);
  return plausible ? std::move(value) : Json(Json::value_t::discarded);
}

/// Null if it is not there.
const Json& member(const Json& object, const char* name) {
  static const Json absent;
  return object.is_object() && object.contains(name) ? object.at(name) : absent;
}

/// 64-bit numbers are stored as text, because many JSON readers round them.
std::optional<std::uint64_t> number_in_text(const Json& value, int base) {
  return value.is_string() ? text::number_in(value.get_ref<const std::string&>(), base)
                           : std::nullopt;
}

/// Reads the first line, whose faults each get a message of their own.
class HeaderReader {
 public:
  HeaderReader(std::string_view line, std::size_t number)
      : header_(parse_line(line)), number_{number} {
    if (header_.is_discarded() && looks_like_a_save(line)) {
      fail("the first line is cut short or damaged");
    }
  }

  SaveHeader read(WorldLoader load) const {
    const Json& format = member(header_, "format");
    if (!format.is_string() || format.get_ref<const std::string&>() != format_name) {
      fail("this is not a saved game");
    }
    const int version = whole_number(header_, "version");
    if (version < 1 || version > newest_save_version) {
      fail(fmt::format("the format version is {}, and this program reads versions 1 to {}{}",
                       version, newest_save_version,
                       version > 1 ? "; a newer release can open it" : ""),
           version > 1 ? Error::Kind::too_new : Error::Kind::bad_input);
    }
    const auto check = number_in_text(member(header_, "check"), 16);
    if (!check) {
      fail(R"("check" must be 16 hexadecimal digits)");
    }
    return {header_.contains("world") ? Origin{world(load)} : Origin{deal()}, *check, version};
  }

 private:
  [[noreturn]] void fail(std::string_view cause, Error::Kind kind = Error::Kind::bad_input) const {
    throw save_error(number_, cause, kind);
  }

  int whole_number(const Json& object, const char* name) const {
    const Json& value = member(object, name);
    if (!value.is_number_unsigned() ||
        value.get<std::uint64_t>() > std::numeric_limits<int>::max()) {
      fail(fmt::format(R"("{}" is missing or out of range)", name));
    }
    return value.get<int>();
  }

  Deal deal() const {
    const Json& settings = member(header_, "settings");
    const Json& wrapped = member(settings, "wrapped");
    const auto seed = number_in_text(member(header_, "seed"), 10);
    const bool has_seed = member(header_, "seed") != "none";
    const Json& drawing = member(header_, "drawing");
    if (!wrapped.is_boolean() || (has_seed && !seed)) {
      fail(R"(a dungeon needs its six "settings", and its "seed" as a string of digits)");
    }
    return {{whole_number(settings, "rows"), whole_number(settings, "columns"), wrapped.get<bool>(),
             whole_number(settings, "interconnectivity"), whole_number(settings, "percent"),
             whole_number(settings, "monsters"),
             settings.contains("pits") ? whole_number(settings, "pits") : 0,
             member(settings, "daylight") == true},
            seed.value_or(0),
            header_.contains("puzzle") ? std::optional{puzzle()} : std::nullopt,
            has_seed,
            drawing.is_string() ? drawing.get<std::string>() : ""};
  }

  PuzzleName puzzle() const {
    const Json& name = member(header_, "puzzle");
    const auto read = [&](const char* field, auto reader) {
      const Json& value = member(name, field);
      auto part = reader(value.is_string() ? value.get<std::string>() : value.dump());
      if (!part) {
        fail(part.error().what());
      }
      return part.value();
    };
    const PuzzleKind kind = name.contains("kind") ? read("kind", read_kind) : PuzzleKind::treasure;
    const bool is_guided = kind == guided_hunt.kind && member(name, "number") == guided_hunt.number;
    return {read("level", read_level),
            is_guided ? guided_hunt.number : read("number", read_puzzle_number),
            name.contains("date") ? std::optional{read("date", read_date)} : std::nullopt, kind};
  }

  World world(WorldLoader load) const {
    if (load == nullptr) {
      throw Error{"it is a saved adventure, not a dungeon"};
    }
    const Json& text = member(header_, "world");
    if (!text.is_string()) {
      fail(R"("world" must be a string)");
    }
    const Json& file = member(header_, "file");
    const LoadedWorld loaded =
        load(text.get_ref<const std::string&>(), file.is_string() ? file.get<std::string>() : "");
    if (!loaded.world) {
      const auto error =
          std::ranges::find(loaded.diagnostics, Diagnostic::Severity::error, &Diagnostic::severity);
      fail(fmt::format("its world does not load: {}: {}", error->place, error->message));
    }
    return *loaded.world;
  }

  Json header_;
  std::size_t number_;
};

/// An object's text without its closing brace.
std::string left_open(const Json& object) {
  std::string text = object.dump();
  text.pop_back();
  return text;
}

void add_deal_fields(Json& line, const Deal& deal) {
  const DungeonSettings& settings = deal.settings;
  line["settings"] = {
      {"rows", settings.rows},       {"columns", settings.columns},
      {"wrapped", settings.wrapped}, {"interconnectivity", settings.interconnectivity},
      {"percent", settings.percent}, {"monsters", settings.monsters}};
  if (settings.pits > 0) {
    line["settings"]["pits"] = settings.pits;
  }
  if (settings.daylight) {
    line["settings"]["daylight"] = true;
  }
  line["seed"] = deal.has_seed ? std::to_string(deal.seed) : "none";
  if (!deal.drawing.empty()) {
    line["drawing"] = deal.drawing;
  }
  if (const auto& puzzle = deal.puzzle) {
    line["puzzle"] = {{"level", level_name(puzzle->level)}, {"number", puzzle->number}};
    if (puzzle->kind != PuzzleKind::treasure) {
      line["puzzle"]["kind"] = kind_name(puzzle->kind);
    }
    if (puzzle->date) {
      line["puzzle"]["date"] = iso_date(*puzzle->date);
    }
  }
}

}  // namespace

int version_for(const Origin& origin) {
  const auto* deal = std::get_if<Deal>(&origin);
  if (deal != nullptr && (deal->is_hunt() || !deal->has_seed)) {
    return 3;
  }
  return deal != nullptr && (deal->settings.pits > 0 || deal->settings.daylight || deal->puzzle)
             ? 2
             : 1;
}

Error save_error(std::size_t line, std::string_view cause, Error::Kind kind) {
  return Error{fmt::format("line {}: {}", line, cause), kind, line};
}

std::string header_line(const SaveHeader& header) {
  Json line{{"format", format_name}, {"version", header.version}};
  if (const auto* deal = std::get_if<Deal>(&header.origin)) {
    add_deal_fields(line, *deal);
  } else {
    const auto& world = std::get<World>(header.origin);
    if (world.name() != world.title()) {
      line["file"] = world.name() + ".json";
    }
    line["world"] = world.text();
  }
  return left_open(line) + step_line_end(header.check);
}

// A JSON value would cost more than the step itself, in the short games of a learning agent.
std::string step_line_start(const Step& step) {
  constexpr std::size_t room_for_the_rest = 24;
  const auto needs_no_escape = [](char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
  };
  std::string line;
  line.reserve(step.packed().size() + room_for_the_rest);
  line += R"({"action":[)";
  for (const std::string_view word : step.words()) {
    line += std::ranges::all_of(word, needs_no_escape) ? '"' + std::string{word} + '"'
                                                       : Json(word).dump();
    line += ',';
  }
  line.back() = ']';
  return step.is_grouped() ? line + R"(,"grouped":true)" : std::move(line);
}

std::string step_line_end(std::uint64_t check) {
  return fmt::format("{}{:016x}{}\n", before_check, check, after_check);
}

bool looks_like_a_save(std::string_view text) {
  text.remove_prefix(text.starts_with(text::byte_order_mark) ? text::byte_order_mark.size() : 0);
  return text.starts_with(fmt::format(R"({{"format":"{}")", format_name));
}

SaveHeader parse_header(std::string_view line, std::size_t line_number, WorldLoader load) {
  return HeaderReader{line, line_number}.read(load);
}

std::optional<SavedStep> parse_step(std::string_view line) {
  const Json entry = parse_line(line);
  const Json& words = member(entry, "action");
  const auto check = number_in_text(member(entry, "check"), 16);
  if (!check || !words.is_array() || words.empty() ||
      !std::ranges::all_of(words, &Json::is_string) ||
      words.front().get_ref<const std::string&>().empty()) {
    return std::nullopt;
  }
  Step step;
  for (const Json& word : words) {
    step.add(word.get_ref<const std::string&>());
  }
  if (member(entry, "grouped") == true) {
    step.group();
  }
  return SavedStep{std::move(step), *check};
}

std::optional<PartedLine> part_step_line(std::string_view line) {
  constexpr std::size_t end_size = before_check.size() + check_digits + after_check.size();
  if (line.size() < end_size) {
    return std::nullopt;
  }
  const std::string_view end = line.substr(line.size() - end_size);
  const auto check = text::number_in(end.substr(before_check.size(), check_digits), 16);
  if (!check || !end.starts_with(before_check) || !end.ends_with(after_check)) {
    return std::nullopt;
  }
  return PartedLine{line.substr(0, line.size() - end_size), *check};
}

}  // namespace dungeon
