#include "common/files.h"
#include "common/hash.h"
#include "grader/suite/run_tests.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestRemembered = 8 * kMiB;

/// Whether a remembered input can be told legal.
bool knows_what_is_legal(const JudgePlan& plan) {
  return (plan.inputs.has_declared_format() || !plan.spec.validators.empty()) && !plan.groups.empty();
}

/// Whether its inputs come from files that the user may put to another problem tomorrow.
bool is_improvised(const Session& session) {
  const JudgePlan& plan = session.plan;
  const bool is_unnamed =
      plan.spec.solution_folder || session.options.reference || plan.inputs.has_guessed_format();
  return is_unnamed && plan.reference.program && (plan.inputs.generator || plan.inputs.has_guessed_format());
}

std::string key_for(const Session& session, const fs::path& solution) {
  constexpr size_t kTellingTests = 8;
  const JudgePlan& plan = session.plan;
  Hash hash;
  hash.add(plan.spec.origin().native()).add(fs::weakly_canonical(fs::absolute(solution)).native());
  // What failed under other bounds may be illegal under these.
  for (const std::string& where : session.options.where) hash.add(where);
  for (const std::string& word : session.options.generator_arguments) hash.add(word);
  if (knows_what_is_legal(plan)) return hash.hex();
  std::vector<fs::path> files = plan.spec.spec_files;
  files.insert(files.end(), {plan.reference.program.value(), plan.inputs.generator.value_or("")});
  for (size_t i = 0; i < std::min(plan.files.size(), kTellingTests); ++i)
    files.emplace_back(plan.files[i].input);
  for (const fs::path& file : files) {
    if (is_plain_file(file)) hash.add(Content::of_file(file).text(kMiB));
  }
  return hash.hex();
}

bool can_recall(const Session& session) {
  const JudgePlan& plan = session.plan;
  return plan.is_for_author() && plan.can_judge_any_input() &&
         (knows_what_is_legal(plan) || is_improvised(session));
}

std::string key_of_saved(const fs::path& file, const Content& bytes) {
  return Hash().add(fs::weakly_canonical(fs::absolute(file)).native()).add(bytes).hex();
}

/// Not one that the user has changed, or given an answer. The cache remembers what was written, since the
/// folder is the user's own.
bool may_save_as(const Cache& cache, const fs::path& file, const Content& input, const Strings& neighbours) {
  if (is_link(file) || is_folder(file)) return false;
  const std::string there = is_present(file) ? key_of_saved(file, Content::of_file(file)) : "";
  if (there == key_of_saved(file, input)) return true;
  const auto may_be_its_answer = [&](const fs::path& other) {
    return other != file && other.stem() == file.stem();
  };
  if (std::ranges::any_of(neighbours, may_be_its_answer)) return false;
  return there.empty() || cache.get("saved", there);
}

/// As STEM.fail.in, or else STEM.2.fail.in and so on. Returns the name; empty if it could not be written.
std::string try_saving(const Cache& cache, const Content& input, const std::string& stem) {
  try {
    const Strings neighbours = names_in(".");
    std::string name = stem + ".fail.in";
    for (int copy = 2; !may_save_as(cache, name, input, neighbours); ++copy)
      name = fmt::format("{}.{}.fail.in", stem, copy);
    input.save(name);
    cache.put("saved", key_of_saved(name, input), "");
    return name;
  } catch (const std::runtime_error&) {
    return {};
  }
}

uint64_t fewest_cases(const JudgePlan& plan) {
  return std::max<uint64_t>(plan.inputs.format ? plan.inputs.format->cases.least : 0, 1);
}

/// Several cases may have come from a sweep, where only each alone is held to the limits.
bool is_fair(const JudgePlan& plan, const Failure& failure) {
  return failure.test_case.cases <= fewest_cases(plan) || !exceeded_limit(failure.judgement.verdict);
}

/// The statement may have been another when it failed.
bool is_outside_stated_bounds(const InputSource& inputs, const Content& input) {
  if (!inputs.has_stated_bounds()) return false;
  const auto refuses = [&](const std::shared_ptr<const Format>& format) {
    return validate(*format, input).violation.has_value();
  };
  return refuses(inputs.format) && std::ranges::all_of(inputs.wider, refuses, &WiderFormat::format);
}

std::optional<TestRun> replay(const Session& session, const Content& input, Program& solution,
                              const Pacing& pacing) {
  constexpr uint64_t kMostCases = 100;
  TestMaker& maker = session.referee.maker;
  const Validation validation = maker.inputs.validate(input);
  if (validation.violation || validation.cases > std::max(fewest_cases(session.plan), kMostCases))
    return std::nullopt;
  if (is_outside_stated_bounds(session.plan.inputs, input)) return std::nullopt;
  TestCase test_case = maker.answers.attach(input, validation.cases);
  test_case.is_timed = true;
  test_case.is_given = is_among(input.text(), session.plan.inputs.generator_outputs);
  TestRun run = judge_test_case(session.referee, solution, test_case, pacing);
  const bool is_evidence = run.failure ? is_fair(session.plan, *run.failure) : run.tally.was_checked;
  return is_evidence ? std::optional(std::move(run)) : std::nullopt;
}

std::optional<TestRun> replay_remembered(const Session& session, const Build& build, const Pacing& pacing) {
  if (!can_recall(session)) return std::nullopt;
  std::optional<std::string> text =
      session.toolchain.cache().get("failures", key_for(session, build.request.path));
  try {
    return text ? replay(session, Content(std::move(*text)), *build.program, pacing) : std::nullopt;
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

}  // namespace

SavedInputs save_failure(const Session& session, const fs::path& solution, const Failure& smallest,
                         const Failure& sure) {
  const Cache& cache = session.toolchain.cache();
  const Content& input = sure.test_case.input;
  if (can_recall(session) && input.size() <= kLargestRemembered && is_fair(session.plan, sure))
    cache.put("failures", key_for(session, solution), input.text());

  // A folder may be named with a slash at its end, or as ".".
  const std::string stem = (is_folder(solution) ? fs::canonical(solution) : solution).stem();
  SavedInputs saved;
  if (!are_same(input, smallest.test_case.input))
    saved.original = try_saving(cache, input, stem + ".original");
  saved.smallest = try_saving(cache, smallest.test_case.input, stem);
  return saved;
}

void replay_last_failure(const Session& session, const Build& build, TestResults& results) {
  const JudgePlan& plan = session.plan;
  const std::optional<Failure>& of_tests = results.failure;
  const bool has_timed_out = of_tests && of_tests->judgement.verdict == Verdict::kTLE;
  std::optional<TestRun> run = replay_remembered(session, build, {.expects_hang = has_timed_out});
  if (!run) return;

  if (run->failure && of_tests) {
    // What happens to be in the cache changes neither the suite's verdict, nor how sure that is.
    const bool is_alike = of_tests->judgement.verdict == run->failure->judgement.verdict;
    if (!is_alike || plan.spec.is_scored() || plan.inputs.has_guessed_format()) return;
    TestCase& replayed = run->failure->test_case;
    if (are_same(replayed.input, of_tests->test_case.input))
      replayed.scaled_down = of_tests->test_case.scaled_down;
  }
  run->tally.name = "last-failure";
  results.replay = run->tally;
  if (!run->failure) return;
  results.failure = std::move(run->failure);
  results.failed_test = run->tally.name;
}

}  // namespace prejudge
