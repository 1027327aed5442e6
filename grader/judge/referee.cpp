#include "grader/judge/referee.h"

#include <csignal>

#include "common/hash.h"
#include "grader/check/ties.h"
#include "grader/exec/machine_share.h"

namespace prejudge {
namespace {

/// An output limit below the right answer's size would be the judge's fault.
uint64_t output_limit(const Limits& limits, const TestCase& test_case) {
  const uint64_t answer = test_case.answer ? test_case.answer->size() : 0;
  return limits.output_is_stated || answer < limits.output / 2 ? limits.output : 2 * answer;
}

std::string name_of(const Reference& reference) {
  return reference.program ? "the reference " + reference.program->filename().string()
                           : "the built-in reference";
}

/// Whether two answers differ by more than spacing, letter case and rounding.
bool differ_in_substance(const Content& first, const Content& second) {
  constexpr double kRounding = 1e-4;
  const TokenRules lenient{.ignore_case = true, .absolute = kRounding, .nan_is_word = true};
  return compare_tokens(lenient, first, second).rejects();
}

/// Only an answer that somebody wrote down has the statement's spacing.
std::optional<uint64_t> find_misspaced_line(const TestCase& test_case, const Content& output) {
  if (!test_case.answer || !test_case.is_given || test_case.is_answered_by_program) return std::nullopt;
  const Comparison comparison = compare_exact(*test_case.answer, output);
  if (comparison.result != Comparison::Result::kWhitespaceOnly) return std::nullopt;
  return comparison.difference.value().line;
}

}  // namespace

std::optional<Comparison> Referee::compare(const TestCase& test_case, const Content& output) {
  const Checker& checker = checker_of(test_case);
  if (test_case.limits_only || checker.is_none) return std::nullopt;
  if (checker.program) {
    Program& program = helpers_.get(checker.program->path, "the checker");
    const Helper::Convention convention = checker.program->convention;
    if (!test_case.answer)
      return run_checker_without_answer(program, convention, checker, plan_.limits, test_case.input, output,
                                        start_);
    return run_checker(program, convention, checker, plan_.limits, test_case.input, *test_case.answer, output,
                       start_);
  }
  if (!test_case.answer) return std::nullopt;
  if (checker.tokens) return compare_tokens(*checker.tokens, *test_case.answer, output);
  const Comparison exact = compare_exact(*test_case.answer, output);
  if (!checker.ties || exact.result != Comparison::Result::kWrong) return exact;
  return compare_exact(adapt_ties(*checker.ties, test_case, output.text()), output);
}

/// The answer, with its ties rounded as in the output.
Content Referee::adapt_ties(const TieRule& rule, const TestCase& test_case, const std::string& output) {
  const std::string answer = test_case.answer.value().text();
  if (!differs_by_rounding(answer, output)) return *test_case.answer;
  Program& reference = helpers_.get(rule.reference, "the reference");
  const Judgement precise =
      run_as_reference(reference, plan_, test_case.input, helper_limits(plan_.limits), start_, {"precise"});
  if (precise.verdict != Verdict::kAC)
    throw JudgeError("the reference {} {}", reference.name(), describe_helper_failure(precise.run));
  return Content(round_ties_as_in(output, answer, precise.run.output.text(), rule.margin));
}

Judgement Referee::judge_dialogue(const Guest& solution, const TestCase& test_case, const RunLimits& limits) {
  const Language& language = solution.program.language();
  Program& interactor = helpers_.get(plan_.spec.interactor->path, "the interactor");
  const Interaction interaction =
      run_interactor(interactor, plan_.spec.interactor->convention, checker_of(test_case), plan_.limits,
                     test_case.input, test_case.answer.value_or(Content()), solution);
  Judgement judgement = judge_interaction(interaction, limits, language, interactor.name());
  if (judgement.verdict != Verdict::kAC) return judgement;
  if (!plan_.checker.program) {
    judgement.left_output_unread = !trim(interaction.output.text(kKiB)).empty();
    return judgement;
  }
  judgement.checked = false;
  if (const auto comparison = compare(test_case, interaction.output))
    judge_output(*comparison, language, judgement);
  return judgement;
}

Judgement Referee::judge_started(Program& solution, const TestCase& test_case, const Limits& limits,
                                 Inspection inspection, Start start, const Strings& arguments) {
  RunLimits run_limits = RunLimits::of(limits.time, limits.memory, output_limit(limits, test_case));
  run_limits.wall = limits.wall.value_or(run_limits.wall);
  run_limits.stack = limits.stack.value_or(run_limits.stack);
  RunRequest request = solution.request(run_limits, arguments);
  request.inspect_crash = inspection == Inspection::kOn;
  request.named_files = plan_.named_files;
  const Language& language = solution.language();
  // Built before the first run, so that a run that has the machine alone never waits for a compiler.
  if (plan_.checker.program) helpers_.get(plan_.checker.program->path, "the checker");
  Judgement judgement;
  if (plan_.spec.interactor) {
    judgement = judge_dialogue({solution, request, start}, test_case, run_limits);
  } else {
    judgement = judge_run(solution.run(request, test_case.input, start), run_limits, language);
    if (judgement.verdict == Verdict::kAC) {
      if (const auto comparison = compare(test_case, judgement.run.output))
        judge_output(*comparison, language, judgement);
    }
    const bool is_meant_for_uva = plan_.spec.site == Site::kNone && plan_.spec.likely_site == Site::kUva;
    if (is_meant_for_uva && judgement.verdict == Verdict::kAC && judgement.checked)
      judgement.misspaced_line = find_misspaced_line(test_case, judgement.run.output);
  }
  const bool may_be_unsteady =
      judgement.verdict != Verdict::kAC && test_case.is_answered_by_program && plan_.reference.program;
  if (may_be_unsteady && helpers_.audit_of(*plan_.reference.program).has_wavered())
    discard_if_unsteady(test_case, judgement);
  if (judgement.run.was_warm) return judgement;  // Whatever it shows, a fresh process must show too.
  rule_out_inherited_limits(judgement, request.limits, inherited_);
  if (judgement.verdict == Verdict::kRE || judgement.verdict == Verdict::kMLE)
    solution.rule_out_runtime(judgement.run, run_limits);
  return judgement;
}

bool Referee::is_answer_steady(const TestCase& test_case) {
  if (!test_case.is_answered_by_program || !test_case.answer || !plan_.reference.program) return true;
  const auto agrees = [&](const Content& answer, const Content& output) {
    if (are_same(output, answer)) return true;
    const TestCase answered{test_case.input, answer, test_case.cases, test_case.checker};
    return !compare(answered, output).value_or(Comparison()).rejects();
  };
  // An answer that differs only because it was warm is for the oracle to explain.
  const std::optional<Content> earlier = start_ == Start::kCold ? test_case.answer : std::nullopt;
  return helpers_.audit_of(*plan_.reference.program).repeats(plan_, test_case.input, earlier, agrees);
}

void Referee::discard_if_unsteady(const TestCase& test_case, Judgement& judgement) {
  const bool is_blamed = judgement.verdict != Verdict::kAC && !exceeded_limit(judgement.verdict);
  if (is_blamed && !is_answer_steady(test_case))
    judgement = {.run = std::move(judgement.run), .is_discarded = true};
}

Judgement Referee::judge_once(Program& solution, const TestCase& test_case, const Limits& limits,
                              Inspection inspection) {
  return judge_started(solution, test_case, limits, inspection, Start::kCold);
}

Judgement Referee::judge_alone(Program& solution, const TestCase& test_case) {
  const MachineShare alone(MachineShare::kAlone);
  Judgement judgement = judge_once(solution, test_case, plan_.limits, Inspection::kOn);
  judgement.was_alone = true;
  return judgement;
}

Judgement Referee::follow_up_piece(Program& solution, const TestCase& test_case, const Limits& limits,
                                   Judgement first) {
  Judgement judgement = std::move(first);
  discard_if_unsteady(test_case, judgement);
  if (judgement.is_discarded) return judgement;
  const bool failed_dialogue = plan_.spec.interactor && judgement.verdict == Verdict::kWA;
  if (judgement.run.signal != SIGSEGV && !failed_dialogue) return judgement;
  Judgement inspected = judge_once(solution, test_case, limits, Inspection::kOn);
  return inspected.verdict == Verdict::kAC ? judgement : inspected;
}

Judgement Referee::judge(Program& solution, const TestCase& test_case) {
  return follow_up(solution, test_case, judge_once(solution, test_case, plan_.limits));
}

Judgement Referee::follow_up(Program& solution, const TestCase& test_case, Judgement first) {
  Judgement judgement = std::move(first);
  discard_if_unsteady(test_case, judgement);
  if (judgement.verdict == Verdict::kOLE && test_case.answer &&
      test_case.answer->size() > output_limit(plan_.limits, test_case)) {
    throw JudgeError("the right answer is itself longer than the output limit of {}",
                     format_size(plan_.limits.output));
  }
  if (judgement.verdict == Verdict::kTLE && !judgement.was_alone) {
    const bool needs_transcript = plan_.spec.interactor && judgement.run.stop == RunResult::Stop::kWall;
    const MachineShare alone(MachineShare::kAlone);
    judgement =
        judge_once(solution, test_case, plan_.limits, needs_transcript ? Inspection::kOn : Inspection::kOff);
  }
  if (judgement.verdict == Verdict::kTLE) return judgement;
  if (judgement.verdict == Verdict::kMLE) {
    if (std::optional<Judgement> overflow = find_endless_recursion(solution, test_case, judgement.run))
      return *overflow;
  }
  if (judgement.verdict != Verdict::kAC && (judgement.run.signal == SIGSEGV || plan_.spec.interactor)) {
    Judgement inspected = judge_once(solution, test_case, plan_.limits, Inspection::kOn);
    if (inspected.run.stack_overflow || inspected.verdict == judgement.verdict) return inspected;
  }
  return judgement;
}

/// Python's frames are on the heap, so an endless recursion first looks like MLE.
std::optional<Judgement> Referee::find_endless_recursion(Program& solution, const TestCase& test_case,
                                                         const RunResult& first) {
  if (solution.language().recursion_probe.empty() || plan_.spec.interactor) return std::nullopt;
  const Limits& limits = plan_.limits;
  RunRequest probe = solution.recursion_probe(RunLimits::of(2 * limits.time, limits.memory, limits.output));
  probe.named_files = plan_.named_files;
  Judgement probed =
      judge_run(solution.sandbox().run(probe, test_case.input), probe.limits, solution.language());
  if (!probed.run.stack_overflow) return std::nullopt;
  probed.run.memory = first.memory;
  probed.run.cpu = first.cpu;
  probed.run.wall = first.wall;
  return probed;
}

std::optional<ReferenceFault> Referee::dispute(const TestCase& sample, const std::string& name,
                                               const Reference& reference, const Content& answer) {
  const Comparison comparison = compare(sample, answer).value_or(Comparison());
  if (comparison.result == Comparison::Result::kAccepted) return std::nullopt;
  const std::optional<Difference>& difference = comparison.main_difference();
  const std::string start = fmt::format("{} disagrees with {}: ", name_of(reference), name);
  if (!difference) return ReferenceFault{start + comparison.message.substr(0, kLongestReason)};
  return ReferenceFault{
      start + fmt::format("on line {} it prints '{}', and the test has '{}'", difference->line,
                          trim(difference->actual), trim(difference->expected)),
      reference.program && differ_in_substance(sample.answer.value(), answer)};
}

void Referee::check_reference(const TestCase& sample, const std::string& name) {
  const Reference& reference = plan_.reference;
  if (!reference || reference.is_vetted || plan_.spec.interactor) return;
  const TestCase own = maker.answers.attach(sample.input, sample.cases, longest_reference_wait(plan_.limits));
  if (!own.answer) throw JudgeError("{} runs out of time or memory on {}", name_of(reference), name);
  if (const std::optional<ReferenceFault> fault = dispute(sample, name, reference, *own.answer))
    throw ReferenceFailed(*fault);
}

}  // namespace prejudge
