#include "grader/setup/shipped_problem.h"

#include "common/own_command.h"
#include "grader/setup/test_fit.h"
#include "grader/spec/load.h"
#include "grader/spec/shipped.h"
#include "grader/spec/site_rules.h"
#include "grader/spec/test_files.h"
#include "grader/spec/test_names.h"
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

/// Editors leave empty files to paste a test into.
bool is_placeholder(const TestFile& test) {
  const auto is_blank = [](const std::string& file) {
    return file.empty() || trim(Content::of_user_file(file).text(kKiB)).empty();
  };
  return is_blank(test.input) && is_blank(test.answer);
}

bool names_other_problem(const Options& options) {
  return options.statement || options.interactor || (options.site && *options.site != Site::kUva);
}

bool has_own_description(const ProblemSpec& beside) {
  return !beside.spec_files.empty() || beside.is_package || beside.solution_folder->statement;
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
      if (is_placeholder(test)) continue;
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

/// Other sites have numbers of three and four digits too, so a word about UVa needs more of a reason.
bool is_worth_a_note(const std::string& number, const fs::path& solution, const ProblemSpec& beside) {
  return number.size() == 5 || site_in_name(solution) == Site::kUva || beside.site == Site::kUva ||
         (beside.files.empty() && !has_own_description(beside));
}

void note_not_used(const ShippedProblem& problem, const std::string& reason, const fs::path& solution,
                   ProblemSpec& beside) {
  // The bare number would mean a folder of that name.
  const std::string word = is_folder(problem.id) ? "uva" + problem.id : problem.id;
  beside.caveats.add(caveat::kProblemNotUsed, "the shipped UVa {} was not used, as {}. To use it: {} {} {}",
                     problem.id, reason, own_command(), word, path_word(solution.native()));
}

/// Among programs, only the usual places hold the problem's tests: the rest is some student's own.
std::vector<TestFile> find_tests_of_folder(const fs::path& folder) {
  const LanguageTable languages;
  const auto is_source = [&](const std::string& name) { return languages.by_extension(name) != nullptr; };
  TestSearch search;
  if (std::ranges::any_of(names_below(folder), is_source)) search.may_enter = is_test_folder_name;
  Strings left_out;
  std::vector<TestFile> tests = find_test_files(folder, "", left_out, search);
  std::erase_if(tests, is_placeholder);
  return tests;
}

/// What a name means, and the tests of the user's folder of that name where it means the shipped problem.
struct Meaning {
  std::string path;
  std::vector<TestFile> own_tests;
  Caveats caveats;

  ProblemSpec read(const std::optional<fs::path>& tests) const {
    ProblemSpec problem = read_problem(path, tests);
    problem.caveats.add_all(caveats);
    return problem;
  }
};

Meaning settle_name(const std::string& name, const Options& options, const fs::path& base) {
  const std::optional<ShippedProblem> shipped = find_shipped_problem(name);
  if (!shipped) return {name};
  const fs::path folder = (base.empty() ? "." : base) / name;
  if (!is_folder(folder)) return {shipped->folder};
  const ProblemSpec own = read_problem_without_tests(folder / "problem.yaml");
  if (!own.spec_files.empty() || own.is_package) return {folder};

  std::vector<TestFile> tests = find_tests_of_folder(folder);
  if (tests.empty()) return {shipped->folder};
  const ProblemSpec problem = read_problem(shipped->folder);
  if (!problem.format) return {folder};
  TestFit fit(problem, options);
  for (const TestFile& test : tests) {
    const std::optional<std::string> fault = fit.fault_of_test(test);
    if (!fault) continue;
    Meaning own_folder{folder};
    own_folder.caveats.add(caveat::kProblemNotUsed,
                           "{} means your folder, as its test {} does not fit the shipped problem ({})", name,
                           test.name, *fault);
    return own_folder;
  }
  return {shipped->folder, std::move(tests)};
}

}  // namespace

ProblemSpec pick_shipped_problem(ProblemSpec beside, const fs::path& solution, const Options& options,
                                 const std::optional<fs::path>& tests) {
  const std::optional<std::string> number = uva_number_of(solution);
  if (!number || names_other_problem(options)) return beside;
  const std::optional<ShippedProblem> found = find_shipped_problem(*number);
  const bool wants_note = is_worth_a_note(*number, solution, beside);
  if (has_own_description(beside)) {
    if (found && wants_note && !is_shipped(beside.folder))
      note_not_used(*found, "the solution has a spec or a statement of its own", solution, beside);
    return beside;
  }
  if (!found) {
    if (wants_note) beside.caveats.add(caveat::kProblemNotUsed, advise_on_unshipped(*number));
    return beside;
  }
  ProblemSpec shipped = read_problem(found->folder);
  Picker picker(beside, shipped, options);
  if (const std::optional<std::string> misfit = picker.find_misfit()) {
    note_not_used(*found, *misfit, solution, beside);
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
  return settle_name(name, options, base).read(tests);
}

ProblemSpec read_named_problem_with_own_tests(const std::string& name, const Options& options,
                                              const std::optional<fs::path>& tests) {
  const Meaning meaning = settle_name(name, options, {});
  ProblemSpec problem = meaning.read(tests);
  if (!tests) add_own_tests(meaning.own_tests, ".", problem);
  return problem;
}

}  // namespace prejudge
