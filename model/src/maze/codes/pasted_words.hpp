#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dungeon::maze {

/// A run of letters and digits, in lower case.
struct PastedWord {
  /// What ties it to the word before.
  enum class Tie { none, hyphen, hash, option_dashes };

  std::string text;
  Tie tie = Tie::none;
};

/// It undoes what chat programs do to text: other dashes and digits, invisible marks, and escapes.
std::vector<PastedWord> words_in_pasted(std::string_view pasted);

}  // namespace dungeon::maze
