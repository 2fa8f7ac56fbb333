#include "dungeon/controller/completion.hpp"

#include <algorithm>
#include <set>

#include <utf8proc.h>

#include "text/utf8.hpp"

namespace dungeon {
namespace {

utf8proc_int32_t pop_lower_case(std::string_view& text) {
  return utf8proc_tolower(static_cast<utf8proc_int32_t>(text::pop_character(text)));
}

/// The start of `text` that `other` starts with too.
std::string_view shared_start(std::string_view text, std::string_view other) {
  std::size_t bytes = 0;
  for (std::string_view rest = text;
       !rest.empty() && !other.empty() && pop_lower_case(rest) == pop_lower_case(other);) {
    bytes = text.size() - rest.size();
  }
  return text.substr(0, bytes);
}

bool begins(std::string_view start, std::string_view name) {
  return shared_start(start, name) == start;
}

Completion complete_among(std::string_view begun, const std::set<std::string>& matches) {
  std::string_view shared = *matches.begin();
  for (const std::string& match : matches) {
    shared = shared_start(shared, match);
  }
  if (std::ranges::all_of(matches, [&](const std::string& name) { return begins(name, shared); })) {
    return {std::string{begun}, std::string{shared} + ' ', {}};
  }
  if (begins(shared, begun)) {
    return {"", "", {matches.begin(), matches.end()}};
  }
  return {std::string{begun}, std::string{shared}, {}};
}

}  // namespace

Completion complete(std::string_view typed, std::span<const std::string> names) {
  for (std::string_view begun = typed;; begun.remove_prefix(begun.find(' ') + 1)) {
    std::set<std::string> matches;
    std::ranges::copy_if(names, std::inserter(matches, matches.end()),
                         [&](const std::string& name) { return begins(begun, name); });
    if (!matches.empty()) {
      return complete_among(begun, matches);
    }
    if (begun.find(' ') == std::string_view::npos) {
      return {};
    }
  }
}

}  // namespace dungeon
