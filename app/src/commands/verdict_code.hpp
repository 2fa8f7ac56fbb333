#pragma once

#include "dungeon/model/adventure/solution.hpp"
#include "failure.hpp"

namespace dungeon::app {

constexpr ExitCode exit_code_of(Verdict verdict) {
  switch (verdict) {
    case Verdict::winnable: return ExitCode::done;
    case Verdict::unwinnable: return ExitCode::answer_is_no;
    case Verdict::undecided: break;
  }
  return ExitCode::undecided;
}

}  // namespace dungeon::app
