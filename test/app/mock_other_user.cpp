// Preloaded into the program, so that it may signal no process, as if each were another user's.

#include <cerrno>

#include <sys/types.h>

extern "C" int kill(pid_t /*process*/, int /*signal*/) noexcept {
  errno = EPERM;
  return -1;
}
