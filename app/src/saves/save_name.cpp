#include "saves/save_name.hpp"

#include <array>
#include <utility>

#include "system/environment.hpp"

namespace dungeon::app {
namespace {

std::string_view without_quotes(std::string_view name) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 4> pairs{
      {{"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}}};
  for (const auto& [opening, closing] : pairs) {
    const std::size_t marks = opening.size() + closing.size();
    if (name.size() >= marks && name.starts_with(opening) && name.ends_with(closing)) {
      return name.substr(opening.size(), name.size() - marks);
    }
  }
  return name;
}

}  // namespace

std::string path_typed_as(std::string_view name) {
  return name.starts_with("~/")
             ? with_home_expanded("~/" + std::string{without_quotes(name.substr(2))})
             : with_home_expanded(without_quotes(name));
}

std::string with_home_expanded(std::string_view name) {
  const std::string home{environment_variable("HOME")};
  return (name == "~" || name.starts_with("~/")) && !home.empty()
             ? home + std::string{name.substr(1)}
             : std::string{name};
}

}  // namespace dungeon::app
