#include "dungeon/controller/adventure/transcript.hpp"

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "adventure/loading/encoding.hpp"

namespace dungeon::adventure {
namespace {

std::vector<std::string_view> transcript_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
    lines.push_back(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
  }
  return lines;
}

/// Editors trim and wrap lines, so the spaces between words are not compared.
std::vector<std::string_view> words_between_spaces(std::string_view text) {
  constexpr std::string_view spaces = " \t\n";
  std::vector<std::string_view> words;
  for (auto start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
    const std::size_t end = text.find_first_of(spaces, start);
    words.push_back(text.substr(start, end - start));
    start = text.find_first_not_of(spaces, end);
  }
  return words;
}

/// Text that is pasted from a web page or a word processor may have no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00a0";
  std::string plain;
  for (auto at = text.find(no_break_space); at != std::string_view::npos;
       at = text.find(no_break_space)) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + no_break_space.size());
  }
  return plain.append(text);
}

bool has_prompt(std::string_view line) { return line.starts_with('>'); }

class TranscriptReader {
 public:
  explicit TranscriptReader(std::string_view text) : lines_{transcript_lines(text)} {}

  bool has_commands() const { return std::ranges::any_of(lines_, has_prompt); }
  bool is_at_end() const { return next_ == lines_.size(); }
  /// The number of the line that was read last.
  std::size_t line() const { return next_; }

  std::string_view read_command() {
    const std::string_view typed = lines_[next_++].substr(1);
    return typed.substr(typed.starts_with(' ') ? 1 : 0);
  }

  void skip_answer() {
    while (!is_at_end() && !has_prompt(lines_[next_])) {
      ++next_;
    }
  }

  /// Reads up to the next command. A line that starts as one does is text if the game says it.
  std::optional<TranscriptCheck::Difference> read_answer(const std::string& actual) {
    const std::size_t first = next_;
    const std::string plain = with_plain_spaces(actual);
    const std::vector<std::string_view> said = words_between_spaces(plain);
    std::span unmatched{said};
    for (; !is_at_end(); ++next_) {
      const std::vector<std::string_view> words = words_between_spaces(lines_[next_]);
      if (std::ranges::mismatch(words, unmatched).in1 != words.end()) {
        break;
      }
      unmatched = unmatched.subspan(words.size());
    }
    if (unmatched.empty() && (is_at_end() || has_prompt(lines_[next_]))) {
      return std::nullopt;
    }
    TranscriptCheck::Difference difference{std::min(next_ + 1, lines_.size()), {}, "", actual};
    skip_answer();
    for (const std::string_view line : std::span{lines_}.subspan(first, next_ - first)) {
      difference.expected.append(line) += '\n';
    }
    return difference;
  }

 private:
  std::vector<std::string_view> lines_;
  std::size_t next_ = 0;
};

}  // namespace

std::optional<TranscriptCheck> check_transcript(const World& world, std::string_view bytes,
                                                InterpreterOptions options) {
  // A character that was decoded wrongly shows as a difference, so the warnings add nothing.
  loading::DiagnosticLog unused;
  const std::string text = with_plain_spaces(loading::decode(bytes, unused));
  TranscriptReader transcript{text};
  if (!transcript.has_commands()) {
    return std::nullopt;
  }
  AdventureSession session{world};
  Interpreter game{session, options};
  TranscriptCheck check{0, transcript.read_answer(game.opening().text)};
  for (bool has_quit = false; !check.first_difference && !transcript.is_at_end();) {
    const std::string command{transcript.read_command()};
    if (has_quit || session.status() != Status::playing) {
      check.first_difference = {transcript.line(), command, "", std::nullopt};
      break;
    }
    const Answer answer = game.answer(command);
    has_quit = answer.quit;
    if (answer.save_as) {
      transcript.skip_answer();  // A check writes no files.
    } else if (auto difference = transcript.read_answer(answer.text)) {
      difference->command = command;
      check.first_difference = std::move(difference);
      break;
    }
    ++check.commands;
  }
  return check;
}

}  // namespace dungeon::adventure
