#include "grader/report/text.h"

#include "common/escape.h"
#include "grader/report/findings.h"
#include "grader/report/layout.h"

namespace prejudge {
namespace {

constexpr size_t kMostTestRows = 24;

/// Of many tests, those that failed and the slowest.
std::vector<const TestOutcome*> tests_to_show(const std::vector<TestOutcome>& tests,
                                              const TestOutcome* slowest) {
  std::vector<const TestOutcome*> rows;
  for (const TestOutcome& test : tests) {
    const bool has_failed = test.verdict != Verdict::kAC && rows.size() < kMostTestRows;
    if (tests.size() <= kMostTestRows || has_failed || &test == slowest) rows.push_back(&test);
  }
  return rows;
}

/// A solution is stopped when an interactor rejects it, and is then not measured.
bool was_measured(const TestOutcome& test) {
  return test.memory > 0;
}

std::string figures_text(const TestOutcome& test) {
  const std::string cpu = was_measured(test) ? format_duration(test.cpu) : "";
  const std::string memory =
      was_measured(test) ? fmt::format("{:.1f} MiB", static_cast<double>(test.memory) / kMiB) : "";
  std::string text =
      fmt::format("  {:>7}  {:>9}  {}", cpu, memory, counted(test.cases + test.unchecked, "case"));
  if (test.unchecked > 0) return text + ", unchecked";
  if (test.unsteady > 0) return text + ", discarded";
  return test.cut_short ? text + ", a sample" : text;
}

std::string test_table(const std::vector<TestOutcome>& tests, const Palette& palette) {
  constexpr size_t kVerdictColumns = 6;
  const TestOutcome* slowest = &*std::ranges::max_element(tests, {}, &TestOutcome::cpu);
  const std::vector<const TestOutcome*> rows = tests_to_show(tests, slowest);
  const bool shows_all = tests.size() <= kMostTestRows;
  const auto tail_of = [&](const TestOutcome* test) {
    return figures_text(*test) + (!shows_all && test == slowest ? " (the slowest)" : "");
  };
  size_t width = 0;
  size_t room = kColumns;
  for (const TestOutcome* test : rows) {
    width = std::max(width, columns_of(printable_line(test->name)));
    room = std::min(room, kColumns - std::min(kVerdictColumns + tail_of(test).size(), kColumns - 8));
  }
  width = std::min(width, room);

  std::string text;
  for (const TestOutcome* test : rows) {
    const bool is_undecided =
        test->mark().is_unchecked || (test->verdict == Verdict::kAC && !test->was_checked);
    text += fmt::format("  {} {}{}\n", is_undecided ? palette.warning("-- ") : palette.column(test->verdict),
                        padded(cut_start(printable_line(test->name), width), width), tail_of(test));
  }
  if (!shows_all)
    text += palette.dim(fmt::format("  and {} more; --format json lists them all",
                                    with_commas(tests.size() - rows.size()))) +
            "\n";
  return text + "\n";
}

std::string subtask_table(const std::vector<SubtaskGrade>& subtasks, const Palette& palette) {
  constexpr size_t kWidestName = 30;
  size_t name_width = 0;
  size_t score_width = 0;
  for (const SubtaskGrade& subtask : subtasks) {
    name_width = std::max(name_width, std::min(columns_of(printable_line(subtask.name)), kWidestName));
    score_width = std::max(score_width, score_text(subtask.score, subtask.max_score).size());
  }
  std::string text = palette.bold("Subtasks") + "\n";
  for (const SubtaskGrade& subtask : subtasks) {
    const std::string head =
        fmt::format("  {} {}  {:>{}}", palette.column(subtask.verdict),
                    padded(cut_start(printable_line(subtask.name), name_width), name_width),
                    score_text(subtask.score, subtask.max_score), score_width);
    text +=
        wrapped(head, subtask.failed_test.empty() ? "" : "  fails " + printable_line(subtask.failed_test), 6);
  }
  return text + "\n";
}

std::string verdict_label(Verdict verdict, const Palette& palette) {
  return palette.of(verdict, fmt::format("{} ({})", verdict_title(verdict), verdict_code(verdict)));
}

/// How much was tried.
std::string extent_text(const Record& record) {
  uint64_t unchecked = 0;
  for (const TestOutcome& test : record.tests) unchecked += test.unchecked;
  const bool has_limits_only = record.cases == 0 && unchecked > 0 && !record.proof;
  const uint64_t count = has_limits_only ? unchecked : record.cases;
  const std::string cases = counted(count, has_limits_only ? "unchecked case" : "case");
  if (const std::optional<StressFigures>& stress = record.stress) {
    const double rate = static_cast<double>(count) / std::max(in_seconds(stress->elapsed), 1e-6);
    return fmt::format(": {} in {} and {}, {} cases a second, seed {}", cases, counted(stress->runs, "run"),
                       format_duration(stress->elapsed), with_commas(static_cast<uint64_t>(rate)),
                       stress->seed);
  }
  if (const std::optional<ProofFigures>& proof = record.proof) {
    const std::string scope = printable_line(proof->scope.in_words());
    if (!proof->is_complete) return fmt::format(" within the first {} of {}", cases, scope);
    return fmt::format(": correct on {}, {} in {}", scope, cases, format_duration(proof->elapsed));
  }
  if (record.tests.empty()) return {};
  if (has_limits_only && record.verdict == Verdict::kAC)
    return fmt::format(": {} within the limits, no answer checked", counted(record.tests.size(), "test"));
  uint64_t passed = 0;
  for (const TestOutcome& test : record.tests)
    passed += test.verdict == Verdict::kAC && test.was_checked ? 1 : 0;
  if (record.verdict == Verdict::kAC) return fmt::format(": {}, {}", counted(passed, "test"), cases);
  return fmt::format(": {} of {} passed", passed, counted(record.planned_tests, "test"));
}

std::string headline(const Record& record, const Palette& palette) {
  constexpr size_t kLongestReach = 120;
  std::string text = verdict_label(record.verdict, palette);
  if (record.verdict == Verdict::kJE) return text + ": the solution is not to blame\n";
  if (record.verdict == Verdict::kUC)
    text = palette.warning(fmt::format("{}, if this input is legal (UC)", verdict_title(record.unconfirmed)));

  const bool tried_little = record.verdict == Verdict::kAC && !record.reach.empty();
  if (tried_little || record.is_partly_checked()) text += palette.warning(" as far as it was checked");
  if (!record.failed_test.empty()) text += " on " + printable_line(record.failed_test);
  text += extent_text(record);
  const bool is_long = record.reach.size() > kLongestReach;
  if (tried_little)
    text += ", " + printable_line(is_long ? record.reach.substr(0, record.reach.find(':')) : record.reach);
  text = paragraph(text);

  const Grade& grade = record.grade;
  if (!grade.subtasks.empty() && grade.score)
    text += palette.bold("Score: " + score_text(*grade.score, grade.max_score)) + "\n";
  if (record.verdict != Verdict::kUC) return text;
  return text +
         palette.warning("Nobody has confirmed the input's format: check that the statement allows it.") +
         "\nIf it does not, an assert in the brute force rules such inputs out.\n";
}

std::string reason_text(const Record& record, const Evidence& run) {
  const std::string reason = record.reason_left_to_say(run);
  return reason.empty() ? "" : paragraph(printable(reason));
}

std::string diagnostics_text(const Record& record, const Palette& palette) {
  const std::string file = printable_line(fs::path(record.solution).filename().native());
  std::string text;
  for (const Diagnostic& diagnostic : record.diagnostics) {
    std::string label = diagnostic.line ? palette.bold(fmt::format("{}:{}: ", file, *diagnostic.line)) : "";
    if (diagnostic.kind == Diagnostic::Kind::kWarning) label += palette.warning("warning: ");
    if (diagnostic.kind == Diagnostic::Kind::kNote) label += palette.dim("note: ");
    if (label.empty()) label = palette.bold("cause: ");
    text += paragraph(label + printable(diagnostic.message)) + data_block(diagnostic.source, 1, "    ");
  }
  for (const Caveat& each : record.caveats.all()) text += caveat_text(each, palette);
  if (text.ends_with("\n\n")) text.pop_back();
  return text.empty() ? text : "\n" + text;
}

std::string picked_text(const Record& record) {
  constexpr size_t kMostNamed = 4;
  if (!record.picked) return {};
  const Picked& picked = *record.picked;
  Strings parts;
  if (!picked.problem.empty()) parts.push_back(fmt::format("UVa {}, {}", picked.problem, picked.title));
  if (!picked.spec.empty()) parts.push_back("spec " + picked.spec);
  if (!picked.statement.empty())
    parts.push_back(picked.statement == "-" ? "the statement" : "statement " + picked.statement);
  if (!picked.tests.empty())
    parts.push_back((picked.tests.size() == 1 ? "test " : "tests ") + listed(picked.tests, kMostNamed));
  if (picked.problem.empty())
    parts.push_back(picked.reference.empty() ? "no brute force" : "reference " + picked.reference);
  if (!picked.generator.empty()) parts.push_back("generator " + picked.generator);
  if (!picked.checker.empty()) parts.push_back("checker " + picked.checker);
  return paragraph(printable_line("Using " + join(parts, "; ")));
}

std::string setting_text(const Record& record, const Palette& palette) {
  if (record.language.empty()) return {};
  const std::string compiler = record.compiler.empty() ? "" : ", " + record.compiler;
  std::string text = fmt::format("{}{}; limits {}, {}", record.language, compiler,
                                 format_duration(record.limits.time), format_size(record.limits.memory));
  // The limits alone are no sandbox.
  if (record.protections.size() == 1) text += "; no sandbox";
  return paragraph(palette.dim(printable_line(text))) + picked_text(record);
}

}  // namespace

std::string caveat_text(const Caveat& caveat, const Palette& palette) {
  const std::string label = caveat.leaves_gap() ? palette.warning("warning: ") : palette.dim("note: ");
  const std::string message = printable(caveat.message);
  // Its example is to be copied, and Python takes no indentation.
  const size_t example = caveat.code == caveat::kCheckerNeeded ? message.find("\n\n") : std::string::npos;
  if (example == std::string::npos) return paragraph(label + message);
  return paragraph(label + message.substr(0, example)) + message.substr(example + 1) + "\n\n";
}

std::string verdict_text(const Record& record, const Palette& palette) {
  std::string text = setting_text(record, palette);
  if (!record.tests.empty() && !record.stress && !record.proof) text += test_table(record.tests, palette);
  if (!record.tests.empty() && !record.grade.subtasks.empty())
    text += subtask_table(record.grade.subtasks, palette);
  return text + headline(record, palette);
}

std::string findings_text(const Record& record, const Palette& palette) {
  constexpr size_t kLogLines = 20;
  std::string text;
  if (!record.compiler_log.empty()) text += "\n" + log_block(record.compiler_log, kLogLines);
  if (const std::optional<Evidence>& found = record.counterexample)
    text += counterexample_text(record, *found, palette) + reason_text(record, *found);
  if (!record.growth.empty()) text += "\n" + palette.bold("Time, as the input grows") + "\n";
  for (const GrowthPoint& point : record.growth)
    text += wrapped(fmt::format("  {:>12}  ", (point.stopped ? "over " : "") + format_duration(point.cpu)),
                    point.input, 16);
  return text + diagnostics_text(record, palette) + fix_text(record, palette) +
         suspects_text(record, palette);
}

std::string single_run_text(const Record& record, const Palette& palette) {
  constexpr size_t kOutputLines = 200;
  constexpr size_t kSideLines = 40;
  const auto& [run, invalid_input] = record.single_run.value();
  if (!run) return verdict_text(record, palette) + findings_text(record, palette);
  std::string text = setting_text(record, palette);
  if (run->transcript.empty())
    text += run->has_answer ? side_by_side(*run, palette) : data_block(run->actual, kOutputLines);
  text += side_streams(*run, kSideLines, palette) + "\n";
  if (invalid_input)
    text += paragraph(palette.warning("The input is not valid") + ": " + printable(*invalid_input));

  const TestOutcome& test = record.tests.at(0);
  const bool is_unchecked = record.verdict == Verdict::kAC && !test.was_checked;
  std::string ending = is_unchecked ? palette.warning("Finished, with no answer to check it against")
                                    : verdict_label(record.verdict, palette);
  if (was_measured(test)) {
    ending += fmt::format(": {} of CPU time, {} on the clock, {}", format_duration(test.cpu),
                          format_duration(test.wall), format_size(test.memory));
  }
  return text + paragraph(ending) + difference_text(*run, palette) + reason_text(record, *run) +
         diagnostics_text(record, palette);
}

}  // namespace prejudge
