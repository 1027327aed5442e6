// Finding test files. Whatever looks like a test and is not taken is added to `left_out`, with the reason.
#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Each NAME.in among `names`, which are relative to `folder`, with its NAME.ans or NAME.out, in any letter
/// case. Test names start with `prefix`. Saved failing inputs (NAME.fail.in) without an answer are not tests.
std::vector<TestFile> pair_test_files(const Strings& names, const fs::path& folder, const std::string& prefix,
                                      Strings& left_out);

/// What input.txt and output.txt are where nothing else is a test. Beside other tests they are left out.
enum class Scratches {
  kAreTests,
  /// Any input that has no answer is then taken too, whatever tool has named it.
  kAreInputs,
};

/// The same, and tests as other tools name them. Throws UsageError where those are all that there is, and
/// their names do not say which file goes with which.
std::vector<TestFile> pair_any_test_files(const Strings& names, const fs::path& folder,
                                          const std::string& prefix, Strings& left_out,
                                          Scratches scratches = Scratches::kAreTests);

struct TestSearch {
  /// Asked of the folders at the top. Null for all.
  std::function<bool(const std::string&)> may_enter;
  Scratches scratches = Scratches::kAreTests;
};

/// What is said of cph's folder, whose tests only a solution can claim.
inline constexpr std::string_view kCphLeftOut = ".cph (name the solution alone to use cph's tests)";

/// The same for everything below `folder`, through links too: samples first, and then in natural order.
std::vector<TestFile> find_test_files(const fs::path& folder, const std::string& prefix, Strings& left_out,
                                      const TestSearch& search = {});

/// Moves those of a `folder`'s tests whose names tie them to another problem than that of `solution` to
/// `left_out`. Returns whether there were any.
bool leave_out_tests_of_others(const fs::path& solution, const fs::path& folder, std::vector<TestFile>& tests,
                               Strings& left_out);

/// Whether it is named like an input or an answer.
bool is_test_data(const fs::path& file);

/// The entries of a folder of tests, in natural order, without those that are hidden, lead nowhere or lead
/// back to one of `ancestors`.
Strings names_among_tests(const fs::path& folder, const std::string& prefix,
                          const std::vector<fs::path>& ancestors, Strings& left_out);

/// Whether it is a link that leads nowhere.
bool is_broken_link(const fs::path& path);

/// Whether there is a NAME.in in a folder or in its subfolders, a few levels down.
bool holds_inputs(const fs::path& folder);

/// Tells the checker of one of the problem's files what that test is worth.
void set_marking(size_t test, Marking marking, ProblemSpec& problem);

/// False for a README, a header and the like, which are kept beside programs and are none.
bool may_be_program(const fs::path& path);
/// The entries that may be programs. None if it is no folder.
std::vector<fs::path> programs_in(const fs::path& folder);

}  // namespace prejudge
