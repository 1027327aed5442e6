#include "grader/course/parcels.h"

#include "common/archive.h"

namespace prejudge {
namespace {

constexpr uint64_t kMostEntriesOfStudent = 20'000;
constexpr int kDeepestArchive = 3;

class ParcelOpener {
 public:
  explicit ParcelOpener(SentFiles& found) : found_(found) {}

  void open(const SentFile& parcel, int depth) {
    if (is_link(parcel.path)) return found_.unread.push_back({parcel.name, "it is a link"});
    try {
      if (is_folder(parcel.path)) {
        open_folder(parcel, depth);
      } else if (may_be_archive(parcel.name)) {
        open_archive(parcel, depth + 1);
      } else {
        found_.files.push_back(parcel);
      }
    } catch (const UsageError& error) {
      found_.unread.push_back({parcel.name, replace_all(error.what(), parcel.path.native(), "it")});
    }
  }

 private:
  void open_folder(const SentFile& folder, int depth) {
    for (const std::string& name : names_in(folder.path)) {
      const SentFile inner{fs::path(folder.name) / name, folder.path / name};
      // Installed libraries hold thousands of sources, some of which any glob would match.
      const bool holds_libraries = name == "node_modules" || is_present(inner.path / "pyvenv.cfg");
      if (holds_libraries) {
        found_.files.push_back({inner.name + "/", inner.path});
      } else if (!is_litter(name)) {
        open(inner, depth);
      }
    }
  }

  void open_archive(const SentFile& archive, int depth) {
    if (!is_archive_name(archive.name)) throw UsageError("only zip and tar files are opened");
    if (depth > kDeepestArchive) throw UsageError("it is more than {} archives deep", kDeepestArchive);
    const fs::path folder = *found_.unpacked / std::to_string(++opened_);
    for (const SkippedFile& entry : unpack(archive.path, folder, budget_))
      found_.unread.push_back({archive.name + "/" + entry.name, entry.reason});
    open_folder({archive.name, folder}, depth);
  }

  SentFiles& found_;
  ArchiveBudget budget_{.bytes = kMostBytesOfStudent, .entries = kMostEntriesOfStudent};
  uint64_t opened_ = 0;
};

}  // namespace

bool is_litter(const std::string& name) {
  return is_among(name, {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"});
}

SentFiles open_parcels(const Attempt& attempt, const Download& download) {
  SentFiles found{.unread = attempt.unread, .unpacked = make_folder_in(download.unpacked, "parcels")};
  ParcelOpener opener(found);
  for (const SentFile& parcel : attempt.parcels) opener.open(parcel, 0);
  return found;
}

bool may_be_archive(const fs::path& name) {
  return is_archive_name(name) ||
         is_among(lower_case(name.extension().native()), {".7z", ".rar", ".gz", ".bz2", ".xz", ".zst"});
}

}  // namespace prejudge
