#pragma once

#include <vector>

#include "adventure/nouns/reading.hpp"

namespace dungeon::adventure {

struct RelatedReading {
  Reading reading;
  /// It is only a fair guess if the author wrote out a phrase for these very things.
  bool needs_phrase = false;
};

/// What the player may well have meant, if the world gives their own verb no meaning: "light lamp"
/// for "switch on lamp". The nearest comes first.
std::vector<RelatedReading> related_to(const Reading& reading);

}  // namespace dungeon::adventure
