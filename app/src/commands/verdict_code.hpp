#pragma once

#include "adventure/analysis/solver.hpp"
#include "failure.hpp"

namespace dungeon::app {

constexpr ExitCode exit_code_of(adventure::Verdict verdict) {
  switch (verdict) {
    case adventure::Verdict::winnable: return ExitCode::done;
    case adventure::Verdict::unwinnable: return ExitCode::answer_is_no;
    case adventure::Verdict::undecided: break;
  }
  return ExitCode::undecided;
}

}  // namespace dungeon::app
