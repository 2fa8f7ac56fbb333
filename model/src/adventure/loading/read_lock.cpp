#include <set>

#include <fmt/format.h>

#include "adventure/loading/field_names.hpp"
#include "adventure/loading/readers.hpp"
#include "text/utf8.hpp"

namespace dungeon::adventure::loading {
namespace {

/// A key is written as an item is: as its name, or as an object with one.
std::optional<std::string_view> read_key_name(const Value& entry) {
  return entry.type() == JsonType::object ? name_or_skip(Fields{entry, item_fields}["name"], "key")
                                          : entry.text();
}

std::vector<NameId> read_keys(const Value& list, PartialWorld& partial) {
  std::vector<NameId> keys;
  std::set<NameId> listed;
  list.for_one_or_each([&](const Value& entry) {
    const auto name = read_key_name(entry);
    if (!name || is_blank(*name)) {
      return;
    }
    const auto key = partial.items.find(*name);
    if (!key) {
      entry.warn(fmt::format("the key {} exists nowhere in the world{}", cite(*name),
                             partial.suggester.suggest(*name, partial.items.names())));
    } else if (listed.insert(*key).second) {
      keys.push_back(*key);
    }
  });
  return keys;
}

std::optional<std::string> read_code(const Value& value) {
  const auto code = value.type() == JsonType::number ? value.digits() : value.text();
  if (!code) {
    return std::nullopt;
  }
  if (is_blank(*code)) {
    value.warn("an empty code cannot be entered, so it is ignored");
    return std::nullopt;
  }
  return std::string{text::trim(*code)};
}

}  // namespace

Lock read_lock(const Fields& fields, PartialWorld& partial) {
  return {read_keys(fields["validKeyNames"], partial), read_code(fields["unlockCode"]),
          fields["lockedText"].text_or_empty()};
}

}  // namespace dungeon::adventure::loading
