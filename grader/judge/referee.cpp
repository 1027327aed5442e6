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

std::optional<Comparison> Referee::compare(const Challenge& challenge, const Content& output) {
  const Checker& checker = checker_of(challenge);
  if (challenge.limits_only) return std::nullopt;
  if (checker.program) {
    Program& program = helper(checker.program->path, "the checker");
    const Helper::Convention convention = checker.program->convention;
    if (!challenge.answer)
      return run_checker_without_answer(program, convention, checker.flags, problem_.limits, challenge.input,
                                        output);
    return run_checker(program, convention, checker.flags, problem_.limits, challenge.input,
                       *challenge.answer, output);
  }
  if (!challenge.answer) return std::nullopt;
  return checker.tokens ? compare_tokens(*checker.tokens, *challenge.answer, output)
                        : compare_exact(*challenge.answer, output);
}

Judgement Referee::judge_dialogue(Program& solution, const Challenge& challenge, const RunRequest& request,
                                  const RunLimits& limits) {
  Program& interactor = helper(problem_.interactor->path, "the interactor");
  const Interaction interaction =
      run_interactor(interactor, problem_.interactor->convention, checker_of(challenge).flags,
                     problem_.limits, challenge.input, challenge.answer.value_or(Content()),
                     {solution.sandbox(), request}, request.inspect_crash);
  Judgement judgement = judge_interaction(interaction, limits, solution.language(), interactor.name());
  if (judgement.verdict != Verdict::kAC) return judgement;
  if (!problem_.checker.program) {
    judgement.left_output_unread = !trim(interaction.output.text(kKiB)).empty();
    return judgement;
  }
  judgement.checked = false;
  if (const auto comparison = compare(challenge, interaction.output))
    judge_output(*comparison, solution.language(), judgement);
  return judgement;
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
    judgement = judge_dialogue(solution, challenge, request, run_limits);
  } else {
    judgement = judge_run(solution.sandbox().run(request, challenge.input), run_limits, language);
    if (judgement.verdict == Verdict::kAC) {
      if (const auto comparison = compare(challenge, judgement.run.output))
        judge_output(*comparison, language, judgement);
    }
  }
  rule_out_inherited_limits(judgement, request.limits, inherited_);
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

std::optional<Content> Referee::run_reference(const Content& input, std::optional<Duration> patience) {
  Program& reference = helper(problem_.reference.value(), "the reference");
  const std::string key = Hash().add(reference.key()).add(input).hex();
  const Cache& cache = toolchain_.cache();
  if (std::optional<std::string> known = cache.get("answers", key)) return Content(std::move(*known));
  // Whoever names a patience wants a real try.
  const std::string slow_key = Hash().add(key).add(static_cast<uint64_t>(usual_patience().count())).hex();
  if (!patience && time_outs_.is_certain(slow_key)) return std::nullopt;

  RunLimits limits = helper_limits(problem_.limits);
  limits = RunLimits::of(patience.value_or(usual_patience()), limits.memory, limits.output);
  const Judgement judgement =
      judge_run(reference.sandbox().run(reference.request(limits), input), limits, reference.language());
  if (judgement.verdict == Verdict::kTLE || judgement.verdict == Verdict::kMLE) {
    if (!patience && judgement.run.stop == RunResult::Stop::kCpu) time_outs_.record(slow_key);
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

/// A checker holds what the interactor made of the solution against what it makes of the reference.
std::optional<Content> Referee::answer_from_dialogue(const Content& input, Duration patience) {
  if (!problem_.checker.program) return Content();
  if (!problem_.reference) return std::nullopt;
  Program& reference = helper(*problem_.reference, "the reference");
  Program& interactor = helper(problem_.interactor->path, "the interactor");
  const RunLimits usual = helper_limits(problem_.limits);
  const RunLimits limits = RunLimits::of(patience, usual.memory, usual.output);
  const Interaction interaction =
      run_interactor(interactor, problem_.interactor->convention, problem_.checker.flags, problem_.limits,
                     input, Content(), {reference.sandbox(), reference.request(limits)}, false);
  const Judgement judgement = judge_interaction(interaction, limits, reference.language(), interactor.name());
  if (judgement.verdict == Verdict::kAC) return interaction.output;
  if (judgement.run.stop == RunResult::Stop::kCpu || judgement.verdict == Verdict::kMLE) return std::nullopt;
  throw JudgeError(fmt::format("the reference {} fails its own dialogue: {}\nits input began:\n{}",
                               reference.name(), judgement.reason, trim(input.text(200))));
}

Challenge Referee::answer(Content input, uint64_t cases, std::optional<Duration> patience) {
  Challenge challenge{std::move(input), std::nullopt, cases};
  if (problem_.interactor) {
    challenge.answer = answer_from_dialogue(challenge.input, patience.value_or(usual_patience()));
  } else if (problem_.reference) {
    challenge.answer = run_reference(challenge.input, patience);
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
  const Comparison comparison = compare(sample, *own.answer).value();
  if (comparison.result == Comparison::Result::kAccepted) return;
  const std::optional<Difference>& difference =
      comparison.beyond_whitespace ? comparison.beyond_whitespace : comparison.difference;
  throw JudgeError(fmt::format("{} disagrees with {}: {}", who, name,
                               difference
                                   ? fmt::format("on line {} it prints '{}', not '{}'", difference->line,
                                                 trim(difference->actual), trim(difference->expected))
                                   : comparison.message));
}

/// Beside generated tests such a validator is an error: it knows which of them are legal.
bool Referee::is_skipped(const fs::path& validator) const {
  return problem_.groups.empty() && toolchain_.language_of({.path = validator}) == nullptr;
}

Strings Referee::skipped_validators() const {
  Strings names;
  for (const fs::path& path : problem_.validators) {
    if (is_skipped(path)) names.push_back(path.filename());
  }
  return names;
}

std::optional<Violation> Referee::run_validators(const Content& input,
                                                 const std::map<std::string, Strings>& flags) {
  for (const fs::path& path : problem_.validators) {
    if (is_skipped(path)) continue;
    Program& validator = helper(path, "the validator");
    Strings arguments;
    for (const std::string& name : {std::string(), path.stem().string(), path.filename().string()}) {
      if (flags.contains(name)) arguments = flags.at(name);
    }
    RunLimits limits = helper_limits(problem_.limits);
    limits = RunLimits::of(std::max(limits.cpu, checker_limits(problem_.limits).cpu), limits.memory,
                           limits.output);
    RunResult run = validator.sandbox().run(validator.request(limits, arguments), input);
    run.collected = run.output.text(kKiB);  // Many validators say there what is wrong.
    const std::string ending =
        fmt::format("the validator {} {}", validator.name(), describe_helper_failure(run));
    // A failed assert() is how many validators say no.
    if (run.stop != RunResult::Stop::kNone || (run.signal != 0 && run.signal != SIGABRT))
      throw JudgeError(ending);
    if (run.exit_status == 42 || (run.succeeded() && !problem_.is_package)) continue;
    return Violation{0, ending + (run.succeeded() ? "; in a package, only 42 means valid" : "")};
  }
  return std::nullopt;
}

Validation Referee::validate(const Content& input, const std::map<std::string, Strings>& flags) {
  Validation validation =
      problem_.format ? prejudge::validate(*problem_.format, input) : Validation{std::nullopt, 1};
  if (!validation.violation) validation.violation = run_validators(input, flags);
  return validation;
}

Content Referee::run_generator(uint64_t seed) {
  Program& generator = helper(problem_.generator.value(), "the generator");
  const RunResult run =
      generator.sandbox().run(generator.request(helper_limits(problem_.limits), {std::to_string(seed)}), {});
  if (!run.succeeded())
    throw JudgeError(fmt::format("the generator {}, with seed {}, {}", generator.name(), seed,
                                 describe_helper_failure(run)));
  return run.output;
}

Challenge Referee::generate(uint64_t seed, std::optional<Duration> patience) {
  const Content input = run_generator(seed);
  const Validation validation = validate(input);
  if (validation.violation) {
    throw JudgeError(fmt::format("the generator {}, with seed {}, made an invalid input: {}",
                                 problem_.generator->filename().string(), seed,
                                 describe(*validation.violation)));
  }
  return answer(input, validation.cases, patience);
}

}  // namespace prejudge
