#include "common/parallel.h"
#include "grader/setup/resolve.h"

namespace prejudge {
namespace {

/// Statements show samples of this size, and only so many.
constexpr uint64_t kLargestSample = 8 * kKiB;
constexpr size_t kMostSamples = 12;

}  // namespace

std::vector<const TestFile*> find_samples(const JudgePlan& plan) {
  std::vector<const TestFile*> samples;
  for (const TestFile& file : plan.files) {
    if (samples.size() == kMostSamples) break;
    if (!file.answer.empty() && Content::of_user_file(file.input).size() <= kLargestSample)
      samples.push_back(&file);
  }
  return samples;
}

std::optional<ReferenceFault> fault_of_reference(const Session& session, const fs::path& candidate) {
  const JudgePlan& plan = session.plan;
  const Reference reference{.program = candidate};
  Answers answers(plan, reference, session.helpers, Start::kCold);
  const std::vector<const TestFile*> samples =
      plan.spec.interactor ? std::vector<const TestFile*>() : find_samples(plan);
  std::vector<std::optional<ReferenceFault>> disputes(samples.size());
  try {
    session.status.show("trying " + candidate.filename().string());
    session.helpers.get(candidate, "the reference");
    const std::optional<uint64_t> failed = run_in_order(samples.size(), session.jobs, [&](uint64_t index) {
      const TestFile& file = *samples[index];
      const TestCase sample = TestCase::of(file);
      const std::optional<Content> answer =
          answers.attempt(sample.input, {budgets::kReferenceInSearch, plan.limits.output}).answer;
      if (answer) disputes[index] = session.referee.dispute(sample, "test " + file.name, reference, *answer);
      return disputes[index] ? Next::kStop : Next::kContinue;
    });
    return failed ? disputes[*failed] : std::nullopt;
  } catch (const std::runtime_error& failure) {
    return ReferenceFault{failure.what()};
  }
}

std::optional<fs::path> find_accepted_reference(const Session& session, const fs::path& solution) {
  constexpr size_t kMostTried = 4;
  std::vector<fs::path> accepted;
  for (const FiledSolution& filed : session.plan.spec.solutions) {
    if (filed.is_accepted() && !is_same_file(filed.path, solution)) accepted.push_back(filed.path);
  }
  // A search is quickest with a native program.
  std::stable_partition(accepted.begin(), accepted.end(), [&](const fs::path& path) {
    const Language* language = session.toolchain.languages().by_extension(path);
    return language != nullptr && language->warm == Language::Warm::kFork;
  });
  accepted.resize(std::min(accepted.size(), kMostTried));
  for (const fs::path& path : accepted) {
    if (!fault_of_reference(session, path)) return path;
  }
  return std::nullopt;
}

}  // namespace prejudge
