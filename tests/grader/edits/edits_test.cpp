#include <numeric>

#include "grader/edits/propose.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using syntax::Grammar;

/// Each edited source, with its cost.
std::map<std::string, double> edits_of(const std::string& source, Grammar grammar,
                                       const syntax::Symptom& symptom) {
  const syntax::Outline outline(source, grammar);
  std::vector<size_t> all(outline.statements.size());
  std::iota(all.begin(), all.end(), 0);
  std::map<std::string, double> costs;
  for (const syntax::SourceEdit& edit : propose_edits(outline, all, symptom))
    costs[spliced(source, edit.splices)] = edit.cost;
  return costs;
}

struct Slip {
  const char* wrong;
  const char* right;
  syntax::Symptom symptom = {"100000\n", "1\n", "2\n"};
};

void expect_mended(const std::string& frame, Grammar grammar, const std::vector<Slip>& slips) {
  for (const Slip& slip : slips) {
    EXPECT_TRUE(edits_of(replace_all(frame, "HERE", slip.wrong), grammar, slip.symptom)
                    .contains(replace_all(frame, "HERE", slip.right)))
        << slip.wrong << " is not edited to " << slip.right;
  }
}

TEST(Edits, EachKindOfSlipInCHasItsEdit) {
  expect_mended("const int MOD = 1000000007;\nint f(int a, int b, int* v) {\n  HERE\n}\n", Grammar::kC,
                {{"if (a < b) g();", "if (a <= b) g();"},
                 {"return a + b;", "return a - b;"},
                 {"return a * 3;", "return a * 4;"},
                 {"return v[a];", "return v[a - 1];"},
                 {"return v[a];", "return v[b];"},
                 {"return min(a, b);", "return max(a, b);"},
                 {"return a * b;", "return a * b % MOD;"},
                 {"return a + b;", "return (a + b) % MOD;"},
                 {"return a + b / 2;", "return (a + b) / 2;"},
                 {"return a + b + v[0];", "return a + b;"},
                 {"return a;", "return a / 10;"},
                 {"return a - b + a / 2 * b;", "return (a - b + a) / 2 * b;"},
                 {"return a * (b + 1);", "return a * b + 1;"},
                 {"return (int) a % b;", "return (int) (a % b);"},
                 {"return a ^ 2 + b;", "return a * a + b;"},
                 {"scanf(\"%d,%d\", &a, &b);", "scanf(\"%d %d\", &a, &b);"},
                 {"puts(\"Give a\"); printf(\"It is %d\", a);",
                  " printf(\"%d\\n\", a);",
                  {"", "1\n", "Give a\nIt is 1"}},
                 {"while (a--) { if (b) g(); h(); }", "while (a--) { if (b) { g(); continue; } h(); }"},
                 {"a++; return a;", " return a;"},
                 {"if (a) b++; return b;", "if (a) ; return b;"},
                 {"return a == 0 || b == 0;", "return a <= 0 || b <= 0;"},
                 {"a /= 360; return b % 360;", "a /= 3600; return b % 3600;"},
                 {"return v[a - 1] + v[b - 1];", "return v[a - 2] + v[b - 2];"},
                 {"puts(\"a\"); g(); puts(\"b\");", " g(); ", {"", "1\n", "a\nb\n1\n"}},
                 {"if (a); g();", "if (a) g();"},
                 {"int s; return s;", "int s = 0; return s;"},
                 {"puts(\"Yse\");", "puts(\"Yes\");", {"", "Yes\n", "Yse\n"}},
                 {"puts(a ? \"YES\" : \"NO\");", "puts(a ? \"Yes\" : \"No\");"},
                 {"int n; scanf(\"%d %d\", &a, &n);", "long long n; scanf(\"%d %lld\", &a, &n);"},
                 {"float x; scanf(\"%f\", &x);", "double x; scanf(\"%lf\", &x);"}});
}

TEST(Edits, SoHasEachInJavaAndPython) {
  expect_mended("class A {\n  long f(Scanner in, String s, int a) {\n    HERE\n  }\n}\n", Grammar::kJava,
                {{"int n = in.nextInt();", "long n = in.nextLong();"},
                 {"return a * a;", "return (long) a * a;"},
                 {"if (s == \"x\") g();", "if (s.equals(\"x\")) g();"}});
  expect_mended("a, b = 1, 2\nfor i in range(a):\n    b += i\nHERE\n", Grammar::kPython,
                {{"print(a / b)", "print(a // b)"},
                 {"print(a if a in b else b)", "print(a if a not in b else b)"},
                 {"print([i for i in range(b)])", "print([i for i in range(b + 1)])"},
                 {"print(b)", "print(b // 10)"},
                 {"print(*range(b))", "print(*range(1, b))"},
                 {"print(a > b)", "print(i >= b)"},
                 {"print(a / b)", "print(format(a / b, \".3f\"))", {"", "0.500\n", "0.5\n"}},
                 {"b = a - b", "b = abs(a - b)"},
                 {"    print(b)", "print(b)"},
                 {"print(a)", ""}});
}

TEST(Edits, TheNaturalOneCostsLess) {
  const std::string start = "a, b = 1, 2\nprint(";
  const std::map<std::string, double> costs = edits_of(start + "a < b)", Grammar::kPython, {});
  EXPECT_LT(costs.at(start + "a <= b)"), costs.at(start + "a < b + 1)"));
  EXPECT_LT(costs.at(start + "a != b)"), costs.at(start + "b < b)"));
}

}  // namespace
}  // namespace prejudge::testing
