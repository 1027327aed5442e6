#include "grader/report/text.h"

#include "common/escape.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/report/advice.h"
#include "grader/report/evidence.h"

namespace prejudge {
namespace {

constexpr size_t kMostTestRows = 24;

std::string test_table(const Outcome& outcome, const Palette& palette) {
  const bool all = outcome.tests.size() <= kMostTestRows;
  std::vector<const TestOutcome*> rows;
  const TestOutcome* slowest = &*std::max_element(outcome.tests.begin(), outcome.tests.end(),
                                                  [](const auto& a, const auto& b) { return a.cpu < b.cpu; });
  size_t width = 0;
  for (const TestOutcome& test : outcome.tests) {
    if (!all && &test != slowest && (test.verdict == Verdict::kAC || rows.size() >= kMostTestRows)) continue;
    rows.push_back(&test);
    width = std::max(width, printable_line(test.name).size());
  }
  std::string text;
  for (const TestOutcome* test : rows) {
    const bool is_undecided =
        test->mark().is_unchecked || (test->verdict == Verdict::kAC && !test->was_checked);
    text += fmt::format("  {} {:<{}}  {:>7}  {:>9}  {}{}{}\n",
                        is_undecided ? palette.warning("-- ") : palette.column(test->verdict),
                        printable_line(test->name), width, format_duration(test->cpu),
                        fmt::format("{:.1f} MiB", static_cast<double>(test->memory) / kMiB),
                        counted(test->cases + test->unchecked, "case"),
                        test->unchecked > 0  ? ", unchecked"
                        : test->unsteady > 0 ? ", discarded"
                        : test->cut_short    ? ", cut short"
                                             : "",
                        !all && test == slowest ? " (the slowest)" : "");
  }
  if (!all)
    text += palette.dim(fmt::format("  and {} more; --format json lists them all",
                                    with_commas(outcome.tests.size() - rows.size()))) +
            "\n";
  return text + "\n";
}

std::string subtask_table(const std::vector<SubtaskGrade>& subtasks, const Palette& palette) {
  size_t name_width = 0;
  size_t score_width = 0;
  for (const SubtaskGrade& subtask : subtasks) {
    name_width = std::max(name_width, printable_line(subtask.name).size());
    score_width = std::max(score_width, score_text(subtask.score, subtask.max_score).size());
  }
  std::string text = palette.bold("Subtasks") + "\n";
  for (const SubtaskGrade& subtask : subtasks) {
    text +=
        fmt::format("  {} {:<{}}  {:>{}}{}\n", palette.column(subtask.verdict), printable_line(subtask.name),
                    name_width, score_text(subtask.score, subtask.max_score), score_width,
                    subtask.failed_test.empty() ? "" : "  fails " + printable_line(subtask.failed_test));
  }
  return text + "\n";
}

std::string verdict_label(Verdict verdict, const Palette& palette) {
  return palette.of(verdict, fmt::format("{} ({})", verdict_title(verdict), verdict_code(verdict)));
}

std::string headline(const Outcome& outcome, const Palette& palette) {
  constexpr size_t kLongestReach = 120;
  std::string text = verdict_label(outcome.verdict, palette);
  if (outcome.verdict == Verdict::kUC) {
    text =
        palette.warning(fmt::format("{}, if this input is legal (UC)", verdict_title(outcome.unconfirmed)));
  }
  const bool accepted = outcome.verdict == Verdict::kAC;
  if (outcome.verdict == Verdict::kJE) return text + ": the solution is not to blame\n";
  if (accepted && (outcome.caveats.leave_gaps() || !outcome.reach.empty()))
    text += palette.warning(" as far as it was checked");
  if (!outcome.failed_test.empty()) text += " on " + printable_line(outcome.failed_test);
  if (const std::optional<StressOutcome>& stress = outcome.stress) {
    const auto rate = static_cast<uint64_t>(static_cast<double>(outcome.cases) /
                                            std::max(in_seconds(stress->elapsed), 1e-6));
    text += fmt::format(": {} in {} and {}, {} cases a second, seed {}", counted(outcome.cases, "case"),
                        counted(stress->runs, "run"), format_duration(stress->elapsed), with_commas(rate),
                        stress->seed);
  } else if (const std::optional<ProofOutcome>& proof = outcome.proof) {
    text += proof->complete ? fmt::format(": correct on {}, {} in {}", printable_line(proof->scope()),
                                          counted(outcome.cases, "case"), format_duration(proof->elapsed))
                            : fmt::format(" within the first {} of {}", counted(outcome.cases, "case"),
                                          printable_line(proof->scope()));
  } else if (!outcome.tests.empty()) {
    const auto passed = std::count_if(
        outcome.tests.begin(), outcome.tests.end(),
        [](const TestOutcome& test) { return test.verdict == Verdict::kAC && test.was_checked; });
    const auto checked = std::count_if(outcome.tests.begin(), outcome.tests.end(),
                                       [](const TestOutcome& test) { return test.was_checked; });
    text += accepted ? fmt::format(": {}, {}", counted(static_cast<uint64_t>(checked), "test"),
                                   counted(outcome.cases, "case"))
                     : fmt::format(": {} of {} passed", passed, counted(outcome.planned_tests, "test"));
  }
  if (accepted && !outcome.reach.empty()) {
    const bool is_long = outcome.reach.size() > kLongestReach;
    text += ", " + printable_line(is_long ? outcome.reach.substr(0, outcome.reach.find(':')) : outcome.reach);
  }
  if (const Grade& grade = outcome.grade; !grade.subtasks.empty() && grade.score)
    text += "\n" + palette.bold("Score: " + score_text(grade.score.value(), grade.max_score));
  if (outcome.verdict == Verdict::kUC)
    text += "\n" +
            palette.warning("The input comes from a guessed format: check that the statement allows it.") +
            "\nIf it does not, an assert in the brute force rules such inputs out.";
  return text + "\n";
}

/// Why the input that is shown fails, unless the lines that differ or a cause say so already.
std::string reason_text(const Judgement& judgement) {
  const bool lines_say_it =
      judgement.difference && (judgement.verdict == Verdict::kWA || judgement.verdict == Verdict::kPE);
  const bool cause_says_it = judgement.cause && judgement.cause->message == judgement.reason;
  return lines_say_it || cause_says_it || judgement.reason.empty() ? "" : printable(judgement.reason) + "\n";
}

std::string caveat_line(const Caveat& each, const Palette& palette) {
  const std::string label = each.leaves_gap() ? palette.warning("warning: ") : palette.dim("note: ");
  return label + printable(each.message) + "\n";
}

std::string diagnostics_text(const Outcome& outcome, const Palette& palette) {
  std::string text;
  for (const Diagnostic& diagnostic : outcome.diagnostics) {
    if (diagnostic.line)
      text += palette.bold(fmt::format(
          "{}:{}: ", printable_line(fs::path(outcome.solution).filename().native()), *diagnostic.line));
    if (diagnostic.kind == Diagnostic::Kind::kWarning) text += palette.warning("warning: ");
    if (diagnostic.kind == Diagnostic::Kind::kNote) text += palette.dim("note: ");
    if (diagnostic.kind == Diagnostic::Kind::kCause && !diagnostic.line) text += palette.bold("cause: ");
    text += printable(diagnostic.message) + "\n" + indented(diagnostic.source, 1, "    ");
  }
  for (const Caveat& each : outcome.caveats.all()) text += caveat_line(each, palette);
  return text.empty() ? text : "\n" + text;
}

std::string picked_text(const Outcome& outcome) {
  constexpr size_t kMostNamed = 4;
  if (!outcome.picked) return {};
  const Picked& picked = *outcome.picked;
  Strings parts;
  if (!picked.spec.empty()) parts.push_back("spec " + picked.spec);
  if (!picked.tests.empty())
    parts.push_back((picked.tests.size() == 1 ? "test " : "tests ") + listed(picked.tests, kMostNamed));
  parts.push_back(picked.reference.empty() ? "no brute force" : "reference " + picked.reference);
  if (!picked.generator.empty()) parts.push_back("generator " + picked.generator);
  return printable_line("Using " + join(parts, "; ")) + "\n";
}

std::string setting_text(const Outcome& outcome, const Palette& palette) {
  if (outcome.language.empty()) return {};
  const std::string compiler = outcome.compiler.empty() ? "" : ", " + printable_line(outcome.compiler);
  std::string text = fmt::format("{}{}; {}, {}", outcome.language, compiler,
                                 format_duration(outcome.limits.time), format_size(outcome.limits.memory));
  // Where nothing was run, there is nothing to say of the sandbox. The limits alone are none.
  if (!outcome.protections.empty())
    text += "; " + (outcome.protections.size() > 1 ? join(outcome.protections, " ") : "no sandbox");
  return palette.dim(text) + "\n" + picked_text(outcome);
}

}  // namespace

std::string verdict_text(const Outcome& outcome, const Palette& palette) {
  std::string text = setting_text(outcome, palette);
  if (!outcome.tests.empty() && !outcome.stress && !outcome.proof) text += test_table(outcome, palette);
  if (!outcome.tests.empty() && !outcome.grade.subtasks.empty())
    text += subtask_table(outcome.grade.subtasks, palette);
  return text + headline(outcome, palette);
}

std::string findings_text(const Outcome& outcome, const Palette& palette) {
  std::string text;
  if (!outcome.compiler_log.empty()) text += "\n" + indented(outcome.compiler_log, 20);
  if (const std::optional<Counterexample>& found = outcome.counterexample)
    text += counterexample_text(outcome, *found, palette) + reason_text(found->judgement);
  if (!outcome.growth.empty()) text += "\n" + palette.bold("Time, as the input grows") + "\n";
  for (const GrowthPoint& point : outcome.growth) {
    text += fmt::format("  {:>12}  {}\n", (point.stopped ? "over " : "") + format_duration(point.cpu),
                        point.input);
  }
  text += diagnostics_text(outcome, palette);
  return text + fix_text(outcome, palette) + suspects_text(outcome, palette);
}

std::string outcome_text(const Outcome& outcome, const Palette& palette) {
  return verdict_text(outcome, palette) + findings_text(outcome, palette);
}

std::string single_run_text(const SingleRun& result, const Palette& palette) {
  const Outcome& outcome = result.outcome;
  if (!result.run) return outcome_text(outcome, palette);
  const auto& [test_case, judgement] = *result.run;
  const RunResult& run = judgement.run;
  std::string text = setting_text(outcome, palette);
  if (judgement.transcript.empty())
    text += test_case.answer ? side_by_side(*result.run, palette) : indented(run.output.text(kExcerpt), 200);
  text += side_streams(judgement, 40, palette) + "\n";
  if (result.violation)
    text += fmt::format("{}: {}\n", palette.warning("The input is not valid"),
                        printable(describe(*result.violation)));
  const bool unchecked = !judgement.checked && outcome.verdict == Verdict::kAC;
  text += unchecked ? palette.warning("Finished, with no answer to check it against")
                    : verdict_label(outcome.verdict, palette);
  text += fmt::format(": {} of CPU time, {} on the clock, {}\n", format_duration(run.cpu),
                      format_duration(run.wall), format_size(run.memory));
  if (judgement.difference) text += difference_text(judgement, palette);
  text += reason_text(judgement);
  return text + diagnostics_text(outcome, palette);
}

std::string checks_text(const std::vector<Check>& checks, const Palette& palette) {
  size_t width = 0;
  for (const Check& check : checks) width = std::max(width, printable_line(check.subject).size());
  std::string text;
  for (const Check& check : checks) {
    const std::string mark = check.state == Check::State::kPassed   ? palette.good("ok  ")
                             : check.state == Check::State::kFailed ? palette.bad("FAIL")
                                                                    : palette.warning("--  ");
    text += fmt::format("  {}  {:<{}}  {}\n", mark, printable_line(check.subject), width,
                        printable(check.detail));
  }
  return text;
}

std::string verification_text(const Verification& result, const Palette& palette) {
  std::string text = checks_text(result.checks, palette) + "\n";
  if (result.is_verified()) {
    text += palette.good("Verified");
  } else if (result.failures() > 0) {
    text += palette.bad(counted(result.failures(), "check") + " failed");
  } else {
    text += palette.warning("No check failed, but not everything could be checked");
  }
  text += "\n";
  for (const Caveat& each : result.caveats.all()) {
    if (each.code != caveat::kCheckSkipped) text += caveat_line(each, palette);  // Those are rows above.
  }
  return text;
}

}  // namespace prejudge
