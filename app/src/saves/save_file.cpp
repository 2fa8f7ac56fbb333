#include "saves/save_file.hpp"

#include <cerrno>
#include <filesystem>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "failure.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

using FileFacts = struct stat;

[[noreturn]] void cannot_read_save(const std::string& path, std::string_view cause) {
  throw Failure{fmt::format("cannot read the saved game {}: {}", text::in_quotes(path), cause)};
}

/// Anything but a plain file could block, or never end.
void require_plain_file(const std::string& path) {
  FileFacts facts{};
  if (::stat(path.c_str(), &facts) != 0) {
    cannot_read_save(path, cause_of(errno));
  }
  if (!S_ISREG(facts.st_mode)) {
    cannot_read_save(path, S_ISDIR(facts.st_mode) ? "it is a folder" : "it is not a plain file");
  }
}

bool is_locked_elsewhere(const Descriptor& file) {
  return ::flock(file.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

std::unique_ptr<SaveFile> SaveFile::create(const std::string& path) {
  if (path.find('\0') != std::string::npos) {
    throw Failure{fmt::format("{} is not a file's name", text::in_quotes(path))};
  }
  Descriptor file{::open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (!file.is_open()) {
    const int error = errno;
    throw Failure{
        error == EEXIST
            ? fmt::format("{0} already exists; choose another name, or go on with that "
                          "game: dungeon resume {0}",
                          text::in_quotes(path))
            : fmt::format("cannot create {}: {}", text::in_quotes(path), cause_of(error))};
  }
  // Whoever else has locked it already will find it empty and let go.
  ::flock(file.number(), LOCK_EX);
  return std::make_unique<SaveFile>(path, std::move(file), 0);
}

std::unique_ptr<SaveFile> SaveFile::open(const std::string& path) {
  require_plain_file(path);
  Descriptor file{::open(path.c_str(), O_RDWR | O_APPEND | O_CLOEXEC)};
  const int error = file.is_open() ? 0 : errno;
  if (!file.is_open()) {
    file = Descriptor{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  }
  if (is_locked_elsewhere(file)) {
    throw Failure{fmt::format("{} is in use by a game that is still running; quit that game first",
                              text::in_quotes(path))};
  }
  return std::make_unique<SaveFile>(path, std::move(file), error);
}

SaveFile::SaveFile(std::string path, Descriptor descriptor, int error)
    : path_{std::move(path)},
      descriptor_{std::move(descriptor)},
      read_only_{error != 0},
      error_{error} {}

bool SaveFile::append(std::string_view lines) {
  if (read_only_ || is_gone()) {
    return false;
  }
  const std::string mended = lacks_last_newline_ ? '\n' + std::string{lines} : "";
  const std::string_view bytes = lacks_last_newline_ ? mended : lines;
  error_ = write_at_end(bytes);
  has_torn_end_ = error_ != 0 && ::ftruncate(descriptor_.number(), static_cast<off_t>(size_)) != 0;
  if (error_ == 0) {
    size_ += bytes.size();
    lacks_last_newline_ = false;
  }
  return error_ == 0;
}

int SaveFile::write_at_end(std::string_view lines) const {
  if (has_torn_end_ && ::ftruncate(descriptor_.number(), static_cast<off_t>(size_)) != 0) {
    return errno;
  }
  return write_all(descriptor_.number(), lines);
}

void SaveFile::keep_only(std::size_t bytes) {
  char last = '\n';
  size_ = bytes;
  has_torn_end_ = true;
  lacks_last_newline_ =
      ::pread(descriptor_.number(), &last, 1, static_cast<off_t>(bytes) - 1) == 1 && last != '\n';
}

bool SaveFile::sync() const { return ::fdatasync(descriptor_.number()) == 0; }

bool SaveFile::sync_name() const {
  const std::filesystem::path folder = std::filesystem::path{path_}.parent_path() / ".";
  return ::fsync(Descriptor{::open(folder.c_str(), O_RDONLY | O_CLOEXEC)}.number()) == 0;
}

std::string SaveFile::failure() const {
  return is_gone() ? "it has been deleted or replaced" : cause_of(error_);
}

bool SaveFile::is_gone() const {
  FileFacts facts{};
  return ::fstat(descriptor_.number(), &facts) == 0 && facts.st_nlink == 0;
}

bool SaveFile::is_at(const std::string& path) const {
  FileFacts mine{};
  FileFacts other{};
  return ::fstat(descriptor_.number(), &mine) == 0 && ::stat(path.c_str(), &other) == 0 &&
         mine.st_dev == other.st_dev && mine.st_ino == other.st_ino;
}

std::ifstream read_save(const std::string& path) {
  require_plain_file(path);
  std::ifstream file{path, std::ios::binary};
  if (!file) {
    cannot_read_save(path, cause_of(errno));
  }
  return file;
}

bool is_in_use(const std::string& path) {
  return is_locked_elsewhere(Descriptor{::open(path.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)});
}

}  // namespace dungeon::app
