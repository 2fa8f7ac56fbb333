#pragma once

#include <string>
#include <string_view>
#include <vector>

// Paths here are relative to the top of the source tree.
namespace dungeon::test {

std::string read_file(std::string_view path);

/// The files in a folder that end in `extension` (".json"), sorted. There must be at least one.
std::vector<std::string> files_in(std::string_view folder, std::string_view extension);

/// Checks `actual` against a file. With DUNGEON_REFRESH set, rewrites the file first.
void check_against_file(const std::string& actual, std::string_view path);

}  // namespace dungeon::test
