#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>

#include "adventure/verb_replies.hpp"
#include "adventure/verbs.hpp"

namespace dungeon::adventure {

/// What a sentence asks for, whichever of its synonyms was typed: one of the model's verbs, one
/// that only the parser knows, or a bare word that nothing but an author's phrase gives a meaning.
class Meaning {
 public:
  Meaning() = default;
  Meaning(VerbId verb) : value_{verb} {}
  Meaning(OtherVerb verb) : value_{verb} {}
  explicit Meaning(std::string word) : value_{std::move(word)} {}

  template <class... Verbs>
  bool is(Verbs... any) const {
    return ((get<Verbs>() == any) || ...);
  }
  template <class Kind>
  std::optional<Kind> get() const {
    const Kind* value = std::get_if<Kind>(&value_);
    return value != nullptr ? std::optional{*value} : std::nullopt;
  }
  /// Its row in the model's table, or null.
  const Verb* verb() const { return get<VerbId>() ? &verb_info(*get<VerbId>()) : nullptr; }

  std::string_view name() const {
    if (const auto other = get<OtherVerb>()) {
      return name_of(*other);
    }
    return verb() != nullptr ? verb()->name : std::string_view{std::get<std::string>(value_)};
  }

  auto operator<=>(const Meaning&) const = default;

 private:
  std::variant<std::string, VerbId, OtherVerb> value_;
};

}  // namespace dungeon::adventure
