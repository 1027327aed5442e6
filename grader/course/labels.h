// What the first level of a download says of each entry.
#pragma once

#include "grader/course/download.h"

namespace prejudge {

struct Label {
  /// Without any attempt.
  Sender sender;
  /// Equal for two entries of one sender. Empty where nothing shows that.
  Strings identity;
  /// The file's own name.
  std::string rest;
  /// Where the platform dates an attempt.
  std::string attempt;
  /// See Attempt.
  std::string order;
};

enum class EntryKind { kFolder, kFile };

/// What Moodle, Canvas or Blackboard has put in front of a name. `entry` need not exist.
std::optional<Label> read_prefix(const fs::path& entry, EntryKind kind);
/// The same, or else the name of a folder or an archive.
std::optional<Label> read_label(const fs::path& entry, EntryKind kind);

// Blackboard names a file TASK_LOGIN_attempt_DATE_NAME, and writes a receipt, TASK_LOGIN_attempt_DATE.txt.

/// Its sender is named TASK_LOGIN, since either may hold underscores.
std::optional<Label> read_blackboard_prefix(const fs::path& entry);
/// Gives each sender from Blackboard their login and their name, and drops the receipts that hold no work.
void name_blackboard_senders(std::vector<Sender>& senders);

// Gradescope has a folder for each submission, and lists their submitters in one file.

inline constexpr std::string_view kGradescopeList = "submission_metadata.yml";
/// By the folder's name, a label for each of its submitters. Throws UsageError.
std::map<std::string, std::vector<Label>> read_gradescope_list(const fs::path& file);

}  // namespace prejudge
