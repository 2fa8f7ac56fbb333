#include "game_code.hpp"

#include <cctype>
#include <charconv>
#include <deque>

#include "dungeon/model/maze/puzzle_names.hpp"

namespace dungeon::web {
namespace {

constexpr std::int64_t most_places = 10'000;
constexpr std::size_t longest_code = 200;

/// The parts of a code, to be taken from the front.
class CodeReader {
 public:
  explicit CodeReader(std::string_view code) {
    for (const char letter : code) {
      if (letter != '-' && letter != ' ') {
        parts_.back() += static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
      } else if (!parts_.back().empty()) {
        parts_.emplace_back();
      }
    }
    std::erase(parts_, "");
  }

  bool at_end() const { return parts_.empty(); }
  bool at_a_number() const { return !at_end() && parts_[0][0] >= '0' && parts_[0][0] <= '9'; }

  bool skip(std::string_view word) {
    const bool found = !at_end() && parts_.front() == word;
    if (found) {
      parts_.pop_front();
    }
    return found;
  }

  std::string word(const std::string& what) {
    if (at_end()) {
      throw Error{what + " is missing"};
    }
    std::string taken = std::move(parts_.front());
    parts_.pop_front();
    return taken;
  }

  template <class Number>
  Number number(const std::string& what) {
    const std::string digits = word(what);
    Number value{};
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (fault == std::errc::result_out_of_range) {
      throw Error{what + " is too large"};
    }
    if (end != digits.data() + digits.size()) {
      throw Error{what + " must be a whole number, not '" + digits + "'"};
    }
    return value;
  }

  void expect_end() const {
    if (!at_end()) {
      throw Error{"'" + parts_.front() + "' does not belong in it"};
    }
  }

 private:
  std::deque<std::string> parts_{""};
};

DungeonSession deal_daily(CodeReader& code) {
  std::string date = code.word("the date");
  while (!code.at_end()) {
    date += '-' + code.word("the date");
  }
  return DungeonSession::puzzle(*daily_puzzle(read_date(date).value())).value();
}

DungeonSession deal_numbered(CodeReader& code) {
  const Level level = read_level(code.word("the level")).value();
  code.skip("puzzle");
  if (code.skip("random")) {
    code.expect_end();
    return DungeonSession::random_puzzle(level);
  }
  const std::uint32_t number = read_puzzle_number(code.word("the puzzle's number")).value();
  code.expect_end();
  return DungeonSession::puzzle({level, number}).value();
}

DungeonSession deal_classic(CodeReader& code) {
  DungeonSettings settings;
  settings.rows = code.number<int>("the number of rows");
  settings.columns = code.number<int>("the number of columns");
  settings.wrapped = code.skip("true");
  if (!settings.wrapped && !code.skip("false")) {
    throw Error{"the third setting, for wrapping, must be true or false"};
  }
  settings.interconnectivity = code.number<int>("the number of extra passages");
  settings.percent = code.number<int>("the percentage of loot");
  settings.monsters = code.number<int>("the number of Otyughs");
  settings.pits = code.skip("pits") ? code.number<int>("the number of pits") : 0;
  settings.daylight = code.skip("daylight");
  refuse_if_too_large(settings);
  if (code.skip("random")) {
    code.expect_end();
    return DungeonSession::deal(settings).value();
  }
  if (!code.skip("seed")) {
    throw Error{"the seed is missing"};
  }
  const auto seed = code.number<std::uint64_t>("the seed");
  code.expect_end();
  return DungeonSession::start({settings, seed}).value();
}

}  // namespace

std::string code_of(const Deal& deal) {
  if (const auto& puzzle = deal.puzzle) {
    return puzzle->date
               ? "daily-" + iso_date(*puzzle->date)
               : std::string{level_name(puzzle->level)} + '-' + std::to_string(puzzle->number);
  }
  const DungeonSettings& settings = deal.settings;
  const auto part = [](int number) { return std::to_string(number) + '-'; };
  return part(settings.rows) + part(settings.columns) + (settings.wrapped ? "true-" : "false-") +
         part(settings.interconnectivity) + part(settings.percent) + part(settings.monsters) +
         (settings.pits > 0 ? "pits-" + part(settings.pits) : "") +
         (settings.daylight ? "daylight-" : "") + "seed-" + std::to_string(deal.seed);
}

DungeonSession deal_from_code(std::string_view code) {
  if (code.size() > longest_code) {
    throw Error{"it is longer than any game's code"};
  }
  CodeReader reader{code};
  if (reader.skip("daily")) {
    return deal_daily(reader);
  }
  return reader.at_a_number() ? deal_classic(reader) : deal_numbered(reader);
}

void refuse_if_too_large(const DungeonSettings& settings) {
  if (std::int64_t{settings.rows} * settings.columns > most_places) {
    throw Error{"the page takes at most " + std::to_string(most_places) +
                " places; the terminal program plays larger dungeons"};
  }
}

}  // namespace dungeon::web
