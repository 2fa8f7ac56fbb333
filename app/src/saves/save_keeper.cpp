#include "saves/save_keeper.hpp"

#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "failure.hpp"
#include "saves/autosaves.hpp"
#include "system/environment.hpp"
#include "system/standard_streams.hpp"
#include "text/printable.hpp"

namespace dungeon::app {
namespace {

/// No shell stands between the player and `save ~/game`.
std::string with_home_expanded(const std::string& name) {
  const std::string home{environment_variable("HOME")};
  return name.starts_with("~/") && !home.empty() ? home + name.substr(1) : name;
}

std::string write_failure(const SaveFile& file) {
  return fmt::format("cannot write to {}: {}", text::in_quotes(file.path()), file.failure());
}

}  // namespace

SaveKeeper::SaveKeeper(Recording& recording, bool played_by_hand)
    : recording_{recording}, played_by_hand_{played_by_hand} {
  if (played_by_hand_) {
    recording_.start_in(*this);
  }
}

void SaveKeeper::continue_in(std::unique_ptr<SaveFile> file) {
  file_ = std::move(file);
  failing_ = false;
  recording_.continue_in(*this);
  if (played_by_hand_) {
    autosaves::remember(file_->path());
  }
}

std::optional<std::string> SaveKeeper::save_as(const std::string& name) {
  const std::string path = with_home_expanded(name);
  if (file_ && file_->is_at(path)) {
    return recording_.catch_up() ? std::nullopt : std::optional{write_failure(*file_)};
  }
  std::unique_ptr<SaveFile> fresh;
  try {
    fresh = SaveFile::create(path);
  } catch (const Failure& failure) {
    return failure.what();
  }
  if (!recording_.copy_to(*fresh)) {
    ::unlink(path.c_str());
    return write_failure(*fresh);
  }
  if (file_) {
    autosaves::supersede(file_->path(), *fresh);
  }
  continue_in(std::move(fresh));
  return std::nullopt;
}

void SaveKeeper::finish(Status status) {
  if (failing_ && !recording_.catch_up()) {
    complain("the last actions of this game could not be saved");
  } else if (file_ && played_by_hand_ && status != Status::playing) {
    autosaves::retire(file_->path());
  } else if (file_ && played_by_hand_) {
    autosaves::drop_oldest();
  }
}

bool SaveKeeper::append(std::string_view lines) {
  try {
    if (!file_) {
      file_ = autosaves::create();
      file_->sync_name();
    }
  } catch (const Failure& failure) {
    return report(failure.what());
  }
  if (!file_->append(lines)) {
    return report(write_failure(*file_));
  }
  if (played_by_hand_) {
    file_->sync();
  }
  return report(std::nullopt);
}

bool SaveKeeper::report(std::optional<std::string> failure) {
  if (failure && !failing_) {
    complain(fmt::format(
        "the game is not being saved: {}. Play goes on, and each action tries again; save FILE "
        "writes the whole game somewhere else",
        *failure));
  } else if (!failure && failing_) {
    notice("The game is being saved again.");
  }
  failing_ = failure.has_value();
  return !failing_;
}

}  // namespace dungeon::app
