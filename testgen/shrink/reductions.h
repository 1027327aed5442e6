// The ways to make a case smaller, and to keep it legal.
#pragma once

#include "testgen/expression/range.h"
#include "testgen/format/format.h"
#include "testgen/shrink/case_tree.h"

namespace prejudge {

/// Where the cuts of each length are tried.
enum class Cuts { kAtTheEnds, kFew, kMany };

/// The case without some of its elements, rows, letters or vertices, the largest cuts first.
/// Counts go down with them, and indices into what was cut are renumbered.
CaseSource removals(const Format& format, const Case& values, Cuts where);

// Candidates that keep a case's shape and move its values toward zero.

/// Edits of whole variables: all values to the simplest, halved, renumbered or sorted.
CaseSource column_lowerings(const Format& format, const Case& values);

/// Edits that set a half, a quarter or an eighth of a variable's values to the simplest, counting only those
/// that are not yet.
CaseSource block_lowerings(const Format& format, const Case& values);

/// Edits that put another branch of an `either` in place of one.
CaseSource branch_changes(const Format& format, const Case& values);

/// Edits at one value, numbered variable by variable: lowered, or swapped with a simpler later one.
/// It moves `next` on to the first value that has any edit. Nothing when there is none.
std::optional<CaseSource> value_lowerings(const Format& format, const Case& values, size_t& next);

/// A bisection's worth of candidates, or thousands where one run can try them all.
enum class Rungs { kFew, kThousands };

/// Members of `range` that are simpler than `value`, simplest first.
Values ladder(Range range, Value value, Rungs rungs);

/// For a flat format: the case with one variable lowered, and those after it kept, at an extreme, or
/// moved along with their bounds.
CaseSource flat_lowerings(const Format& format, const Case& values, size_t variable, Rungs rungs);

using Edit = std::function<void(CaseTree&)>;

/// One case for each edit of `tree`, put together again: lengths follow their counts, and values are pulled
/// into their bounds. Those that are still not legal are left out.
CaseSource edited(const Format& format, CaseTree tree, std::vector<Edit> edits);

}  // namespace prejudge
