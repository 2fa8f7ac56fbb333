// The input is a saved game of either kind.
#include <sstream>

#include "invariants.hpp"
#include "saving/save_format.hpp"
#include "target.hpp"

namespace dungeon::fuzz {
namespace {

std::optional<Origin> origin_of(const std::string& saved) {
  try {
    std::istringstream file{saved};
    return SaveReader{file}.header().origin;
  } catch (const Error& error) {
    const bool is_newer = std::string_view{error.what()}.ends_with("a newer release can open it");
    require(error.kind() == (is_newer ? Error::Kind::too_new : Error::Kind::bad_input) &&
                error.line() > 0,
            "a bad first line is unreadable or too new, and is named", error.what());
    return std::nullopt;
  }
}

void try_dungeon(const Deal& deal, const std::string& saved) {
  // Large dungeons would only slow the search.
  constexpr std::int64_t most_locations = 200;
  if (std::int64_t{deal.settings.rows} * deal.settings.columns <= most_locations) {
    if (Expected<DungeonSession> opening = DungeonSession::start(deal)) {
      require_sound_restore(opening.value(), saved);
    }
  }
}

void try_save(const std::string& saved) {
  const std::optional<Origin> origin = origin_of(saved);
  if (origin && std::holds_alternative<Deal>(*origin)) {
    try_dungeon(std::get<Deal>(*origin), saved);
  } else if (origin) {
    require_sound_restore(AdventureSession{std::get<World>(*origin)}, saved);
  }
}

}  // namespace
}  // namespace dungeon::fuzz

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  dungeon::fuzz::try_save(std::string{dungeon::fuzz::as_text(data, size)});
  return 0;
}
