#pragma once

#include <string>
#include <string_view>

#include "adventure/definition.hpp"
#include "adventure/phrasebook.hpp"
#include "dungeon/model/adventure/events.hpp"

namespace dungeon::adventure {

/// Words one event at a time. Each result is whole lines that are safe to print.
class EventText {
 public:
  /// `forms` must outlive this.
  EventText(const Phrasebook& phrases, const NameForms& forms) : phrases_{phrases}, forms_{forms} {}

  /// Nothing for what depends on the scene: entering a room, light, winning and losing.
  /// `narrated` says that the world tells of this turn in its own words.
  std::string of(const AdventureEvent& event, bool narrated) const;
  std::string refused_name(std::string_view typed) const;

 private:
  std::string of_verb(const adventure_event::Did& did) const;
  std::string of_refusal(const adventure_event::Refused& refused) const;
  /// A phrase about an item.
  std::string about(std::string_view phrase, std::string_view item, std::string_view text = "",
                    std::string_view name = "") const;

  const Phrasebook& phrases_;
  const NameForms& forms_;
};

}  // namespace dungeon::adventure
