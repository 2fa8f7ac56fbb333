// Only `create` reports a failure. The rest is housekeeping, which must never stop a game.

#include "saves/autosaves.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <ctime>
#include <set>
#include <utility>

#include <fcntl.h>
#include <fnmatch.h>
#include <sys/file.h>

#include "messages.hpp"

namespace dungeon::app::autosaves {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_finished_kept = 10;
constexpr auto name_pattern = "game-[0-9]*-[0-9]*-[0-9]*-[0-9]*.jsonl";

fs::path fresh_name() {
  timespec now{};
  ::clock_gettime(CLOCK_REALTIME, &now);
  std::tm utc{};
  std::array<char, 32> second{};
  std::strftime(second.data(), second.size(), "%Y%m%d-%H%M%S", ::gmtime_r(&now.tv_sec, &utc));
  return state_folder() /
         fmt::format("game-{}-{:06}-{}.jsonl", second.data(), now.tv_nsec / 1000, ::getpid());
}

/// Each with the second and nanosecond of its last change, and the newest first.
using Entries = std::set<std::pair<std::pair<std::time_t, long>, fs::path>, std::greater<>>;

/// Files that the program did not name are none of its business.
Entries entries_in(const fs::path& place) {
  Entries entries;
  std::error_code error;
  for (fs::directory_iterator each{place, error}; !error && each != fs::directory_iterator{};
       each.increment(error)) {
    if (struct stat facts{}; ::fnmatch(name_pattern, each->path().filename().c_str(), 0) == 0 &&
                             ::lstat(each->path().c_str(), &facts) == 0) {
      entries.emplace(std::pair{facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec}, each->path());
    }
  }
  return entries;
}

/// False only if it is certain that no game is recording to this file.
bool may_be_in_use(const std::string& path) {
  const Descriptor file{::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
  // A shared lock is all that NFS gives a reader, and a game's own lock bars that too.
  return file.is_open() ? ::flock(file.number(), LOCK_SH | LOCK_NB) != 0 : errno != ENOENT;
}

void drop_oldest_in(const fs::path& finished) {
  std::size_t seen = 0;
  for (const auto& [changed, entry] : entries_in(finished)) {
    if (++seen > most_finished_kept && !may_be_in_use(entry)) {
      ::unlink(entry.c_str());
    }
  }
}

Entries entries_for(const std::string& path) {
  Entries entries = entries_in(state_folder());
  std::erase_if(entries, [&](const auto& entry) {
    std::error_code missing;
    return !fs::equivalent(entry.second, path, missing);
  });
  return entries;
}

}  // namespace

SaveFile create() {
  make_state_folder();
  return SaveFile::create(fresh_name());
}

void remember(const std::string& path) {
  if (const Entries known = entries_for(path); !known.empty()) {
    ::utimensat(AT_FDCWD, known.begin()->second.c_str(), nullptr, AT_SYMLINK_NOFOLLOW);
  } else if (!state_folder().empty()) {
    std::error_code ignored;
    make_private_folders(state_folder());
    fs::create_symlink(fs::canonical(path, ignored), fresh_name(), ignored);
  }
}

void supersede(const std::string& old_path, const std::string& new_path) {
  const Entries stale = entries_for(old_path);
  if (stale.empty()) {
    return;
  }
  remember(new_path);
  for (const auto& [changed, entry] : stale) {
    ::unlink(entry.c_str());
  }
}

void forget_link(const std::string& path) {
  for (const auto& [changed, entry] : entries_for(path)) {
    if (std::error_code ignored; fs::is_symlink(entry, ignored)) {
      ::unlink(entry.c_str());
    }
  }
}

void retire(const std::string& path) {
  const fs::path finished = state_folder() / "finished";
  forget_link(path);
  for (const auto& [changed, entry] : entries_for(path)) {
    make_private_folders(finished);
    // However long ago it was played, it must not be the next to be dropped.
    ::utimensat(AT_FDCWD, entry.c_str(), nullptr, 0);
    ::rename(entry.c_str(), (finished / entry.filename()).c_str());
    drop_oldest_in(finished);
  }
}

std::vector<std::string> unfinished() {
  std::vector<std::string> paths;
  for (const auto& [changed, entry] : entries_in(state_folder())) {
    // A link may have lost its file, and a full disk may have left a file empty.
    std::error_code missing;
    const fs::path path = fs::canonical(entry, missing);
    if (!missing && !fs::is_empty(path, missing)) {
      paths.push_back(path);
    }
  }
  return paths;
}

}  // namespace dungeon::app::autosaves
