#include "dungeon/controller/adventure/transcript.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "adventure/loading/encoding.hpp"

namespace dungeon::adventure {
namespace {

using Lines = std::span<const std::string_view>;

std::string decoded(std::string_view bytes) {
  // A character that was decoded wrongly shows as a difference, so the warnings add nothing.
  loading::DiagnosticLog unused;
  return loading::decode(bytes, unused);
}

/// Each has its line end, of whichever kind.
std::vector<std::string_view> transcript_lines(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("\r\n"), text.size() - 1);
    lines.push_back(text.substr(0, end + (text.substr(end, 2) == "\r\n" ? 2 : 1)));
    text.remove_prefix(lines.back().size());
  }
  return lines;
}

std::string_view without_end(std::string_view lines) {
  return lines.substr(0, lines.find_last_not_of("\r\n") + 1);
}

/// Editors trim and wrap lines, so the spaces between words are not compared.
std::vector<std::string_view> words_between_spaces(std::string_view text) {
  constexpr std::string_view spaces = " \t\r\n";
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
bool is_comment(std::string_view line) { return line.starts_with('#'); }
bool is_aside(std::string_view line) {
  return is_comment(line) || words_between_spaces(line).empty();
}

/// The words of each line that the game said, and that has not been found in the transcript.
class UnmatchedLines {
 public:
  explicit UnmatchedLines(std::string_view answer) {
    for (const std::string_view line : transcript_lines(answer)) {
      if (!words_between_spaces(line).empty()) {
        lines_.insert(key_of(line));
      }
    }
  }

  bool contains(std::string_view line) const { return lines_.contains(key_of(line)); }
  /// Returns whether there was such a line to strike out.
  bool match(std::string_view line) { return !lines_.extract(key_of(line)).empty(); }
  bool has_line_with_prompt() const { return std::ranges::any_of(lines_, has_prompt); }

 private:
  static std::string key_of(std::string_view line) {
    std::string key;
    for (const std::string_view word : words_between_spaces(line)) {
      key.append(word) += ' ';
    }
    return key;
  }

  std::multiset<std::string> lines_;
};

/// An answer that differs, beside what the transcript has in its place.
struct ChangedAnswer {
  UnmatchedLines new_lines;
  /// Where its old lines are in the transcript.
  std::vector<std::size_t> old_text = {};
  /// The author has said that the line after it is a command.
  bool is_closed = false;
};

/// Reads a transcript beside the game that it is of, and writes its revision as it goes.
class TranscriptReader {
 public:
  explicit TranscriptReader(std::string_view bytes) : text_{decoded(bytes)} {
    // Editors on Windows tell Unicode by this mark.
    if (bytes.starts_with("\xEF\xBB\xBF") || bytes.starts_with("\xFF\xFE") ||
        bytes.starts_with("\xFE\xFF")) {
      revised = "\xEF\xBB\xBF";
    }
  }
  TranscriptReader(const TranscriptReader&) = delete;
  TranscriptReader& operator=(const TranscriptReader&) = delete;

  Lines lines() const { return lines_; }
  bool has_commands() const { return std::ranges::any_of(lines_, has_prompt); }
  bool is_at_end() const { return next_ == lines_.size(); }
  /// The number of the line that was read last.
  std::size_t line() const { return next_; }

  std::string read_command() {
    revised += written_[next_];
    const std::string_view typed = without_end(lines_[next_++]).substr(1);
    return std::string{typed.substr(typed.starts_with(' ') ? 1 : 0)};
  }

  void skip_answer() {
    changed_.reset();
    for (; !is_at_command(); ++next_) {
      revised += written_[next_];
    }
  }

  /// Reads up to the next command. A line that starts as one does is text if the game says it.
  std::optional<TranscriptCheck::Difference> read_answer(const std::string& actual,
                                                         bool is_accepted = true) {
    const std::size_t first = next_;
    const std::optional<ChangedAnswer> before = std::exchange(changed_, std::nullopt);
    const std::string plain = with_plain_spaces(actual);
    if (read_as_far_as_it_says(plain)) {
      keep_lines(first, next_);
      return std::nullopt;
    }
    TranscriptCheck::Difference difference{std::min(next_ + 1, lines_.size()), {}, "", actual};
    ChangedAnswer answer = read_old_text(first, plain, difference.expected);
    if (before && !before->is_closed && may_continue(*before, answer.old_text, is_accepted)) {
      doubt(first - 1);
    }
    replace_answer(first, answer.old_text, actual);
    changed_ = std::move(answer);
    return difference;
  }

  std::string revised;
  std::optional<std::size_t> doubtful_line;

 private:
  void doubt(std::size_t index) {
    doubtful_line = std::min(doubtful_line.value_or(index + 1), index + 1);
  }

  /// Reads an answer again from its first line, now that it is known to differ at the next.
  ChangedAnswer read_old_text(std::size_t first, std::string_view actual, std::string& expected) {
    ChangedAnswer answer{UnmatchedLines{actual}};
    std::optional<std::size_t> quoted;
    for (const std::size_t mismatch = std::exchange(next_, first); !is_at_end(); ++next_) {
      const std::string_view line = lines_[next_];
      if (has_prompt(line) &&
          (answer.is_closed || (next_ >= mismatch && !answer.new_lines.contains(line)))) {
        break;
      }
      const bool is_said = answer.new_lines.match(line);
      answer.is_closed = !is_said && words_between_spaces(line) == words_between_spaces("#");
      quoted = has_prompt(line) ? next_ : quoted;
      if (quoted && !is_said && !is_aside(line)) {
        doubt(*quoted);  // It may be a command, and this its answer.
      }
      if (is_said || !is_aside(line)) {
        answer.old_text.push_back(next_);
      }
      if (is_said || !is_comment(line)) {
        expected.append(without_end(line)) += '\n';
      }
    }
    if (quoted && *quoted == answer.old_text.front() && answer.old_text.size() == 1) {
      doubt(*quoted);  // It may be a command that has no answer yet.
    }
    return answer;
  }

  /// Whether a line that was played after a changed answer, and whose own answer differs too, shows
  /// a sign of having been the game's own words.
  bool may_continue(const ChangedAnswer& before, const std::vector<std::size_t>& own_text,
                    bool is_accepted) const {
    const bool has_successor = before.new_lines.has_line_with_prompt();
    if (own_text.empty()) {
      // Commands that have no answers yet come in a row.
      return !before.old_text.empty() || (has_successor && !is_accepted);
    }
    return has_successor || !is_accepted || std::ranges::any_of(own_text, [&](std::size_t line) {
             return before.new_lines.contains(lines_[line]);
           });
  }

  bool is_at_command() const { return is_at_end() || has_prompt(lines_[next_]); }

  /// Returns whether it has all those words, and no more.
  bool read_as_far_as_it_says(std::string_view answer) {
    const std::vector<std::string_view> said = words_between_spaces(answer);
    std::span unmatched{said};
    for (; !is_at_end(); ++next_) {
      const std::vector<std::string_view> words = words_between_spaces(lines_[next_]);
      if (std::ranges::mismatch(words, unmatched).in1 == words.end()) {
        unmatched = unmatched.subspan(words.size());
      } else if (!is_comment(lines_[next_])) {
        break;
      }
    }
    return unmatched.empty() && is_at_command();
  }

  void keep_lines(std::size_t from, std::size_t to) {
    for (; from < to; ++from) {
      revised += written_[from];
    }
  }

  /// Comments and blank lines stay on their side of the answer, and comments within it follow it.
  void replace_answer(std::size_t first, const std::vector<std::size_t>& old_text,
                      std::string_view answer) {
    const std::size_t start = old_text.empty() ? first : old_text.front();
    const std::size_t end = old_text.empty() ? first : old_text.back() + 1;
    const std::string_view own_end = written_.front().substr(without_end(written_.front()).size());
    const std::string_view line_end = own_end.empty() ? "\n" : own_end;
    keep_lines(first, start);
    if (start > 0 && without_end(written_[start - 1]) == written_[start - 1]) {
      revised += line_end;
    }
    for (const std::string_view line : transcript_lines(without_end(answer))) {
      revised.append(without_end(line)) += line_end;
    }
    for (std::size_t line = start; line < end; ++line) {
      if (is_comment(lines_[line]) && !std::ranges::binary_search(old_text, line)) {
        revised += written_[line];
      }
    }
    keep_lines(end, next_);
  }

  std::string text_;
  std::string plain_text_ = with_plain_spaces(text_);
  std::vector<std::string_view> written_ = transcript_lines(text_);
  std::vector<std::string_view> lines_ = transcript_lines(plain_text_);
  std::size_t next_ = 0;
  /// The answer that was read last, if it differs.
  std::optional<ChangedAnswer> changed_;
};

/// Also adds each command to `typed`.
TranscriptCheck replay_transcript(const World& world, TranscriptReader& transcript,
                                  InterpreterOptions options, std::vector<std::string>& typed) {
  AdventureSession session{world};
  Interpreter game{session, options};
  TranscriptCheck check;
  if (auto difference = transcript.read_answer(game.opening().text)) {
    check.differences.push_back(*std::move(difference));
  }
  for (bool has_quit = false; !transcript.is_at_end();) {
    const std::string& command = typed.emplace_back(transcript.read_command());
    if (has_quit || session.status() != Status::playing) {
      check.differences.push_back({transcript.line(), command, "", std::nullopt});
      return check;
    }
    const Answer answer = game.answer(command);
    has_quit = answer.quit;
    if (answer.save_as) {
      transcript.skip_answer();  // A check writes no files.
    } else if (auto difference = transcript.read_answer(answer.text, answer.ok)) {
      difference->command = command;
      check.differences.push_back(*std::move(difference));
    }
    check.commands += check.differences.empty() ? 1U : 0U;
  }
  check.doubtful_line = transcript.doubtful_line;
  if (!check.doubtful_line) {
    check.revised = std::move(transcript.revised);
  }
  return check;
}

}  // namespace

std::optional<TranscriptCheck> check_transcript(const World& world, std::string_view bytes,
                                                InterpreterOptions options) {
  TranscriptReader transcript{bytes};
  std::vector<std::string> typed;
  return transcript.has_commands()
             ? std::optional{replay_transcript(world, transcript, options, typed)}
             : std::nullopt;
}

std::vector<std::string> walkthrough_in(const World& world, std::string_view bytes) {
  TranscriptReader file{bytes};
  std::vector<std::string> commands;
  if (file.has_commands()) {
    // Only the game can tell a command from a line of its own that looks like one.
    replay_transcript(world, file, {}, commands);
    return commands;
  }
  for (const std::string_view line : file.lines()) {
    if (!is_aside(line)) {
      commands.emplace_back(without_end(line));
    }
  }
  return commands;
}

TestGame play_walkthrough(const World& world, std::span<const std::string> commands) {
  TestGame test{AdventureSession{world}};
  Interpreter game{test.session};
  for (const std::string& command : commands) {
    const Answer answer = game.answer(command);
    ++test.commands;
    if (answer.quit || test.session.status() != Status::playing) {
      // An undo would count in the result, and might take back only a part of the line.
      TestGame shorter = play_walkthrough(world, commands.first(test.commands - 1));
      shorter.remarks.push_back(ends_on_the_way(test.commands, command));
      return shorter;
    }
    if (!answer.ok) {
      test.remarks.push_back(not_accepted_on_the_way(test.commands, command, answer.text));
    }
  }
  return test;
}

}  // namespace dungeon::adventure
