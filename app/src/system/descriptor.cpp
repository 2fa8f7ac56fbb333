#include "system/descriptor.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"

namespace dungeon::app {

Descriptor::~Descriptor() {
  if (is_open()) {
    ::close(number_);
  }
}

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
  const std::filesystem::path above = std::filesystem::path{path}.parent_path() / ".";
  const Descriptor folder{::open(above.c_str(), O_RDONLY | O_CLOEXEC)};
  if (folder.is_open() && ::fsync(folder.number()) == 0) {
    return 0;
  }
  // A folder that may not be read, or whose file system syncs no folders, is as safe as it can be.
  return errno == EACCES || errno == EINVAL ? 0 : errno;
}

std::string cause_of(int error) {
  const std::string message = std::generic_category().message(error);
  return text::ascii_lower(message.substr(0, 1)) + message.substr(1);
}

}  // namespace dungeon::app
