#include "grader/results/conclude.h"

#include "grader/results/site_warnings.h"
#include "grader/setup/examples.h"
#include "grader/setup/resolve.h"
#include "testgen/format/format.h"

namespace prejudge {
namespace {

Picked name_picked(const JudgePlan& plan) {
  const auto name = [&](const std::optional<fs::path>& file) -> std::string {
    if (!file) return {};
    return (fs::proximate(fs::absolute(*file).parent_path(), plan.spec.folder) / file->filename())
        .lexically_normal();
  };
  Picked picked{
      .reference = name(plan.reference.program),
      .generator = name(plan.inputs.generator ? plan.inputs.generator : plan.inputs.replaced_generator)};
  if (plan.checker.program) picked.checker = name(plan.checker.program->path);
  for (const TestFile& file : plan.files)
    picked.tests.push_back(file.taken_from.empty() ? name(file.input) : file.name);
  if (!plan.spec.spec_files.empty()) picked.spec = plan.spec.spec_files[0].filename();
  if (plan.spec.statement) {
    const StatementFile& file = plan.spec.statement->file;
    picked.statement = file.piped ? "-" : name(file.path);
  }
  return picked;
}

Record describe_plan(const JudgePlan& plan, const fs::path& solution) {
  Record record{.problem = plan.spec.id, .solution = solution, .limits = plan.limits};
  if (plan.spec.solution_folder) record.picked = name_picked(plan);
  if (plan.spec.is_picked_by_name)
    record.picked =
        Picked{.tests = plan.spec.own_tests.names, .problem = plan.spec.id, .title = plan.spec.title};
  if (plan.spec.statement) record.statement = plan.spec.statement->summary;
  if (plan.inputs.format)
    record.input_format = plan.inputs.has_guessed_format() ? InputFormat::kInferred : InputFormat::kDeclared;
  return record;
}

void describe_machine(const Session& session, Record& record) {
  record.protections = session.workspace.protections();
  record.missing_protections = find_missing_protections(session);
  record.caveats = standing_caveats(session);
}

Record describe_build(const Session& session, const Build& build) {
  Record record = describe_plan(session.plan, build.request.path);
  describe_machine(session, record);
  record.language = build.language->title;
  record.compiler = build.compiler;
  record.is_editable = build.language->grammar != syntax::Grammar::kNone;
  record.diagnostics = build.diagnostics;
  note_other_runtime(session, *build.language, record.caveats);
  return record;
}

/// A source is built and run as a copy, which has another name.
std::string with_own_file_name(const Build& build, const std::string& messages) {
  const fs::path& solution = build.request.path;
  if (is_folder(solution) || build.sources.main.empty()) return messages;
  return replace_all(messages, build.sources.main, solution.filename().native());
}

void note_disagreements(const Session& session, Program& solution, std::vector<Diagnostic>& diagnostics) {
  std::erase_if(diagnostics, [](const Diagnostic& each) { return each.code == code::kRanCold; });
  std::vector<Program*> programs = session.helpers.all();
  programs.insert(programs.begin(), &solution);
  for (Program* program : programs) {
    if (!program->warm_audit().has_disagreed()) continue;
    diagnostics.push_back(Diagnostic::note(
        code::kRanCold, program->name() + " behaved otherwise when it was kept running between inputs, so "
                                          "from then on it was started afresh for each"));
  }
}

void settle_diagnostics(const Session& session, const Build& build, std::vector<Diagnostic>& diagnostics) {
  if (build.program) note_disagreements(session, *build.program, diagnostics);
  // Whatever else shows may follow from what happened to lie in memory.
  std::ranges::stable_sort(diagnostics, {}, [](const Diagnostic& each) {
    return std::pair(each.kind, each.code != code::kUninitialisedRead);
  });
  for (Diagnostic& each : diagnostics) each.source = build.sources.line(each.line.value_or(0));
}

void require_checked_answers(const JudgePlan& plan, const std::vector<TestOutcome>& tests) {
  const auto is_checked_file = [&](const TestOutcome& test) {
    return test.was_checked && has_item(plan.files, test.name, &TestFile::name);
  };
  bool any_checked = std::ranges::any_of(tests, is_checked_file);
  for (const TestOutcome& test : tests) {
    const auto file =
        test.was_checked ? plan.files.end() : std::ranges::find(plan.files, test.name, &TestFile::name);
    if (file != plan.files.end() && !plan.reference) {
      throw UsageError(
          "{} has no answer, and the checker gives no decision without one: put a .out or .ans file beside "
          "it, or name a reference",
          file->input);
    }
    any_checked = any_checked || test.cases > 0;
  }
  if (any_checked) return;
  if (std::ranges::any_of(tests, [](const TestOutcome& test) { return test.unsteady > 0; }))
    throw JudgeError(
        "no answer could be checked: the reference does not repeat its answers. It may read uninitialised "
        "memory, or draw random numbers");
  if (std::ranges::none_of(tests, [](const TestOutcome& test) { return test.unchecked > 0; }))
    throw UsageError("no answer could be checked: no test holds a case");
  if (plan.reference) throw JudgeError("no answer could be checked: the reference is too slow on every test");
  throw UsageError(
      "no answer could be checked: the problem has neither a reference nor a test with an answer");
}

/// Up to this many tests beside a solution are taken for its statement's samples.
bool has_only_samples(const JudgePlan& plan) {
  constexpr size_t kMostPrinted = 12;
  if (plan.generates_tests()) return false;
  const bool are_few_beside =
      plan.spec.solution_folder && !plan.spec.is_package && plan.files.size() <= kMostPrinted;
  return are_few_beside || std::ranges::none_of(plan.files, &TestFile::is_secret);
}

void blame_solution(const Session& session, const TestResults& results, Record& record) {
  const auto& [test_case, judgement] = results.failure.value();
  record.verdict = judgement.verdict;
  record.reason = judgement.reason;
  record.failed_test = results.failed_test;
  record.fails_on_guess = session.plan.inputs.has_guessed_format() && !test_case.is_given;
  if (!record.fails_on_guess || session.referee.maker.inputs.has_working_validator()) return;

  record.unconfirmed = std::exchange(record.verdict, Verdict::kUC);
  record.grade.score.reset();
  for (TestOutcome& test : record.tests) {
    if (test.verdict != Verdict::kAC && !test.is_given) test.verdict = Verdict::kUC;
  }
}

void give_verdict(const Session& session, const TestResults& results, Record& record) {
  if (results.failure) return blame_solution(session, results, record);
  record.verdict = record.grade.falls_short() ? Verdict::kWA : Verdict::kAC;
  if (record.verdict == Verdict::kAC) return;
  record.reason = "every output is valid, and the checker gives less than the full score for them";
  record.diagnostics.push_back(Diagnostic::cause(code::kPartialPoints, record.reason));
}

Grade grade_of(const JudgePlan& plan, const TestResults& results) {
  if (plan.spec.is_scored() || !plan.runs_suite()) return results.grade;
  return grade_plainly(plan, mapped(results.tests, &TestOutcome::mark));
}

/// No grade rests on an unchecked answer, or on inputs that the clock has kept from being tried.
void withhold_unsure_score(Record& record) {
  const bool was_cut_short = record.caveats.has(caveat::kSearchCutShort) && record.grade.score > 0;
  if (was_cut_short || record.grade.rests_on_unchecked_test()) record.grade.score.reset();
}

void remark_on_time(Record& record) {
  const TestOutcome* slowest = nullptr;
  for (const TestOutcome& test : record.tests) {
    if (test.is_timed && (slowest == nullptr || test.cpu > slowest->cpu)) slowest = &test;
  }
  const Limits& limits = record.limits;
  const bool is_near = record.verdict == Verdict::kAC && slowest != nullptr && slowest->cpu > limits.time / 2;
  if (is_near) {
    record.diagnostics.push_back(Diagnostic::warning(
        code::kNearTimeLimit,
        fmt::format("test {} used more than half of the time limit ({} of {}); a slower judge may say TLE",
                    slowest->name, format_duration(slowest->cpu), format_duration(limits.time))));
  }
  if (limits.time_origin == Limits::TimeOrigin::kDefault &&
      (is_near || record.apparent_verdict() == Verdict::kTLE)) {
    record.caveats.add(caveat::kAssumedTimeLimit,
                       "the problem states no time limit: {} is assumed unless --time-limit is given",
                       format_duration(limits.time));
  }
}

void remark_on_suite(const Session& session, Record& record) {
  const JudgePlan& plan = session.plan;
  note_tests_left_out(plan, record.caveats);
  Strings empty;
  for (const TestOutcome& test : record.tests) {
    if (!test.was_run) empty.push_back(test.name);
  }
  if (!empty.empty())
    record.caveats.add(caveat::kEmptyTest,
                       "these tests hold no legal case, and so ran nothing: " + listed(empty));
  if (has_item(plan.files, "", &TestFile::answer))
    session.referee.maker.inputs.note_skipped_validators(record.caveats);
  if (has_only_samples(plan)) record.reach = "only the samples";
  remark_on_time(record);
}

void add_tests(const JudgePlan& plan, const TestResults& results, Record& record) {
  if (results.replay) record.tests.push_back(*results.replay);
  record.planned_tests = record.tests.size() + results.planned;
  extend(record.tests, results.tests);
  uint64_t refused = 0;
  for (const TestOutcome& test : record.tests) {
    record.cases += test.cases;
    record.discarded += test.discarded + test.unsteady;
    refused += test.discarded;
  }
  Caveats of_tests = results.caveats;
  // That nothing is compared has been said, and no other reason is true.
  if (plan.checker.is_none) {
    of_tests.drop(caveat::kUncheckedAnswers);
    of_tests.drop(caveat::kFewDistinctInputs);
  }
  record.caveats.add_all(of_tests);
  note_what_tests_left(plan, record.tests, record.caveats);
  note_discarded(plan, refused, record.caveats);
}

/// For a wrong answer that nothing explains, where no reference has shown that the tests' answers are the
/// only right ones.
void mention_checkers(const FailedSolution& failed, Record& record) {
  const JudgePlan& plan = failed.judging.plan;
  const bool is_decided =
      failed.judging.options.checker || plan.spec.states_checker || plan.can_judge_any_input();
  if (record.verdict != Verdict::kWA || !plan.spec.solution_folder || plan.spec.is_package || is_decided)
    return;
  const bool is_explained = has_item(record.diagnostics, Diagnostic::Kind::kCause, &Diagnostic::kind) ||
                            failed.explanation.has(code::kOtherCheckerAccepts);
  const bool is_mentioned =
      plan.caveats.has(caveat::kCheckerNeeded) || plan.caveats.has(caveat::kCheckerNotUsed);
  if (is_explained || is_mentioned) return;
  record.diagnostics.push_back(Diagnostic::note(code::kMayNeedChecker,
                                                "if several answers are right, pass --checker FILE to check "
                                                "them, or --checker none to compare nothing"));
}

/// Other sites have problems with these numbers too, and a solution to one of those fails at once.
void doubt_picked_problem(const JudgePlan& plan, Record& record) {
  const bool fails_sample = has_item(plan.files, record.failed_test, &TestFile::name) &&
                            !is_among(record.failed_test, plan.spec.own_tests.names);
  if (!plan.spec.is_picked_by_name || !fails_sample || record.verdict == Verdict::kPE) return;
  record.caveats.add(
      caveat::kProblemFromName,
      "only its name says that this is a solution to UVa {}. If it is not, save a sample of its "
      "own problem beside it",
      plan.spec.id);
}

}  // namespace

Record conclude(const Session& session, const Build& build, const TestResults& results) {
  const JudgePlan& plan = session.plan;
  if (plan.runs_suite() && !results.failure && !plan.checker.is_none)
    require_checked_answers(plan, results.tests);
  Record record = describe_build(session, build);
  add_tests(plan, results, record);
  record.grade = grade_of(plan, results);
  give_verdict(session, results, record);
  if (plan.is_graded() || plan.checker.is_none) withhold_unsure_score(record);

  doubt_picked_problem(plan, record);
  if (plan.runs_suite()) remark_on_suite(session, record);
  if (plan.inputs.has_guessed_format()) {
    note_guess(plan, record.caveats);
    const char* source = plan.uses_format_of_statement() ? "the bounds that were read" : "a guess";
    record.reach = fmt::format("only within {}: {}", source, summarise(*plan.inputs.format));
  }
  extend(record.diagnostics, find_site_warnings(session, build, record.tests));
  settle_diagnostics(session, build, record.diagnostics);
  return record;
}

Record compile_error(const Session& session, const Build& build) {
  Record record = describe_build(session, build);
  const bool has_cause = !build.diagnostics.empty() && build.diagnostics[0].kind == Diagnostic::Kind::kCause;
  record.verdict = Verdict::kCE;
  record.lenient_language = build.lenient_language;
  record.reason = has_cause ? build.diagnostics[0].message : "it does not compile";
  record.compiler_log = with_own_file_name(build, build.log);
  if (session.plan.runs_suite()) record.grade = grade_of_nothing(session.plan, Verdict::kCE);
  settle_diagnostics(session, build, record.diagnostics);
  return record;
}

Record judge_error(const JudgePlan& plan, const fs::path& solution, std::string_view cause) {
  Record record = describe_plan(plan, solution);
  record.blame_judge(cause);
  if (plan.runs_suite()) record.grade.max_score = grade_of_nothing(plan, Verdict::kJE).max_score;
  return record;
}

Record judge_error(const Session& session, const BuildRequest& solution) {
  try {
    throw;
  } catch (const UsageError&) {
    throw;
  } catch (const std::exception& error) {
    Record record = judge_error(session.plan, solution.path, error.what());
    describe_machine(session, record);
    const auto* disputed = dynamic_cast<const ReferenceFailed*>(&error);
    if (disputed != nullptr && disputed->may_be_other_answer)
      note_other_answer(session.plan, solution.path, record.caveats);
    if (const Language* language = session.toolchain.language_of(solution)) record.language = language->title;
    return record;
  }
}

void add_explanation(const Session& session, const Build& build, const Explanation& explanation,
                     Record& record) {
  // Shrinking has made a guess of its own.
  if (explanation.caveats.has(caveat::kGuessedFormat)) {
    record.input_format = InputFormat::kInferred;
    record.caveats.drop(caveat::kGuessedFormat);
  }
  record.caveats.add_all(explanation.caveats);
  record.growth = explanation.growth;
  record.suspects = explanation.suspects;
  record.fix = explanation.fix;
  extend(record.diagnostics, explanation.diagnostics);
  settle_diagnostics(session, build, record.diagnostics);
}

void add_explanation(const FailedSolution& failed, Record& record) {
  Evidence& evidence = record.counterexample.emplace(Evidence::of(failed.smallest));
  const std::string folder = failed.build.program->folder().native() + "/";
  evidence.stderr_text = with_own_file_name(failed.build, replace_all(evidence.stderr_text, folder, ""));
  add_explanation(failed.judging, failed.build, failed.explanation, record);
  mention_checkers(failed, record);
}

}  // namespace prejudge
