#pragma once

#include <algorithm>
#include <sstream>
#include <string>
#include <variant>
#include <vector>

#include <poll.h>
#include <sys/ioctl.h>

#include "contest/child_process.hpp"
#include "contest/contest.hpp"
#include "contest/interruption.hpp"

namespace dungeon::app::contest {

/// Why a bot plays no further.
struct Forfeit {
  Ending ending = Ending::crashed;
  std::string cause;
};

/// A bot, spoken to through pipes. Nothing that it does can keep us waiting past the timeout, or
/// fill our memory.
class BotProcess {
 public:
  BotProcess(const std::vector<std::string>& command, Seconds timeout)
      : child_{command}, timeout_{timeout} {}

  /// Sends a line of docs/json-protocol.md, and waits for the bot's. Throws if we are interrupted.
  std::variant<std::string, Forfeit> ask(std::string_view answer) {
    unsent_ = answer;
    const auto deadline = Clock::now() + timeout_;
    for (std::optional<std::string> end;; end = child_.how_it_ended()) {
      throw_if_interrupted();
      const bool is_late = Clock::now() >= deadline;
      is_starting_ = is_starting_ && !end && !is_late && !has_read_anything();
      // After those are known, so that all that it wrote before them is here.
      exchange();
      if (unread_.size() > (is_starting_ ? most_bytes_at_start : most_unread_bytes)) {
        return Forfeit{Ending::flooded, fmt::format("wrote more than {} bytes ahead of the game",
                                                    most_unread_bytes)};
      }
      const bool has_line =
          !is_starting_ && (unread_.find('\n') != std::string::npos || (end && !unread_.empty()));
      if (has_line && (unsent_.empty() || end)) {
        std::string line = unread_.substr(0, unread_.find('\n'));
        unread_.erase(0, line.size() + 1);
        return line;
      }
      if (end) {
        return Forfeit{Ending::crashed, *end};
      }
      if (is_late) {
        return Forfeit{Ending::hung,
                       fmt::format("{} in {} s", has_line ? "read nothing" : "sent no line",
                                   timeout_.count())};
      }
      wait_a_little();
    }
  }

  /// Tells it how the game ended, and gives it a moment to finish by itself.
  void dismiss(std::string_view last_answer) {
    unsent_ = last_answer;
    const auto deadline = Clock::now() + std::min(timeout_, time_to_finish);
    while (Clock::now() < deadline && !child_.how_it_ended()) {
      exchange();
      if (unsent_.empty()) {
        child_.input = Descriptor{-1};
      }
      wait_a_little();
    }
  }

  /// Stops it. Returns the start of what it said aside, as lines that are safe to print.
  std::vector<std::string> finish() {
    receive(child_.errors, remarks_, most_remark_bytes);
    std::vector<std::string> lines;
    std::istringstream text{remarks_.substr(0, most_remark_bytes)};
    for (std::string line; std::getline(text, line);) {
      lines.push_back(text::printable(line));
    }
    if (remarks_.size() > most_remark_bytes) {
      lines.emplace_back("(and more, which is dropped)");
    }
    if (!child_.stop()) {
      lines.push_back(fmt::format("(process {} could not be stopped, and runs on)", child_.id()));
    }
    return lines;
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// A bot floods if it writes more than this ahead of the game, or in one line.
  static constexpr std::size_t most_unread_bytes = std::size_t{64} * 1024;
  static constexpr std::size_t most_bytes_at_start = std::size_t{4} * 1024 * 1024;
  static constexpr std::size_t most_remark_bytes = std::size_t{16} * 1024;
  static constexpr Seconds time_to_finish{1};
  /// What a bot writes before its first form feed is a remark.
  static constexpr char start_mark = '\f';

  /// Reads what is waiting, and keeps it until there is more than `most`. Closes a pipe at its end.
  static void receive(Descriptor& pipe, std::string& kept, std::size_t most) {
    std::array<char, std::size_t{64} * 1024> bytes;  // As much as a pipe holds.
    const ssize_t count = pipe.is_open() ? ::read(pipe.number(), bytes.data(), bytes.size()) : 0;
    if (count > 0 && kept.size() <= most) {
      kept.append(bytes.data(), static_cast<std::size_t>(count));
    } else if (count == 0) {
      pipe = Descriptor{-1};
    }
  }

  /// Moves the bytes that can be moved without waiting.
  void exchange() {
    send();
    const std::size_t known = unread_.size();
    receive(child_.output, unread_, most_bytes_at_start);
    if (const std::size_t mark = unread_.find(start_mark, known);
        mark != std::string::npos && !has_marked_its_start_) {
      remarks_.append(unread_, 0, std::min(mark, most_remark_bytes + 1));
      unread_.erase(0, mark + 1);
      has_marked_its_start_ = true;
    }
    receive(child_.errors, remarks_, most_remark_bytes);
  }

  // What nobody is left to read is dropped.
  void send() {
    if (unsent_.empty()) {
      return;
    }
    if (const ssize_t count = ::write(child_.input.number(), unsent_.data(), unsent_.size());
        count >= 0) {
      unsent_.erase(0, static_cast<std::size_t>(count));
      bytes_sent_ += static_cast<std::size_t>(count);
    } else if (errno != EAGAIN && errno != EINTR) {
      unsent_.clear();
    }
  }

  bool has_read_anything() const {
    int waiting = 0;
    ::ioctl(child_.input.number(), FIONREAD, &waiting);
    return static_cast<std::size_t>(waiting) < bytes_sent_;
  }

  // Its end cannot be waited for along with the pipes, which a child of its own may keep open.
  void wait_a_little() const {
    const timespec pause{.tv_sec = 0, .tv_nsec = child_.output.is_open() ? 10'000'000 : 200'000};
    std::array<pollfd, 3> pipes{{
        {unsent_.empty() ? -1 : child_.input.number(), POLLOUT, 0},
        {child_.output.number(), POLLIN, 0},
        {child_.errors.number(), POLLIN, 0},
    }};
    ::ppoll(pipes.data(), pipes.size(), &pause, nullptr);
  }

  ChildProcess child_;
  Seconds timeout_;
  std::string unsent_;
  std::size_t bytes_sent_ = 0;
  std::string unread_;
  std::string remarks_;
  /// Until a bot reads, it may yet say that all it has written so far was no command.
  bool is_starting_ = true;
  bool has_marked_its_start_ = false;
};

}  // namespace dungeon::app::contest
