// Puts many edits into one source of C, C++ or Java, so that one compilation serves them all.
//
// Each part that an edit changes becomes a choice among its versions, by a number that the program gets when
// it starts. Each statement also reports that it runs.
#pragma once

#include "grader/edits/source_edit.h"
#include "grader/syntax/outline.h"

namespace prejudge::syntax {

/// False for an edit of a type, a constant or the shape of the statements: that needs a compilation of its
/// own.
bool fits_schema(const Outline& outline, const SourceEdit& edit);

struct MutantSchema {
  std::string source;
  /// By line: the edit whose version of a part stands there.
  std::map<uint64_t, size_t> edit_at;
  /// By line: all the edits of the part whose own text stands there.
  std::map<uint64_t, std::vector<size_t>> edits_around;
};

/// Version i + 1 has `edits[i]`, and version 0 none. The source needs mutant_runtime.o or MutantRuntime.java.
MutantSchema write_schema(const Outline& outline, const std::vector<const SourceEdit*>& edits);

}  // namespace prejudge::syntax
