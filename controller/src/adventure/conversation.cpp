// Picking one of the replies that a conversation offers, by anything but its exact words.
#include <algorithm>

#include "adventure/line_reader.hpp"
#include "adventure/observation.hpp"
#include "dungeon/model/text.hpp"

namespace dungeon::adventure {

Found LineReader::reply_meant(const BoundLine& line) const {
  using enum VerbId;
  const std::vector<std::string> replies = replies_on_offer(game_);
  if (replies.empty()) {
    return std::nullopt;
  }
  const Reading* reading = line.readings.empty() ? nullptr : &line.readings.front();
  const bool is_spoken =
      reading != nullptr && reading->meaning.is(say, say_to, order) && !reading->words.empty();
  const bool is_yes_or_no = reading != nullptr && reading->meaning.is(yes, no);
  const bool is_command = reading != nullptr && !reading->has_unknown_verb && !is_spoken &&
                          !is_yes_or_no &&
                          !reading->meaning.is(OtherVerb::hello, OtherVerb::goodbye,
                                               OtherVerb::sorry, OtherVerb::wonder);
  const std::string_view said = is_yes_or_no ? reading->meaning.name()
                                : is_spoken  ? std::string_view{reading->words}
                                             : line.lines.front();
  if (const auto number = text::number_in<std::size_t>(phrase_key(said));
      number && *number - 1 < replies.size() && can_number_replies(game_, replies.size())) {
    return answered_phrase(game_, replies[*number - 1]);
  }
  // All of a reply's words pick it, whatever else they could mean. Some of them do only if they
  // are no command, and "no" is not "Yes, no problem".
  for (const bool needs_all : {true, false}) {
    const auto fits = [&](const std::string& reply) {
      return needs_all ? mentions(reply, line.lines.front()) && mentions(line.lines.front(), reply)
                       : !is_command && mentions(reply, said) &&
                             (!is_yes_or_no || mentions(first_word(reply), said));
    };
    if (std::ranges::count_if(replies, fits) == 1) {
      return answered_phrase(game_, *std::ranges::find_if(replies, fits));
    }
  }
  return std::nullopt;
}

}  // namespace dungeon::adventure
