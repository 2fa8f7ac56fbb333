#pragma once

#include <fstream>
#include <memory>
#include <string>

#include "saving/recording.hpp"
#include "system/descriptor.hpp"

namespace dungeon::app {

/// A saved game's file, locked against other processes for as long as this lives.
/// It only ever grows by whole lines. What cannot be opened throws a Failure.
class SaveFile final : public SaveSink {
 public:
  /// Makes a new file, and never replaces one.
  static std::unique_ptr<SaveFile> create(const std::string& path);
  /// Opens a file to go on with it. If it may only be read, it is opened, and appending fails.
  static std::unique_ptr<SaveFile> open(const std::string& path);

  SaveFile(std::string path, Descriptor descriptor, int error);

  bool append(std::string_view lines) override;
  /// Drops all after the first `bytes`, which hold whole lines, as soon as anything is appended.
  void keep_only(std::size_t bytes);
  /// Waits until the disk has it all, so that it would outlast a power cut. False if it may not.
  bool sync() const;
  /// The same for the file's entry in its folder.
  bool sync_name() const;

  const std::string& path() const { return path_; }
  bool is_at(const std::string& path) const;
  /// Why the last append failed.
  std::string failure() const;

 private:
  /// Deleted or replaced, so that writing would succeed and keep nothing.
  bool is_gone() const;
  int write_at_end(std::string_view lines) const;

  std::string path_;
  Descriptor descriptor_;
  bool read_only_;
  int error_;
  std::size_t size_ = 0;
  bool has_torn_end_ = false;
  bool lacks_last_newline_ = false;
};

/// Opens a saved game just to read it.
std::ifstream read_save(const std::string& path);

/// Whether another game is recording to this file.
bool is_in_use(const std::string& path);

}  // namespace dungeon::app
