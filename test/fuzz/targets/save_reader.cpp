// The input is a saved game of either kind.
#include "saving/save_reader.hpp"

#include <sstream>
#include <stdexcept>

#include "invariants.hpp"
#include "maze/building/generator.hpp"
#include "target.hpp"

namespace dungeon::fuzz {
namespace {

std::optional<Origin> origin_of(const std::string& saved) {
  try {
    std::istringstream file{saved};
    return SaveReader{file}.header().origin;
  } catch (const SaveError& error) {
    require(error.kind() == SaveError::Kind::unreadable &&
                std::string_view{error.what()}.starts_with("line "),
            "a bad first line is unreadable, and is named", error.what());
    return std::nullopt;
  }
}

/// Large dungeons would only slow the search.
bool is_small_and_possible(const Deal& deal) {
  constexpr int most_locations = 200;
  try {
    return deal.settings.rows * deal.settings.columns <= most_locations && maze::generate(deal);
  } catch (const std::invalid_argument&) {
    return false;
  }
}

void try_save(const std::string& saved) {
  if (const std::optional<Origin> origin = origin_of(saved)) {
    const auto* deal = std::get_if<Deal>(&*origin);
    if (deal == nullptr || is_small_and_possible(*deal)) {
      require_sound_restore(*origin, saved);
    }
  }
}

}  // namespace
}  // namespace dungeon::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  dungeon::fuzz::try_save(std::string{dungeon::fuzz::as_text(data, size)});
  return 0;
}
