#include "grader/judge/reference_audit.h"

#include "common/hash.h"
#include "grader/judge/budget.h"

namespace prejudge {

Judgement run_as_reference(Program& reference, const JudgePlan& plan, const Content& input,
                           const RunLimits& limits, Start start, const Strings& arguments) {
  RunRequest request = reference.request(limits, arguments);
  request.named_files = plan.named_files;
  request.may_ignore_named_files = true;
  return judge_run(reference.run(request, input, start), limits, reference.language());
}

/// Of a source in C or C++: built as a solution is, and with its unset memory filled in either way.
const std::vector<std::shared_ptr<Program>>& ReferenceAudit::copies() {
  const std::lock_guard lock(mutex_);
  if (copies_) return *copies_;
  if (reference_.language().fill_flag.empty()) return copies_.emplace();
  const Build plain = toolchain_.build({.path = path_, .neighbours = Neighbours::kNamedOrBracketed});
  if (!plain.program) return copies_.emplace();
  return copies_.emplace({plain.program, toolchain_.build_filled(plain, Fill::kZeros),
                          toolchain_.build_filled(plain, Fill::kPattern)});
}

bool ReferenceAudit::try_repeating(const JudgePlan& plan, const Content& input, std::optional<Content> answer,
                                   const Agreement& agrees) {
  constexpr size_t kMostRuns = 12;

  constexpr Duration kTimeUnderSuspicion = 500ms;
  Duration enough = has_wavered_ ? kTimeUnderSuspicion : 60ms;
  const RunLimits usual = helper_limits(plan.limits);
  const RunLimits limits = RunLimits::of(budgets::kReferenceInSearch, usual.memory, usual.output);
  const std::vector<std::shared_ptr<Program>>& others = copies();
  Start later_start = start_;
  Duration spent{};
  for (size_t run = 0; run < kMostRuns && (run <= others.size() || spent < enough); ++run) {
    Program& program = run < others.size() ? *others[run] : reference_;
    const Judgement again =
        run_as_reference(program, plan, input, limits, run <= others.size() ? Start::kCold : later_start);
    if (exceeded_limit(again.verdict)) return true;  // It is too slow to be asked again.
    spent += again.run.cpu;
    if (!answer) answer = again.run.output;
    if (again.verdict == Verdict::kAC && agrees(*answer, again.run.output)) continue;
    if (!again.run.was_warm) return false;
    // A warm run is only a hint.
    later_start = Start::kCold;
    enough = kTimeUnderSuspicion;
  }
  return true;
}

bool ReferenceAudit::repeats(const JudgePlan& plan, const Content& input,
                             const std::optional<Content>& earlier, const Agreement& agrees) {
  const std::string key = Hash().add(input).add(earlier.value_or(Content())).hex();
  {
    const std::lock_guard lock(mutex_);
    if (const auto found = known_.find(key); found != known_.end()) return found->second;
  }
  const bool is_steady = try_repeating(plan, input, earlier, agrees);
  if (!is_steady) has_wavered_ = true;
  const std::lock_guard lock(mutex_);
  return known_.try_emplace(key, is_steady).first->second;
}

}  // namespace prejudge
