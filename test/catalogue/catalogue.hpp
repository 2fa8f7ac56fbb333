#pragma once

#include <fstream>
#include <iostream>
#include <string>

namespace dungeon {

/// Tries each line that is not a comment, and returns the exit code.
inline int check_catalogue(const char* path, bool (*still_holds)(const std::string& line)) {
  std::ifstream catalogue{path};
  int held = 0;
  int changed = 0;
  for (std::string line; std::getline(catalogue, line);) {
    if (!line.starts_with('#')) {
      ++(still_holds(line) ? held : changed);
    }
  }
  std::cout << held << " lines hold, " << changed << " have changed\n";
  return held > 0 && changed == 0 ? 0 : 1;
}

}  // namespace dungeon
