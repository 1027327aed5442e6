#include "grader/spec/around.h"

#include "common/error.h"
#include "common/files.h"
#include "common/text.h"
#include "grader/spec/load.h"
#include "grader/spec/test_files.h"
#include "grader/spec/test_names.h"

namespace prejudge {
namespace {

/// The files ROLE.*, for each of `roles` in turn. Where some are named after the solution, those alone.
std::vector<fs::path> find_by_role(const fs::path& solution, const Strings& roles) {
  const fs::path folder = solution.parent_path();
  const std::string own = lower_case(solution.stem().native());
  const Strings names = names_in(folder.empty() ? "." : folder);
  std::vector<fs::path> general;
  std::vector<fs::path> particular;
  for (const std::string& role : roles) {
    Strings own_stems;
    for (const char* joint : {"_", "-", ".", ""})
      own_stems.insert(own_stems.end(), {own + joint + role, role + joint + own});
    for (const std::string& name : names) {
      const fs::path file = folder / name;
      std::error_code means_no;
      if (!file.has_extension() || !fs::is_regular_file(file, means_no) ||
          fs::equivalent(file, solution, means_no))
        continue;
      const std::string stem = lower_case(file.stem().native());
      if (stem == role) general.push_back(file);
      if (is_among(stem, own_stems) && may_be_program(file)) particular.push_back(file);
    }
  }
  return particular.empty() ? general : particular;
}

/// Tests that are named after several other solutions cannot all be this one's.
void refuse_tests_of_others(const fs::path& solution, const Problem& problem) {
  std::map<std::string, std::string> examples;
  for (const fs::path other : names_in(problem.folder)) {
    const auto is_its_own = [&](const TestFile& test) { return is_named_after(test.name, other); };
    const bool is_source = other.has_extension() && may_be_program(other) && !is_test_data(other);
    if (!is_source || !is_letter(other.native()[0]) || is_test_folder_name(other.stem())) continue;
    const auto test = std::ranges::find_if(problem.files, is_its_own);
    if (test != problem.files.end())
      examples.try_emplace(
          lower_case(other.stem().native()),
          fs::path(test->input).lexically_relative(problem.folder).string() + " after " + other.string());
  }
  if (examples.size() < 2) return;
  Strings named;
  for (const auto& [stem, example] : examples) named.push_back(example);
  throw UsageError(
      fmt::format("no test is named after {}, and the others are for several problems ({}); name one "
                  "{}1.in, or give a folder with --tests",
                  solution.filename().string(), listed(named), solution.stem().string()));
}

void keep_tests_of(const fs::path& solution, Problem& problem) {
  const auto is_own = [&](const TestFile& test) { return is_named_after(test.name, solution); };
  const auto is_own_and_answered = [&](const TestFile& test) { return is_own(test) && !test.answer.empty(); };
  const bool any_is_answered =
      std::ranges::any_of(problem.files, [](const TestFile& test) { return !test.answer.empty(); });
  // A scratch input named after the solution does not push the samples aside.
  const bool has_own = any_is_answered ? std::ranges::any_of(problem.files, is_own_and_answered)
                                       : std::ranges::any_of(problem.files, is_own);
  if (!has_own) return refuse_tests_of_others(solution, problem);
  std::erase_if(problem.files, std::not_fn(is_own));
  std::erase_if(problem.left_out, [&](const std::string& entry) { return !is_named_after(entry, solution); });
}

void find_tests(const fs::path& solution, Problem& problem) {
  const auto may_enter = [&](const std::string& folder) {
    return is_test_folder_name(folder) || lower_case(folder) == lower_case(solution.stem().native());
  };
  // With a brute force, what a solution once printed to output.txt is better left alone.
  const Scratches scratches =
      problem.reference_candidates.empty() ? Scratches::kAreTests : Scratches::kAreInputs;
  problem.files = find_test_files(problem.folder, "", problem.left_out, {may_enter, scratches});
  keep_tests_of(solution, problem);
  for (TestFile& test : problem.files) test.is_sample = lower_case(test.name).starts_with("samples/");
  // Beside a spec that makes its own tests, a loose input with no answer is somebody's scratch file.
  if (problem.has_declared_format())
    std::erase_if(problem.files,
                  [](const TestFile& test) { return test.answer.empty() && !contains(test.name, "/"); });
}

}  // namespace

Problem problem_around(const fs::path& solution, const std::optional<fs::path>& tests) {
  Problem problem = read_problem_in(fs::absolute(solution).parent_path());
  problem.is_around_solution = true;
  if (!problem.has_reference())
    problem.reference_candidates = find_by_role(solution, {"brute", "naive", "slow"});
  if (!problem.generator) problem.generator_candidates = find_by_role(solution, {"gen"});
  if (tests) {
    replace_tests(*tests, problem);
  } else if (!problem.is_package) {
    find_tests(solution, problem);
  }
  return problem;
}

}  // namespace prejudge
