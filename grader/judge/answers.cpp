#include "grader/judge/answers.h"

#include "common/hash.h"
#include "grader/judge/decide.h"

namespace prejudge {
namespace {

/// A reference that took less is not worth a cache entry.
constexpr Duration kWorthCaching = 5ms;

}  // namespace

Duration longest_reference_wait(const Limits& limits) {
  return helper_limits(limits).cpu;
}

Duration Answers::usual_timeout() const {
  const bool waits_long = plan_.is_graded() && !has_waited_in_vain_;
  const Duration limit = plan_.limits.time;
  return waits_long ? budgets::reference_on_graded_test(limit) : budgets::reference_on_test(limit);
}

Duration Answers::time_fresh_run(const Content& input) {
  Program& reference = helpers_.get(reference_.program.value(), "the reference");
  return run_as_reference(reference, plan_, input, helper_limits(plan_.limits), Start::kCold).run.cpu;
}

/// Null where only a program can tell whether an input is legal.
Stopwatch Answers::stopwatch() {
  if (plan_.filters_inputs() || plan_.inputs.is_guessed() || start_ == Start::kWarm) return nullptr;
  return [this](const Content& input, Duration limit) -> std::optional<Duration> {
    Program& reference = helpers_.get(reference_.program.value(), "the reference");
    const RunLimits usual = helper_limits(plan_.limits);
    const Judgement judgement = run_as_reference(
        reference, plan_, input, RunLimits::of(limit, usual.memory, usual.output), Start::kCold);
    const bool is_timed = judgement.verdict == Verdict::kAC || judgement.run.stop == RunResult::Stop::kCpu;
    return is_timed ? std::optional(judgement.run.cpu) : std::nullopt;
  };
}

Answers::Attempt Answers::run_reference(const Content& input, Allowance allowance, TimeOutsAre time_outs) {
  std::optional<Attempt> attempt;
  if (plan_.inputs.is_guessed()) attempt = recall(digest_of(input), allowance);
  if (!attempt) attempt = try_reference(input, allowance, time_outs);
  const bool was_stopped = !attempt->answer && !attempt->was_flood;
  if (was_stopped && allowance.time == usual_timeout()) has_waited_in_vain_ = true;
  if (attempt->failure.empty()) return *attempt;
  throw JudgeError("{}\nits input began:\n{}", attempt->failure, trim(input.text(200)));
}

std::optional<Answers::Attempt> Answers::recall(const std::string& key, Allowance allowance) {
  const std::lock_guard lock(mutex_);
  for (const auto& [known, attempt] : recent_) {
    const bool holds = attempt.answer ? attempt.answer->size() <= allowance.output
                                      : allowance.time <= budgets::kReferenceInSearch;
    if (known == key && holds) return attempt;
  }
  return std::nullopt;
}

std::optional<std::string> Answers::refusal(const Content& input) {
  constexpr size_t kMostKept = 32;
  if (!reference_.program) return std::nullopt;
  if (plan_.spec.interactor) return refusal_in_dialogue(input);
  const Allowance allowance{budgets::kReferenceInSearch, helper_limits(plan_.limits).output};
  const std::string key = digest_of(input);
  if (recall(key, allowance)) return std::nullopt;
  Attempt attempt = try_reference(input, allowance, TimeOutsAre::kForgotten);
  if (attempt.was_flood) return "the reference printed without end";
  if (!attempt.failure.empty()) return attempt.failure;
  const std::lock_guard lock(mutex_);
  recent_.emplace_front(key, std::move(attempt));
  if (recent_.size() > kMostKept) recent_.pop_back();
  return std::nullopt;
}

std::optional<std::string> Answers::refusal_in_dialogue(const Content& input) {
  try {
    return run_dialogue(input, budgets::kReferenceInSearch) ? std::nullopt
                                                            : std::optional("the reference ran out of time");
  } catch (const JudgeError& failure) {
    return failure.what();
  }
}

Answers::Attempt Answers::try_reference(const Content& input, Allowance allowance, TimeOutsAre time_outs) {
  constexpr uint64_t kLargestCached = 4 * kMiB;
  Program& reference = helpers_.get(reference_.program.value(), "the reference");
  const std::string key =
      Hash().add(reference.key()).add(input).add(plan_.named_files.input).add(plan_.named_files.output).hex();
  const Cache& cache = helpers_.toolchain().cache();
  if (std::optional<std::string> known = cache.get("answers", key)) {
    if (known->size() > allowance.output) return {.was_flood = true};
    return {Content(std::move(*known))};
  }
  const bool remembers = time_outs == TimeOutsAre::kRemembered;
  const std::string slow_key = Hash().add(key).add(static_cast<uint64_t>(allowance.time.count())).hex();
  if (remembers && time_outs_.is_certain(slow_key)) {
    slow_sizes_.record(input, allowance.time);
    return {};
  }

  // Some shapes are easy at any size, such as equal values. A grade must not rest on the order of the runs.
  const bool may_be_brief = plan_.is_for_author() && allowance.time <= usual_timeout();
  const bool is_hopeless = may_be_brief && slow_sizes_.is_hopeless(input, allowance.time);
  const Duration time =
      is_hopeless ? std::min(allowance.time, budgets::kReferenceBeyondTimeOut) : allowance.time;
  const RunLimits limits = RunLimits::of(time, helper_limits(plan_.limits).memory, allowance.output);
  const Judgement judgement = run_as_reference(reference, plan_, input, limits, start_);
  if (judgement.verdict == Verdict::kOLE) return {.was_flood = true};
  if (judgement.verdict == Verdict::kTLE || judgement.verdict == Verdict::kMLE) {
    if (is_hopeless || judgement.run.stop != RunResult::Stop::kCpu) return {};
    slow_sizes_.record(input, time);
    if (remembers && !judgement.run.was_warm) time_outs_.record(slow_key);
    return {};
  }
  if (judgement.verdict != Verdict::kAC)
    return {.failure =
                fmt::format("the reference {} {}", reference.name(), describe_helper_failure(judgement.run))};
  const Content& output = judgement.run.output;
  if (output.size() > kLargestCached) return {output};
  std::string text = output.text();
  // The cache also serves verdicts.
  if (judgement.run.cpu > kWorthCaching && !judgement.run.was_warm) cache.put("answers", key, text);
  return {Content(std::move(text))};
}

/// A checker holds what the interactor made of the solution against what it makes of the reference.
std::optional<Content> Answers::answer_from_dialogue(const Content& input, Duration timeout) {
  if (!plan_.checker.program) return Content();
  return reference_.program ? run_dialogue(input, timeout) : std::nullopt;
}

std::optional<Content> Answers::run_dialogue(const Content& input, Duration timeout) {
  Program& reference = helpers_.get(reference_.program.value(), "the reference");
  Program& interactor = helpers_.get(plan_.spec.interactor->path, "the interactor");
  const RunLimits usual = helper_limits(plan_.limits);
  const RunLimits limits = RunLimits::of(timeout, usual.memory, usual.output);
  const Interaction interaction =
      run_interactor(interactor, plan_.spec.interactor->convention, plan_.checker, plan_.limits, input,
                     Content(), {reference, reference.request(limits)});
  const Judgement judgement = judge_interaction(interaction, limits, reference.language(), interactor.name());
  if (judgement.verdict == Verdict::kAC) return interaction.output;
  if (judgement.run.stop == RunResult::Stop::kCpu || judgement.verdict == Verdict::kMLE) return std::nullopt;
  throw JudgeError("the reference {} fails its own dialogue: {}\nits input began:\n{}", reference.name(),
                   judgement.reason, trim(input.text(200)));
}

TestCase Answers::attach(Content input, uint64_t cases, std::optional<Duration> timeout) {
  TestCase test_case{std::move(input), std::nullopt, cases};
  if (plan_.spec.interactor) {
    test_case.answer = answer_from_dialogue(test_case.input, timeout.value_or(usual_timeout()));
  } else if (reference_.program) {
    // Whoever names a timeout wants a real try.
    const Allowance allowance{timeout.value_or(usual_timeout()), helper_limits(plan_.limits).output};
    const Attempt attempt = run_reference(test_case.input, allowance,
                                          timeout ? TimeOutsAre::kForgotten : TimeOutsAre::kRemembered);
    if (attempt.was_flood && cases <= 1) {
      throw JudgeError("the reference {} printed more than {}\nits input began:\n{}",
                       reference_.program->filename(), format_size(allowance.output),
                       trim(test_case.input.text(200)));
    }
    test_case.answer = attempt.answer;
    test_case.is_answered_by_program = true;
  } else if (reference_.builtin != nullptr) {
    std::string text;
    text.reserve(std::min(3 * test_case.input.size(), 16 * kMiB));
    Fd overflow;
    reference_.builtin(test_case.input, text, [&] {
      if (text.size() < 8 * kMiB) return;
      if (!overflow) overflow = make_memory_file();
      write_all(overflow.get(), text);
      text.clear();
    });
    if (overflow) write_all(overflow.get(), text);
    test_case.answer = overflow ? Content(std::move(overflow)) : Content(std::move(text));
  }
  test_case.is_too_much_for_reference = reference_ && !test_case.answer;
  return test_case;
}

}  // namespace prejudge
