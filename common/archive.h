// Zip and tar files. Nothing is written outside the folder that is given, and nothing as a link.
#pragma once

#include "common/files.h"

namespace prejudge {

/// What may still be unpacked. Several archives may share one.
struct ArchiveBudget {
  uint64_t bytes;
  uint64_t entries;
  /// A larger entry is left out, and does not count.
  uint64_t largest_entry = kUnbounded;
  uint64_t bytes_used = 0;
  uint64_t entries_used = 0;
};

/// For an archive that the user names.
inline constexpr ArchiveBudget kBudgetOfNamedArchive{.bytes = 8 * kGiB, .entries = 500'000};

/// Whether it is named like an archive that unpack() reads.
bool is_archive_name(const fs::path& file);
/// Its name without such an ending as .tar.gz.
std::string archive_stem(const fs::path& file);

/// Returns the entries that were left out. Throws UsageError, whose message does not name the archive, for
/// one that cannot be read; and before anything is written, for one that is past the budget.
std::vector<SkippedFile> unpack(const fs::path& file, const fs::path& folder, ArchiveBudget& budget);
/// The same for an archive that the user has named, as the message then does.
std::vector<SkippedFile> unpack_named(const fs::path& file, const fs::path& folder,
                                      ArchiveBudget budget = kBudgetOfNamedArchive);

/// Some entries of an archive that a compiler has made. Throws UsageError.
void unpack_chosen(const fs::path& file, const fs::path& folder,
                   const std::function<bool(const std::string&)>& is_wanted);

/// Writes a zip of these files, each under its name. The same files give the same bytes. Throws JudgeError.
void pack_zip(const std::vector<std::pair<std::string, fs::path>>& entries, AtomicFile& zip);

/// The one folder that `folder` holds, if it holds nothing else that a user would see.
std::optional<fs::path> lone_folder_in(const fs::path& folder);

}  // namespace prejudge
