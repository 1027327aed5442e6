// The files within what a student has sent.
#pragma once

#include "grader/course/download.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// For all the archives of one attempt together.
inline constexpr uint64_t kMostBytesOfStudent = 256 * kMiB;

struct SentFiles {
  std::vector<SentFile> files;
  /// Files and archives that could not be read.
  std::vector<SkippedFile> unread;
  TemporaryFolder unpacked;
};

/// Opens the attempt's folders and archives. A bad one is among those unread. One result may live at a time.
SentFiles open_parcels(const Attempt& attempt, const Download& download);

/// What systems and tools leave behind. Hidden entries are passed over too.
bool is_litter(const std::string& name);

/// Whether it is named like any archive, even of a kind that we do not read.
bool may_be_archive(const fs::path& name);

/// Whether a file that is part of no program could be somebody's work, whatever it is called: a source in any
/// language, text that was pasted into a page or a note, or an archive.
bool may_hold_work(const SentFile& file, const LanguageTable& languages);
/// Of a note.
bool looks_like_code(const std::string& text);

}  // namespace prejudge
