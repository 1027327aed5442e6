#include "grader/toolchain/java.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

class ClassFile : public Scratch {
 protected:
  std::string compile(const std::string& members) const {
    const Finished built =
        run({"javac", "--release", "8", write("A.java", "class A { long big = 1L << 40; " + members + " }")});
    EXPECT_EQ(built.status, 0) << built;
    return read("A.class");
  }
};

TEST_F(ClassFile, AMainMethodWithoutParametersCountsFromJava25) {
  constexpr size_t kMajorVersion = 7;
  std::string bytes = compile("void main() {}");
  EXPECT_EQ(find_main_method(bytes), MainMethod::kNone);
  bytes[kMajorVersion] = 69;
  EXPECT_EQ(find_main_method(bytes), MainMethod::kRelaxed);
}

TEST_F(ClassFile, OnlyAMethodOfItsOwnCountsAndCutBytesAreHarmless) {
  EXPECT_EQ(find_main_method(compile("String main = \"main\"; void f(String[] a) {}")), MainMethod::kNone);
  const std::string bytes = compile("public static void main(String[] a) {}");
  EXPECT_EQ(find_main_method(bytes), MainMethod::kClassic);
  for (size_t size = 0; size < bytes.size() / 2; ++size)
    EXPECT_EQ(find_main_method(bytes.substr(0, size)), MainMethod::kNone);
}

}  // namespace
}  // namespace prejudge::testing
