// Linked into a program that is built with -fsanitize-coverage=trace-pc,trace-cmp. As the program ends, it
// writes to stderr what grader/search/covered_program.h describes.
#include <unistd.h>

#include <array>
#include <cstdint>
#include <cstdio>

namespace {

constexpr uint64_t kMostSteps = 2'000'000;
/// So many take about as long as one step of Python.
constexpr uint64_t kStepsInUnit = 50;
constexpr size_t kPlaces = 1 << 13;
constexpr size_t kMostComparisons = 400;
constexpr uint8_t kMostAtOnePlace = 40;
/// Random inputs meet smaller numbers often enough.
constexpr int64_t kLeastOperand = 17;

struct Comparison {
  size_t place;
  int64_t left;
  int64_t right;
};

uint64_t steps;
size_t previous_place;
std::array<uint8_t, kPlaces> passes;
std::array<uint8_t, kPlaces> compared;
std::array<Comparison, kMostComparisons> comparisons;
size_t comparison_count;

/// The same wherever the program is loaded.
size_t place_of(void* code) {
  const uint64_t offset = reinterpret_cast<uintptr_t>(code) - reinterpret_cast<uintptr_t>(&steps);
  return offset * 0x9E3779B97F4A7C15 >> 51;
}

__attribute__((destructor)) void report() {
  static std::array<char, 1 << 17> text;
  char* end = text.data();
  const auto add = [&](const char* format, auto... values) {
    end += std::snprintf(end, static_cast<size_t>(text.end() - end), format, values...);
  };
  add("\n@s %lu\n", steps / kStepsInUnit);
  for (size_t i = 0; i < comparison_count; ++i)
    add("@c %zu %ld %ld\n", comparisons[i].place, comparisons[i].left, comparisons[i].right);
  for (size_t place = 0; place < kPlaces; ++place) {
    if (passes[place] > 0) add("@b %zu %d\n", place, passes[place]);
  }
  if (write(STDERR_FILENO, text.data(), static_cast<size_t>(end - text.data())) < 0) _exit(1);
}

bool is_small(int64_t value) {
  return -kLeastOperand < value && value < kLeastOperand;
}

void compare(void* code, int64_t left, int64_t right) {
  if (left == right || (is_small(left) && is_small(right)) || comparison_count >= kMostComparisons) return;
  const size_t place = place_of(code);
  if (compared[place] == kMostAtOnePlace) return;
  ++compared[place];
  comparisons[comparison_count++] = {place, left, right};
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): the compiler fixes the names.
extern "C" {

void __sanitizer_cov_trace_pc() {
  const size_t place = place_of(__builtin_return_address(0));
  uint8_t& count = passes[place ^ previous_place];
  if (count < UINT8_MAX) ++count;
  previous_place = place / 2;
  if (++steps < kMostSteps) return;
  report();
  _exit(0);
}

void __sanitizer_cov_trace_cmp4(int32_t left, int32_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_cmp8(int64_t left, int64_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_const_cmp4(int32_t left, int32_t right) {
  compare(__builtin_return_address(0), left, right);
}
void __sanitizer_cov_trace_const_cmp8(int64_t left, int64_t right) {
  compare(__builtin_return_address(0), left, right);
}

/// `cases` starts with their number and their width.
void __sanitizer_cov_trace_switch(int64_t value, const int64_t* cases) {
  for (int64_t i = 0; i < cases[0]; ++i) compare(__builtin_return_address(0), value, cases[2 + i]);
}

// Characters have too few values to be rare, and two reals are seldom meant to be equal.
void __sanitizer_cov_trace_cmp1() {}
void __sanitizer_cov_trace_cmp2() {}
void __sanitizer_cov_trace_const_cmp1() {}
void __sanitizer_cov_trace_const_cmp2() {}
void __sanitizer_cov_trace_cmpf() {}
void __sanitizer_cov_trace_cmpd() {}
}
// NOLINTEND(readability-identifier-naming)
