// Each returns the exit status.
#pragma once

#include "grader/cli/arguments.h"

namespace prejudge::cli {

enum ExitStatus { kDone = 0, kRejected = 1, kBadUsage = 2, kJudgeFailed = 3 };

// solution_commands.cpp
int judge_command(const Arguments& arguments);
int run_command(const Arguments& arguments);
int fix_command(const Arguments& arguments);
int stress_command(const Arguments& arguments);
int prove_command(const Arguments& arguments);
int watch_command(const Arguments& arguments);

// class_commands.cpp
int batch_command(const Arguments& arguments);
int class_command(const Arguments& arguments);
int merge_command(const Arguments& arguments);

// problem_commands.cpp
int verify_command(const Arguments& arguments);
int new_command(const Arguments& arguments);
int list_command(const Arguments& arguments);
int doctor_command(const Arguments& arguments);

// intake_commands.cpp
int infer_command(const Arguments& arguments);
int listen_command(const Arguments& arguments);

// data_commands.cpp
int testgen_command(const Arguments& arguments);
int reference_command(const Arguments& arguments);

/// The whole of prejudge, grader, testgen or reference. Returns the exit status.
int run_program(const char* program, int count, char** arguments);

}  // namespace prejudge::cli
