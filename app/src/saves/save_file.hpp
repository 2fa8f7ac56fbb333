#pragma once

#include <cstddef>
#include <fstream>
#include <string>
#include <string_view>

#include <sys/stat.h>

#include "dungeon/model/session.hpp"
#include "system/files.hpp"

namespace dungeon::app {

/// A saved game's file, locked against other processes for as long as this lives.
/// It only ever grows by whole lines. Whatever fails throws an Error, and can be tried again.
class SaveFile {
 public:
  /// What the file's name leads to now.
  enum class Name { this_file, nothing, someone_elses_file };

  /// Makes a new, empty file, and never replaces one.
  static SaveFile create(const std::string& path);
  /// Opens a file to go on with it. If it may only be read, it is opened, and writing fails.
  static SaveFile open(const std::string& path);

  /// Says how much of an opened file is whole lines. The rest is dropped at the next write.
  void holds(std::size_t lines, std::size_t bytes, int version);
  /// Adds the lines that the file lacks, or writes it again if they need a newer format.
  void catch_up(const Session& game);
  /// Waits until the disk has the file and its name, so that they would outlast a power cut. If it
  /// cannot, the lines since the last sync count as lacking: the system may have dropped them.
  void sync();
  /// Puts a new file with the whole game under the name, in one step. It takes the place of this
  /// file or of nothing, and never of someone else's.
  void write_again(const Session& game);

  const std::string& path() const { return path_; }
  Name name() const;
  bool is_at(const std::string& path) const;

 private:
  struct Extent {
    std::size_t lines = 0;
    std::size_t bytes = 0;
    bool lacks_last_newline = false;
  };

  SaveFile(std::string path, Descriptor descriptor);

  void append(std::string_view text, std::size_t lines);
  void replace_with(const std::string& temporary) const;
  [[noreturn]] void cannot_write(std::string_view cause) const;

  std::string path_;
  /// Where `path_` led, if it is a symbolic link.
  std::string real_path_;
  Descriptor descriptor_;
  struct stat identity_;
  int read_only_cause_ = 0;
  Extent written_;
  Extent synced_;
  /// The size that we left it with, which is beyond `written_` if its end is torn.
  std::size_t size_;
  int version_ = 0;
  bool name_is_synced_ = false;
};

/// Opens a saved game just to read it.
std::ifstream read_save(const std::string& path);

}  // namespace dungeon::app
