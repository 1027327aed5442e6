#include "grader/setup/shipped_problem.h"

#include "common/own_command.h"
#include "grader/setup/test_fit.h"
#include "grader/spec/load.h"
#include "grader/spec/shipped.h"
#include "grader/spec/site_rules.h"
#include "grader/spec/test_files.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

/// The input with as many blank lines at its end as the problem's own have, if that is all that differs.
std::optional<std::string> with_tidy_end(const TestFile& test, const Format& format) {
  constexpr uint64_t kLargestPasted = kMiB;
  const Content input = Content::of_user_file(test.input);
  if (input.size() > kLargestPasted) return std::nullopt;
  const std::optional<Input> tidy = make_input(format, read_cases(format, input).value());
  const std::string text = input.text();
  if (!tidy || tidy->text == text || trim(tidy->text) != trim(text)) return std::nullopt;
  return tidy->text;
}

/// They come after its samples. The reference answers them, as the user's answers may be spaced otherwise.
void add_own_tests(const std::vector<TestFile>& tests, const fs::path& folder, ProblemSpec& problem) {
  OwnTests& own = problem.own_tests;
  for (const TestFile& given : tests) {
    TestFile test{.name = given.shown_in(folder), .input = given.input, .taken_from = given.taken_from};
    own.names.push_back(test.name);
    own.files.push_back(given.taken_from.empty() ? fs::path(given.input) : given.taken_from);
    if (const std::optional<std::string> tidy = with_tidy_end(given, problem.format.value())) {
      if (!own.tidied) own.tidied = make_temporary_folder();
      test.input = *own.tidied / fmt::format("{}.in", own.names.size());
      write_file(test.input, *tidy);
    }
    problem.files.push_back(std::move(test));
  }
}

/// Whether the user has said what the problem is.
bool is_described(const ProblemSpec& beside, const Options& options) {
  const bool is_of_other_site = options.site && *options.site != Site::kUva;
  return !beside.spec_files.empty() || beside.is_package || beside.solution_folder->statement ||
         options.statement || options.interactor || is_of_other_site;
}

bool holds_other_problems(const fs::path& folder, const std::string& number) {
  const auto is_of_another = [&](const std::string& name) {
    return may_be_program(folder / name) && uva_number_in(name).value_or(number) != number;
  };
  return std::ranges::any_of(names_in(folder), is_of_another);
}

/// Decides whether what lies beside a solution goes with the shipped problem of its number.
class Picker {
 public:
  Picker(const ProblemSpec& beside, const ProblemSpec& shipped, const Options& options)
      : beside_(beside),
        folder_(beside.solution_folder.value()),
        shipped_(shipped),
        options_(options),
        fit_(shipped, options) {}

  /// Why it does not, if it does not.
  std::optional<std::string> find_misfit() try {
    for (const TestFile& test : beside_.files) {
      const std::string name = test.shown_in(beside_.folder);
      const std::optional<std::string> fault = fit_.fault_of_test(test);
      if (fault && !may_be_scratch_of_another(test))
        return fmt::format("{} does not fit it ({})", name, *fault);
      if (fault) left_out.push_back(name + " (it is no test of this problem)");
      if (!fault) tests.push_back(test);
    }
    return tests.empty() ? find_misfit_program() : std::nullopt;
  } catch (const Error& error) {
    return error.what();
  }

  std::vector<TestFile> tests;
  Strings left_out;

 private:
  /// A folder of solutions to many problems often has one input.txt for whichever was tried last.
  bool may_be_scratch_of_another(const TestFile& test) const {
    const std::string stem = lower_case(fs::path(test.input).stem().native());
    return is_among(stem, {"in", "input"}) && holds_other_problems(beside_.folder, shipped_.id);
  }

  /// A generator, and the brute force that answers it, stand for tests.
  std::optional<std::string> find_misfit_program() {
    const std::optional<fs::path> generator = first_of(options_.generator, folder_.generator_candidates);
    if (!generator) return std::nullopt;
    if (const std::optional<std::string> fault = fit_.fault_of_generator(*generator))
      return fmt::format("what {} prints does not fit it ({})", generator->filename(), *fault);
    const std::optional<fs::path> brute_force = first_of(options_.reference, folder_.reference_candidates);
    return brute_force ? fit_.fault_of_brute_force(*brute_force) : std::nullopt;
  }

  static std::optional<fs::path> first_of(const std::optional<fs::path>& given,
                                          const std::vector<fs::path>& candidates) {
    if (given) return given;
    const auto found = std::ranges::find_if(candidates, may_be_program);
    return found == candidates.end() ? std::nullopt : std::optional(*found);
  }

  const ProblemSpec& beside_;
  const SolutionFolder& folder_;
  const ProblemSpec& shipped_;
  const Options& options_;
  TestFit fit_;
};

void note_unshipped(const std::string& number, const fs::path& solution, ProblemSpec& beside) {
  // Other sites have shorter numbers too.
  const bool is_surely_uva = number.size() == 5 || site_in_name(solution) == Site::kUva;
  if (is_surely_uva || beside.files.empty())
    beside.caveats.add(caveat::kProblemNotUsed, advise_on_unshipped(number));
}

/// What a name means, and the tests of the user's folder of that name where it means the shipped problem.
struct Meaning {
  std::string path;
  std::vector<TestFile> own_tests;
};

Meaning settle_name(const std::string& name, const Options& options, const fs::path& base) {
  const std::optional<ShippedProblem> shipped = find_shipped_problem(name);
  if (!shipped) return {name};
  const fs::path folder = (base.empty() ? "." : base) / name;
  if (!is_folder(folder)) return {shipped->folder};
  const ProblemSpec own = read_problem_without_tests(folder / "problem.yaml");
  if (!own.spec_files.empty() || own.is_package) return {folder};

  Strings left_out;
  std::vector<TestFile> tests = find_test_files(folder, "", left_out);
  if (tests.empty()) return {shipped->folder};
  const ProblemSpec problem = read_problem(shipped->folder);
  if (!problem.format) return {folder};
  TestFit fit(problem, options);
  const auto does_not_fit = [&](const TestFile& test) { return fit.fault_of_test(test).has_value(); };
  if (std::ranges::any_of(tests, does_not_fit)) return {folder};
  return {shipped->folder, std::move(tests)};
}

}  // namespace

ProblemSpec pick_shipped_problem(ProblemSpec beside, const fs::path& solution, const Options& options,
                                 const std::optional<fs::path>& tests) {
  const std::optional<std::string> number = uva_number_of(solution);
  if (!number || is_described(beside, options)) return beside;
  const std::optional<ShippedProblem> found = find_shipped_problem(*number);
  if (!found) {
    note_unshipped(*number, solution, beside);
    return beside;
  }
  ProblemSpec shipped = read_problem(found->folder);
  Picker picker(beside, shipped, options);
  if (const std::optional<std::string> misfit = picker.find_misfit()) {
    // The bare number would mean a folder of that name.
    const std::string word = is_folder(*number) ? "uva" + *number : *number;
    beside.caveats.add(caveat::kProblemNotUsed, "UVa {}, {}, was not used, as {}. To use it: {} {} {}",
                       *number, shipped.title, *misfit, own_command(), word, path_word(solution.native()));
    return beside;
  }
  if (tests) {
    shipped.files.clear();
    shipped.groups.clear();
  }
  shipped.typed_name = tests.value_or(*number);
  shipped.is_picked_by_name = true;
  shipped.left_out = beside.left_out;
  extend(shipped.left_out, picker.left_out);
  shipped.own_tests.cph_tests = beside.solution_folder->cph_tests;
  add_own_tests(picker.tests, beside.folder, shipped);
  return shipped;
}

ProblemSpec read_named_problem(const std::string& name, const Options& options,
                               const std::optional<fs::path>& tests, const fs::path& base) {
  return read_problem(settle_name(name, options, base).path, tests);
}

ProblemSpec read_named_problem_with_own_tests(const std::string& name, const Options& options,
                                              const std::optional<fs::path>& tests) {
  const Meaning meaning = settle_name(name, options, {});
  ProblemSpec problem = read_problem(meaning.path, tests);
  if (!tests) add_own_tests(meaning.own_tests, ".", problem);
  return problem;
}

}  // namespace prejudge
