// Who sent which files, as Moodle, Canvas and GitHub Classroom lay a download out.
#pragma once

#include "common/files.h"
#include "grader/course/remark.h"
#include "grader/toolchain/language.h"

namespace prejudge {

struct SentFile {
  /// Its path among its sender's files, without the prefix that names the sender.
  std::string name;
  fs::path path;
};

struct Sender {
  enum class Origin { kFolder, kMoodle, kCanvas };

  Origin origin = Origin::kFolder;
  std::string name;
  /// The one that Moodle or Canvas gives.
  std::string number;
  bool is_late = false;
  /// Files, archives and folders. One without a name holds the sender's files directly.
  std::vector<SentFile> parcels;
  std::vector<SkippedFile> unread;
};

struct Download {
  /// In an order that is the same on every machine.
  std::vector<Sender> senders;
  /// Files that are in nobody's name. One that could not be unpacked has no path.
  std::vector<SentFile> strays;
  TemporaryFolder unpacked;
};

/// What is known of a class before its download is read.
struct DownloadHints {
  /// None of these is taken for a student's.
  std::vector<fs::path> ignored;
  /// Both are asked of a folder's name.
  std::function<bool(const std::string&)> is_on_roster;
  std::function<bool(const std::string&)> names_problem;
};

/// Throws UsageError.
Download read_download(const std::vector<fs::path>& paths, const DownloadHints& hints,
                       std::vector<Remark>& remarks);

struct SentFiles {
  std::vector<SentFile> files;
  /// Files and archives that could not be read.
  std::vector<SkippedFile> unread;
  TemporaryFolder unpacked;
};

/// Opens the sender's folders and archives. A bad one is among those unread. One result may live at a time.
SentFiles open_parcels(const Sender& sender, const Download& download);

/// Whether it is named like any archive, even of a kind that we do not read.
bool may_be_archive(const fs::path& name);

/// Whether a file that is part of no program could be somebody's work, whatever it is called: a source in any
/// language, text that was pasted into a page or a note, or an archive.
bool may_hold_work(const SentFile& file, const LanguageTable& languages);

}  // namespace prejudge
