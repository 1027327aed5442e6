#pragma once

#include "grader/spec/problem.h"

namespace prejudge {

/// Each NAME.in among `names`, which are relative to `folder`, with its NAME.ans or NAME.out, in any letter
/// case. Test names start with `prefix`. Saved failing inputs (NAME.fail.in) without an answer are not tests.
std::vector<TestFile> pair_test_files(const Strings& names, const fs::path& folder,
                                      const std::string& prefix);

/// The same for everything below `folder`: samples first, and then in natural order.
std::vector<TestFile> find_test_files(const fs::path& folder, const std::string& prefix);

}  // namespace prejudge
