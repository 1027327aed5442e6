#pragma once

#include "grader/course/download.h"
#include "grader/toolchain/language.h"

namespace prejudge {

/// Whether a file that is part of no program could be somebody's work, whatever it is called: a source in any
/// language, text that was pasted into a page or a note, or an archive.
bool may_hold_work(const SentFile& file, const LanguageTable& languages);

}  // namespace prejudge
