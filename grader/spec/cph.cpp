#include "grader/spec/cph.h"

#include <nlohmann/json.hpp>

#include "common/pattern.h"

namespace prejudge {
namespace {

using CphJson = nlohmann::json;

constexpr uint64_t kLargestCphFile = 64 * kMiB;
constexpr size_t kMostCphTests = 1000;

struct CphFile {
  fs::path path;
  /// The name of the source that it is for.
  fs::path source;
  fs::file_time_type saved;
};

std::vector<CphFile> list_cph_files(const fs::path& folder) {
  static const Pattern name("^\\.(.+)_[0-9a-f]{32}\\.prob$");
  std::vector<CphFile> files;
  std::error_code means_none;
  for (const auto& entry : fs::directory_iterator(folder, means_none)) {
    const std::optional<Strings> match = name.find(entry.path().filename().native());
    if (match) files.push_back({entry.path(), (*match)[1], entry.last_write_time(means_none)});
  }
  return files;
}

std::string text_at(const CphJson& object, const char* key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::optional<double> limit_at(const CphJson& object, const char* key, double most) {
  const auto found = object.find(key);
  if (found == object.end() || !found->is_number()) return std::nullopt;
  const double limit = *found;
  return limit >= 1 && limit <= most ? std::optional(limit) : std::nullopt;
}

void read_cph_settings(const CphJson& saved, const fs::path& folder, CphProblem& problem) {
  constexpr double kMostMilliseconds = 3'600'000;
  constexpr double kMostMebibytes = 65'536;
  if (const auto time = limit_at(saved, "timeLimit", kMostMilliseconds))
    problem.time_limit = from_seconds(*time / 1000);
  if (const auto memory = limit_at(saved, "memoryLimit", kMostMebibytes))
    problem.memory_limit = static_cast<uint64_t>(*memory) * kMiB;
  problem.site = site_addressed_in(text_at(saved, "url"));
  const std::string checker(trim(text_at(saved, "customCheckerPath")));
  if (!checker.empty()) problem.checker = folder / checker;
}

void copy_cph_tests(const CphJson& tests, CphProblem& problem) {
  problem.keeper = make_temporary_folder();
  for (size_t i = 0; i < tests.size(); ++i) {
    const std::string input = text_at(tests[i], "input");
    const std::string answer = text_at(tests[i], "output");
    // A test that was added and never filled in.
    if (trim(input).empty() && trim(answer).empty()) continue;
    TestFile& test = problem.tests.emplace_back();
    test.name = fmt::format("cph-{}", i + 1);
    test.taken_from = problem.file.value();
    test.input = *problem.keeper / (test.name + ".in");
    write_file(test.input, input);
    if (trim(answer).empty()) continue;
    test.answer = *problem.keeper / (test.name + ".ans");
    write_file(test.answer, answer);
  }
}

/// Throws UsageError, with the reason why it gives no tests.
void read_cph_file(const fs::path& folder, CphProblem& problem) {
  const std::string text = read_file(problem.file.value(), kLargestCphFile);
  const CphJson saved = CphJson::parse(without_bom(text), nullptr, false);
  if (!saved.is_object()) throw UsageError("it is no JSON object");
  read_cph_settings(saved, folder, problem);
  if (saved.contains("interactive") && saved["interactive"] == true)
    throw UsageError("the problem is interactive, so its samples are no tests");
  const auto tests = saved.find("tests");
  if (tests == saved.end() || !tests->is_array()) throw UsageError("it has no list of tests");
  if (tests->size() > kMostCphTests) throw UsageError("it has more than {} tests", kMostCphTests);
  copy_cph_tests(*tests, problem);
}

}  // namespace

CphProblem read_cph_problem(const fs::path& solution) {
  const fs::path folder = fs::absolute(solution).parent_path();
  const std::string stem = lower_case(solution.stem().native());
  const auto is_for_other = [&](const CphFile& file) {
    return lower_case(file.source.stem().native()) != stem;
  };
  std::vector<CphFile> files = list_cph_files(folder / ".cph");
  const bool has_others = std::erase_if(files, is_for_other) > 0;
  if (files.empty()) return {};
  CphProblem problem{.has_other_problems = has_others};

  // The hash is of the source's path as the editor spelt it, which we cannot know. A folder that was moved
  // has one file for each place that it has been in.
  const auto rank = [&](const CphFile& file) {
    return std::tuple(file.source == solution.filename(), file.saved, file.path);
  };
  problem.file = std::ranges::max(files, {}, rank).path;
  try {
    read_cph_file(folder, problem);
  } catch (const UsageError& fault) {
    problem.left_out.push_back(fmt::format(".cph/{} ({})", problem.file->filename(), fault.what()));
  }
  return problem;
}

}  // namespace prejudge
