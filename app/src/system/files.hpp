#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <utility>

#include <unistd.h>

namespace dungeon::app {

/// Owns a file descriptor, which is negative if opening it failed.
class Descriptor {
 public:
  explicit Descriptor(int number) : number_{number} {}
  Descriptor(Descriptor&& other) noexcept : number_{std::exchange(other.number_, -1)} {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() {
    if (is_open()) {
      ::close(number_);
    }
  }

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

// Each of these returns 0, or the errno that stopped it.
int write_all(int descriptor, std::string_view bytes);
/// Adds all of a file to `bytes`. EFBIG past the limit.
int read_all(const std::string& path, std::size_t most_bytes, std::string& bytes);
/// Waits until the disk has a file's entry in its folder.
int sync_name(const std::string& path);
/// Writes `temporary` and renames it, so that even a power cut leaves the old file or the new.
int replace_file(const std::string& path, std::string_view bytes, const std::string& temporary,
                 mode_t mode);
/// Makes each missing folder on the way, for its owner alone, as the XDG specification says.
int make_private_folders(const std::filesystem::path& place);

/// Where autosaves and records are kept. Empty if the environment names no home.
std::filesystem::path state_folder();
/// Makes it if it is missing, and returns it. Throws an Error.
std::filesystem::path make_state_folder();

}  // namespace dungeon::app
