#include "support/files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <doctest/doctest.h>

namespace dungeon::test {
namespace {

std::filesystem::path in_source_tree(std::string_view path) {
  return std::filesystem::path{DUNGEON_SOURCE_DIR} / path;
}

}  // namespace

std::string read_file(std::string_view path) {
  const std::ifstream file{in_source_tree(path), std::ios::binary};
  REQUIRE_MESSAGE(file.is_open(), "cannot read ", std::string{path});
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

std::vector<std::string> files_in(std::string_view folder, std::string_view extension) {
  std::vector<std::string> paths;
  for (const auto& entry : std::filesystem::directory_iterator{in_source_tree(folder)}) {
    if (entry.path().extension() == extension) {
      paths.push_back(folder / entry.path().filename());
    }
  }
  REQUIRE_MESSAGE(!paths.empty(), "no files in ", std::string{folder});
  std::ranges::sort(paths);
  return paths;
}

void check_against_file(const std::string& actual, std::string_view path) {
  if (std::getenv("DUNGEON_REFRESH") != nullptr) {
    std::ofstream{in_source_tree(path), std::ios::binary} << actual;
  }
  INFO("expected text: ", std::string{path});
  CHECK(actual == read_file(path));
}

}  // namespace dungeon::test
