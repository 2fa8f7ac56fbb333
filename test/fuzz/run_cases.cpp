// Stands in for libFuzzer, so that any compiler can run a target on a folder of kept cases.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <iterator>
#include <vector>

#include "target.hpp"

int main(int argc, char** argv) {
  int cases = 0;
  for (const char* folder : std::vector(argv + 1, argv + argc)) {
    for (const auto& entry : std::filesystem::directory_iterator{folder}) {
      std::cerr << entry.path().filename() << '\n';
      std::ifstream file{entry.path(), std::ios::binary};
      const std::vector<std::uint8_t> bytes{std::istreambuf_iterator<char>{file}, {}};
      LLVMFuzzerTestOneInput(bytes.data(), bytes.size());
      ++cases;
    }
  }
  return cases > 0 ? 0 : 1;
}
