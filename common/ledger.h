#pragma once

#include "common/content.h"
#include "common/files.h"

namespace prejudge {

/// What prejudge has written into a folder, so that it replaces nothing else. Any number of threads may use
/// it.
///
/// A hidden file there holds a digest of each file. The digest is noted before the file gets its name, so a
/// run that is killed leaves nothing that the next one would take for the user's.
class Ledger {
 public:
  explicit Ledger(fs::path folder);

  static bool is_kept_in(const fs::path& folder);

  /// Throws UsageError if there is such a file, and it is not as prejudge left it.
  void require_own(const std::string& name) const;

  /// For a folder that prejudge wrote before it kept a ledger, where it cannot tell which of these files have
  /// been changed. They may be replaced from now on, and a copy of each stays in earlier-reports/.
  void adopt(const Strings& names);

  /// These throw as require_own() does.
  void write(const std::string& name, const Content& bytes);
  void commit(const std::string& name, AtomicFile& draft);

  /// A file that is not prejudge's own stays.
  void remove_if_own(const std::string& name) const;

 private:
  bool is_own(const std::string& name) const;
  void note(const std::string& name, const Content& bytes);
  void commit(const std::string& name, const Content& bytes, AtomicFile& draft);

  fs::path folder_;
  mutable std::mutex mutex_;
  Fd journal_;
  /// Each is a digest of a name and its bytes.
  std::set<std::string> entries_;
};

}  // namespace prejudge
