#include "contest/bot_process.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <sstream>

#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "text/printable.hpp"

namespace dungeon::app {
namespace {

using BotClock = std::chrono::steady_clock;

constexpr std::size_t most_remark_bytes = std::size_t{16} * 1024;
constexpr BotProcess::Seconds time_to_finish{1};

/// Reads what is waiting, and keeps it until there is more than `most`. Closes a pipe at its end.
void receive(Descriptor& pipe, std::string& kept, std::size_t most) {
  std::array<char, std::size_t{64} * 1024> bytes;  // As much as a pipe holds.
  const ssize_t count = pipe.is_open() ? ::read(pipe.number(), bytes.data(), bytes.size()) : 0;
  if (count > 0 && kept.size() <= most) {
    kept.append(bytes.data(), std::min(static_cast<std::size_t>(count), most + 1 - kept.size()));
  } else if (count == 0) {
    pipe = Descriptor{-1};
  }
}

/// Writes what the pipe has room for. What nobody is left to read is dropped.
void send(const Descriptor& pipe, std::string& unsent) {
  if (unsent.empty()) {
    return;
  }
  if (const ssize_t count = ::write(pipe.number(), unsent.data(), unsent.size()); count >= 0) {
    unsent.erase(0, static_cast<std::size_t>(count));
  } else if (errno != EAGAIN && errno != EINTR) {
    unsent.clear();
  }
}

}  // namespace

std::variant<std::string, contest::Forfeit> BotProcess::ask(std::string_view answer) {
  using contest::Ending;
  using contest::Forfeit;
  unsent_ = answer;
  const auto deadline = BotClock::now() + timeout_;
  for (std::optional<std::string> end;; end = child_.how_it_ended()) {
    // After `end` is known, so that its last words are not missed.
    exchange();
    if (unread_.size() > contest::most_unread_bytes) {
      return Forfeit{Ending::flooded, fmt::format("wrote more than {} bytes ahead of the game",
                                                  contest::most_unread_bytes)};
    }
    const bool has_line = unread_.find('\n') != std::string::npos || (end && !unread_.empty());
    if (has_line && (unsent_.empty() || end)) {
      std::string line = unread_.substr(0, unread_.find('\n'));
      unread_.erase(0, line.size() + 1);
      return line;
    }
    if (end) {
      return Forfeit{Ending::crashed, *end};
    }
    if (BotClock::now() >= deadline) {
      return Forfeit{
          Ending::hung,
          fmt::format("{} in {} s", has_line ? "read nothing" : "sent no line", timeout_.count())};
    }
    wait_a_little();
  }
}

void BotProcess::dismiss(std::string_view last_answer) {
  unsent_ = last_answer;
  const auto deadline = BotClock::now() + std::min(timeout_, time_to_finish);
  while (BotClock::now() < deadline && !child_.how_it_ended()) {
    exchange();
    if (unsent_.empty()) {
      child_.input = Descriptor{-1};
    }
    wait_a_little();
  }
}

std::vector<std::string> BotProcess::remarks() {
  receive(child_.errors, remarks_, most_remark_bytes);
  std::vector<std::string> lines;
  std::istringstream text{remarks_.substr(0, most_remark_bytes)};
  for (std::string line; std::getline(text, line);) {
    lines.push_back(text::printable(line));
  }
  if (remarks_.size() > most_remark_bytes) {
    lines.emplace_back("(and more, which is dropped)");
  }
  return lines;
}

void BotProcess::exchange() {
  send(child_.input, unsent_);
  receive(child_.output, unread_, contest::most_unread_bytes);
  receive(child_.errors, remarks_, most_remark_bytes);
}

// Its end cannot be waited for along with the pipes, which a child of its own may keep open.
void BotProcess::wait_a_little() const {
  const timespec pause{.tv_sec = 0, .tv_nsec = child_.output.is_open() ? 10'000'000 : 200'000};
  std::array<pollfd, 3> pipes{{
      {unsent_.empty() ? -1 : child_.input.number(), POLLOUT, 0},
      {child_.output.number(), POLLIN, 0},
      {child_.errors.number(), POLLIN, 0},
  }};
  ::ppoll(pipes.data(), pipes.size(), &pause, nullptr);
}

}  // namespace dungeon::app
