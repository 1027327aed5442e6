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
  /// Canvas adds -1, -2, ... or a UUID to the name of a file that is sent again. This is the name without
  /// that.
  std::string first_name;
  /// Whether a problem's globs match it.
  bool is_matched = false;

  /// The files or modules that it asks for by name, in small letters.
  std::set<std::string> imports;
  /// What it defines at the top level for other files to use, and all the names in its code.
  std::set<std::string> defines;
  std::set<std::string> mentions;

  /// Whether it does anything when it is started, and so is more than a part for other files to use.
  bool is_program = false;

  bool has_main() const;
};

/// As a compiler is to get it. Notepad's UTF-16 must not cost a student the points. Throws UsageError.
std::string read_sent_text(const fs::path& file);

/// Throws UsageError.
SentSource read_sent_source(const SentFile& file, const Language* language, Platform platform);

/// A program's files, each with the name under which the others expect it.
using ProgramFiles = std::map<const SentSource*, std::string>;

/// `entry` and all that it needs, at any depth.
ProgramFiles gather_program(const SentSource& entry, const std::vector<SentSource>& sources);

}  // namespace prejudge
