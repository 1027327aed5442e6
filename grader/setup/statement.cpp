#include "grader/setup/statement.h"

#include "common/escape.h"
#include "grader/spec/checker_advice.h"
#include "grader/spec/stated_limits.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

bool has_answered_test(const ProblemSpec& spec) {
  return std::ranges::any_of(spec.files, [](const TestFile& test) { return !test.answer.empty(); });
}

/// Whether somebody has given the spec its bounds.
bool has_own_bounds(const ProblemSpec& spec) {
  return spec.has_declared_format() || (spec.format && spec.format->has_stated_bounds);
}

class StatementTaker {
 public:
  StatementTaker(ProblemSpec& spec, const fs::path& solution, const StatementFile& file,
                 const ReadStatement& read)
      : spec_(spec), solution_(solution), file_(file), read_(read), judging_(read.reading.judging) {}

  void take_all() {
    take_samples();
    // The report suggests this name, under which the spec is the solution's alone.
    if (spec_.solution_folder && spec_.spec_files.empty())
      spec_.solution_folder->spec_name = solution_.filename().replace_extension(".yaml");
    take_limits();
    take_comparison();
    note_doubts_of(read_, file_, spec_.caveats);
    StatementUse& use = spec_.statement.value();
    use.summary = read_.summary();
    if (!read_.reading.input) return;
    spec_.format = read_.reading.input->format;
    std::erase_if(spec_.groups, std::mem_fn(&TestGroup::comes_from_format));
    spec_.lists_tests = spec_.lists_tests && !spec_.groups.empty();
    use.gives_format = true;
  }

  void take_samples() {
    StatementUse& use = spec_.statement.emplace(StatementUse{.file = file_});
    if (has_answered_test(spec_) || judging_.is_interactive) return;
    std::vector<TestFile> samples;
    for (const statement::Sample& sample : read_.document.samples) {
      const bool is_legal =
          !spec_.has_declared_format() || !validate(*spec_.format, Content(sample.input)).violation;
      if (!sample.answer || !is_legal) continue;
      if (!use.samples) use.samples = make_temporary_folder();
      const std::string name = fmt::format("sample-{}", samples.size() + 1);
      const fs::path stem = *use.samples / name;
      samples.push_back({.name = name,
                         .input = stem.string() + ".in",
                         .answer = stem.string() + ".ans",
                         .is_sample = true,
                         .taken_from = file_.path});
      write_file(samples.back().input, sample.input);
      write_file(samples.back().answer, *sample.answer);
    }
    spec_.files.insert(spec_.files.begin(), samples.begin(), samples.end());
  }

 private:
  void take_limits() {
    fill_unstated_limits(judging_.time_limit, judging_.memory_limit, spec_.limits);
    if (judging_.is_from_codeforces && spec_.likely_site == Site::kNone)
      spec_.likely_site = Site::kCodeforces;
  }

  void take_comparison() {
    if (spec_.states_checker || spec_.is_package || spec_.interactor) return;
    std::optional<TokenRules>& rules = spec_.checker.tokens;
    if (judging_.many_answers) {
      spec_.checker = Checker::none();
      advise_on_checker(fmt::format("no answer was compared: the statement says \"{}\"",
                                    printable_line(*judging_.many_answers)),
                        solution_, spec_.caveats);
    } else if (judging_.tolerance) {
      rules = rules.value_or(TokenRules());
      rules->absolute = judging_.tolerance;
      rules->relative = judging_.is_tolerance_absolute ? std::nullopt : judging_.tolerance;
    }
    if (judging_.ignores_case && rules) rules->ignore_case = true;
  }

  ProblemSpec& spec_;
  const fs::path& solution_;
  const StatementFile& file_;
  const ReadStatement& read_;
  const statement::Judging& judging_;
};

/// In a folder of several problems, statement.md may be any one's. Only the solution's tests can vouch for
/// it.
bool may_be_of_another_problem(const ProblemSpec& spec, const fs::path& solution, const StatementFile& file,
                               const ReadStatement& read) {
  const bool is_named_after_solution =
      lower_case(file.path.stem().native()) == lower_case(solution.stem().native());
  const bool is_vouched_for = has_answered_test(spec) && read.reading.input && read.reading.broken.empty();
  return spec.solution_folder->is_shared && !is_named_after_solution && !is_vouched_for;
}

}  // namespace

ProblemSpec with_statement(ProblemSpec spec, const fs::path& solution, const Options& options) {
  const bool is_given = options.statement.has_value();
  std::optional<StatementFile> file = options.statement;
  if (!is_given && spec.solution_folder && spec.solution_folder->statement)
    file = {*spec.solution_folder->statement};
  const bool keeps_format = is_given ? spec.has_declared_format() : has_own_bounds(spec);
  if (!file || (keeps_format && !is_given && has_answered_test(spec))) return spec;
  const std::string name = file->name();
  try {
    const ReadStatement read = read_statement_file(*file, spec.files, options.containment);
    if (!is_given && may_be_of_another_problem(spec, solution, *file, read)) {
      spec.caveats.add(
          caveat::kStatementNotUsed,
          "{} was not used, as it may be another problem's. Name it after the solution, or pass --statement",
          name);
      return spec;
    }
    StatementTaker taker(spec, solution, *file, read);
    if (keeps_format) {
      taker.take_samples();
    } else {
      taker.take_all();
    }
    if (keeps_format && is_given)
      spec.caveats.add(caveat::kIgnoredSetting,
                       "the spec declares its input, so {} gave nothing but its samples", name);
  } catch (const Error& error) {
    spec.statement = {.file = *file, .summary = StatementSummary()};
    spec.caveats.add(caveat::kStatementNotUsed, "{} cannot be read: {}", name, error.what());
  }
  return spec;
}

}  // namespace prejudge
