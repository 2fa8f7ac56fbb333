#pragma once

#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "adventure/definition.hpp"

namespace dungeon::adventure::loading {

/// The fields of a file that mean nothing. It holds views, so the names must outlive it.
class IgnoredFields {
 public:
  void add(std::string_view name, const SourcePlace& place);
  /// One that a later format version gives a meaning. Only the first of each name is kept.
  void add_too_new(std::string_view name, const std::string& warning, const SourcePlace& place);

  /// The warning for one that is too new, or "" if none is.
  std::string_view any_too_new() const;
  /// A warning for each that is too new, and one note of the rest, at the first in the file.
  std::vector<Diagnostic> remarks_on(const Definition& world) const;

 private:
  std::vector<std::string_view> names_;
  bool has_more_ = false;
  SourcePlace first_;
  std::map<std::string_view, std::pair<std::string, SourcePlace>> too_new_;
};

}  // namespace dungeon::adventure::loading
