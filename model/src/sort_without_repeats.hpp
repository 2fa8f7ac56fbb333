#pragma once

#include <algorithm>
#include <vector>

namespace dungeon {

template <class Value>
void sort_without_repeats(std::vector<Value>& values) {
  std::ranges::sort(values);
  values.erase(std::ranges::unique(values).begin(), values.end());
}

}  // namespace dungeon
