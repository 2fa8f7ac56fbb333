#include <fmt/format.h>

#include "adventure/lines.hpp"
#include "adventure/observation.hpp"
#include "adventure/replies.hpp"

namespace dungeon::adventure::reply {

std::string on_offer(const State& game) {
  const std::vector<std::string> replies = replies_on_offer(game);
  const bool is_numbered = can_number_replies(game, replies.size());
  std::string lines;
  for (std::size_t i = 0; i < replies.size(); ++i) {
    lines += fmt::format("{} {}\n", is_numbered ? fmt::format("{}.", i + 1) : "-",
                         as_one_line(replies[i]));
  }
  return lines;
}

HelpTable help_here(bool world_has_verbs) {
  return {
      "Here and now you can:\n",
      {},
      world_has_verbs ? "This world also knows verbs of its own. Try what seems natural.\n" : ""};
}

HelpTable help_in_full(std::span<const std::string> other_verbs) {
  constexpr std::size_t width = 79;
  std::string text =
      "An exit's name alone also moves you, and so do n, s, e, w, ne, nw, se, sw, u and d.\n"
      "These are understood too, though a world may have no use for them:\n ";
  for (const std::string& verb : other_verbs) {
    text += text.size() - text.rfind('\n') + verb.size() + 1 > width ? "\n  " : " ";
    text += verb + (&verb == &other_verbs.back() ? "\n" : ",");
  }
  return {"Every command, with the words that start it:\n",
          {},
          text +
              "You can write 'take all but the rope', 'drop it', 'open the door, then go north', "
              "or 'keeper, hello'.\n"};
}

std::string laid_out(const HelpTable& help) {
  std::string text = help.before;
  for (const auto& [usage, meaning] : help.rows) {
    add_line(text, "{text}", {.text = fmt::format("  {:<19} {}", usage, meaning)});
  }
  return text + help.after;
}

}  // namespace dungeon::adventure::reply
