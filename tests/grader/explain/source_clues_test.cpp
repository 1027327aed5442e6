#include "grader/explain/clues.h"

#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

const Content kLargeP(std::string("46341 2147483648\n0 0\n"));

/// 0 for no finding.
uint64_t narrow_line(const std::string& source) {
  const std::optional<Diagnostic> found = find_narrow_read(format_of(kSpiral), source, kLargeP);
  return found ? found->line.value() : 0;
}

TEST(SourceClues, AValueThatIsReadIntoTooNarrowAVariableIsFoundAtTheRead) {
  EXPECT_EQ(narrow_line("long long n;\nint p = 0;\nwhile (scanf(\"%lld %d\", &n, &p) == 2) {}"), 3U);
  EXPECT_EQ(narrow_line("int main() {\n\tint n, p;\nwhile (std::cin >> n >> p && n) {}"), 3U);
  EXPECT_EQ(narrow_line("int n,p;\ncin>>n;\ncin>>p;\nwhile (n) {\ncin>>n>>p; }"), 3U);
}

TEST(SourceClues, AVariableThatIsWideEnoughOrCannotBeToldIsNotBlamed) {
  for (const char* source :
       {"int n; long long p;\ncin >> n >> p;", "int n; long int p;\ncin >> n >> p;",
        "int n; unsigned int p;\ncin >> n >> p;", "#define int long long\nint n, p;\ncin >> n >> p;",
        "int p;\nint main() {\nll n, p;\ncin >> n >> p;", "long n, p; // int p;\ncin >> n >> p;",
        "int t, n, p;\ncin >> t >> n >> p;"}) {
    EXPECT_EQ(narrow_line(source), 0U) << source;
  }
}

TEST(SourceClues, TheEdgeOfATypeIsNamedOnlyIfTheSourceUsesThatType) {
  EXPECT_TRUE(find_type_edge(format_of(kSpiral), "int p = read();", kLargeP));
  EXPECT_FALSE(find_type_edge(format_of(kSpiral), "p = int(input())", kLargeP));
}

}  // namespace
}  // namespace prejudge::testing
