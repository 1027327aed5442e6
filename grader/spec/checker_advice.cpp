#include "grader/spec/checker_advice.h"

#include "common/escape.h"

namespace prejudge {
namespace {

constexpr std::string_view kExampleChecker = R"(import sys
given, output, answer = (open(name).read().split() for name in sys.argv[1:4])
try:  # An example: any two numbers from 0 up whose sum is n.
    a, b = map(int, output)
    right = min(a, b) >= 0 and a + b == int(given[0])
except (ValueError, IndexError):
    right = False
sys.exit(0 if right else 1))";

}  // namespace

void advise_on_checker(std::string_view evidence, const fs::path& solution, Caveats& caveats) {
  caveats.add(caveat::kCheckerNeeded,
              "{}, so the problem probably needs a checker. To check only the limits and crashes, pass "
              "--checker none. To check the answers, put the problem's rule into this program, and save it "
              "beside the solution as {}_check.py, or name it with --checker:\n\n{}",
              evidence, printable_line(solution.stem().native()), kExampleChecker);
}

}  // namespace prejudge
