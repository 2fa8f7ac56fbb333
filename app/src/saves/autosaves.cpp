#include "saves/autosaves.hpp"

#include <algorithm>
#include <chrono>
#include <ctime>
#include <filesystem>

#include <fcntl.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <fnmatch.h>
#include <sys/stat.h>
#include <unistd.h>

#include "saves/state_folder.hpp"

// Only `create` reports a failure. The rest is housekeeping, which must never stop a game.
namespace dungeon::app::autosaves {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_finished_kept = 10;
constexpr auto name_pattern = "game-[0-9]*-[0-9]*-[0-9]*-[0-9]*.jsonl";

fs::path fresh_name() {
  using namespace std::chrono;
  const auto now = system_clock::now();
  return state_folder() /
         fmt::format("game-{:%Y%m%d-%H%M%S}-{:06}-{}.jsonl",
                     fmt::gmtime(system_clock::to_time_t(now)),
                     duration_cast<microseconds>(now.time_since_epoch() % 1s).count(), ::getpid());
}

struct Entry {
  std::pair<std::time_t, long> changed;
  fs::path path;
  bool is_link;
};

/// Newest first. Files that the program did not name
/// are none of its business.
std::vector<Entry> entries_in(const fs::path& place) {
  std::vector<Entry> entries;
  std::error_code error;
  for (fs::directory_iterator each{place, error}; !error && each != fs::directory_iterator{};
       each.increment(error)) {
    struct stat facts{};
    if (::fnmatch(name_pattern, each->path().filename().c_str(), 0) == 0 &&
        ::lstat(each->path().c_str(), &facts) == 0) {
      entries.push_back(
          {{facts.st_mtim.tv_sec, facts.st_mtim.tv_nsec}, each->path(), S_ISLNK(facts.st_mode)});
    }
  }
  std::ranges::sort(entries, [](const Entry& a, const Entry& b) {
    return std::tie(a.changed, a.path) > std::tie(b.changed, b.path);
  });
  return entries;
}

void drop_oldest_in(const fs::path& finished) {
  std::size_t seen = 0;
  for (const Entry& entry : entries_in(finished)) {
    if (++seen > most_finished_kept && !may_be_in_use(entry.path)) {
      ::unlink(entry.path.c_str());
    }
  }
}

std::vector<Entry> entries_for(const std::string& path) {
  std::vector<Entry> entries = entries_in(state_folder());
  std::erase_if(entries, [&](const Entry& entry) {
    std::error_code missing;
    return !fs::equivalent(entry.path, path, missing);
  });
  return entries;
}

}  // namespace

std::unique_ptr<SaveFile> create() {
  make_state_folder();
  return SaveFile::create(fresh_name());
}

void remember(const std::string& path) {
  if (const std::vector<Entry> known = entries_for(path); !known.empty()) {
    ::utimensat(AT_FDCWD, known.front().path.c_str(), nullptr, AT_SYMLINK_NOFOLLOW);
  } else if (!state_folder().empty()) {
    std::error_code ignored;
    make_private_folders(state_folder());
    fs::create_symlink(fs::canonical(path, ignored), fresh_name(), ignored);
  }
}

void supersede(const std::string& old_path, const std::string& new_path) {
  const std::vector<Entry> stale = entries_for(old_path);
  if (stale.empty()) {
    return;
  }
  remember(new_path);
  for (const Entry& entry : stale) {
    ::unlink(entry.path.c_str());
  }
}

void forget_link(const std::string& path) {
  for (const Entry& entry : entries_for(path)) {
    if (entry.is_link) {
      ::unlink(entry.path.c_str());
    }
  }
}

void retire(const std::string& path) {
  const fs::path finished = state_folder() / "finished";
  for (const Entry& entry : entries_for(path)) {
    std::error_code ignored;
    if (entry.is_link) {
      fs::remove(entry.path, ignored);
    } else {
      make_private_folders(finished);
      // However long ago it was played, it must not be the next to be dropped.
      ::utimensat(AT_FDCWD, entry.path.c_str(), nullptr, 0);
      fs::rename(entry.path, finished / entry.path.filename(), ignored);
      drop_oldest_in(finished);
    }
  }
}

std::vector<std::string> unfinished() {
  std::vector<std::string> paths;
  for (const Entry& entry : entries_in(state_folder())) {
    // A link may have lost its file, and a full disk may have left a file empty.
    std::error_code missing;
    const fs::path path = fs::canonical(entry.path, missing);
    if (!missing && !fs::is_empty(path, missing)) {
      paths.push_back(path);
    }
  }
  return paths;
}

}  // namespace dungeon::app::autosaves
