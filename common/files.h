#pragma once

#include "common/base.h"
#include "common/fd.h"

namespace prejudge {

/// A file that is passed over, and why.
struct SkippedFile {
  std::string name;
  std::string reason;
};

/// Opens a regular file. Throws UsageError if it is missing, unreadable or something else.
Fd open_regular_file(const fs::path& path);

/// Throws UsageError as above, and for a file of more than `limit` bytes.
std::string read_file(const fs::path& path, uint64_t limit = kUnbounded);

/// A file that appears under its name whole, on commit(), or not at all.
class AtomicFile {
 public:
  explicit AtomicFile(fs::path path);
  AtomicFile(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);
  void commit();
  /// As commit(), and the file has reached the disk when this returns.
  void commit_durably();
  /// Where it is until then.
  const fs::path& draft() const { return draft_; }

 private:
  fs::path path_;
  fs::path draft_;
  Fd fd_;
};

/// These return once a file's bytes, or a folder's names, have reached the disk. Throws JudgeError.
void flush_to_disk(const Fd& file, const fs::path& path);
void flush_folder_to_disk(const fs::path& folder);

/// Writes atomically, making parent folders. Throws JudgeError.
void write_file(const fs::path& path, std::string_view bytes);

/// The entries of a folder that are not hidden, in natural order. Throws UsageError.
std::vector<fs::path> list_folder(const fs::path& folder);

/// Every entry below a folder that is not itself a folder. Links to folders are listed, not entered.
std::vector<fs::path> list_tree(const fs::path& folder);

/// The same two lists, relative to the folder. For large folders: a path stores each of its components.
Strings names_in(const fs::path& folder);
Strings names_below(const fs::path& folder);

/// Whether `path` exists; unlike fs::exists, false rather than an exception where it cannot be told.
bool is_present(const fs::path& path);
bool is_folder(const fs::path& path);
bool is_link(const fs::path& path);
bool is_plain_file(const fs::path& path);
bool is_same_file(const fs::path& a, const fs::path& b);

/// Whether it is named like a C or C++ header.
bool is_header(const fs::path& path);

/// Whether it is a folder with a `build` or a `run` script, as a package's own programs may be.
bool has_scripts(const fs::path& program);

/// `$variable/prejudge`, else `$HOME/fallback/prejudge`; empty if neither is set.
fs::path user_folder(const char* variable, std::string_view fallback);

/// The folder that holds bin/, libexec/ and share/, found from the running executable.
fs::path installation_folder();
fs::path data_folder();

/// A folder that goes when its last owner does.
using TemporaryFolder = std::shared_ptr<const fs::path>;

/// A new one in $TMPDIR. Also removes those of graders that were killed. Throws JudgeError.
TemporaryFolder make_temporary_folder();

/// A new one within another, which lives at least as long.
TemporaryFolder make_folder_in(const TemporaryFolder& parent, const std::string& name);

}  // namespace prejudge
