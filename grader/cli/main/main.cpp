#include "grader/cli/commands.h"

// It is built once for each of the four programs.
int main(int count, char** arguments) {
  return prejudge::cli::run_program(PREJUDGE_PROGRAM, count, arguments);
}
