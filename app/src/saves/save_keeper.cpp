#include "saves/save_keeper.hpp"

#include <array>
#include <utility>

#include "messages.hpp"
#include "saves/autosaves.hpp"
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

/// The path that a player means by the rest of a `save` line, where no shell has read it first.
/// Quotes around the name are not part of it, and a leading `~/` is the home folder.
std::string path_typed_as(std::string_view name) {
  return name.starts_with("~/")
             ? with_home_expanded("~/" + std::string{without_quotes(name.substr(2))})
             : with_home_expanded(without_quotes(name));
}

}  // namespace

void SaveKeeper::continue_in(SaveFile file) {
  file_ = std::move(file);
  failing_ = false;
  if (played_by_hand_) {
    autosaves::remember(file_->path());
  }
}

void SaveKeeper::save_to(const std::string& path) {
  const bool had_a_file = file_ && file_->name() == SaveFile::Name::this_file;
  if (had_a_file && file_->is_at(path)) {
    file_->catch_up(game_);
    file_->sync();
    failing_ = false;
    return;
  }
  SaveFile fresh = SaveFile::create(path);
  try {
    fresh.catch_up(game_);
    fresh.sync();
  } catch (const Error&) {
    ::unlink(path.c_str());
    throw;
  }
  if (had_a_file) {
    autosaves::supersede(file_->path(), path);
  }
  continue_in(std::move(fresh));
}

Expected<std::string> SaveKeeper::save_as(std::string_view typed) {
  try {
    const std::string path = path_typed_as(typed);
    save_to(path);
    return path;
  } catch (const Error& failure) {
    return failure;
  }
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
    if (std::exchange(failing_, false)) {
      notice("The game is being saved again.");
    }
  } catch (const Error& failure) {
    if (!std::exchange(failing_, true)) {
      complain(
          "the game is not being saved: {}. Play goes on, and each action tries again; save FILE "
          "writes the whole game somewhere else",
          failure.what());
    }
  }
}

void SaveKeeper::write_again_or_autosave() {
  try {
    file_->write_again(game_);
    notice("{} was deleted or moved, so the whole game has been written there again.",
           in_quotes(file_->path()));
  } catch (const Error& failure) {
    if (!played_by_hand_ || file_->name() == SaveFile::Name::this_file) {
      throw;
    }
    autosaves::forget_link(file_->path());
    file_.reset();
    complain("{}. The whole game goes to a new autosave, which dungeon resume opens",
             failure.what());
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

}  // namespace dungeon::app
