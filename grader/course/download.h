// Who sent which files, as a course's platform lays a download out.
#pragma once

#include "common/files.h"
#include "grader/course/platform.h"
#include "grader/course/remark.h"

namespace prejudge {

struct SentFile {
  /// Its path among its sender's files, without the prefix that names the sender.
  std::string name;
  fs::path path;
};

/// What was handed in at one time.
struct Attempt {
  /// Its date, or the part of the download that holds it.
  std::string label;
  /// Files, archives and folders. One without a name holds the sender's files directly.
  std::vector<SentFile> parcels;
  std::vector<SkippedFile> unread;
  /// A later attempt's is greater, by natural_less().
  std::string order;
};

struct Sender {
  Platform platform = Platform::kNone;
  /// A student's or a group's.
  std::string name;
  /// The one that Moodle or Canvas gives.
  std::string number;
  /// What else a roster may know them by, the likeliest first.
  Strings logins;
  /// Where the download itself says who worked together: a name for them.
  std::string team;
  bool is_late = false;
  bool is_anonymous = false;
  /// The last comes last.
  std::vector<Attempt> attempts;
};

struct Download {
  /// In an order that is the same on every machine.
  std::vector<Sender> senders;
  /// Files that are in nobody's name. One that could not be unpacked has no path.
  std::vector<SentFile> strays;
  /// Up to version 4.0, Moodle ends a folder's name in an underscore, and takes feedback only in such a one.
  bool is_of_early_moodle = false;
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

}  // namespace prejudge
