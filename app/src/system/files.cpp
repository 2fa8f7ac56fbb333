#include "system/files.hpp"

#include <array>
#include <cerrno>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include "messages.hpp"
#include "system/environment.hpp"

namespace dungeon::app {

namespace fs = std::filesystem;

int write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    if (const ssize_t written = ::write(descriptor, bytes.data(), bytes.size()); written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EAGAIN) {
      pollfd until_writable{descriptor, POLLOUT, 0};
      ::poll(&until_writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

int read_all(const std::string& path, std::size_t most_bytes, std::string& bytes) {
  const Descriptor file{::open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  if (!file.is_open()) {
    return errno;
  }
  std::array<char, 65'536> block;
  while (const ssize_t count = ::read(file.number(), block.data(), block.size())) {
    if (count < 0 && errno != EINTR) {
      return errno;
    }
    const auto size = static_cast<std::size_t>(count < 0 ? 0 : count);
    if (bytes.size() + size > most_bytes) {
      return EFBIG;
    }
    bytes.append(block.data(), size);
  }
  return 0;
}

int sync_name(const std::string& path) {
  const fs::path above = fs::path{path}.parent_path() / ".";
  const Descriptor folder{::open(above.c_str(), O_RDONLY | O_CLOEXEC)};
  if (folder.is_open() && ::fsync(folder.number()) == 0) {
    return 0;
  }
  // A folder that may not be read, or whose file system syncs no folders, is as safe as it can be.
  return errno == EACCES || errno == EINVAL ? 0 : errno;
}

int replace_file(const std::string& path, std::string_view bytes, const std::string& temporary,
                 mode_t mode) {
  const Descriptor file{
      ::open(temporary.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600)};
  int error = file.is_open() ? write_all(file.number(), bytes) : errno;
  if (error == 0) {
    ::fchmod(file.number(), mode);
    const bool replaced =
        ::fsync(file.number()) == 0 && ::rename(temporary.c_str(), path.c_str()) == 0;
    error = replaced ? sync_name(path) : errno;
  }
  if (error != 0) {
    ::unlink(temporary.c_str());
  }
  return error;
}

int make_private_folders(const fs::path& place) {
  fs::path reached;
  for (const fs::path& part : place) {
    reached /= part;
    if (::access(reached.c_str(), F_OK) == 0) {
      continue;
    }
    if (::mkdir(reached.c_str(), 0700) != 0 && errno != EEXIST) {
      return errno;
    }
    if (const int error = sync_name(reached); error != 0) {
      return error;
    }
  }
  return 0;
}

fs::path state_folder() {
  if (const fs::path state{environment_variable("XDG_STATE_HOME")}; state.is_absolute()) {
    return state / "dungeon";
  }
  const fs::path home{environment_variable("HOME")};
  return home.empty() ? home : home / ".local/state/dungeon";
}

fs::path make_state_folder() {
  fs::path folder = state_folder();
  if (folder.empty()) {
    fail("neither XDG_STATE_HOME nor HOME is set");
  }
  if (const int error = make_private_folders(folder); error != 0) {
    cannot("create", folder, cause_of(error));
  }
  return folder;
}

}  // namespace dungeon::app
