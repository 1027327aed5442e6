#pragma once

namespace prejudge::cli {

/// The whole of prejudge, grader, testgen or reference. Returns the exit status.
int run_program(const char* program, int count, char** arguments);

}  // namespace prejudge::cli
