#pragma once

#include "maze/hunt/places.hpp"

namespace dungeon::maze::hunt {

/// What is proved of each place. An Otyugh stays a fact when it is slain.
struct Facts {
  Places pit = {};
  Places no_pit = {};
  Places otyugh = {};
  Places no_otyugh = {};

  /// Both lots, and what follows because no place holds both dangers.
  Facts operator+(const Facts& more) const {
    return {pit | more.pit, no_pit | more.no_pit | more.otyugh, otyugh | more.otyugh,
            no_otyugh | more.no_otyugh | more.pit};
  }
  Facts operator&(const Facts& other) const {
    return {pit & other.pit, no_pit & other.no_pit, otyugh & other.otyugh,
            no_otyugh & other.no_otyugh};
  }
  Facts operator-(const Facts& other) const {
    return {pit - other.pit, no_pit - other.no_pit, otyugh - other.otyugh,
            no_otyugh - other.no_otyugh};
  }
  bool operator==(const Facts&) const = default;

  bool includes(const Facts& other) const { return other - *this == Facts{}; }
  bool is_contradictory() const { return !((pit & no_pit) | (otyugh & no_otyugh)).empty(); }

  static Facts safe_at(Index at) {
    return {.no_pit = Places::only(at), .no_otyugh = Places::only(at)};
  }
};

}  // namespace dungeon::maze::hunt
