#include "saves/save_keeper.hpp"

#include <utility>

#include <fmt/format.h>
#include <unistd.h>

#include "dungeon/view/text.hpp"
#include "failure.hpp"
#include "saves/autosaves.hpp"
#include "saves/save_name.hpp"
#include "system/standard_streams.hpp"

namespace dungeon::app {

void SaveKeeper::continue_in(std::unique_ptr<SaveFile> file) {
  file_ = std::move(file);
  failing_ = false;
  if (played_by_hand_) {
    autosaves::remember(file_->path());
  }
}

void SaveKeeper::save_to(const std::string& path) {
  if (file_ && file_->is_at(path) && file_->name() == SaveFile::Name::this_file) {
    file_->catch_up(game_);
    file_->sync();
    failing_ = false;
  } else {
    write_new_file(path);
  }
}

Expected<std::string> SaveKeeper::save_as(std::string_view typed) {
  try {
    const std::string path = path_typed_as(typed);
    save_to(path);
    return path;
  } catch (const Failure& failure) {
    return Error{failure.what()};
  }
}

void SaveKeeper::write_new_file(const std::string& path) {
  const bool had_a_file = file_ && file_->name() == SaveFile::Name::this_file;
  std::unique_ptr<SaveFile> fresh = SaveFile::create(path);
  try {
    fresh->catch_up(game_);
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

void SaveKeeper::keep() {
  if (!file_ && (!played_by_hand_ || !has_a_step())) {
    return;
  }
  try {
    if (!file_) {
      file_ = autosaves::create();
    } else if (file_->name() != SaveFile::Name::this_file) {
      write_again_or_autosave();
    }
    file_->catch_up(game_);
    if (played_by_hand_) {
      file_->sync();
    }
    report(std::nullopt);
  } catch (const Failure& failure) {
    report(failure.what());
  }
}

void SaveKeeper::write_again_or_autosave() {
  try {
    file_->write_again(game_);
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

void SaveKeeper::finish(bool is_done_with) {
  keep();
  if (failing_) {
    complain("the last actions of this game could not be saved");
  } else if (file_ && played_by_hand_ && is_done_with) {
    autosaves::retire(file_->path());
  }
  file_.reset();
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
