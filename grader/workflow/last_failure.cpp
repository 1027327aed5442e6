#include "grader/workflow/last_failure.h"

#include "common/files.h"
#include "common/hash.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestRemembered = 8 * kMiB;

/// Whether a remembered input can be told legal.
bool knows_what_is_legal(const Problem& problem) {
  return (problem.has_declared_format() || !problem.validators.empty()) && !problem.groups.empty();
}

/// Whether its inputs come from files that the user may put to another problem tomorrow.
bool is_improvised(const Problem& problem) {
  const bool is_unnamed =
      problem.is_around_solution || problem.has_given_reference || problem.has_guessed_format();
  return is_unnamed && problem.reference && (problem.generator || problem.has_guessed_format());
}

std::string key_for(const Session& session, const fs::path& solution) {
  constexpr size_t kTellingTests = 8;
  const Problem& problem = session.problem;
  Hash hash;
  hash.add(problem.origin().native()).add(fs::weakly_canonical(fs::absolute(solution)).native());
  if (knows_what_is_legal(problem)) return hash.hex();
  std::vector<fs::path> files = problem.spec_files;
  files.insert(files.end(), {problem.reference.value(), problem.generator.value_or("")});
  for (size_t i = 0; i < std::min(problem.files.size(), kTellingTests); ++i)
    files.emplace_back(problem.files[i].input);
  for (const fs::path& file : files) {
    if (is_present(file) && !is_folder(file)) hash.add(Content::of_file(file).text(kMiB));
  }
  return hash.hex();
}

bool can_recall(const Session& session) {
  const Problem& problem = session.problem;
  return session.settings.remember_failures && problem.can_judge_any_input() &&
         (knows_what_is_legal(problem) || is_improvised(problem));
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

uint64_t fewest_cases(const Problem& problem) {
  return std::max<uint64_t>(problem.format ? problem.format->cases.least : 0, 1);
}

/// Several cases may have come from a sweep, where only each alone is held to the limits.
bool is_fair(const Problem& problem, const Failure& failure) {
  return failure.test_case.cases <= fewest_cases(problem) || !exceeded_limit(failure.judgement);
}

std::optional<Failure> replay(Session& session, const Content& input, Program& program, TimeOut time_out) {
  constexpr uint64_t kMostCases = 100;
  Referee& referee = session.referee;
  const Validation validation = referee.inputs.validate(input);
  const uint64_t fewest = fewest_cases(session.problem);
  if (validation.violation || validation.cases > std::max(fewest, kMostCases)) return std::nullopt;
  Failure run{referee.answers.attach(input, validation.cases)};
  run.judgement = judge_with_care(referee, program, run.test_case, {.time_out = time_out});
  const bool is_evidence =
      run.judgement.verdict == Verdict::kAC ? run.judgement.checked : is_fair(session.problem, run);
  return is_evidence ? std::optional(std::move(run)) : std::nullopt;
}

}  // namespace

void save_failure(Session& session, const fs::path& solution, Counterexample& found,
                  const Failure* original) {
  if (!session.settings.remember_failures) return;
  const Failure& kept = original != nullptr ? *original : found;
  const Content& input = kept.test_case.input;
  if (can_recall(session) && input.size() <= kLargestRemembered && is_fair(session.problem, kept))
    session.toolchain.cache().put("failures", key_for(session, solution), input.text());
  // A folder may be named with a slash at its end, or as ".".
  const std::string stem = (is_folder(solution) ? fs::canonical(solution) : solution).stem();
  if (Hash().add(input).hex() != Hash().add(found.test_case.input).hex())
    found.original_saved_as = try_saving(session.toolchain.cache(), input, stem + ".original");
  found.saved_as = try_saving(session.toolchain.cache(), found.test_case.input, stem);
}

std::optional<Failure> replay_last_failure(Session& session, const fs::path& solution, Program& program,
                                           TimeOut time_out) {
  if (!can_recall(session)) return std::nullopt;
  std::optional<std::string> text = session.toolchain.cache().get("failures", key_for(session, solution));
  if (!text) return std::nullopt;
  try {
    return replay(session, Content(std::move(*text)), program, time_out);
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

}  // namespace prejudge
