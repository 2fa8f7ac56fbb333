#pragma once

#include <map>
#include <string>
#include <vector>

#include "adventure/engine.hpp"

namespace dungeon::test {

/// Puts a world together part by part, without the cost of writing and reading JSON.
class Sketch {
 public:
  using RoomId = adventure::RoomId;
  using ExitId = adventure::ExitId;
  using NameId = adventure::NameId;

  /// The first room is the start.
  RoomId room();
  ExitId exit(RoomId from, const std::string& name, RoomId to);
  /// An exit each way. Returns the one from `from`; the other is called "back".
  ExitId passage(RoomId from, const std::string& name, RoomId to);
  void close(ExitId exit);
  void lock(ExitId exit, NameId key);
  NameId item(adventure::ItemLocation location, adventure::ItemDefinition item);
  NameId item(adventure::ItemLocation location, const std::string& name);
  void action(const std::string& phrase, std::vector<adventure::Case> cases);

  World world() const;
  adventure::Engine game() const { return adventure::Engine{world()}; }

  adventure::Definition parts;

 private:
  std::map<std::string, NameId> names_;
};

/// A hall with a side room for each key, and then a row of doors that need them all.
Sketch hall_of_keys(std::uint32_t keys);

// Small worlds that draw on every feature of their version. The same seed gives the same world.
World random_world(std::uint32_t seed);
std::string random_world_text(std::uint32_t seed, int version);

/// The actions in plain words, with commas between them.
std::string spelled(const std::vector<adventure::Action>& actions);

}  // namespace dungeon::test
