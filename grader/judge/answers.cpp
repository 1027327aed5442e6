#include "grader/judge/answers.h"

#include "common/hash.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/judge/decide.h"

namespace prejudge {
namespace {

/// A reference that took less is not worth a cache entry.
constexpr Duration kWorthCaching = 5ms;

}  // namespace

Answers::Attempt Answers::run_reference(const Content& input, Budget budget, TimeOutsAre time_outs) {
  constexpr uint64_t kLargestCached = 4 * kMiB;
  Program& reference = helpers_.get(problem_.reference.value(), "the reference");
  const std::string key = Hash().add(reference.key()).add(input).hex();
  const Cache& cache = helpers_.toolchain().cache();
  if (std::optional<std::string> known = cache.get("answers", key)) {
    if (known->size() > budget.output) return {.was_flood = true};
    return {Content(std::move(*known))};
  }
  const bool remembers = time_outs == TimeOutsAre::kRemembered;
  const std::string slow_key = Hash().add(key).add(static_cast<uint64_t>(budget.time.count())).hex();
  if (remembers && time_outs_.is_certain(slow_key)) return {};

  const RunLimits limits = RunLimits::of(budget.time, helper_limits(problem_.limits).memory, budget.output);
  const Judgement judgement =
      judge_run(reference.run(reference.request(limits), input, start_), limits, reference.language());
  if (judgement.verdict == Verdict::kOLE) return {.was_flood = true};
  if (judgement.verdict == Verdict::kTLE || judgement.verdict == Verdict::kMLE) {
    if (remembers && judgement.run.stop == RunResult::Stop::kCpu && !judgement.run.was_warm)
      time_outs_.record(slow_key);
    return {};
  }
  if (judgement.verdict != Verdict::kAC) {
    throw JudgeError(fmt::format("the reference {} {}\nits input began:\n{}", reference.name(),
                                 describe_helper_failure(judgement.run), trim(input.text(200))));
  }
  const Content& output = judgement.run.output;
  if (output.size() > kLargestCached) return {output};
  std::string text = output.text();
  // The cache also serves verdicts.
  if (judgement.run.cpu > kWorthCaching && !judgement.run.was_warm) cache.put("answers", key, text);
  return {Content(std::move(text))};
}

/// A checker holds what the interactor made of the solution against what it makes of the reference.
std::optional<Content> Answers::answer_from_dialogue(const Content& input, Duration patience) {
  if (!problem_.checker.program) return Content();
  if (!problem_.reference) return std::nullopt;
  Program& reference = helpers_.get(*problem_.reference, "the reference");
  Program& interactor = helpers_.get(problem_.interactor->path, "the interactor");
  const RunLimits usual = helper_limits(problem_.limits);
  const RunLimits limits = RunLimits::of(patience, usual.memory, usual.output);
  const Interaction interaction =
      run_interactor(interactor, problem_.interactor->convention, problem_.checker.flags, problem_.limits,
                     input, Content(), {reference, reference.request(limits)}, false);
  const Judgement judgement = judge_interaction(interaction, limits, reference.language(), interactor.name());
  if (judgement.verdict == Verdict::kAC) return interaction.output;
  if (judgement.run.stop == RunResult::Stop::kCpu || judgement.verdict == Verdict::kMLE) return std::nullopt;
  throw JudgeError(fmt::format("the reference {} fails its own dialogue: {}\nits input began:\n{}",
                               reference.name(), judgement.reason, trim(input.text(200))));
}

Challenge Answers::attach(Content input, uint64_t cases, std::optional<Duration> patience) {
  Challenge challenge{std::move(input), std::nullopt, cases};
  if (problem_.interactor) {
    challenge.answer = answer_from_dialogue(challenge.input, patience.value_or(usual_patience()));
  } else if (problem_.reference) {
    // Whoever names a patience wants a real try.
    const Budget budget{patience.value_or(usual_patience()), helper_limits(problem_.limits).output};
    const Attempt attempt =
        run_reference(challenge.input, budget, patience ? TimeOutsAre::kForgotten : TimeOutsAre::kRemembered);
    if (attempt.was_flood && cases <= 1) {
      throw JudgeError(fmt::format("the reference {} printed more than {}\nits input began:\n{}",
                                   problem_.reference->filename().string(), format_size(budget.output),
                                   trim(challenge.input.text(200))));
    }
    challenge.answer = attempt.answer;
  } else if (problem_.builtin != nullptr) {
    std::string text;
    text.reserve(std::min(3 * challenge.input.size(), 16 * kMiB));
    Fd overflow;
    problem_.builtin(challenge.input, text, [&] {
      if (text.size() < 8 * kMiB) return;
      if (!overflow) overflow = make_memory_file();
      write_all(overflow.get(), text);
      text.clear();
    });
    if (overflow) write_all(overflow.get(), text);
    challenge.answer = overflow ? Content(std::move(overflow)) : Content(std::move(text));
  }
  return challenge;
}

}  // namespace prejudge
