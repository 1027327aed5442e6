// Any text is refused, or evaluates to a value inside its extent.
#include "testgen/expression/expression.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data,
                                      size_t size) {  // NOLINT(readability-identifier-naming)
  using namespace prejudge;
  try {
    const Expression expression = Expression::parse({data, size}, {"n", "m", "sum(a)", "len(a)", "min(a)"},
                                                    "", static_cast<int>(size % 3));
    const std::optional<Range> extent =
        expression.extent({{-4, 5}, {1, UINT64_MAX}, {-9, 9}, {0, 3}, {-3, 3}});
    for (const int64_t n : {-4, -1, 0, 2, 5}) {
      const Environment values{n, n == 5 ? UINT64_MAX : 7, n, 3, -3};
      const bool holds = expression.holds(values);
      const Value value = expression.evaluate(values);
      if (holds != (value != 0)) std::abort();
      if (extent && !extent->contains(value)) std::abort();
    }
  } catch (const UsageError&) {
    return 0;
  }
  return 0;
}
