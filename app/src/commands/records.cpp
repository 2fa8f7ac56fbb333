#include <iostream>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "dungeon/view/results.hpp"
#include "dungeon/view/text.hpp"
#include "records/puzzle_keeper.hpp"
#include "records/records_file.hpp"
#include "saves/save_name.hpp"
#include "system/calendar.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {
namespace {

/// They are shown with all that the saves say, even if that cannot be stored yet.
Records caught_up_with_saves() {
  const Records stored = load_records();
  Records known = records_in_saves();
  known.merge(stored);
  try {
    return known == stored ? known : add_to_records(known);
  } catch (const Failure& failure) {
    complain(fmt::format("some of this is only in your saved games so far: {}", failure.what()));
    return known;
  }
}

Records with_imported(const std::string& path) {
  const Expected<Records> imported = read_records_file(path);
  if (!imported) {
    throw Failure{
        fmt::format("cannot import {}: {}", text::in_quotes(path), imported.error().what())};
  }
  const Records before = caught_up_with_saves();
  Records after = add_to_records(*imported);
  notice(fmt::format(
      fmt::runtime(after != before ? "Imported {}." : "Your records already have all of {}."),
      text::in_quotes(path)));
  return after;
}

}  // namespace

ExitCode run_records(const Arguments& arguments) {
  if (!arguments.words().empty()) {
    throw Failure{fmt::format("{} is one word too many; usage: dungeon records [--import FILE]",
                              text::in_quotes(arguments.words().front()))};
  }
  const std::optional<std::string> file = arguments.value("import");
  const Records records = file ? with_imported(with_home_expanded(*file)) : caught_up_with_saves();
  std::cout << maze::records_text(records, today());
  return ExitCode::done;
}

}  // namespace dungeon::app
