#include "grader/judge/referee.h"

#include <csignal>

#include "common/hash.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/exec/machine_share.h"

namespace prejudge {
namespace {

/// A reference that took less is not worth a cache entry.
constexpr Duration kWorthCaching = 5ms;

/// An output limit below the right answer's size would be the judge's fault.
uint64_t output_limit(const Limits& limits, const Challenge& challenge) {
  const uint64_t answer = challenge.answer ? challenge.answer->size() : 0;
  return limits.output_is_stated || answer < limits.output / 2 ? limits.output : 2 * answer;
}

}  // namespace

Program& Referee::helper(const fs::path& path, std::string_view role) {
  std::unique_lock table_lock(mutex_);
  BuiltOnce& entry = helpers_[path];
  table_lock.unlock();
  const std::lock_guard lock(entry.mutex);
  if (!entry.program) entry.program = toolchain_.build_helper(path, role);
  return *entry.program;
}

Comparison Referee::compare(const Challenge& challenge, const Content& output) {
  const Checker& checker = challenge.checker ? *challenge.checker : problem_.checker;
  if (!challenge.answer) return {};
  if (checker.program) {
    return run_checker(helper(checker.program->path, "the checker"), checker.program->convention,
                       checker.flags, problem_.limits, challenge.input, *challenge.answer, output);
  }
  return checker.tokens ? compare_tokens(*checker.tokens, *challenge.answer, output)
                        : compare_exact(*challenge.answer, output);
}

Judgement Referee::judge_once(Program& solution, const Challenge& challenge, const Limits& limits,
                              bool inspect) {
  RunLimits run_limits = RunLimits::of(limits.time, limits.memory, output_limit(limits, challenge));
  run_limits.wall = limits.wall.value_or(run_limits.wall);
  run_limits.stack = limits.stack.value_or(run_limits.stack);
  RunRequest request = solution.request(run_limits);
  request.inspect_crash = inspect;
  const Language& language = solution.language();
  // Built before the first run, so that a run that has the machine alone never waits for a compiler.
  if (problem_.checker.program) helper(problem_.checker.program->path, "the checker");
  Judgement judgement;
  if (problem_.interactor) {
    Program& interactor = helper(problem_.interactor->path, "the interactor");
    const Strings& flags = (challenge.checker ? *challenge.checker : problem_.checker).flags;
    const Interaction interaction =
        run_interactor(interactor, problem_.interactor->convention, flags, problem_.limits, challenge.input,
                       challenge.answer.value_or(Content()), {solution.sandbox(), request}, inspect);
    judgement = judge_interaction(interaction, run_limits, language, interactor.name());
    if (judgement.verdict == Verdict::kAC && problem_.checker.program)
      judge_output(compare(challenge, interaction.output), language, judgement);
  } else {
    judgement = judge_run(solution.sandbox().run(request, challenge.input), run_limits, language);
    if (judgement.verdict == Verdict::kAC)
      judge_output(compare(challenge, judgement.run.output), language, judgement);
  }
  if (judgement.verdict == Verdict::kRE || judgement.verdict == Verdict::kMLE)
    solution.rule_out_runtime(judgement.run, run_limits);
  return judgement;
}

Judgement Referee::judge(Program& solution, const Challenge& challenge) {
  Judgement judgement = judge_once(solution, challenge, problem_.limits);
  if (judgement.verdict == Verdict::kOLE && challenge.answer &&
      challenge.answer->size() > output_limit(problem_.limits, challenge)) {
    throw JudgeError(fmt::format("the right answer is itself longer than the output limit of {}",
                                 format_size(problem_.limits.output)));
  }
  if (judgement.verdict == Verdict::kTLE) {
    const bool was_waiting = judgement.run.stop == RunResult::Stop::kWall;
    const MachineShare alone(MachineShare::kAlone);
    judgement = judge_once(solution, challenge, problem_.limits, problem_.interactor && was_waiting);
    if (judgement.verdict == Verdict::kTLE) return judgement;
  }
  if (judgement.verdict == Verdict::kMLE && !solution.language().recursion_probe.empty() &&
      !problem_.interactor) {
    const Limits& limits = problem_.limits;
    const RunRequest probe =
        solution.recursion_probe(RunLimits::of(2 * limits.time, limits.memory, limits.output));
    Judgement probed =
        judge_run(solution.sandbox().run(probe, challenge.input), probe.limits, solution.language());
    if (probed.run.stack_overflow) {
      probed.run.memory = judgement.run.memory;
      probed.run.cpu = judgement.run.cpu;
      probed.run.wall = judgement.run.wall;
      return probed;
    }
  }
  if (judgement.verdict != Verdict::kAC && (judgement.run.signal == SIGSEGV || problem_.interactor)) {
    Judgement inspected = judge_once(solution, challenge, problem_.limits, true);
    if (inspected.run.stack_overflow || inspected.verdict == judgement.verdict) return inspected;
  }
  return judgement;
}

std::optional<Content> Referee::run_reference(const Content& input, Duration patience) {
  Program& reference = helper(problem_.reference.value(), "the reference");
  const std::string key = Hash().add(reference.key()).add(input).hex();
  const std::string slow_key = Hash().add(key).add(static_cast<uint64_t>(patience.count())).hex();
  const Cache& cache = toolchain_.cache();
  if (std::optional<std::string> known = cache.get("answers", key)) return Content(std::move(*known));
  if (cache.get("unanswered", slow_key)) return std::nullopt;

  RunLimits limits = helper_limits(problem_.limits);
  limits = RunLimits::of(patience, limits.memory, limits.output);
  const Judgement judgement =
      judge_run(reference.sandbox().run(reference.request(limits), input), limits, reference.language());
  if (judgement.verdict == Verdict::kTLE || judgement.verdict == Verdict::kMLE) {
    if (judgement.run.stop == RunResult::Stop::kCpu) cache.put("unanswered", slow_key, "");
    return std::nullopt;
  }
  if (judgement.verdict != Verdict::kAC) {
    throw JudgeError(fmt::format("the reference {} {}\nits input began:\n{}", reference.name(),
                                 describe_helper_failure(judgement.run), trim(input.text(200))));
  }
  const Content& output = judgement.run.output;
  if (output.size() > 4 * kMiB) return output;
  std::string text = output.text();
  if (judgement.run.cpu > kWorthCaching) cache.put("answers", key, text);
  return Content(std::move(text));
}

Challenge Referee::answer(Content input, uint64_t cases, std::optional<Duration> patience) {
  Challenge challenge{std::move(input), std::nullopt, cases};
  if (problem_.interactor) {
    challenge.answer.emplace();
  } else if (problem_.reference) {
    challenge.answer =
        run_reference(challenge.input, patience.value_or(std::max<Duration>(2 * problem_.limits.time, 2s)));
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

void Referee::check_reference(const Challenge& sample, const std::string& name) {
  if (!problem_.has_reference() || problem_.interactor) return;
  const std::string who = problem_.reference ? "the reference " + problem_.reference->filename().string()
                                             : "the built-in reference";
  const Challenge own = answer(sample.input, sample.cases, helper_limits(problem_.limits).cpu);
  if (!own.answer) throw JudgeError(fmt::format("{} runs out of time or memory on {}", who, name));
  const Comparison comparison = compare(sample, *own.answer);
  if (comparison.result == Comparison::Result::kAccepted) return;
  const std::optional<Difference>& difference = comparison.difference;
  throw JudgeError(fmt::format("{} disagrees with {}: {}", who, name,
                               difference
                                   ? fmt::format("on line {} it prints '{}', not '{}'", difference->line,
                                                 trim(difference->actual), trim(difference->expected))
                                   : comparison.message));
}

std::optional<Violation> Referee::run_validators(const Content& input,
                                                 const std::map<std::string, Strings>& flags) {
  for (const fs::path& path : problem_.validators) {
    if (toolchain_.language_of({.path = path}) == nullptr && problem_.groups.empty())
      continue;  // `verify` names these.
    Program& validator = helper(path, "the validator");
    Strings arguments;
    for (const std::string& name : {std::string(), path.stem().string(), path.filename().string()}) {
      if (flags.contains(name)) arguments = flags.at(name);
    }
    const RunResult run =
        validator.sandbox().run(validator.request(helper_limits(problem_.limits), arguments), input);
    const std::string ending =
        fmt::format("the validator {} {}", validator.name(), describe_helper_failure(run));
    // A failed assert() is how many validators say no.
    if (run.stop != RunResult::Stop::kNone || (run.signal != 0 && run.signal != SIGABRT))
      throw JudgeError(ending);
    if (!run.succeeded() && run.exit_status != 42) return Violation{0, ending};
  }
  return std::nullopt;
}

Validation Referee::validate(const Content& input, const std::map<std::string, Strings>& flags) {
  Validation validation =
      problem_.format ? prejudge::validate(*problem_.format, input) : Validation{std::nullopt, 1};
  if (!validation.violation) validation.violation = run_validators(input, flags);
  return validation;
}

Challenge Referee::generate(uint64_t seed, std::optional<Duration> patience) {
  Program& generator = helper(problem_.generator.value(), "the generator");
  const std::string who = fmt::format("the generator {}, with seed {},", generator.name(), seed);
  const RunResult run =
      generator.sandbox().run(generator.request(helper_limits(problem_.limits), {std::to_string(seed)}), {});
  if (!run.succeeded()) throw JudgeError(fmt::format("{} {}", who, describe_helper_failure(run)));
  const Validation validation = validate(run.output);
  if (validation.violation)
    throw JudgeError(fmt::format("{} made an invalid input: {}", who, describe(*validation.violation)));
  return answer(run.output, validation.cases, patience);
}

}  // namespace prejudge
