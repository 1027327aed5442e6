#include <unistd.h>

#include "common/files.h"
#include "grader/spec/cph.h"
#include "grader/spec/load.h"
#include "grader/spec/stated_limits.h"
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

/// a.txt is as often an input, and that has hardly a sentence in it.
bool may_be_statement(const fs::path& file, const ProblemSpec& problem) {
  if (lower_case(file.extension().native()) != ".txt") return true;
  const auto is_it = [&](const TestFile& test) {
    return is_same_file(test.input, file) || is_same_file(test.answer, file);
  };
  if (std::ranges::any_of(problem.files, is_it) || access(file.c_str(), R_OK) != 0) return false;
  const std::string start = lower_case(Content::of_user_file(file).text(64 * kKiB));
  return contains(start, "input") || contains(start, " the ");
}

std::optional<fs::path> find_statement(const fs::path& solution, const ProblemSpec& problem) {
  const Strings names = names_in(problem.folder);
  for (const std::string& stem : Strings{lower_case(solution.stem().native()), "statement", "problem"}) {
    for (const char* extension : {".md", ".txt", ".html", ".htm", ".tex", ".pdf"}) {
      const auto name = std::ranges::find(names, stem + extension, lower_case);
      if (name == names.end() || !is_plain_file(problem.folder / *name)) continue;
      if (may_be_statement(problem.folder / *name, problem)) return problem.folder / *name;
    }
  }
  return std::nullopt;
}

/// What lies in a solution's folder, whatever its spec says.
struct Found {
  std::vector<TestFile> tests;
  Strings left_out;
  bool has_tests_of_others = false;
};

void add_cph_tests(const CphProblem& cph, Found& found) {
  std::erase(found.left_out, kCphLeftOut);
  extend(found.left_out, cph.left_out);
  found.tests.insert(found.tests.begin(), cph.tests.begin(), cph.tests.end());
  found.has_tests_of_others = found.has_tests_of_others || cph.has_other_problems;
}

/// What a spec states comes first.
void take_cph_settings(const CphProblem& cph, ProblemSpec& problem, SolutionFolder& folder) {
  fill_unstated_limits(cph.time_limit, cph.memory_limit, problem.limits);
  if (problem.likely_site == Site::kNone) problem.likely_site = cph.site;
  if (cph.checker) folder.checker_candidates.insert(folder.checker_candidates.begin(), *cph.checker);
  folder.cph_file = cph.file;
  folder.cph_tests = cph.keeper;
}

Found find_tests(const fs::path& solution, const fs::path& folder, const RoleFiles& brute_forces,
                 const CphProblem& cph) {
  const auto may_enter = [&](const std::string& name) {
    return is_test_folder_name(name) || lower_case(name) == lower_case(solution.stem().native());
  };
  // With a brute force, what a solution once printed to output.txt is better left alone.
  const bool has_brute_force = !brute_forces.files.empty();
  const Scratches scratches = has_brute_force ? Scratches::kAreInputs : Scratches::kAreTests;
  Found found;
  found.tests = find_test_files(folder, "", found.left_out, {may_enter, scratches});
  found.has_tests_of_others = leave_out_tests_of_others(solution, folder, found.tests, found.left_out);
  add_cph_tests(cph, found);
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
  return fmt::format("{} does not fit it ({})", misfit->shown_in(problem.folder), describe(violation));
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
    problem.left_out.push_back(test.shown_in(problem.folder) + " (it has no answer, and may not be legal)");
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
  const RoleFiles brute_forces = find_by_role(solution, {"brute", "naive", "slow", "bf"});
  const CphProblem cph = problem.is_package ? CphProblem() : read_cph_problem(solution);
  SolutionFolder folder;
  if (tests) {
    replace_tests(*tests, problem);
  } else if (!problem.is_package) {
    Found found = find_tests(solution, problem.folder, brute_forces, cph);
    drop_foreign_spec(found, problem);
    problem.files = std::move(found.tests);
    problem.left_out = std::move(found.left_out);
    folder.is_shared = found.has_tests_of_others;
    leave_out_illegal_scratches(problem);
  }
  const bool is_name_taken = folder.is_shared || problem.caveats.has(caveat::kSpecNotUsed);
  if (has_own_spec || (is_name_taken && problem.spec_files.empty())) folder.spec_name = own_spec.filename();
  add_candidates(brute_forces, find_by_role(solution, {"gen"}), problem, folder);
  folder.checker_candidates = find_by_role(solution, {"check", "checker"}).files;
  if (!problem.is_package) folder.statement = find_statement(solution, problem);
  take_cph_settings(cph, problem, folder);
  problem.solution_folder = std::move(folder);
  return problem;
}

}  // namespace prejudge
