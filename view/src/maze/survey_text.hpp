#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "maze/judging/tally.hpp"

namespace dungeon::maze {

inline constexpr std::string_view survey_header = "seed,distance,winnable,fair,par,hinted\n";

/// Adds a line of CSV. A seed with no judgement built no dungeon.
void append_survey_row(std::string& rows, std::uint64_t seed,
                       const std::optional<Judgement>& judgement);

/// A few lines, the last without its newline, on the seeds counted from `first.seed`.
std::string survey_summary(const Deal& first, const Tally& tally);

}  // namespace dungeon::maze
