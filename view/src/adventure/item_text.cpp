#include "adventure/item_text.hpp"

#include <vector>

#include "adventure/articles.hpp"
#include "adventure/grammar.hpp"

namespace dungeon::adventure {
namespace {

std::string with_article(const Scene::Item& item) {
  if (item.article) {
    return item.article->empty() ? item.name : *item.article + ' ' + item.name;
  }
  return std::string{item.plural ? "some " : article_for(item.name)} + item.name;
}

}  // namespace

std::string list_in_full(std::span<const Scene::Item> items, const Phrasebook& phrases) {
  std::vector<std::string> entries;
  for (const Scene::Item& item : items) {
    entries.push_back(phrases.article_before_items ? with_article(item) : item.name);
    entries.back() += item.worn ? phrases.worn_note : "";
    entries.back() += item.on == true ? phrases.on_note : "";
  }
  return join(entries, phrases.item_joiners);
}

std::string contents_lines(std::span<const Scene::Item> items, const Phrasebook& phrases) {
  std::string lines;
  for (const Scene::Item& item : items) {
    if (!item.contents.empty()) {
      lines += fill(
          item.supporter ? phrases.on_top : phrases.inside,
          {.item = item.name, .text = list_in_full(item.contents, phrases), .form = form_of(item)});
      lines += contents_lines(item.contents, phrases);
    }
  }
  return lines;
}

std::string state_lines(const Scene::Item& item, const Phrasebook& phrases) {
  std::string lines;
  const auto add_state = [&](std::string_view state) {
    lines += fill(phrases.state, {.item = item.name, .text = state, .form = form_of(item)});
  };
  if (item.open && item.contents.empty()) {
    add_state(*item.open ? "open" : "closed");
  }
  if (item.on) {
    add_state(*item.on ? "on" : "off");
  }
  return lines + contents_lines({&item, 1}, phrases);
}

NameForm form_of(const Scene::Item& item) { return {item.article == "", item.plural}; }

}  // namespace dungeon::adventure
