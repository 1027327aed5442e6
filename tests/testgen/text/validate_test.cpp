#include "testgen/text/validate.h"

#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::string check(const std::string& format, const std::string& input) {
  const Validation validation = validate(format_of(format), Content(input));
  return validation.violation ? describe(*validation.violation) : counted(validation.cases, "case");
}

TEST(Validate, NamesTheLineTheVariableAndTheBound) {
  EXPECT_EQ(check(kSpiral, "3 1\n3 10\n0 0\n"), "line 2: P = 10 is above its maximum SZ*SZ = 9");
  EXPECT_EQ(check(kSpiral, "4 1\n0 0\n"), "line 1: SZ = 4 is off its step of 2 from 1");
  EXPECT_EQ(check(kSpiral, "0 1\n0 0\n"), "line 1: SZ = 0 is below its minimum 1");
  EXPECT_EQ(check(kSpiral, "3\n1\n0 0\n"), "line 1: P is missing: the line ends");
  EXPECT_EQ(check(kSpiral, "3 1 1\n0 0\n"), "line 1: '1' is one value too many for this line");
  EXPECT_EQ(check(kSpiral, "3 1\n"), "line 2: the input ends without its terminator '0 0'");
  EXPECT_EQ(check(kSpiral, "0 0\n3 1\n"), "line 2: '3' follows the terminator");
  EXPECT_EQ(check(kArray, "2\n5 1e3\n"), "line 2: a[2] must be a plain whole number, not '1e3'");
  EXPECT_THAT(check(kAnt, "18446744073709551617\n0\n"), HasSubstr("above its maximum"));
}

TEST(Validate, AllowsStraySpacesAndBlankLines) {
  EXPECT_EQ(check(kSpiral, "\n 3  1 \r\n\n5 2\n0   0\n\n"), "2 cases");
  EXPECT_EQ(check(kSpiral, "0 0"), "0 cases");
}

TEST(Validate, ATrimmedTextHasNoSpaceAtItsEnds) {
  const std::string& format = kAllShapes.back();
  EXPECT_EQ(check(format, "a b\n a\nend\n"), "1 case");
  EXPECT_EQ(check(format, " b\na\nend\n"), "line 1: s starts with a space");
  EXPECT_EQ(check(format, "b\na \nend\n"), "line 2: t ends with a space");
}

TEST(Validate, ChecksStructure) {
  EXPECT_EQ(check(kTree, "4\n1 2\n2 3\n3 1\n"),
            "line 4: the edge 3 1 closes a cycle, but the graph must be a tree");
  EXPECT_THAT(check(kAllShapes[12], "3 2\n1 2 1\n2 1 1\n"), HasSubstr("line 3: the edge 2 1 appears twice"));
  EXPECT_THAT(check(kAllShapes[12], "4 3\n1 2 1\n2 3 1\n1 3 1\n"), HasSubstr("must be connected"));
  EXPECT_EQ(check(kAllShapes[7], "1\n3\n1 3 1\n"), "line 3: p must be distinct, but 1 appears twice");
  EXPECT_THAT(check(kAllShapes[10], "2\n5 4\n0 0\n"), HasSubstr("sorted ascending"));
  EXPECT_THAT(check(kAllShapes[8], "2\n" + std::string(30, 'a') + "\n" + std::string(11, 'a') + "\n"),
              HasSubstr("line 3: the sum of s"));
  EXPECT_THAT(check(kAllShapes[9], "1 2\n.x\n"), HasSubstr("'x'"));
  EXPECT_THAT(check(kAllShapes[6], "2\n0\n0\n"), HasSubstr("the number of cases = 2 is below its minimum 3"));
}

}  // namespace
}  // namespace prejudge::testing
