#pragma once

#include <string>
#include <string_view>
#include <utility>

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
  ~Descriptor();

  bool is_open() const { return number_ >= 0; }
  int number() const { return number_; }

 private:
  int number_;
};

/// Writes every byte. Returns 0, or the errno that stopped it.
int write_all(int descriptor, std::string_view bytes);

/// Adds all of a file to `bytes`. Returns 0, or the errno that stopped it: EFBIG past the limit.
int read_all(const std::string& path, std::size_t most_bytes, std::string& bytes);

/// Waits until the disk has a file's entry in its folder. Returns 0, or the errno that stopped it.
int sync_name(const std::string& path);

/// An errno in words, to follow a colon: "no space left on device".
std::string cause_of(int error);

}  // namespace dungeon::app
