#include "records/records_file.hpp"

#include <cerrno>
#include <optional>
#include <thread>

#include <fcntl.h>
#include <sys/file.h>

#include "dungeon/model/restore.hpp"
#include "messages.hpp"
#include "saves/autosaves.hpp"

namespace dungeon::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view records_name = "records.json";

/// The lock is a file of its own, since the records' file is replaced at each change.
Descriptor lock_records(const fs::path& folder, Patience patience) {
  constexpr Patience between_tries{10};
  const fs::path path = folder / "records.lock";
  Descriptor lock{::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  if (!lock.is_open()) {
    cannot("open", path, cause_of(errno));
  }
  for (; ::flock(lock.number(), LOCK_EX | LOCK_NB) != 0; patience -= between_tries) {
    if (errno != EWOULDBLOCK) {
      cannot("lock", path, cause_of(errno));
    }
    if (patience <= Patience::zero()) {
      throw RecordsAreLocked{
          fmt::format("cannot lock {}: another program holds it", in_quotes(path.string()))};
    }
    std::this_thread::sleep_for(between_tries);
  }
  return lock;
}

void set_aside(const fs::path& path, std::string_view damage) {
  fs::path aside;
  std::error_code missing;
  for (int number = 1; aside.empty() || exists(symlink_status(aside, missing)); ++number) {
    aside = path.parent_path() / fmt::format("records-damaged-{}.json", number);
  }
  if (::rename(path.c_str(), aside.c_str()) != 0) {
    cannot("set aside the damaged", path, cause_of(errno));
  }
  complain("the records are damaged ({}), so new ones begin. The file is kept as {}", damage,
           in_quotes(aside.string()));
}

Expected<Records> records_in(const fs::path& path) {
  return ::access(path.c_str(), F_OK) != 0 && errno == ENOENT ? Records{} : read_records_file(path);
}

/// The lock must be held.
Records read_or_set_aside(const fs::path& path) {
  Expected<Records> records = records_in(path);
  if (records) {
    return std::move(records).value();
  }
  if (records.error().kind() == Error::Kind::too_new) {
    cannot("use", path, records.error().what());
  }
  set_aside(path, records.error().what());
  return {};
}

void write_records(const fs::path& path, const Records& records) {
  const Expected<std::string> text = records.text_to_store();
  if (!text) {
    cannot("write to", path, text.error().what());
  }
  if (const int error = replace_file(path, *text, path.string() + ".new", 0600); error != 0) {
    cannot("write to", path, cause_of(error));
  }
}

/// Where the name leads, so that a link to a shared folder stays a link. If that folder is away,
/// the records are not lost, and new ones must not take their place.
fs::path records_path(const fs::path& folder) {
  const fs::path name = folder / records_name;
  std::error_code missing;
  const fs::path target = fs::canonical(name, missing);
  if (std::error_code ignored; missing && fs::is_symlink(name, ignored)) {
    cannot("use", name,
           fmt::format("it is a link to {}, which is not there",
                       in_quotes(fs::read_symlink(name, ignored).string())));
  }
  return missing ? name : target;
}

/// Only its first line is read unless it is a puzzle, since another game may be vast.
std::optional<DungeonSession> puzzle_saved_in(const std::string& path) {
  std::ifstream file{path, std::ios::binary};
  std::string start(1024, '\0');
  start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
  if (const std::optional<Deal> deal = deal_in_save(start); !deal || !deal->puzzle) {
    return std::nullopt;
  }
  file.clear();
  Expected<Restored> saved = restore(file.seekg(0));
  return saved ? std::optional{std::get<DungeonSession>(std::move(saved->game))} : std::nullopt;
}

}  // namespace

Records records_in_saves() {
  Records records;
  for (const std::string& path : autosaves::unfinished()) {
    if (const std::optional<DungeonSession> puzzle = puzzle_saved_in(path)) {
      records.enter(*puzzle);
    }
  }
  return records;
}

Expected<Records> read_records_file(const std::string& path) {
  std::string bytes;
  const int error = read_all(path, Records::largest_text, bytes);
  if (error == EFBIG) {
    return Error{fmt::format("it is larger than the limit of {} MiB", Records::largest_text >> 20)};
  }
  if (error != 0) {
    cannot("read", path, cause_of(error));
  }
  return Records::read(bytes);
}

// The file is only ever replaced whole, so sound records can be read with no lock.
Records load_records(Patience patience) {
  const fs::path folder = state_folder();
  Expected<Records> records = folder.empty() ? Records{} : records_in(records_path(folder));
  return records ? std::move(records).value() : add_to_records({}, patience);
}

Records add_to_records(const Records& more, Patience patience) {
  const fs::path folder = make_state_folder();
  const Descriptor lock = lock_records(folder, patience);
  const fs::path path = records_path(folder);
  const Records stored = read_or_set_aside(path);
  Records sum = stored;
  sum.merge(more);
  // A link must not be left without a file, when a damaged one has been set aside.
  if (std::error_code ignored; sum != stored || (fs::is_symlink(folder / records_name, ignored) &&
                                                 !fs::exists(path, ignored))) {
    write_records(path, sum);
  }
  return sum;
}

}  // namespace dungeon::app
