// The commands for a world's author.

#include <algorithm>
#include <cerrno>
#include <iostream>

#include <sys/stat.h>

#include "commands/commands.hpp"
#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/adventure/transcript.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/model/adventure/upgrade.hpp"
#include "dungeon/view/check_json.hpp"
#include "dungeon/view/wording.hpp"
#include "options/game_argument.hpp"
#include "system/environment.hpp"
#include "system/files.hpp"

namespace dungeon::app {
namespace {

/// The revision takes the place of the file that any link leads to, with the same permissions.
void accept_answers(const std::string& file, std::string_view revised) {
  std::error_code missing;
  const std::string path = std::filesystem::canonical(file, missing);
  struct stat facts{};
  if (::stat(path.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) {
    cannot("revise", file, "it is not a plain file");
  }
  const std::string temporary = fmt::format("{}.{}.new", path, ::getpid());
  const int error = ::access(path.c_str(), W_OK) == 0
                        ? replace_file(path, revised, temporary, facts.st_mode & ACCESSPERMS)
                        : errno;
  if (error != 0) {
    cannot("revise", file, cause_of(error));
  }
}

ExitCode check_against(const World& world, const std::string& file, bool accepts, bool as_json) {
  const auto check = adventure::check_transcript(world, read_file(file), {locale_charset()});
  if (!check) {
    fail(
        "'{}' is not a transcript, as no line starts with '>'; to record one, run "
        "dungeon WORLD < COMMANDS > FILE",
        text::printable(file));
  }
  const bool is_accepted = accepts && !check->differences.empty() && check->revised;
  if (is_accepted) {
    accept_answers(file, *check->revised);
  }
  const auto report = as_json ? adventure::transcript_json : adventure::transcript_report;
  std::cout << report(file, *check, is_accepted);
  if (accepts && check->doubtful_line) {
    complain(
        "{} is left as it is, since line {} may be a command or part of the changed answer above "
        "it; if it is a command, put a line with only # before it, and if not, delete it",
        in_quotes(file), *check->doubtful_line);
  } else if (accepts && !check->revised) {
    complain("{} is left as it is, or its commands after the end would be lost", in_quotes(file));
  }
  return check->differences.empty() || is_accepted ? ExitCode::done : ExitCode::answer_is_no;
}

/// A file that cannot be used does not hide the others.
ExitCode check_transcripts(const World& world, const Arguments& arguments, bool as_json) {
  std::vector<std::string> files = arguments.words;
  files.front() = arguments.value("transcript").value();
  ExitCode worst = ExitCode::done;
  for (const std::string& file : files) {
    try {
      worst = std::max(worst, check_against(world, file, arguments.has("accept"), as_json));
    } catch (const Error& error) {
      complain("{}", error.what());
      worst = ExitCode::bad_input;
    }
  }
  return worst;
}

}  // namespace

ExitCode run_check(const Arguments& arguments) {
  if (arguments.has("accept") && !arguments.has("transcript")) {
    fail("--accept needs --transcript, and the files to revise");
  }
  const std::string& name = world_name_in(arguments);
  const std::string format = text::ascii_lower(arguments.value("format").value_or("text"));
  if (format != "text" && format != "json") {
    fail("--format {} does not suit check; use text or json", in_quotes(format));
  }
  const bool as_json = format == "json";
  const LoadedWorld loaded = load_world(read_world(name), name);
  if (!loaded.world) {
    std::cout << (as_json ? adventure::check_json(name, loaded.diagnostics)
                          : adventure::check_report(name, loaded.diagnostics));
    return ExitCode::bad_input;
  }
  if (arguments.has("transcript")) {
    return check_transcripts(*loaded.world, arguments, as_json);
  }
  const WorldReport findings = check_world(*loaded.world);
  const auto spell = [&](std::span<const AdventureAction> actions) {
    return spell_walkthrough(AdventureSession{*loaded.world}, actions);
  };
  std::cout << (as_json ? adventure::check_json(name, loaded.diagnostics, findings, spell)
                        : adventure::check_report(name, loaded.diagnostics, findings));
  return exit_code_of(findings.solution.verdict);
}

ExitCode run_upgrade(const Arguments& arguments) {
  const std::string& name = world_name_in(arguments);
  const UpgradedWorld upgraded = upgrade_world(read_world(name));
  if (!upgraded.text) {
    report_faults(name, upgraded.diagnostics);
    fail("{} cannot be upgraded as it stands", in_quotes(name));
  }
  std::cout << *upgraded.text;
  for (const UpgradeChange& change : upgraded.changes) {
    notice("{}", adventure::diagnostic_line(name, change.note));
  }
  if (upgraded.changes.empty()) {
    notice("{}: it plays as it did.", name);
  }
  return ExitCode::done;
}

ExitCode run_worlds(const Arguments& arguments) {
  const std::vector<std::string>& words = arguments.words;
  arguments.limit_words(1, "usage: dungeon worlds [NAME]");
  std::string names;
  for (const BundledWorld& bundled : bundled_worlds()) {
    if (words.empty()) {
      std::cout << fmt::format("{:<12} {}\n", bundled.name,
                               load_world(bundled.text).world.value().title());
    } else if (words.front() == bundled.name) {
      std::cout << bundled.text;
      return ExitCode::done;
    }
    names += fmt::format("{}{}", names.empty() ? "" : ", ", bundled.name);
  }
  if (!words.empty()) {
    fail("{} is not a bundled world; they are: {}", in_quotes(words.front()), names);
  }
  return ExitCode::done;
}

}  // namespace dungeon::app
