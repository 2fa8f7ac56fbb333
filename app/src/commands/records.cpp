#include <iostream>

#include "commands/commands.hpp"
#include "dungeon/view/results.hpp"
#include "records/records_file.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

/// They are shown with all that the saves say, even if that cannot be stored yet.
Records caught_up_with_saves() {
  const Records stored = load_records();
  Records known = records_in_saves();
  known.merge(stored);
  try {
    return known == stored ? known : add_to_records(known);
  } catch (const Error& failure) {
    complain("some of this is only in your saved games so far: {}", failure.what());
    return known;
  }
}

Records with_imported(const std::string& path) {
  const Expected<Records> imported = read_records_file(path);
  if (!imported) {
    cannot("import", path, imported.error().what());
  }
  const Records before = caught_up_with_saves();
  Records after = add_to_records(*imported);
  notice("{} {}.", after != before ? "Imported" : "Your records already have all of",
         in_quotes(path));
  return after;
}

}  // namespace

ExitCode run_records(const Arguments& arguments) {
  arguments.limit_words(0, "usage: dungeon records [--import FILE]");
  const std::optional<std::string> file = arguments.value("import");
  const Records records = file ? with_imported(with_home_expanded(*file)) : caught_up_with_saves();
  std::cout << maze::records_text(records, today());
  return ExitCode::done;
}

}  // namespace dungeon::app
