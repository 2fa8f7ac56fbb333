#include <cerrno>
#include <iostream>

#include <fmt/format.h>

#include "commands/commands.hpp"
#include "dungeon/view/results.hpp"
#include "records/records_file.hpp"
#include "saves/save_name.hpp"
#include "system/calendar.hpp"
#include "system/descriptor.hpp"
#include "system/standard_streams.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

Records records_to_import(const std::string& path) {
  const auto refusal = [&](std::string_view cause) {
    return Failure{fmt::format("cannot import {}: {}", text::in_quotes(path), cause)};
  };
  std::string bytes;
  if (const int error = read_all(path, Records::largest_text, bytes); error != 0) {
    throw refusal(error == EFBIG ? records_too_large() : cause_of(error));
  }
  Expected<Records> records = Records::read(bytes);
  if (!records) {
    throw refusal(records.error().what());
  }
  return std::move(records).value();
}

Records with_imported(const std::string& path) {
  const Records imported = records_to_import(path);
  bool is_news = false;
  Records merged = change_records([&](Records& records) {
    const Records before = records;
    records.merge(imported);
    is_news = records != before;
    return is_news;
  });
  notice(
      fmt::format(fmt::runtime(is_news ? "Imported {}." : "Your records already have all of {}."),
                  text::in_quotes(path)));
  return merged;
}

}  // namespace

ExitCode run_records(const Arguments& arguments) {
  if (!arguments.words().empty()) {
    throw Failure{fmt::format("{} is one word too many; usage: dungeon records [--import FILE]",
                              text::in_quotes(arguments.words().front()))};
  }
  const std::optional<std::string> file = arguments.value("import");
  const Records records = file ? with_imported(with_home_expanded(*file)) : load_records();
  std::cout << maze::records_text(records, today());
  return ExitCode::done;
}

}  // namespace dungeon::app
