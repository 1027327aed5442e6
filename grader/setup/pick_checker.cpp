#include "grader/setup/pick_checker.h"

#include "grader/setup/resolve.h"

namespace prejudge {
namespace {

constexpr std::string_view kGarbage = "?garbage! ?!\n";

/// As many words as `answer`, and a number for a number, so that a checker can read them.
Content garble(const Content& answer) {
  std::string text;
  for (const std::string& line : split(answer.text(kMiB), '\n')) {
    const auto replace = [](const std::string& word) -> std::string {
      return parse_real(word) ? "-987654321" : "?garbage!";
    };
    text += join(mapped(split_words(line), replace), " ") + "\n";
  }
  return Content(std::move(text));
}

/// Holds one program against the samples.
class CheckerTrial {
 public:
  CheckerTrial(const Session& session, const fs::path& candidate)
      : session_(session),
        candidate_(candidate),
        checker_(std::make_shared<const Checker>(
            Checker{.program = Helper{Helper::Convention::kTestlib, candidate}})) {}

  /// Why it cannot be trusted, if it cannot.
  std::optional<std::string> find_fault(const std::vector<const TestFile*>& samples) {
    if (!is_present(candidate_)) return fmt::format("there is no file {}", candidate_);
    if (samples.empty())
      return fmt::format("no test has an answer to try {} on; --checker takes it on trust", name());
    try {
      session_.status.show("trying " + name());
      for (const TestFile* sample : samples) {
        if (std::optional<std::string> fault = try_answer(*sample)) return fault;
      }
      return try_garbage(samples);
    } catch (const std::runtime_error& failure) {
      return failure.what();
    }
  }

 private:
  enum class Reply { kAccepts, kRejects, kFails };

  std::string name() const { return candidate_.filename(); }

  Comparison check(const TestFile& sample, const Content& output) {
    TestCase test_case = TestCase::of(sample);
    test_case.checker = checker_;
    return session_.referee.compare(test_case, output).value();
  }

  Reply reply_to(const TestFile& sample, const Content& output) {
    try {
      return check(sample, output).rejects() ? Reply::kRejects : Reply::kAccepts;
    } catch (const CheckerFailed&) {
      return Reply::kFails;
    }
  }

  std::optional<std::string> try_answer(const TestFile& sample) {
    const Comparison comparison = check(sample, Content::of_user_file(sample.answer));
    if (!comparison.rejects()) return std::nullopt;
    const std::string words = comparison.message.substr(0, kLongestReason);
    return fmt::format("{} rejects the answer of test {}{}{}", name(), sample.name, words.empty() ? "" : ": ",
                       words);
  }

  /// It may trip over what it cannot read, as long as it rejects something.
  std::optional<std::string> try_garbage(const std::vector<const TestFile*>& samples) {
    for (const TestFile* sample : samples) {
      const Reply reply = reply_to(*sample, Content(std::string(kGarbage)));
      if (reply == Reply::kAccepts)
        return fmt::format("{} accepts garbage on test {}. It must exit with status 1 for a wrong output",
                           name(), sample->name);
      if (reply == Reply::kRejects) return std::nullopt;
      if (reply_to(*sample, garble(Content::of_user_file(sample->answer))) == Reply::kRejects)
        return std::nullopt;
    }
    return fmt::format(
        "{} rejects no garbage. It must exit with status 1 for a wrong output, and not by an exception",
        name());
  }

  const Session& session_;
  const fs::path& candidate_;
  std::shared_ptr<const Checker> checker_;
};

/// The small ones, or else the first that has an answer.
std::vector<const TestFile*> samples_for_checker(const JudgePlan& plan) {
  std::vector<const TestFile*> samples = find_samples(plan);
  for (const TestFile& file : plan.files) {
    if (samples.empty() && !file.answer.empty()) samples.push_back(&file);
  }
  return samples;
}

std::vector<fs::path> checkers_to_try(const Session& session) {
  const ProblemSpec& spec = session.plan.spec;
  // An interactor's checker reads the interactor's words, which no sample shows.
  const bool is_settled =
      session.options.checker || spec.states_checker || spec.is_package || spec.interactor;
  if (is_settled || !spec.solution_folder) return {};
  std::vector<fs::path> candidates = spec.solution_folder->checker_candidates;
  std::erase_if(candidates, [&](const fs::path& file) {
    return session.toolchain.languages().by_extension(file) == nullptr;
  });
  return candidates;
}

}  // namespace

Session with_picked_checker(const Session& given) {
  const std::vector<fs::path> candidates = checkers_to_try(given);
  if (candidates.empty()) return given;
  JudgePlan plan = given.plan;
  const std::vector<const TestFile*> samples = samples_for_checker(given.plan);
  for (const fs::path& candidate : candidates) {
    if (const std::optional<std::string> fault = CheckerTrial(given, candidate).find_fault(samples)) {
      plan.caveats.add(caveat::kCheckerNotUsed, "a checker was left out, as " + *fault);
      continue;
    }
    plan.checker = {.program = Helper{Helper::Convention::kTestlib, candidate},
                    .marking = plan.checker.marking};
    plan.caveats.drop(caveat::kCheckerNeeded);
    break;
  }
  return given.with_plan(std::move(plan));
}

bool checker_needs_answers(const Session& session) {
  const std::vector<const TestFile*> samples = samples_for_checker(session.plan);
  if (samples.empty()) return false;
  TestCase test_case = TestCase::of(*samples[0]);
  const Content answer = std::exchange(test_case.answer, std::nullopt).value();
  try {
    return session.referee.compare(test_case, answer).value().result == Comparison::Result::kUndecided;
  } catch (const CheckerFailed&) {
    return true;
  }
}

}  // namespace prejudge
