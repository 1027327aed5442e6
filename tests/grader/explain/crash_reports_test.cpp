#include "grader/explain/clues.h"

#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

std::string summary(const std::optional<Diagnostic>& found) {
  return found ? fmt::format("{} {} {}", found->code.name, found->line.value_or(0), found->message)
               : "nothing";
}

std::string read_report(const std::string& report) {
  return summary(read_sanitizer_report(report, "solution.cpp"));
}

TEST(CrashReports, EachFindingHasItsCodeAndItsLineInTheSolution) {
  EXPECT_EQ(read_report("solution.cpp:13:33: runtime error: signed integer overflow: 2 * 3\n"),
            "signed-overflow 13 signed integer overflow: 2 * 3");
  EXPECT_EQ(read_report("solution.cpp:4:9: runtime error: shift exponent 40 is too large\n"),
            "undefined-behaviour 4 shift exponent 40 is too large");
  EXPECT_EQ(
      read_report(
          "debugging solution.cpp:1\n==2==ERROR: AddressSanitizer: heap-buffer-overflow on address\n"
          "    #0 0x1 in f /usr/include/my_solution.cpp:99\n    #1 0x2 in main /work dir/solution.cpp:7\n"),
      "out-of-bounds 7 index out of bounds of an allocated array (heap-buffer-overflow)");
  EXPECT_EQ(
      read_report(
          "In function:\n    f()\n\nError: attempt to subscript container with out-of-bounds index 2, but \n"
          "container only holds 2 elements.\n\nObjects involved in the operation:\n  #7 in main "
          "solution.cpp:3\n"),
      "out-of-bounds 3 attempt to subscript container with out-of-bounds index 2, but container only holds 2 "
      "elements");
  EXPECT_EQ(read_report("In function:\n    f()\n\nError: attempt to dereference a past-the-end "
                        "iterator.\n\nObjects involved in the operation:\n"),
            "library-misuse 0 attempt to dereference a past-the-end iterator");
  EXPECT_EQ(read_report("terminate called after throwing an instance of 'std::out_of_range'\n  what():  "
                        "at\nERROR: AddressSanitizer: ABRT\n"),
            "uncaught-exception 0 uncaught exception 'std::out_of_range' what(): at");
}

TEST(CrashReports, TheSanitizersOwnTroublesAndTheSolutionsOwnWordsAreNoFindings) {
  for (const char* report : {"AddressSanitizer:DEADLYSIGNAL\nAddressSanitizer:DEADLYSIGNAL\n",
                             "==2==ERROR: AddressSanitizer failed to allocate 0xdfff0001000 bytes\n",
                             "==2==ERROR: AddressSanitizer: allocator is out of memory\n",
                             "Error: no path was found.\n", "runtime error: my own message\n"}) {
    EXPECT_EQ(read_report(report), "nothing") << report;
  }
}

TEST(CrashReports, AnExceptionHasItsInnermostLineInTheSolution) {
  const LanguageTable table;
  EXPECT_EQ(summary(read_exception(
                "Traceback (most recent call last):\n  File \"/a/solution.py\", line 9, in <module>\n"
                "  File \"/a/solution.py\", line 2, in f\n  File \"/lib/heapq.py\", line 77, in g\n"
                "IndexError: out of range\n",
                table.by_name("python"), "solution.py")),
            "uncaught-exception 2 uncaught IndexError: out of range");
  EXPECT_EQ(summary(read_exception("Exception in thread \"main\" java.util.NoSuchElementException\n"
                                   "\tat java.util.Scanner.next(Scanner.java:1594)\n\tat "
                                   "Main.f(Main.java:4)\n\tat Main.main(Main.java:8)\n",
                                   table.by_name("java"), "Main.java")),
            "uncaught-exception 4 uncaught java.util.NoSuchElementException");
  EXPECT_EQ(summary(read_exception("just a remark\n", table.by_name("python"), "solution.py")), "nothing");
}

}  // namespace
}  // namespace prejudge::testing
