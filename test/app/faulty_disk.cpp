// Preloaded into the program, to stand for a disk that misbehaves. Each fault lasts while a file of
// its name is in the working folder, so that a test can start and end it in mid-game.

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {

bool has_fault(const char* name) { return ::access(name, F_OK) == 0; }

int fail_with(int error) {
  errno = error;
  return -1;
}

/// As on a real disk, what a failed sync did not write is lost: here, the file's last byte.
int sync_unless_faulty(int descriptor) {
  struct stat facts{};
  ::fstat(descriptor, &facts);
  if (S_ISDIR(facts.st_mode)) {
    if (has_fault("folder-sync-unsupported")) {
      return fail_with(EINVAL);
    }
    return has_fault("folder-sync-fails") ? fail_with(EIO) : 0;
  }
  if (!has_fault("file-sync-fails")) {
    return 0;
  }
  if (::ftruncate(descriptor, facts.st_size - 1) == 0) {
    ::syscall(SYS_ftruncate, descriptor, facts.st_size);
  }
  return fail_with(EIO);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int fsync(int descriptor) { return sync_unless_faulty(descriptor); }

int fdatasync(int descriptor) { return sync_unless_faulty(descriptor); }

int flock(int descriptor, int operation) noexcept {
  if (has_fault("no-locks")) {
    return fail_with(ENOLCK);
  }
  // NFS gives an exclusive lock only on a file that is open for writing.
  const bool only_reads = (::fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY;
  if (has_fault("nfs-locks") && (operation & LOCK_EX) != 0 && only_reads) {
    return fail_with(EBADF);
  }
  return static_cast<int>(::syscall(SYS_flock, descriptor, operation));
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
