#include "adventure/nouns/name_matching.hpp"

#include <algorithm>
#include <set>

#include "adventure/matching_keys.hpp"
#include "adventure/syntax/directions.hpp"
#include "dungeon/model/text.hpp"
#include "text/names.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure {
namespace {

bool is_word_byte(char byte) {
  return !text::is_ascii(byte) || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9');
}

/// The words of folded text, without punctuation, articles or "my".
std::set<std::string_view> words_in(std::string_view folded) {
  std::set<std::string_view> words;
  for (std::size_t start = 0, end = 0; start < folded.size(); start = ++end) {
    while (end < folded.size() && is_word_byte(folded[end])) {
      ++end;
    }
    const auto word = folded.substr(start, end - start);
    if (!word.empty() && !is_article(word) && word != "my") {
      words.insert(word);
    }
  }
  return words;
}

/// N for "#N", and otherwise 0.
std::size_t position_in(std::string_view key) {
  return key.starts_with('#') ? text::number_in<std::size_t>(key.substr(1)).value_or(0) : 0;
}

/// Typed words, in each of the forms in which they are compared.
class TypedName {
 public:
  explicit TypedName(std::string_view typed)
      : typed_{typed},
        folded_{text::fold(typed)},
        key_{phrase_key(typed)},
        words_{words_in(key_)},
        position_{position_in(key_)} {}
  TypedName(const TypedName&) = delete;
  TypedName& operator=(const TypedName&) = delete;

  Fit fit(const Candidate& candidate, std::size_t position) const {
    if (candidate.name == typed_) {
      return Fit::exact;
    }
    if (text::fold(candidate.name) == folded_) {
      return Fit::folded;
    }
    const std::string name = code_key(candidate.name);
    if (is_loosely(name)) {
      return Fit::loose;
    }
    if (std::ranges::any_of(candidate.aliases, [&](const auto& it) { return is_loosely(it); })) {
      return Fit::alias;
    }
    if (position == position_) {
      return Fit::position;
    }
    if (is_among_words_of(name)) {
      return Fit::words;
    }
    if (is_part_of(name)) {
      return Fit::part;
    }
    return describes(candidate, name) ? Fit::described : Fit::none;
  }

  bool is_among_words_of(std::string_view folded) const {
    return !words_.empty() && std::ranges::includes(words_in(folded), words_);
  }

 private:
  bool is_loosely(std::string_view name) const { return phrase_key(name) == key_; }

  /// The last word must name it, or "take label" would take whatever has a label.
  bool describes(const Candidate& candidate, std::string names) const {
    for (const std::string& alias : candidate.aliases) {
      names += ' ' + code_key(alias);
    }
    const std::string_view last_word = std::string_view{key_}.substr(key_.rfind(' ') + 1);
    return words_in(names).contains(last_word) &&
           is_among_words_of(names + ' ' + code_key(candidate.description));
  }

  bool is_part_of(const std::string& name) const {
    constexpr std::size_t telling_length = 4;
    if (words_.empty()) {
      return false;
    }
    const bool tells = key_.size() >= telling_length || !text::is_ascii(key_.front());
    return tells ? name.find(key_) != std::string::npos
                 : (' ' + name).find(' ' + key_) != std::string::npos;
  }

  std::string_view typed_;
  std::string folded_;
  std::string key_;
  std::set<std::string_view> words_;
  std::size_t position_;
};

}  // namespace

Match match_name(std::string_view typed, std::span<const Candidate> candidates) {
  const TypedName wanted{typed};
  Match best;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const Fit fit = wanted.fit(candidates[i], i + 1);
    if (fit < best.fit) {
      best = {fit, {}};
    }
    if (fit == best.fit && fit != Fit::none) {
      best.indexes.push_back(i);
    }
  }
  return best;
}

Match match_direction(std::string_view typed, std::span<const Candidate> candidates) {
  Match match = match_name(typed, candidates);
  const auto point = compass_point(typed);
  if (!point || match.fit <= Fit::loose) {
    return match;
  }
  match = {Fit::alias, {}};
  std::vector<Candidate> off_the_compass(candidates.size());
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (const auto its_point = compass_point(candidates[i].name); !its_point) {
      off_the_compass[i] = candidates[i];
    } else if (its_point == point) {
      match.indexes.push_back(i);
    }
  }
  return match.indexes.empty() ? match_name(*point, off_the_compass) : match;
}

bool mentions(std::string_view text, std::string_view typed) {
  return TypedName{typed}.is_among_words_of(code_key(text));
}

}  // namespace dungeon::adventure
