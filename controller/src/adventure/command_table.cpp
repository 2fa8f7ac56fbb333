#include <algorithm>
#include <utility>

#include "adventure/line_reader.hpp"
#include "adventure/moves.hpp"
#include "text/printable.hpp"

namespace dungeon::adventure {
namespace {

using Names = std::vector<std::string>;

/// The names that a command applies to here and now, or nothing if it does not apply.
std::optional<Names> offer_for(const Meaning& meaning, const State& game) {
  using enum VerbId;
  const Definition& world = game.definition();
  Names names;
  if (meaning.is(go, take, drop, use)) {
    for (const ResolvedAction& action : listed_actions(game)) {
      if (meaning.is(action.verb) && !action.second) {
        names.push_back(action.exit ? world.exits[*action.exit].name
                                    : world.items[*action.thing].name);
      }
    }
  } else if (meaning.is(unlock) && !game.items().ids_at(in_inventory).empty()) {
    // Whether a held item fits is not looked at, since that would give the key away.
    for (const ExitId exit : exits_in_sight(game)) {
      names.insert(names.end(), game.is_open(exit) ? 0 : 1, world.exits[exit].name);
    }
  }
  const std::optional<ExitId> back = way_back(game);
  const bool applies = meaning == Meaning{} || !names.empty() ||
                       (meaning.is(OtherVerb::back) && back && game.is_open(*back)) ||
                       (meaning.is(enter) && awaits_code(game)) ||
                       (meaning.is(examine) && !things_at_hand(game).empty());
  return applies ? std::optional{names} : std::nullopt;
}

Answer help(const Dictionary& words, std::string_view rest) {
  const CommandTable& table = words.commands;
  const bool in_full = !without_end_marks(rest).empty();
  std::vector<Names> words_of(table.entries.size());
  Names other_verbs;
  for (const std::string_view word : table.words()) {
    const auto start = table.starts.find(word);
    (start != table.starts.end() ? words_of[start->second] : other_verbs).emplace_back(word);
  }
  const WorldIndex& index = words.game.index();
  HelpTable shown = in_full ? reply::help_in_full(other_verbs)
                            : reply::help_here(index.has_phrases() || index.has_triggers());
  for (std::size_t i = 0; i < words_of.size(); ++i) {
    const CommandTable::Entry& entry = table.entries[i];
    const std::optional<Names> names = in_full ? words_of[i] : offer_for(entry.meaning, words.game);
    if (names && !words_of[i].empty()) {
      const std::string more = in_full          ? " (" + join(*names) + ')'
                               : names->empty() ? ""
                                                : ": " + join(*names);
      shown.rows.push_back({text::printable(entry.usage), text::printable(entry.summary + more)});
    }
  }
  return {.text = reply::laid_out(shown), .help = shown};
}

}  // namespace

CommandTable::CommandTable() {
  const auto built_in = [this](const Names& words, const char* usage, const char* summary,
                               Meaning meaning = {}) {
    add(words, {.usage = usage, .summary = summary, .meaning = meaning});
  };
  using enum VerbId;
  built_in({"go", "walk", "move"}, "go EXIT", "Take an exit", go);
  built_in({"back", "return"}, "back", "Return to the room you came from", OtherVerb::back);
  built_in({"take", "pickup", "pick up", "grab", "get"}, "take ITEM", "Pick something up", take);
  built_in({"drop", "put down"}, "drop ITEM", "Put something down", drop);
  built_in({"use"}, "use ITEM", "Use something", use);
  built_in({"open", "unlock"}, "use ITEM with EXIT", "Try a key on a locked exit", unlock);
  built_in({"enter", "type", "dial"}, "enter CODE", "Try a code on a lock", enter);
  built_in({"look", "l", "view"}, "look", "Describe this room in full");
  built_in({"examine", "x", "look at", "look in", "inspect", "read"}, "examine ITEM",
           "Look at something closely", examine);
  built_in({"inventory", "i", "inv"}, "inventory", "List what you are carrying");
  built_in({"wait", "z"}, "wait", "Let a turn pass");
  add({"help", "?"}, {"help", "Show this list; 'help all' shows every word", help});
  built_in({"quit", "exit"}, "quit", "End the game");
}

void CommandTable::add(const Names& words, Entry entry) {
  for (const std::string& word : words) {
    starts[text::fold(word)] = entries.size();
    synonyms.erase(text::fold(word));
  }
  entries.push_back(std::move(entry));
}

bool CommandTable::add_synonym(std::string_view synonym, std::string_view word) {
  const auto known = starts.find(text::fold(word));
  if (known != starts.end()) {
    const auto earlier = synonyms.find(known->first);
    synonyms[text::fold(synonym)] = earlier != synonyms.end() ? earlier->second : known->first;
    starts[text::fold(synonym)] = known->second;
  }
  return known != starts.end();
}

std::vector<std::string_view> CommandTable::words() const {
  std::vector<std::string_view> all;
  for (const auto& [verb, patterns] : grammar().verbs) {
    all.insert(all.end(), verb.starts_with('(') || starts.contains(verb) ? 0 : 1, verb);
  }
  const auto of_grammar = std::ssize(all);
  for (const auto& [word, entry] : starts) {
    all.emplace_back(word);
  }
  std::ranges::inplace_merge(all, all.begin() + of_grammar);
  return all;
}

}  // namespace dungeon::adventure
