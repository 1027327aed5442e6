#include "common/files.h"
#include "grader/spec/load.h"
#include "grader/spec/test_files.h"
#include "grader/spec/test_names.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

/// Programs that are named after their role, the likeliest first.
struct RoleFiles {
  std::vector<fs::path> files;
  bool are_named_after_solution = false;
};

/// The files ROLE.*, for each of `roles` in turn. Where some are named after the solution, those alone.
RoleFiles find_by_role(const fs::path& solution, const Strings& roles) {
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
      if (!file.has_extension() || !is_plain_file(file) || is_same_file(file, solution)) continue;
      const std::string stem = lower_case(file.stem().native());
      if (stem == role) general.push_back(file);
      if (is_among(stem, own_stems) && may_be_program(file)) particular.push_back(file);
    }
  }
  return {particular.empty() ? general : particular, !particular.empty()};
}

Strings sources_in(const fs::path& folder) {
  Strings names = names_in(folder);
  std::erase_if(names, [&](const fs::path& name) {
    return !name.has_extension() || is_test_data(name) || is_folder(folder / name) || !may_be_program(name);
  });
  return names;
}

/// What lies in a solution's folder, whatever its spec says.
struct Found {
  std::vector<TestFile> tests;
  Strings left_out;
  bool has_tests_of_others = false;
};

std::string shown_name(const TestFile& test, const fs::path& folder) {
  return fs::path(test.input).lexically_relative(folder);
}

void leave_out_tests_of_others(const fs::path& solution, const fs::path& folder, Found& found) {
  const Strings names = mapped(found.tests, &TestFile::name);
  const std::vector<bool> is_foreign = find_tests_of_others(names, solution, sources_in(folder));
  std::vector<TestFile> own;
  Strings others;
  for (size_t i = 0; i < names.size(); ++i) {
    if (is_foreign[i]) {
      others.push_back(shown_name(found.tests[i], folder));
    } else {
      own.push_back(std::move(found.tests[i]));
    }
  }
  found.tests = std::move(own);
  found.has_tests_of_others = !others.empty();
  for (const std::string& name : others) found.left_out.push_back(name + " (named after another problem)");
}

Found find_tests(const fs::path& solution, const fs::path& folder, const RoleFiles& brute_forces) {
  const auto may_enter = [&](const std::string& name) {
    return is_test_folder_name(name) || lower_case(name) == lower_case(solution.stem().native());
  };
  // With a brute force, what a solution once printed to output.txt is better left alone.
  const bool has_brute_force = !brute_forces.files.empty();
  const Scratches scratches = has_brute_force ? Scratches::kAreInputs : Scratches::kAreTests;
  Found found;
  found.tests = find_test_files(folder, "", found.left_out, {may_enter, scratches});
  leave_out_tests_of_others(solution, folder, found);
  for (TestFile& test : found.tests) test.is_sample = lower_case(test.name).starts_with("samples/");

  const auto is_sure = [&](const TestFile& test) {
    return !test.answer.empty() && !may_be_own_output(test, solution);
  };
  if (!has_brute_force || std::ranges::none_of(found.tests, is_sure)) return found;
  for (TestFile& test : found.tests) {
    if (!may_be_own_output(test, solution)) continue;
    found.left_out.push_back(fs::path(test.answer).filename().string() +
                             " (it may be the solution's own output, so the brute force answers its input)");
    test.answer.clear();
  }
  return found;
}

bool fits_spec(const TestFile& test, const ProblemSpec& problem) {
  return !problem.format || !validate(*problem.format, Content::of_user_file(test.input)).violation;
}

/// Why the spec cannot be taken for this solution's, if it cannot.
std::optional<std::string> doubt_spec(const ProblemSpec& problem, const Found& found) {
  std::vector<TestFile> samples = found.tests;
  std::erase_if(samples, [](const TestFile& test) { return test.answer.empty(); });
  const auto fits = [&](const TestFile& test) { return fits_spec(test, problem); };
  const bool is_shared = found.has_tests_of_others && problem.spec_files[0].filename() == "problem.yaml";
  if (is_shared && samples.empty()) return "the tests here are all of other problems";
  // In a folder of one problem, a test may well pass a bound, and a guess is no reason to drop the limits.
  if (!is_shared && (problem.has_guessed_format() || std::ranges::any_of(samples, fits))) return std::nullopt;
  const auto misfit = std::ranges::find_if_not(samples, fits);
  if (misfit == samples.end()) return std::nullopt;
  const Violation violation =
      validate(*problem.format, Content::of_user_file(misfit->input)).violation.value();
  return fmt::format("{} does not fit it ({})", shown_name(*misfit, problem.folder), describe(violation));
}

void drop_foreign_spec(const Found& found, ProblemSpec& problem) {
  const std::optional<std::string> doubt =
      problem.spec_files.empty() ? std::nullopt : doubt_spec(problem, found);
  if (!doubt) return;
  const std::string spec = problem.spec_files[0].filename();
  problem = {.id = problem.id, .title = problem.id, .folder = problem.folder};
  problem.caveats.add(caveat::kSpecNotUsed, "{} was not used, as {}", spec, *doubt);
}

/// Beside a spec, a loose input with no answer may be somebody's scratch file.
void leave_out_illegal_scratches(ProblemSpec& problem) {
  if (!problem.has_declared_format()) return;
  const bool has_further_rules = problem.filter || !problem.validators.empty();
  std::erase_if(problem.files, [&](const TestFile& test) {
    const bool is_loose = test.answer.empty() && !contains(test.name, "/");
    if (!is_loose || (!has_further_rules && fits_spec(test, problem))) return false;
    problem.left_out.push_back(shown_name(test, problem.folder) +
                               " (it has no answer, and may not be legal)");
    return true;
  });
}

/// In a folder of several problems, brute.py and gen.py may be for any of them. Samples can vouch for a brute
/// force, and nothing but that for a generator.
void add_candidates(const RoleFiles& brute_forces, const RoleFiles& generators, const ProblemSpec& problem,
                    SolutionFolder& folder) {
  const bool can_vouch = !folder.is_shared || !problem.files.empty();
  if (can_vouch || brute_forces.are_named_after_solution) folder.reference_candidates = brute_forces.files;
  const bool goes_with_brute_force =
      can_vouch && !brute_forces.files.empty() && !brute_forces.are_named_after_solution;
  if (!folder.is_shared || goes_with_brute_force || generators.are_named_after_solution)
    folder.generator_candidates = generators.files;
}

}  // namespace

bool may_be_own_output(const TestFile& test, const fs::path& solution) {
  const bool is_numbered = std::ranges::all_of(solution.stem().native(), is_digit);
  return !is_numbered && fs::path(test.answer).filename() == solution.filename().replace_extension(".out");
}

ProblemSpec discover_problem(const fs::path& solution, const std::optional<fs::path>& tests) {
  const fs::path own_spec = fs::absolute(solution).replace_extension(".yaml");
  const bool has_own_spec = is_present(own_spec);
  ProblemSpec problem =
      read_problem_without_tests(has_own_spec ? own_spec : own_spec.parent_path() / "problem.yaml");
  const RoleFiles brute_forces = find_by_role(solution, {"brute", "naive", "slow"});
  SolutionFolder folder;
  if (tests) {
    replace_tests(*tests, problem);
  } else if (!problem.is_package) {
    Found found = find_tests(solution, problem.folder, brute_forces);
    drop_foreign_spec(found, problem);
    problem.files = std::move(found.tests);
    problem.left_out = std::move(found.left_out);
    folder.is_shared = found.has_tests_of_others;
    leave_out_illegal_scratches(problem);
  }
  const bool is_name_taken = folder.is_shared || problem.caveats.has(caveat::kSpecNotUsed);
  if (has_own_spec || (is_name_taken && problem.spec_files.empty())) folder.spec_name = own_spec.filename();
  add_candidates(brute_forces, find_by_role(solution, {"gen"}), problem, folder);
  problem.solution_folder = std::move(folder);
  return problem;
}

}  // namespace prejudge
