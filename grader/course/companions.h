// Which of a student's other files a source needs.
#pragma once

#include "grader/course/download.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// A source or a header.
struct SentSource {
  SentFile file;
  /// Null for a header.
  const Language* language = nullptr;
  /// Canvas adds -1, -2, ... to the name of a file that is sent again. This is the name without that.
  std::string first_name;
  /// Whether a problem's globs match it.
  bool is_matched = false;

  /// The files or modules that it asks for by name, in small letters.
  std::set<std::string> imports;
  /// What it defines at the top level for other files to use, and all the names in its code.
  std::set<std::string> defines;
  std::set<std::string> mentions;

  bool has_main() const;
};

/// Throws UsageError.
SentSource read_sent_source(const SentFile& file, const Language* language, Sender::Origin origin);

/// A program's files, each with the name under which the others expect it.
using ProgramFiles = std::map<const SentSource*, std::string>;

/// `entry` and all that it needs, at any depth.
ProgramFiles gather_program(const SentSource& entry, const std::vector<SentSource>& sources);

}  // namespace prejudge
