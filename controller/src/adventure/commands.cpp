#include "adventure/commands.hpp"

#include <set>
#include <utility>

#include "adventure/binding/ways.hpp"
#include "adventure/parsing/grammar.hpp"
#include "adventure/replies.hpp"
#include "adventure/scope.hpp"

namespace dungeon::adventure {
namespace {

Offer offer_if(bool applies) { return applies ? Offer{std::in_place} : std::nullopt; }

Offer offer_unless_empty(std::vector<std::string> names) {
  return names.empty() ? std::nullopt : Offer{std::move(names)};
}

/// Offers the name in each legal action of one kind.
template <class Kind, std::string Kind::* Name>
Offer offer_legal(const Engine& game) {
  std::vector<std::string> names;
  for (const Action& action : game.legal_actions()) {
    if (const auto* of_this_kind = std::get_if<Kind>(&action)) {
      names.push_back(of_this_kind->*Name);
    }
  }
  return offer_unless_empty(std::move(names));
}

Offer offer_back(const Engine& game) {
  const auto exit = way_back(game);
  return offer_if(exit && game.is_open(*exit));
}

// Whether a held item fits is not looked at, since that would give the key away.
Offer offer_unlock(const Engine& game) {
  std::vector<std::string> locked;
  for (const ExitId exit : exits_in_sight(game)) {
    if (!game.is_open(exit)) {
      locked.push_back(game.definition().exits[exit].name);
    }
  }
  const bool holding = !game.items().ids_at(in_inventory).empty();
  return holding ? offer_unless_empty(std::move(locked)) : std::nullopt;
}

Offer offer_enter(const Engine& game) { return offer_if(awaits_code(game)); }

Offer offer_examine(const Engine& game) { return offer_if(!things_at_hand(game).empty()); }

}  // namespace

CommandTable::CommandTable() {
  const auto built_in = [this](std::vector<std::string> words, reply::HelpLine line,
                               Offer (*offer)(const Engine&) = {}) {
    add({std::move(words), std::string{line.usage}, std::string{line.summary}, {}, offer});
  };
  using action::Drop, action::Go, action::Take, action::Use;
  built_in({"go", "walk", "move"}, reply::go_help, offer_legal<Go, &Go::exit>);
  built_in({"back", "return"}, reply::back_help, offer_back);
  built_in({"take", "pickup", "pick up", "grab", "get"}, reply::take_help,
           offer_legal<Take, &Take::item>);
  built_in({"drop", "put down"}, reply::drop_help, offer_legal<Drop, &Drop::item>);
  built_in({"use"}, reply::use_help, offer_legal<Use, &Use::item>);
  built_in({"open", "unlock"}, reply::unlock_help, offer_unlock);
  built_in({"enter", "type", "dial"}, reply::enter_help, offer_enter);
  built_in({"look", "l", "view"}, reply::look_help);
  built_in({"examine", "x", "look at", "look in", "inspect", "read"}, reply::examine_help,
           offer_examine);
  built_in({"inventory", "i", "inv"}, reply::inventory_help);
  built_in({"wait", "z"}, reply::wait_help);
  built_in({"help", "?"}, reply::help_help);
  commands_.back().read = [this](const Engine& game, std::string_view rest) {
    return help(game, rest);
  };
  built_in({"quit", "exit"}, reply::quit_help);
}

void CommandTable::add(Entry command) {
  for (const std::string& word : command.words) {
    starts_.define(word, {commands_.size(), word});
  }
  commands_.push_back(std::move(command));
  words_.clear();
}

bool CommandTable::add_synonym(std::string_view synonym, std::string_view word) {
  const auto found = starts_.find(word);
  if (!found || !found->rest.empty()) {
    return false;
  }
  starts_.define(synonym, {found->value.command, found->value.words, true});
  has_synonyms_ = true;
  words_.clear();
  return true;
}

std::optional<CommandTable::Found> CommandTable::find(std::string_view line) const {
  const auto found = starts_.find(line);
  return found ? std::optional{Found{commands_[found->value.command], found->value.words,
                                     found->rest}}
               : std::nullopt;
}

std::optional<CommandTable::Found> CommandTable::find_synonym(std::string_view line) const {
  const auto found = has_synonyms_ ? starts_.find(line) : std::nullopt;
  return found && found->value.is_synonym ? find(line) : std::nullopt;
}

const std::vector<std::string>& CommandTable::words() const {
  if (words_.empty()) {
    const std::vector<std::string> verbs = grammar_verbs();
    std::set<std::string> all{verbs.begin(), verbs.end()};
    for (const auto& [word, start] : starts_.entries()) {
      all.insert(word);
    }
    words_.assign(all.begin(), all.end());
  }
  return words_;
}

Command CommandTable::help(const Engine& game, std::string_view rest) const {
  std::vector<std::vector<std::string>> words_of(commands_.size());
  for (const auto& [word, start] : starts_.entries()) {
    words_of[start.command].push_back(word);
  }
  const bool in_full = !without_end_marks(rest).empty();
  std::vector<reply::HelpEntry> entries;
  for (std::size_t i = 0; i < commands_.size(); ++i) {
    const Entry& command = commands_[i];
    Offer details = in_full ? words_of[i] : std::vector<std::string>{};
    if (!in_full && command.offer) {
      details = command.offer(game);
    }
    if (details && !words_of[i].empty()) {
      entries.push_back({{command.usage, command.summary}, std::move(*details)});
    }
  }
  if (!in_full) {
    return {saying(
        reply::help_here(entries, game.index().has_phrases() || game.index().has_triggers()))};
  }
  std::vector<std::string> other_verbs = grammar_verbs();
  std::erase_if(other_verbs,
                [&](const std::string& verb) { return starts_.entries().contains(verb); });
  return {saying(reply::help_in_full(entries, other_verbs))};
}

}  // namespace dungeon::adventure
