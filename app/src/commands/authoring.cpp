// The commands for a world's author.

#include <iostream>

#include "commands/commands.hpp"
#include "dungeon/controller/adventure/check_world.hpp"
#include "dungeon/controller/adventure/transcript.hpp"
#include "dungeon/model/adventure/bundled_worlds.hpp"
#include "dungeon/view/check_json.hpp"
#include "dungeon/view/wording.hpp"
#include "options/game_argument.hpp"
#include "system/environment.hpp"

namespace dungeon::app {
namespace {

bool wants_json_report(const Arguments& arguments) {
  const std::string format = text::ascii_lower(arguments.value("format").value_or("text"));
  if (format != "text" && format != "json") {
    fail("--format {} does not suit check; use text or json", in_quotes(format));
  }
  return format == "json";
}

ExitCode check_against(const World& world, const std::string& file, bool as_json) {
  const auto check = adventure::check_transcript(world, read_file(file), {locale_charset()});
  if (!check) {
    fail(
        "'{}' is not a transcript, as no line starts with '>'; to record one, run "
        "dungeon WORLD < COMMANDS > FILE",
        text::printable(file));
  }
  std::cout << (as_json ? adventure::transcript_json(file, *check)
                        : adventure::transcript_report(file, *check));
  return check->first_difference ? ExitCode::answer_is_no : ExitCode::done;
}

}  // namespace

ExitCode run_check(const Arguments& arguments) {
  const std::string& name = world_name_in(arguments);
  const bool as_json = wants_json_report(arguments);
  const LoadedWorld loaded = load_world(read_world(name));
  if (!loaded.world) {
    std::cout << (as_json ? adventure::check_json(name, loaded.diagnostics)
                          : adventure::check_report(name, loaded.diagnostics));
    return ExitCode::bad_input;
  }
  if (const auto transcript = arguments.value("transcript")) {
    return check_against(*loaded.world, *transcript, as_json);
  }
  const WorldReport findings = check_world(*loaded.world);
  const auto spell = [&](std::span<const AdventureAction> actions) {
    return spell_walkthrough(AdventureSession{*loaded.world}, actions);
  };
  std::cout << (as_json ? adventure::check_json(name, loaded.diagnostics, findings, spell)
                        : adventure::check_report(name, loaded.diagnostics, findings));
  return exit_code_of(findings.solution.verdict);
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
