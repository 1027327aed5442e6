// libarchive, as a module that is loaded on first use. With the libraries that it needs, it would take half
// as long again to start each of our commands.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

namespace prejudge {

struct ArchiveEntry {
  enum class Kind { kFile, kFolder, kLink, kOther };

  /// Empty if it cannot be read.
  std::string name;
  Kind kind = Kind::kFile;
  uint64_t size = 0;
  bool is_executable = false;
  bool is_encrypted = false;
  /// If not, it is in a tar file, where passing over it takes as long as unpacking it.
  bool is_in_zip = false;
};

/// One pass through an archive. Each of its functions sets `error` where it fails.
struct ArchiveStream {
  /// Nothing at the end.
  std::function<std::optional<ArchiveEntry>(std::string& error)> next;
  /// The next bytes of the present entry. 0 at its end.
  std::function<size_t(std::span<char> buffer, std::string& error)> read;
};

/// The file must stay open while the stream lives.
extern "C" void open_archive_stream(int file, ArchiveStream& stream, std::string& error);

}  // namespace prejudge
