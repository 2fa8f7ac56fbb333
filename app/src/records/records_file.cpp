#include "records/records_file.hpp"

#include <cerrno>
#include <chrono>
#include <filesystem>
#include <thread>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include "failure.hpp"
#include "saves/state_folder.hpp"
#include "system/descriptor.hpp"
#include "system/standard_streams.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view records_name = "records.json";

[[noreturn]] void fail_to(std::string_view verb, const fs::path& path, std::string_view cause) {
  throw Failure{fmt::format("cannot {} {}: {}", verb, text::in_quotes(path.string()), cause)};
}

/// The lock is a file of its own, since the records' file is replaced at each change. The wait for
/// it has an end, since its holder may have been suspended.
Descriptor lock_records(const fs::path& folder) {
  using namespace std::chrono_literals;
  const fs::path path = folder / "records.lock";
  Descriptor lock{::open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)};
  if (!lock.is_open()) {
    fail_to("open", path, cause_of(errno));
  }
  for (auto patience = 5000ms; ::flock(lock.number(), LOCK_EX | LOCK_NB) != 0; patience -= 10ms) {
    if (errno != EWOULDBLOCK || patience <= 0ms) {
      fail_to("lock", path, errno == EWOULDBLOCK ? "another game holds it" : cause_of(errno));
    }
    std::this_thread::sleep_for(10ms);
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
    fail_to("set aside the damaged", path, cause_of(errno));
  }
  complain(fmt::format("the records are damaged ({}), so new ones begin. The file is kept as {}",
                       damage, text::in_quotes(aside.string())));
}

/// The Error is about what the file holds.
Expected<Records> records_in(const fs::path& path) {
  std::string bytes;
  const int error = read_all(path, Records::largest_text, bytes);
  if (error == ENOENT) {
    return Records{};
  }
  if (error == EFBIG) {
    return Error{records_too_large()};
  }
  if (error != 0) {
    fail_to("read", path, cause_of(error));
  }
  return Records::read(bytes);
}

/// The lock must be held.
Records read_or_set_aside(const fs::path& path) {
  Expected<Records> records = records_in(path);
  if (records) {
    return std::move(records).value();
  }
  if (records.error().kind() == Error::Kind::too_new) {
    fail_to("use", path, records.error().what());
  }
  set_aside(path, records.error().what());
  return {};
}

void write_records(const fs::path& path, const Records& records) {
  const std::string fresh = path.string() + ".new";
  const Descriptor file{::open(fresh.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600)};
  int error = file.is_open() ? write_all(file.number(), records.text()) : errno;
  if (error == 0) {
    const bool replaced = ::fsync(file.number()) == 0 && ::rename(fresh.c_str(), path.c_str()) == 0;
    error = replaced ? sync_name(path) : errno;
  }
  if (error != 0) {
    ::unlink(fresh.c_str());
    fail_to("write to", path, cause_of(error));
  }
}

/// Where the name leads, so that a link to a shared folder stays a link.
fs::path records_path(const fs::path& folder) {
  std::error_code missing;
  const fs::path target = fs::canonical(folder / records_name, missing);
  return missing ? folder / records_name : target;
}

}  // namespace

std::string records_too_large() {
  return fmt::format("it is larger than the limit of {} MiB", Records::largest_text >> 20);
}

// The file is only ever replaced whole, so sound records can be read with no lock.
Records load_records() {
  const fs::path folder = state_folder();
  Expected<Records> records = folder.empty() ? Records{} : records_in(folder / records_name);
  return records ? std::move(records).value()
                 : change_records([](Records& /*unchanged*/) { return false; });
}

Records change_records(const std::function<bool(Records&)>& change) {
  const fs::path folder = make_state_folder();
  const Descriptor lock = lock_records(folder);
  const fs::path path = records_path(folder);
  Records records = read_or_set_aside(path);
  if (change(records)) {
    write_records(path, records);
  }
  return records;
}

}  // namespace dungeon::app
