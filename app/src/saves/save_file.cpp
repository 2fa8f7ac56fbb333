#include "saves/save_file.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <utility>

#include <fcntl.h>
#include <sys/file.h>

#include "messages.hpp"

namespace dungeon::app {
namespace {

using FileFacts = struct stat;

constexpr std::string_view reading = "read the saved game";

/// Anything but a plain file could block, or never end.
void require_plain_file(const std::string& path) {
  FileFacts facts{};
  if (::stat(path.c_str(), &facts) != 0) {
    cannot(reading, path, cause_of(errno));
  }
  if (!S_ISREG(facts.st_mode)) {
    cannot(reading, path, S_ISDIR(facts.st_mode) ? "it is a folder" : "it is not a plain file");
  }
}

FileFacts facts_of(const Descriptor& file) {
  FileFacts facts{};
  ::fstat(file.number(), &facts);
  return facts;
}

bool are_one_file(const FileFacts& a, const FileFacts& b) {
  return a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

std::string followed_if_link(const std::string& path) {
  std::error_code error;
  const bool is_link = std::filesystem::is_symlink(path, error);
  const std::string target = is_link ? std::filesystem::canonical(path, error).string() : path;
  return error ? path : target;
}

constexpr std::string_view taken_over =
    "another program has changed or replaced it, so it is left as it is";

}  // namespace

SaveFile SaveFile::create(const std::string& path) {
  if (path.empty() || path.find('\0') != std::string::npos) {
    fail("{} is not a file's name", in_quotes(path));
  }
  Descriptor file{::open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!file.is_open()) {
    if (errno != EEXIST) {
      cannot("create", path, cause_of(errno));
    }
    fail("{0} already exists; choose another name, or go on with that game: dungeon resume {0}",
         in_quotes(path));
  }
  // Whoever else has locked it already will find it empty and let go.
  ::flock(file.number(), LOCK_EX);
  return {path, std::move(file)};
}

SaveFile SaveFile::open(const std::string& path) {
  require_plain_file(path);
  Descriptor descriptor{::open(path.c_str(), O_RDWR | O_APPEND | O_CLOEXEC)};
  const int read_only_cause = descriptor.is_open() ? 0 : errno;
  if (read_only_cause != 0) {
    descriptor = Descriptor{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  }
  if (!descriptor.is_open()) {
    cannot(reading, path, cause_of(errno));
  }
  // NFS gives an exclusive lock only to a writer.
  const int lock = (read_only_cause == 0 ? LOCK_EX : LOCK_SH) | LOCK_NB;
  const bool is_held = ::flock(descriptor.number(), lock) != 0 && errno == EWOULDBLOCK;
  SaveFile file{path, std::move(descriptor)};
  // A game that has just written it again holds the new file, and has let go of this one.
  if (is_held || !file.is_at(path)) {
    fail("{} is in use by a game that is still running; quit that game first", in_quotes(path));
  }
  file.read_only_cause_ = read_only_cause;
  file.name_is_synced_ = true;
  return file;
}

SaveFile::SaveFile(std::string path, Descriptor descriptor)
    : path_{std::move(path)},
      real_path_{followed_if_link(path_)},
      descriptor_{std::move(descriptor)},
      identity_{facts_of(descriptor_)},
      size_{static_cast<std::size_t>(identity_.st_size)} {}

void SaveFile::holds(std::size_t lines, std::size_t bytes, int version) {
  version_ = version;
  char last = '\n';
  const bool was_read = ::pread(descriptor_.number(), &last, 1, static_cast<off_t>(bytes) - 1) == 1;
  written_ = synced_ = {lines, bytes, was_read && last != '\n'};
}

void SaveFile::catch_up(const Session& game) {
  if (written_.lines > 0 && version_ < game.save_version()) {
    write_again(game);
  }
  version_ = game.save_version();
  // Batches start small, so that a full disk costs each turn one line and not the whole backlog.
  constexpr std::size_t largest_batch = 1024;
  for (std::size_t batch = 1; written_.lines < game.save_length();
       batch = std::min(2 * batch, largest_batch)) {
    const std::size_t count = std::min(batch, game.save_length() - written_.lines);
    const std::string text = game.save(written_.lines, count);
    append(written_.lacks_last_newline ? '\n' + text : text, count);
  }
}

void SaveFile::append(std::string_view text, std::size_t lines) {
  const auto drop_torn_end = [this] {
    if (size_ != written_.bytes &&
        ::ftruncate(descriptor_.number(), static_cast<off_t>(written_.bytes)) != 0) {
      return false;
    }
    size_ = written_.bytes;
    return true;
  };
  if (read_only_cause_ != 0) {
    cannot_write(cause_of(read_only_cause_));
  }
  if (!drop_torn_end()) {
    cannot_write(cause_of(errno));
  }
  if (const int error = write_all(descriptor_.number(), text); error != 0) {
    size_ = static_cast<std::size_t>(facts_of(descriptor_).st_size);
    drop_torn_end();
    cannot_write(cause_of(error));
  }
  size_ += text.size();
  written_ = {written_.lines + lines, size_, false};
}

void SaveFile::sync() {
  if (synced_.lines != written_.lines && ::fdatasync(descriptor_.number()) != 0) {
    written_ = synced_;
    cannot_write(cause_of(errno));
  }
  synced_ = written_;
  if (const int error = name_is_synced_ ? 0 : sync_name(real_path_); error != 0) {
    cannot_write(cause_of(error));
  }
  name_is_synced_ = true;
}

void SaveFile::write_again(const Session& game) {
  if (name() == Name::someone_elses_file) {
    cannot_write(taken_over);
  }
  if (read_only_cause_ != 0) {
    cannot_write(cause_of(read_only_cause_));
  }
  std::string temporary = std::filesystem::path{real_path_}.replace_filename(".dungeon-XXXXXX");
  Descriptor descriptor{::mkostemp(temporary.data(), O_APPEND | O_CLOEXEC)};
  if (!descriptor.is_open()) {
    cannot_write(cause_of(errno));
  }
  ::flock(descriptor.number(), LOCK_EX);
  ::fchmod(descriptor.number(), facts_of(descriptor_).st_mode & ACCESSPERMS);
  SaveFile fresh{path_, std::move(descriptor)};
  fresh.real_path_ = real_path_;
  try {
    fresh.catch_up(game);
    fresh.sync();
    replace_with(temporary);
  } catch (...) {
    ::unlink(temporary.c_str());
    throw;
  }
  *this = std::move(fresh);
  name_is_synced_ = false;
  sync();
}

void SaveFile::replace_with(const std::string& temporary) const {
  // A rename replaces whatever is there, so a name that has become free is claimed first.
  const bool claims = name() != Name::this_file;
  if (claims &&
      !Descriptor{::open(real_path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600)}
           .is_open()) {
    cannot_write(errno == EEXIST ? std::string{taken_over} : cause_of(errno));
  }
  if (::rename(temporary.c_str(), real_path_.c_str()) != 0) {
    const int error = errno;
    if (claims) {
      ::unlink(real_path_.c_str());
    }
    cannot_write(cause_of(error));
  }
}

SaveFile::Name SaveFile::name() const {
  FileFacts named{};
  if (::stat(real_path_.c_str(), &named) != 0) {
    // If the name cannot be looked up, the open file is still the best place for the game.
    return errno == ENOENT || errno == ENOTDIR ? Name::nothing : Name::this_file;
  }
  return are_one_file(named, identity_) && std::cmp_equal(named.st_size, size_)
             ? Name::this_file
             : Name::someone_elses_file;
}

bool SaveFile::is_at(const std::string& path) const {
  FileFacts named{};
  return ::stat(path.c_str(), &named) == 0 && are_one_file(named, identity_);
}

void SaveFile::cannot_write(std::string_view cause) const { cannot("write to", path_, cause); }

std::ifstream read_save(const std::string& path) {
  require_plain_file(path);
  std::ifstream file{path, std::ios::binary};
  if (!file) {
    cannot(reading, path, cause_of(errno));
  }
  return file;
}

}  // namespace dungeon::app
