// Linked into a mutant schema of C or C++, whose one argument is the version to run. Version 0 writes a trace
// to stderr, as grader/fix/trace.h describes it.
#include <array>
#include <cstdio>
#include <cstdlib>

extern "C" {
int prejudge_version;
}

namespace {

constexpr int kMostStatements = 1 << 19;
constexpr unsigned long kFirstPeriod = 1 << 16;
constexpr int kMostNotes = 1200;

std::array<unsigned char, kMostStatements> last_period;
unsigned char period = 1;
unsigned long passed;
unsigned long period_end = kFirstPeriod;
int notes;

/// Before the program's own initialisers, and after a warm server has set the arguments.
__attribute__((constructor(102))) void choose_version(int count, char** arguments) {
  prejudge_version = static_cast<int>(std::strtol(arguments[count - 1], nullptr, 10));
}

}  // namespace

extern "C" void prejudge_pass(int statement) {
  if (prejudge_version != 0) return;
  if (++passed == period_end) {
    period_end *= 2;
    ++period;
    std::fputs("@trace;\n", stderr);
  }
  if (last_period[static_cast<size_t>(statement)] == period) return;
  last_period[static_cast<size_t>(statement)] = period;
  std::fprintf(stderr, "@trace%d\n", statement);
}

/// See grader/edits/guards.h.
extern "C" int prejudge_note(int place, double value) {
  if (++notes <= kMostNotes) std::fprintf(stderr, "@note%d %.17g\n", place, value);
  return 1;
}
