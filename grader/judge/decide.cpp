#include "grader/judge/decide.h"

#include <csignal>
#include <cstring>

namespace prejudge {
namespace {

using Stop = RunResult::Stop;

bool says(const RunResult& run, const std::string& expression) {
  return !expression.empty() && !run.stderr_text.empty() && Pattern(expression).find(run.stderr_text);
}

std::string describe_signal(int signal) {
  const std::map<int, const char*> meanings{
      {SIGSEGV, "segmentation fault (SIGSEGV): it used memory that is not its own"},
      {SIGFPE, "arithmetic error (SIGFPE): usually an integer division by zero"},
      {SIGABRT, "aborted (SIGABRT): a failed assertion, an uncaught exception or a corrupted heap"},
      {SIGILL, "illegal instruction (SIGILL): the compiler's trap for undefined behaviour"},
      {SIGBUS, "bus error (SIGBUS): it used memory that does not exist"},
  };
  const auto found = meanings.find(signal);
  return found != meanings.end() ? found->second
                                 : fmt::format("killed by signal {} ({})", signal, strsignal(signal));
}

using Ruling = std::pair<Verdict, std::string>;

std::optional<Ruling> rule_on_memory(const RunResult& run, const RunLimits& limits, const Language& language,
                                     bool died) {
  // The frames of an endless recursion are resident too, but the overflow is what ended it.
  if (died && (run.stack_overflow || says(run, language.stack_overflow))) {
    return Ruling{Verdict::kRE,
                  "stack overflow: the recursion is endless or too deep, or a local array is too large"};
  }
  const std::string limit = format_size(limits.memory);
  if (run.stop == Stop::kMemory || run.memory > limits.memory + language.memory_allowance)
    return Ruling{Verdict::kMLE, fmt::format("it used more than {} of memory", limit)};
  if (died && (run.allocation_refused || says(run, language.out_of_memory))) {
    return Ruling{
        Verdict::kMLE,
        fmt::format("it died after asking for more memory than it could get; the limit is {}", limit)};
  }
  return std::nullopt;
}

Ruling rule_on(const RunResult& run, const RunLimits& limits, const Language& language) {
  if (run.stop == Stop::kRestricted)
    return {Verdict::kRF, fmt::format("it called {}, which is not allowed", run.restricted_call)};
  const bool died = run.stop == Stop::kNone && !run.succeeded();
  if (const std::optional<Ruling> ruling = rule_on_memory(run, limits, language, died)) return *ruling;
  if (run.stop == Stop::kWall || run.cpu > limits.cpu) {
    return {Verdict::kTLE,
            fmt::format("{} {} of CPU time and {} on the clock; the limit is {}",
                        run.stop == Stop::kWall   ? "it slept or waited, and was stopped after"
                        : run.stop == Stop::kNone ? "it took"
                                                  : "it was stopped after",
                        format_duration(run.cpu), format_duration(run.wall), format_duration(limits.cpu))};
  }
  if (run.output_size > limits.output)
    return {Verdict::kOLE, fmt::format("it printed more than {}", format_size(limits.output))};
  if (run.stop == Stop::kScratch)
    return {Verdict::kOLE, "it wrote more to its scratch folder than is allowed"};
  if (run.signal != 0) return {Verdict::kRE, describe_signal(run.signal)};
  if (run.exit_status != 0)
    return {Verdict::kRE,
            fmt::format("it exited with status {}, and anything but 0 is an error", run.exit_status)};
  return {Verdict::kAC, ""};
}

bool may_have_lacked_memory(const Judgement& judgement, const RunLimits& limits, uint64_t ceiling) {
  const RunResult& run = judgement.run;
  if (run.allocation_refused) return true;
  if (judgement.verdict == Verdict::kMLE) return run.stop != Stop::kMemory && run.memory <= limits.memory;
  // The launcher sees only large allocations. A small one is refused only under a ceiling that is near the
  // limit.
  const bool is_near = ceiling < limits.memory + protocol::kLargeAllocation;
  return judgement.verdict == Verdict::kRE && is_near && run.signal != SIGFPE && run.signal != SIGILL;
}

std::optional<std::string> find_limit_to_blame(const Judgement& judgement, const RunLimits& limits,
                                               const InheritedLimits& inherited) {
  const RunResult& run = judgement.run;
  const bool died = run.stop == Stop::kNone && !run.succeeded();
  std::optional<std::string> blamed;
  const auto suspect = [&](bool fits_the_facts, const std::optional<std::string>& shortfall) {
    if (fits_the_facts && !blamed) blamed = shortfall;
  };
  // A runtime that reports an overflow itself keeps a stack of its own.
  suspect(run.stack_overflow && run.signal == SIGSEGV, inherited.short_of_stack(limits));
  suspect(run.output_size >= inherited.file_size || run.signal == SIGXFSZ,
          inherited.short_of_file_size(limits));
  suspect(died && inherited.ends_run_at(run.cpu), inherited.short_of_cpu(limits));
  suspect(may_have_lacked_memory(judgement, limits, inherited.memory()), inherited.short_of_memory());
  suspect(died && run.may_have_spawned, inherited.short_of_processes());
  suspect(died && contains(run.stderr_text, error_text(EMFILE)), inherited.short_of_open_files());
  return blamed;
}

std::string describe_partial(const Comparison& comparison) {
  return fmt::format("the checker gives {}% of the test's points{}{}",
                     format_points(100 * comparison.award.share.value()),
                     comparison.message.empty() ? "" : ": ", comparison.message.substr(0, kLongestReason));
}

}  // namespace

void rule_out_inherited_limits(const Judgement& judgement, const RunLimits& limits,
                               const InheritedLimits& inherited) {
  if (judgement.verdict == Verdict::kAC || judgement.verdict == Verdict::kRF) return;
  if (const std::optional<std::string> blamed = find_limit_to_blame(judgement, limits, inherited))
    throw JudgeError("the solution failed under a limit that is not the problem's: " + *blamed);
}

Judgement judge_run(RunResult run, const RunLimits& limits, const Language& language) {
  run.stack_overflow = run.stack_overflow || (run.exit_status != 0 && says(run, language.stack_overflow));
  auto [verdict, reason] = rule_on(run, limits, language);
  return {verdict, std::move(reason), std::nullopt, std::move(run)};
}

void judge_output(const Comparison& comparison, const Language& language, Judgement& judgement) {
  judgement.feedback += comparison.message;
  judgement.checked = comparison.result != Comparison::Result::kUndecided;
  if (!judgement.checked) return;
  if (comparison.award != Award()) judgement.award = comparison.award;
  if (comparison.result == Comparison::Result::kAccepted) return;
  const bool presentation = comparison.result == Comparison::Result::kWhitespaceOnly;
  judgement.verdict = presentation ? Verdict::kPE : Verdict::kWA;
  judgement.difference = comparison.difference;
  judgement.beyond_whitespace = comparison.beyond_whitespace;
  if (comparison.difference) {
    judgement.reason = fmt::format("line {} of the output differs{}", comparison.difference->line,
                                   presentation ? " in whitespace only" : "");
  } else if (comparison.award.is_partial()) {
    judgement.reason = describe_partial(comparison);
    judgement.cause = Diagnostic::cause(code::kPartialPoints, judgement.reason);
    return;
  } else if (comparison.message.empty()) {
    judgement.reason = "the checker rejected the output";
  } else {
    judgement.reason = comparison.message.substr(0, kLongestReason);
    judgement.cause = Diagnostic::cause(code::kCheckerMessage, judgement.reason);
  }
  judgement.award = {};
  // Java and Python exit with status 0 when a thread other than the main one dies. Solutions use such a
  // thread for its larger stack, and the wrong output is then only the symptom.
  if (!says(judgement.run, language.thread_death)) return;
  const RunLimits unlimited = RunLimits::of(judgement.run.cpu, judgement.run.memory, kUnbounded);
  const std::optional<Ruling> memory = rule_on_memory(judgement.run, unlimited, language, true);
  judgement.verdict = memory ? memory->first : Verdict::kRE;
  judgement.reason = judgement.verdict == Verdict::kMLE ? "a thread ran out of memory"
                     : memory                           ? memory->second
                                                        : "a thread died of an uncaught exception";
}

Judgement judge_interaction(const Interaction& interaction, const RunLimits& limits, const Language& language,
                            const std::string& interactor) {
  const Dialogue& dialogue = interaction.dialogue;
  Judgement judgement = judge_run(dialogue.guest, limits, language);
  const std::optional<Comparison>& said = interaction.comparison;
  const bool rejected = said && said->result != Comparison::Result::kAccepted && !said->award.is_partial();
  // An interactor that trips over the silence of a solution that has already failed is excused.
  // One that is itself stuck is not: the solution's wait was for it.
  const bool stuck = dialogue.host.stop != Stop::kNone;
  if (!said && (dialogue.host_ended_first || stuck || judgement.verdict == Verdict::kAC))
    throw JudgeError("the interactor {} {}", interactor, describe_helper_failure(dialogue.host));
  if (rejected && dialogue.host_ended_first && !dialogue.guest_closed_output)
    judgement.verdict = Verdict::kAC;
  if (said && judgement.verdict == Verdict::kAC) judge_output(*said, language, judgement);
  if (judgement.verdict == Verdict::kTLE && dialogue.guest.stop == Stop::kWall &&
      !dialogue.host_ended_first) {
    if (dialogue.host.cpu > dialogue.guest.wall / 2)
      throw JudgeError("the interactor {} is too slow: it kept the solution waiting", interactor);
    judgement.cause = Diagnostic::cause(
        code::kBothWaiting,
        "both sides were waiting, as they do when the solution does not flush what it prints");
  }
  judgement.checked = true;
  judgement.transcript = dialogue.transcript;
  return judgement;
}

}  // namespace prejudge
