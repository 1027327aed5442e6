/* Linked into a mutant schema of C or C++, and so valid in every version of both. Its one argument is the
 * version to run. Version 0 writes a trace to stderr, as grader/fix/trace.h describes it. */
#include <stdio.h>
#include <stdlib.h>

enum { kMostStatements = 1 << 19, kFirstPeriod = 1 << 16 };

int prejudge_version;

static unsigned char last_period[kMostStatements];
static unsigned char period = 1;
static unsigned long passed;
static unsigned long period_end = kFirstPeriod;

/* Before the program's own initialisers, and after a warm server has set the arguments. */
__attribute__((constructor(102))) static void choose_version(int count, char** arguments) {
  prejudge_version = atoi(arguments[count - 1]);
}

void prejudge_pass(int statement) {
  if (prejudge_version != 0) return;
  if (++passed == period_end) {
    period_end *= 2;
    ++period;
    fputs("@trace;\n", stderr);
  }
  if (last_period[statement] == period) return;
  last_period[statement] = period;
  fprintf(stderr, "@trace%d\n", statement);
}
