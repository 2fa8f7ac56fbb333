#include "dungeon/view/names.hpp"

#include "text/word_for.hpp"

namespace dungeon {

std::string_view status_name(Status status) {
  return text::word_for(status, {"playing", "won", "lost", "quit"});
}

std::string_view maze::name_of(Smell smell) {
  return text::word_for(smell, {"none", "faint", "strong"});
}

std::string_view maze::name_of(Mark mark) {
  return text::word_for(mark, {"none", "pit", "otyugh", "safe"});
}

}  // namespace dungeon
