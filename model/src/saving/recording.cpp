#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "saving/save_format.hpp"
#include "text/json_string.hpp"

namespace dungeon {
namespace {

/// The oldest format whose first line can hold it.
int version_for(const Deal& deal) {
  if (deal.is_hunt() || !deal.has_seed) {
    return 3;
  }
  return deal.settings.pits > 0 || deal.settings.daylight || deal.puzzle ? 2 : 1;
}

std::string fields_of(const Deal& deal) {
  const DungeonSettings& s = deal.settings;
  std::string text = fmt::format(
      R"("settings":{{"rows":{},"columns":{},"wrapped":{},"interconnectivity":{},"percent":{},)"
      R"("monsters":{})",
      s.rows, s.columns, s.wrapped, s.interconnectivity, s.percent, s.monsters);
  text += s.pits > 0 ? fmt::format(R"(,"pits":{})", s.pits) : "";
  text += s.daylight ? R"(,"daylight":true})" : "}";
  // 64-bit numbers are stored as text, because many JSON readers round them.
  text += R"(,"seed":)" + text::json_string(deal.has_seed ? std::to_string(deal.seed) : "none");
  text += deal.drawing.empty() ? "" : R"(,"drawing":)" + text::json_string(deal.drawing);
  if (const auto& name = deal.puzzle) {
    text += fmt::format(R"(,"puzzle":{{"level":"{}","number":{})", level_name(name->level),
                        name->number);
    text += name->kind == PuzzleKind::treasure
                ? ""
                : R"(,"kind":)" + text::json_string(kind_name(name->kind));
    text += name->date ? fmt::format(R"(,"date":"{}"}})", iso_date(*name->date)) : "}";
  }
  return text;
}

std::string fields_of(const World& world) {
  const std::string file = R"("file":)" + text::json_string(world.name() + ".json") + ',';
  return (world.name() != world.title() ? file : "") + R"("world":)" +
         text::json_string(world.text());
}

}  // namespace

Recording::Recording(Origin origin, std::uint64_t check)
    : header_{std::move(origin), check}, last_check_{check} {
  if (const auto* deal = std::get_if<Deal>(&header_.origin)) {
    header_.version = version_for(*deal);
  }
}

[[gnu::flatten]] void Recording::add(const Step& step, std::uint64_t check) {
  constexpr std::uint64_t low_63_bits = ~std::uint64_t{0} >> 1;
  header_.version = std::max(header_.version, step.version());
  words_ += step.packed();
  entries_.push_back({check, words_.size() & low_63_bits, step.is_grouped()});
  last_check_ = check;
}

std::string Recording::lines(std::size_t first, std::size_t most) const {
  std::string text;
  for (std::size_t line = first; line < length() && line - first < most; ++line) {
    if (line == 0) {
      text = fmt::format(R"({{"format":"{}","version":{},)", save_format_name, version());
      text += std::visit([](const auto& game) { return fields_of(game); }, origin());
    } else {
      const auto start = static_cast<std::size_t>(line == 1 ? 0 : entries_[line - 2].end);
      const auto end = static_cast<std::size_t>(entries_[line - 1].end);
      const Step step{std::string_view{words_}.substr(start, end - start)};
      text += R"({"action":[)";
      for (const std::string_view word : step.words()) {
        (text += text::json_string(word)) += ',';
      }
      text.back() = ']';
      text += entries_[line - 1].is_grouped != 0 ? R"(,"grouped":true)" : "";
    }
    const std::uint64_t check = line == 0 ? header_.check : entries_[line - 1].check;
    text += fmt::format("{}{:016x}{}\n", before_check, check, after_check);
  }
  return text;
}

}  // namespace dungeon
