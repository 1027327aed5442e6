#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "common/files.h"
#include "tests/support/folders.h"
#include "tests/support/process.h"

namespace prejudge::testing {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

/// The message of the UsageError that `action` throws.
std::string refusal(const std::function<void()>& action);

/// A test with a folder of its own, whose name holds a space, and its own cache and temporary folder in it.
class Scratch : public ::testing::Test {
 protected:
  Scratch();
  ~Scratch() override;

  std::string path(const std::string& name) const { return folder_ / name; }
  /// Returns `name`, which is relative to the folder that commands run in.
  std::string write(const std::string& name, std::string_view text) const;
  std::string write_script(const std::string& name, std::string_view text) const;
  std::string read(const std::string& name) const { return read_file(path(name)); }
  /// A copy of a shipped solution with one piece of text replaced.
  std::string mutate(const std::string& name, const std::string& original, const std::string& from,
                     const std::string& to) const;

  /// A problem whose one test is "3" with the answer "6". Returns its folder.
  std::string doubling_problem(const std::string& more_spec = "") const;

  /// Writes STEM.in and STEM.ans.
  void add_test(const std::string& stem, const std::string& input, const std::string& answer) const;
  /// Sanitizer builds and the search for suspects take most of a rejection's time, so the language table that
  /// a test starts with has neither. This brings the shipped one back.
  void explain_in_full() const;

  /// Makes every later command start from a shell that has run `setup`, such as a ulimit.
  void start_from_shell(const std::string& setup);

  /// grader, testgen, reference and prejudge stand for the ones that were built.
  std::unique_ptr<Process> start(Strings command, const std::string& input = "") const;
  Finished run(Strings command, const std::string& input = "") const {
    return start(std::move(command), input)->wait();
  }
  /// `grader WORDS... --format json`. The test fails if the clock ends a search, as it could then pass for
  /// having looked at too little.
  Finished grader(Strings words) const;

  void expect_early_end() { expects_early_end_ = true; }

  /// Put before every command.
  Strings wrapper_;
  std::map<std::string, std::string> environment_;
  std::string bin_ = commands_folder();

 private:
  fs::path folder_;
  /// Under a sanitizer the commands are many times slower, and only its findings count.
  bool expects_early_end_ = getenv("PREJUDGE_BUILD") != nullptr;
};

inline constexpr const char* kDoubler =
    "#include <stdio.h>\nint main(void) { int n; if (scanf(\"%d\", &n) == 1) printf(\"%d\\n\", 2 * n); "
    "return 0; }\n";

/// A C program that prints 6 after so much CPU time.
inline std::string busy_for(int milliseconds) {
  return fmt::format(
      "#include <stdio.h>\n#include <time.h>\nint main() {{ while (clock() < {}000) {{}} puts(\"6\"); }}",
      milliseconds);
}

}  // namespace prejudge::testing
