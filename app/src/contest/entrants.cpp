#include "contest/entrants.hpp"

#include <set>

#include <fmt/format.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "system/descriptor.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app::contest {

std::vector<Entrant> entrants_in(const std::filesystem::path& folder,
                                 const std::vector<std::string>& runner) {
  std::error_code error;
  const std::set<std::filesystem::path> files{
      std::filesystem::directory_iterator{absolute(folder), error}, {}};
  std::vector<Entrant> entrants;
  for (const std::filesystem::path& file : files) {
    Entrant entrant{file.filename(), runner};
    if (entrant.name.starts_with('.') || entrant.name == "__pycache__") {
      continue;
    }
    if (runner.empty() && file.extension() == ".py") {
      // Otherwise one student's random.py would be imported by all the others.
      entrant.command = {"env", "PYTHONSAFEPATH=1", "python3"};
    }
    entrant.runs_itself = entrant.command.empty();
    entrant.command.push_back(file);
    if (std::error_code unknown; !is_regular_file(file, unknown)) {
      notice(fmt::format("{} is passed over: it is not a file.", text::in_quotes(entrant.name)));
    } else if (entrant.runs_itself && ::access(file.c_str(), X_OK) != 0) {
      notice(fmt::format("{} is passed over: it is neither .py nor executable.",
                         text::in_quotes(entrant.name)));
    } else {
      entrants.push_back(std::move(entrant));
    }
  }
  if (entrants.empty()) {
    throw Failure{fmt::format("cannot take bots from {}: {}", text::in_quotes(folder.string()),
                              error
                                  ? cause_of(error.value())
                                  : "it has none; to say what runs its files, add as in: -- node")};
  }
  return entrants;
}

}  // namespace dungeon::app::contest
