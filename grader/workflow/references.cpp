#include "grader/workflow/references.h"

#include "common/files.h"
#include "common/parallel.h"

namespace prejudge {
namespace {

/// Statements show samples of this size, and only so many.
constexpr uint64_t kLargestSample = 8 * kKiB;
constexpr size_t kMostSamples = 12;
constexpr Duration kSampleTimeout = 1s;

std::vector<const TestFile*> find_samples(const Problem& problem) {
  std::vector<const TestFile*> samples;
  for (const TestFile& file : problem.files) {
    if (samples.size() == kMostSamples) break;
    if (!file.answer.empty() && Content::of_user_file(file.input).size() <= kLargestSample)
      samples.push_back(&file);
  }
  return samples;
}

}  // namespace

std::optional<std::string> fault_of_reference(Session& session, const fs::path& candidate) {
  Problem trial = session.problem;
  trial.reference = candidate;
  trial.builtin = nullptr;
  trial.may_make_illegal_inputs = false;
  Session trying(trial, session);
  const std::vector<const TestFile*> samples =
      trial.interactor ? std::vector<const TestFile*>() : find_samples(trial);
  std::vector<std::optional<std::string>> disputes(samples.size());
  try {
    session.settings.progress("trying " + candidate.filename().string(), std::nullopt);
    session.helpers.get(candidate, "the reference");
    const std::optional<uint64_t> failed =
        run_in_order(samples.size(), session.settings.jobs, [&](uint64_t index) {
          const TestFile& file = *samples[index];
          const TestCase sample{Content::of_user_file(file.input), Content::of_user_file(file.answer), 1,
                                file.checker};
          const std::optional<Content> answer =
              trying.referee.answers.attempt(sample.input, {kSampleTimeout, trial.limits.output}).answer;
          if (answer) disputes[index] = trying.referee.dispute(sample, "test " + file.name, *answer);
          return disputes[index] ? Next::kStop : Next::kContinue;
        });
    return failed ? disputes[*failed] : std::nullopt;
  } catch (const std::runtime_error& failure) {
    return failure.what();
  }
}

std::optional<fs::path> find_accepted_reference(Session& session, const fs::path& solution) {
  constexpr size_t kMostTried = 4;
  std::vector<fs::path> accepted;
  for (const FiledSolution& filed : session.problem.solutions) {
    std::error_code means_no;
    if (filed.is_accepted() && !fs::equivalent(filed.path, solution, means_no))
      accepted.push_back(filed.path);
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
