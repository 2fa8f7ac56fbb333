#include "saves/state_folder.hpp"

#include <cerrno>

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "system/descriptor.hpp"
#include "system/environment.hpp"

namespace dungeon::app {

namespace fs = std::filesystem;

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
    throw Failure{"neither XDG_STATE_HOME nor HOME is set"};
  }
  if (const int error = make_private_folders(folder); error != 0) {
    throw Failure{
        fmt::format("cannot create {}: {}", text::in_quotes(folder.string()), cause_of(error))};
  }
  return folder;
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

}  // namespace dungeon::app
