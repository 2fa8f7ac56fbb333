#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/definition.hpp"
#include "dungeon/model/adventure/actions.hpp"

namespace dungeon::adventure {

namespace action = adventure_action;
using Action = AdventureAction;

bool is_article(std::string_view folded_word);

/// The form in which codes are compared: folded, and with control characters as they are shown, so
/// that whatever is printed can be typed back.
std::string code_key(std::string_view code);

/// The form in which phrases are compared: as codes, with no full stop at the end, and with no
/// articles, unless one is the last word ("press a").
std::string phrase_key(std::string_view phrase);

/// "go north", "take key", "use key with north", "enter 1234", "wait", or a phrase itself.
std::string plain_spelling(const Action& action);

/// Finds the parts of a world by name, in logarithmic time. The definition must outlive it.
class Lexicon {
 public:
  struct PhraseUse {
    ActionId action;
    /// As its author wrote it.
    std::string_view phrase;
  };

  explicit Lexicon(const Definition& definition);

  NameId name_of(ItemId item) const { return name_of_[item]; }
  /// Only the exact name is found.
  std::optional<NameId> item_name(std::string_view name) const;
  /// Names are compared folded.
  std::optional<ExitId> exit(RoomId room, std::string_view name) const;
  /// Where the world's actions use this phrase, in file order.
  std::span<const PhraseUse> uses_of(std::string_view phrase) const;
  bool has_phrases() const { return !phrases_.empty(); }

 private:
  std::vector<NameId> name_of_;
  std::map<std::string_view, NameId> item_names_;
  std::map<std::pair<RoomId, std::string>, ExitId> exits_;
  std::map<std::string, std::vector<PhraseUse>> phrases_;
};

}  // namespace dungeon::adventure
