#include "adventure/loading/ignored_fields.hpp"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "adventure/excerpt.hpp"

namespace dungeon::adventure::loading {

void IgnoredFields::add(std::string_view name, const SourcePlace& place) {
  constexpr std::size_t most_named = 20;
  if (name == "$schema") {
    return;  // It is meant for the editor.
  }
  if (names_.empty() || place.node < first_.node) {
    first_ = place;
  }
  if (std::ranges::count(names_, name) == 0) {
    has_more_ = names_.size() == most_named;
    names_.insert(names_.end(), has_more_ ? 0 : 1, name);
  }
}

void IgnoredFields::add_too_new(std::string_view name, const std::string& warning,
                                const SourcePlace& place) {
  too_new_.try_emplace(name, warning, place);
}

std::string_view IgnoredFields::any_too_new() const {
  return too_new_.empty() ? std::string_view{} : too_new_.begin()->second.first;
}

std::vector<Diagnostic> IgnoredFields::remarks_on(const Definition& world) const {
  std::vector<Diagnostic> remarks;
  remarks.reserve(too_new_.size() + 1);
  for (const auto& [name, found] : too_new_) {
    remarks.push_back(world.warning_at(found.second, found.first));
  }
  if (names_.empty()) {
    return remarks;
  }
  std::string list;
  for (const std::string_view name : names_) {
    list += (list.empty() ? "" : ", ") + cite(name);
  }
  Diagnostic note = world.warning_at(
      first_, names_.size() == 1 ? fmt::format("the unknown field {} does nothing", list)
                                 : fmt::format("the unknown fields {}{} do nothing", list,
                                               has_more_ ? " and others" : ""));
  note.severity = Diagnostic::Severity::note;
  remarks.push_back(std::move(note));
  return remarks;
}

}  // namespace dungeon::adventure::loading
