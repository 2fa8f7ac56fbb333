// Preloaded into the program, so that the time of day is the number of seconds in the file `clock`
// in the working folder. A test can change it in mid-game.

#include <array>
#include <cstdlib>
#include <ctime>

#include <fcntl.h>
#include <unistd.h>

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" std::time_t time(std::time_t* copy) noexcept {
  std::array<char, 32> digits{};
  const int file = ::open("clock", O_RDONLY | O_CLOEXEC);
  const bool was_read = ::read(file, digits.data(), digits.size() - 1) > 0;
  ::close(file);
  const std::time_t now = was_read ? std::strtoll(digits.data(), nullptr, 10) : 0;
  if (copy != nullptr) {
    *copy = now;
  }
  return now;
}
