#include "grader/results/outcome.h"

#include "common/text.h"
#include "common/units.h"

namespace prejudge {
namespace {

Strings names_where(const std::vector<TestOutcome>& tests,
                    const std::function<bool(const TestOutcome&)>& holds) {
  Strings names;
  for (const TestOutcome& test : tests) {
    if (holds(test)) names.push_back(test.name);
  }
  return names;
}

std::string why_unanswered(const Problem& problem, const std::vector<TestOutcome>& tests) {
  if (problem.has_reference() && problem.limits.reference_time)
    return fmt::format("the reference needs more than {} there, or too much memory",
                       format_duration(*problem.limits.reference_time));
  if (problem.has_reference()) return "the reference is too slow there";
  for (const TestOutcome& test : tests) {
    if (test.unchecked > 0 && !test.feedback.empty())
      return "there is no reference, and without an answer " + test.feedback;
  }
  if (problem.spec_files.empty() || problem.is_around_solution) return "there is no reference";
  return problem.checker.program ? "the checker needs an answer, and the spec names no reference"
                                 : "the spec names no reference";
}

void record_gaps(const std::vector<TestOutcome>& tests, const Problem& problem, Caveats& caveats) {
  const Strings unchecked = names_where(
      tests, [](const TestOutcome& test) { return test.unchecked > 0 && test.verdict == Verdict::kAC; });
  if (!unchecked.empty() && !caveats.has(caveat::kUncheckedAnswers)) {
    caveats.add(
        caveat::kUncheckedAnswers,
        fmt::format("the answer went unchecked on {} ({}), which ran against the limits only: {}",
                    counted(unchecked.size(), "test"), listed(unchecked), why_unanswered(problem, tests)));
  }
  const Strings unsteady = names_where(tests, [](const TestOutcome& test) { return test.unsteady > 0; });
  if (!unsteady.empty()) {
    caveats.add(caveat::kUnsteadyReference,
                fmt::format("inputs of {} were discarded, as the reference {} does not repeat its answer on "
                            "them: it may read uninitialised memory, or draw random numbers",
                            listed(unsteady), problem.reference.value().filename().string()));
  }
  const Strings cut_short =
      names_where(tests, [](const TestOutcome& test) { return test.cut_short && test.unchecked == 0; });
  if (!cut_short.empty()) {
    caveats.add(
        caveat::kSweepCutShort,
        "to save time, these sweeps were cut short after a spread of their cases: " + listed(cut_short));
  }
  Strings lightened;
  for (const TestOutcome& test : tests) {
    if (!test.lightened.empty()) lightened.push_back(fmt::format("{} ({})", test.name, test.lightened));
  }
  note_lightened(lightened, caveats);
  if (std::ranges::any_of(tests, [](const TestOutcome& test) { return test.award.is_share_assumed; })) {
    caveats.add(caveat::kAssumedShare,
                "the checker gave points of at most 1, which are taken for a share of the test's; 'out_of' "
                "states its scale");
  }
  const Strings unread = names_where(tests, [](const TestOutcome& test) { return test.left_output_unread; });
  if (!unread.empty()) {
    caveats.add(
        caveat::kInteractorOutputUnread,
        "the interactor wrote a result for a checker, and the spec names no checker program to read it");
  }
}

}  // namespace

void note_lightened(const Strings& tests, Caveats& caveats) {
  constexpr size_t kMostNamed = 3;
  if (!tests.empty())
    caveats.add(caveat::kTestLightened, "these tests were lightened: " + listed(tests, kMostNamed));
}

void note_discarded(uint64_t inputs, Caveats& caveats) {
  if (inputs == 0 || caveats.has(caveat::kInputsDiscarded)) return;
  caveats.add(caveat::kInputsDiscarded,
              fmt::format("'require' or the filter refused {}", counted(inputs, "generated input")));
}

void TestOutcome::merge(const TestOutcome& later) {
  verdict = later.verdict;
  cpu = std::max(cpu, later.cpu);
  wall = std::max(wall, later.wall);
  memory = std::max(memory, later.memory);
  cases += later.cases;
  unchecked += later.unchecked;
  discarded += later.discarded;
  unsteady += later.unsteady;
  largest_input = std::max(largest_input, later.largest_input);
  was_run = was_run || later.was_run;
  was_checked = was_checked || later.was_checked;
  left_output_unread = left_output_unread || later.left_output_unread;
  total_cpu += later.total_cpu;
  award = later.award;
  feedback = later.feedback;
}

void TestOutcome::add(const TestCase& test_case, const Judgement& judgement) {
  const RunResult& run = judgement.run;
  // A run that broke a limit never got as far as its answer.
  const bool is_settled = judgement.checked || (judgement.verdict != Verdict::kAC && test_case.answer);
  merge({.verdict = judgement.verdict,
         .cpu = run.was_warm ? Duration() : run.cpu,
         .wall = run.was_warm ? Duration() : run.wall,
         .memory = run.was_warm ? 0 : run.memory,
         .cases = is_settled ? test_case.cases : 0,
         .unchecked = is_settled || judgement.is_discarded ? 0 : test_case.cases,
         .unsteady = judgement.is_discarded ? 1U : 0U,
         .largest_input = test_case.input.size(),
         .was_run = true,
         .was_checked = is_settled,
         .left_output_unread = judgement.left_output_unread,
         .total_cpu = run.cpu,
         .award = judgement.award,
         .feedback = judgement.feedback});
}

std::string ProofOutcome::scope() const {
  const std::string cases =
      where.empty() ? "every legal case" : "every legal case with " + join(where, " and ");
  return shard.count == 1 ? cases : fmt::format("shard {}/{} of {}", shard.index, shard.count, cases);
}

Outcome Outcome::of(const Problem& judged, const fs::path& solution) {
  Outcome outcome{.problem = judged.id, .solution = solution, .limits = judged.limits};
  if (judged.format)
    outcome.input_format = judged.format->is_inferred ? InputFormat::kInferred : InputFormat::kDeclared;
  if (!judged.is_around_solution) return outcome;
  const auto name = [&](const std::optional<fs::path>& file) {
    return file ? fs::proximate(fs::absolute(*file).parent_path(), judged.folder) / file->filename()
                : fs::path();
  };
  Picked& picked = outcome.picked.emplace();
  for (const TestFile& file : judged.files) picked.tests.push_back(name(file.input).lexically_normal());
  if (!judged.spec_files.empty()) picked.spec = judged.spec_files[0].filename();
  picked.reference = name(judged.reference).lexically_normal();
  picked.generator =
      name(judged.generator ? judged.generator : judged.guessed_from_generator).lexically_normal();
  return outcome;
}

uint64_t Outcome::discarded() const {
  uint64_t total = 0;
  for (const TestOutcome& test : tests) total += test.discarded + test.unsteady;
  return total;
}

void Outcome::add(const Explanation& explanation) {
  diagnostics.insert(diagnostics.end(), explanation.diagnostics.begin(), explanation.diagnostics.end());
  caveats.add_all(explanation.caveats);
  growth.insert(growth.end(), explanation.growth.begin(), explanation.growth.end());
  suspects = explanation.suspects;
  fix = explanation.fix;
}

void Outcome::blame_judge(std::string_view cause) {
  verdict = Verdict::kJE;
  reason = cause;
  failed_test.clear();
  fails_on_guess = false;
  grade = {.max_score = grade.max_score};
  counterexample.reset();
  suspects.clear();
  fix.reset();
  diagnostics = {Diagnostic::cause(code::kJudgeError, reason)};
}

void Outcome::settle_claims(const Problem& judged) {
  record_gaps(tests, judged, caveats);
  uint64_t refused = 0;
  for (const TestOutcome& test : tests) refused += test.discarded;
  if (judged.may_make_illegal_inputs && refused > 0) {
    caveats.add(
        caveat::kInputsDiscarded,
        fmt::format("{} discarded, for breaking a guessed rule or failing the reference or a validator",
                    counted(refused, "generated input") + (refused == 1 ? " was" : " were")));
  }
  note_discarded(refused, caveats);
  if (verdict == Verdict::kUC) grade.score.reset();
  if (!proof) return;
  if (verdict == Verdict::kAC && caveats.leave_gaps()) blame_judge(kIncompleteProof);
  proof->complete = verdict == Verdict::kAC;
}

}  // namespace prejudge
