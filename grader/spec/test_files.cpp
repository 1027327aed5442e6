#include "grader/spec/test_files.h"

#include "common/files.h"
#include "common/text.h"

namespace prejudge {

std::vector<TestFile> pair_test_files(const Strings& names, const fs::path& folder,
                                      const std::string& prefix) {
  const auto stem = [](std::string_view name) { return name.substr(0, name.rfind('.')); };
  std::map<std::string_view, std::string_view> answers;
  for (const std::string_view ending : {".out", ".ans"}) {
    for (const std::string& name : names) {
      if (lower_case(name).ends_with(ending)) answers[stem(name)] = name;
    }
  }
  std::vector<TestFile> tests;
  tests.reserve(answers.size());
  for (const std::string& name : names) {
    if (!lower_case(name).ends_with(".in")) continue;
    const auto answer = answers.find(stem(name));
    if (answer == answers.end() && name.ends_with(".fail.in")) continue;
    TestFile& test = tests.emplace_back();
    test.name = prefix + std::string(stem(name));
    test.input = folder / name;
    if (answer != answers.end()) test.answer = folder / answer->second;
  }
  return tests;
}

std::vector<TestFile> find_test_files(const fs::path& folder, const std::string& prefix) {
  std::vector<TestFile> tests = pair_test_files(names_below(folder), folder, prefix);
  std::stable_partition(tests.begin(), tests.end(),
                        [](const TestFile& test) { return test.name.starts_with("samples/"); });
  return tests;
}

}  // namespace prejudge
