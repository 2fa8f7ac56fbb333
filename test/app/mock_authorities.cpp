// Preloaded into the program, so that OpenSSL takes the folder `authorities` for the system's.

#include <cstdio>
#include <string>
#include <string_view>

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>

namespace {

std::string redirected(std::string_view path) {
  constexpr std::string_view real_folder = "/etc/ssl/certs";
  return path.starts_with(real_folder)
             ? "authorities" + std::string{path.substr(real_folder.size())}
             : std::string{path};
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" {

int stat(const char* path, struct stat* facts) noexcept {
  return ::fstatat(AT_FDCWD, redirected(path).c_str(), facts, 0);
}

std::FILE* fopen(const char* path, const char* mode) {
  using Open = std::FILE* (*)(const char*, const char*);
  return reinterpret_cast<Open>(::dlsym(RTLD_NEXT, "fopen"))(redirected(path).c_str(), mode);
}

std::FILE* fopen64(const char* path, const char* mode) { return fopen(path, mode); }
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
