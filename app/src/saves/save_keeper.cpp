#include "saves/save_keeper.hpp"

#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "failure.hpp"
#include "saves/autosaves.hpp"
#include "system/standard_streams.hpp"
#include "text/printable.hpp"

namespace dungeon::app {

SaveKeeper::SaveKeeper(Recording& recording, bool played_by_hand)
    : recording_{recording}, played_by_hand_{played_by_hand} {
  if (played_by_hand_) {
    recording_.continue_in(*this);
  }
}

SaveLines SaveKeeper::recorded_lines() const {
  return {recording_.lines(),
          [this](std::size_t first, std::size_t most) { return recording_.text(first, most); }};
}

bool SaveKeeper::append(std::string_view /*lines*/) {
  keep(recorded_lines());
  return true;
}

void SaveKeeper::continue_in(std::unique_ptr<SaveFile> file) {
  file_ = std::move(file);
  failing_ = false;
  recording_.continue_in(*this);
  if (played_by_hand_) {
    autosaves::remember(file_->path());
  }
}

std::optional<std::string> SaveKeeper::save_as(const std::string& path) {
  const SaveLines lines = recorded_lines();
  try {
    if (file_ && file_->is_at(path) && file_->name() == SaveFile::Name::this_file) {
      file_->catch_up(lines);
      file_->sync();
      failing_ = false;
    } else {
      write_new_file(path, lines);
    }
    return std::nullopt;
  } catch (const Failure& failure) {
    return failure.what();
  }
}

void SaveKeeper::write_new_file(const std::string& path, const SaveLines& lines) {
  const bool had_a_file = file_ && file_->name() == SaveFile::Name::this_file;
  std::unique_ptr<SaveFile> fresh = SaveFile::create(path);
  try {
    fresh->catch_up(lines);
    fresh->sync();
  } catch (const Failure&) {
    ::unlink(path.c_str());
    throw;
  }
  if (had_a_file) {
    autosaves::supersede(file_->path(), path);
  }
  continue_in(std::move(fresh));
}

void SaveKeeper::keep(const SaveLines& lines) {
  // A game is autosaved from its first action, which is its second line.
  if (!file_ && !(played_by_hand_ && lines.count > 1)) {
    return;
  }
  try {
    if (!file_) {
      file_ = autosaves::create();
    } else if (file_->name() != SaveFile::Name::this_file) {
      write_again_or_autosave(lines);
    }
    file_->catch_up(lines);
    if (played_by_hand_) {
      file_->sync();
    }
    report(std::nullopt);
  } catch (const Failure& failure) {
    report(failure.what());
  }
}

void SaveKeeper::write_again_or_autosave(const SaveLines& lines) {
  try {
    file_->write_again(lines);
    notice(fmt::format("{} was deleted or moved, so the whole game has been written there again.",
                       text::in_quotes(file_->path())));
  } catch (const Failure& failure) {
    if (!played_by_hand_ || file_->name() == SaveFile::Name::this_file) {
      throw;
    }
    autosaves::forget_link(file_->path());
    file_.reset();
    complain(fmt::format("{}. The whole game goes to a new autosave, which dungeon resume opens",
                         failure.what()));
    file_ = autosaves::create();
  }
}

void SaveKeeper::finish(Status status) {
  keep(recorded_lines());
  if (failing_) {
    complain("the last actions of this game could not be saved");
  } else if (file_ && played_by_hand_ && status != Status::playing) {
    autosaves::retire(file_->path());
  } else if (file_ && played_by_hand_) {
    autosaves::drop_oldest();
  }
}

void SaveKeeper::report(const std::optional<std::string>& failure) {
  if (failure && !failing_) {
    complain(fmt::format(
        "the game is not being saved: {}. Play goes on, and each action tries again; save FILE "
        "writes the whole game somewhere else",
        *failure));
  } else if (!failure && failing_) {
    notice("The game is being saved again.");
  }
  failing_ = failure.has_value();
}

}  // namespace dungeon::app
