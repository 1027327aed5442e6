#pragma once

#include "grader/judge/referee.h"

namespace prejudge {

/// Pairs a generated input with its answer. Where the reference itself cannot pass so many cases at once, it
/// keeps as many as it can, and says so in the test case's `lightened`. What counts against the reference is
/// too much output and, with kTimeAndOutput, too much time.
enum class Burden { kOutput, kTimeAndOutput };
TestCase reduce_case_count(Referee& referee, const Content& input, uint64_t cases, Burden burden);

}  // namespace prejudge
