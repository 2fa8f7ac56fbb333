// Holds the generator to the dungeons that it has always given.
// Each line of the catalogue is six settings, a first seed, a count of seeds, and their digest.

#include <iostream>
#include <sstream>
#include <stdexcept>

#include "catalogue.hpp"
#include "maze/building/generator.hpp"

namespace dungeon::maze {
namespace {

/// FNV-1a, over whole numbers.
struct Digest {
  void add(std::uint64_t number) { value = (value ^ number) * 0x100000001B3; }
  std::uint64_t value = 0xCBF29CE484222325;
};

void add_dungeon(Digest& digest, const Layout& layout) {
  for (Index at = 0; at < layout.contents.size(); ++at) {
    for (const Move direction : all_moves) {
      digest.add(layout.maze.exits(at).has(direction) ? 1 : 0);
    }
    digest.add(layout.contents[at].otyugh_health);
    digest.add(layout.contents[at].arrows);
    for (const std::uint8_t gems : layout.contents[at].gems) {
      digest.add(gems);
    }
  }
  digest.add(layout.start);
  digest.add(layout.end);
  for (std::uint64_t roll = 0; roll < 64; ++roll) {
    digest.add(survives(layout.escapes, roll) ? 1 : 0);
  }
}

/// A refusal is part of what a seed gives, too.
std::uint64_t digest_of(Deal deal, int count) {
  Digest digest;
  for (int i = 0; i < count; ++i, ++deal.seed) {
    try {
      add_dungeon(digest, *generate(deal));
    } catch (const Error&) {
      digest.add(255);
    }
  }
  return digest.value;
}

bool still_holds(const std::string& line) {
  Deal deal;
  Settings& s = deal.settings;
  int count = 0;
  std::uint64_t recorded = 0;
  std::istringstream fields{line};
  fields >> s.rows >> s.columns >> std::boolalpha >> s.wrapped >> s.interconnectivity >>
      s.percent >> s.monsters >> deal.seed >> count >> std::hex >> recorded;
  const std::uint64_t found = digest_of(deal, count);
  if (!fields || found != recorded) {
    std::cout << "changed: " << line << " is now " << std::hex << found << std::dec << '\n';
    return false;
  }
  return true;
}

}  // namespace
}  // namespace dungeon::maze

int main(int argc, char** argv) {
  return dungeon::check_catalogue(argc == 2 ? argv[1] : "", dungeon::maze::still_holds);
}
