#include "dungeon/model/maze/game_code.hpp"

#include <optional>
#include <span>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "dungeon/model/fault.hpp"
#include "dungeon/model/maze/puzzle.hpp"
#include "maze/codes/pasted_words.hpp"
#include "text/utf8.hpp"

namespace dungeon {
namespace {

using maze::PastedWord;
using Tie = PastedWord::Tie;

constexpr std::size_t longest_pasted = 4096;

bool is_digits(std::string_view word) {
  return !word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos;
}

/// How sure it is that some words were meant as a code. "It was easy 2 days ago" is only loose.
enum class Intent { loose, spelt_out, linked };

/// Reads one code from the start of some words. A title and a command have the same words as the
/// code does, in the same order, with a few more between them. It throws an Error at a fault.
class CodeReader {
 public:
  CodeReader(std::span<const PastedWord> words, std::size_t start)
      : words_{words.subspan(start)}, is_first_{start == 0} {}

  /// Nothing if the words do not start as a code does.
  std::optional<GameCode> read() {
    std::optional<GameCode> code;
    // As a word of prose, "hunt" says nothing of the code that follows it.
    if (peek() == "hunt" && (is_first_ || tie() == Tie::option_dashes || tie(1) == Tie::hyphen)) {
      skip_kind();
      skip("level");
    }
    if (skip("daily")) {
      code = daily();
    } else if (read_level(peek())) {
      code = numbered();
    } else if (kind_ == PuzzleKind::hunt && skip("guided")) {
      code = {{.settings = {}, .puzzle = guided_hunt}};
    } else if (is_digits(peek()) && is_digits(peek(1))) {
      code = with_rules_and_seed(six_settings());
    } else if (peek() == "dungeon" && peek(1) == "seed" && skip("dungeon")) {
      code = with_rules_and_seed({});
    }
    if (code && code->deal.puzzle && peek() == "hunt" && tie() == Tie::option_dashes) {
      code->deal.puzzle->kind = PuzzleKind::hunt;
    }
    if (code && tie() == Tie::hyphen) {
      throw Error{Fault::stray_word, peek()};
    }
    return code;
  }

  /// Of the words that have been read.
  Intent intent() const {
    const bool is_hyphenated = words_.size() > 1 && words_[1].tie == Tie::hyphen;
    if (is_hyphenated && words_.front().tie == Tie::hash) {
      return Intent::linked;
    }
    return is_hyphenated || has_keyword_ ? Intent::spelt_out : Intent::loose;
  }

 private:
  std::string_view peek(std::size_t ahead = 0) const {
    return next_ + ahead < words_.size() ? std::string_view{words_[next_ + ahead].text} : "";
  }

  Tie tie(std::size_t ahead = 0) const {
    return next_ + ahead < words_.size() ? words_[next_ + ahead].tie : Tie::none;
  }

  void skip_kind() {
    kind_ = skip("hunt") ? PuzzleKind::hunt : kind_;
    skip("puzzle");
  }

  bool skip(std::string_view keyword) {
    const bool found = peek() == keyword;
    next_ += found ? 1 : 0;
    has_keyword_ = has_keyword_ || (found && next_ > 1);
    return found;
  }

  std::string_view word(std::string_view part) {
    if (peek().empty()) {
      throw Error{Fault::part_missing, part};
    }
    return words_[next_++].text;
  }

  template <class Number = int>
  Number number(std::string_view part) {
    const std::string_view digits = word(part);
    if (const std::optional<Number> value = text::number_in<Number>(digits)) {
      return *value;
    }
    throw Error{is_digits(digits) ? Fault::part_too_large : Fault::part_not_a_number, part, digits};
  }

  GameCode daily() {
    skip_kind();
    std::string date{word("date")};
    for (int part = 0; part < 2 && is_digits(date.substr(0, 4)) && !peek().empty(); ++part) {
      date += fmt::format("-{}", word("date"));
    }
    const Date day = read_date(date).value();
    has_keyword_ = true;
    return {{.settings = {}, .puzzle = daily_puzzle(day, kind_)}};
  }

  GameCode numbered() {
    PuzzleName name{read_level(word("level")).value()};
    skip_kind();
    name.kind = kind_;
    // Merely to leave the number out is an error, as in a link that was cut short.
    const bool is_random = skip("random");
    if (!is_random) {
      name.number = read_puzzle_number(word("number")).value();
    }
    return {{.settings = {}, .puzzle = name}, is_random};
  }

  DungeonSettings six_settings() {
    DungeonSettings settings{number("rows"), number("columns"), skip("true")};
    if (!settings.wrapped && !skip("false")) {
      throw Error{Fault::bad_wrapping_part};
    }
    settings.interconnectivity = number("interconnectivity");
    settings.percent = number("percent");
    settings.monsters = number("monsters");
    return settings;
  }

  /// A command may have them in any order, and none may be dropped: it would be another dungeon.
  GameCode with_rules_and_seed(const DungeonSettings& settings) {
    GameCode code{{settings}};
    for (bool has_seed = false;;) {
      const bool is_apart = has_seed && tie() != Tie::option_dashes;
      if (!is_apart && skip("pits")) {
        code.deal.settings.pits = number("pits");
      } else if (!is_apart && skip("daylight")) {
        code.deal.settings.daylight = true;
      } else if (has_seed) {
        return code;
      } else if (skip("seed")) {
        code.deal.seed = number<std::uint64_t>("seed");
        has_seed = true;
      } else if (skip("random")) {
        code.is_random = has_seed = true;
      } else {
        throw Error{Fault::part_missing, "seed"};
      }
    }
  }

  std::span<const PastedWord> words_;
  bool is_first_;
  std::size_t next_ = 0;
  PuzzleKind kind_ = PuzzleKind::treasure;
  bool has_keyword_ = false;
};

/// The code that is most surely meant, and the first of those. A fault counts for less than any
/// code that is as sure, and for more than loose words.
std::optional<Expected<GameCode>> likeliest_code(std::string_view pasted) {
  const std::vector<PastedWord> words = maze::words_in_pasted(pasted);
  std::optional<Expected<GameCode>> best;
  std::tuple<bool, bool, Intent> best_rank;
  for (std::size_t start = 0; start < words.size(); ++start) {
    CodeReader reader{words, start};
    std::optional<Expected<GameCode>> found;
    try {
      found = words[start].tie == Tie::hyphen ? std::nullopt : reader.read();
    } catch (const Error& fault) {
      found = fault;
    }
    const std::tuple rank{reader.intent() != Intent::loose, found && found->has_value(),
                          reader.intent()};
    if (found && (!best || rank > best_rank)) {
      best = std::move(found);
      best_rank = rank;
    }
  }
  return best;
}

}  // namespace

std::string code_of(const Deal& deal) { return code_of(GameCode{deal, !deal.has_seed}); }

std::string code_of(const GameCode& code) {
  if (const std::optional<PuzzleName>& puzzle = code.deal.puzzle) {
    const std::string kind = code.deal.is_hunt() ? "hunt-" : "";
    if (puzzle == guided_hunt) {
      return kind + "guided";
    }
    return puzzle->date ? kind + "daily-" + iso_date(*puzzle->date)
                        : fmt::format("{}{}-{}", kind, level_name(puzzle->level),
                                      code.is_random ? "random" : std::to_string(puzzle->number));
  }
  const DungeonSettings& settings = code.deal.settings;
  return fmt::format("{}-{}-{}-{}-{}-{}{}{}-{}", settings.rows, settings.columns, settings.wrapped,
                     settings.interconnectivity, settings.percent, settings.monsters,
                     settings.pits > 0 ? fmt::format("-pits-{}", settings.pits) : "",
                     settings.daylight ? "-daylight" : "",
                     code.is_random ? "random" : fmt::format("seed-{}", code.deal.seed));
}

Expected<GameCode> find_game(std::string_view pasted) {
  if (pasted.size() > longest_pasted) {
    return Error{Fault::code_too_long};
  }
  return likeliest_code(pasted).value_or(Error{Fault::no_code, text::cited(text::trim(pasted))});
}

bool has_game_code(std::string_view pasted) {
  return pasted.size() <= longest_pasted && likeliest_code(pasted).has_value();
}

}  // namespace dungeon
