#include "grader/explain/shrink_oracle.h"

#include "common/hash.h"
#include "testgen/shrink/fresh.h"

namespace prejudge {
namespace {

constexpr uint64_t kBriefOutput = kMiB;

/// A candidate may take this long, plus a few times the solution's start-up and the failing run's time.
constexpr Duration kLeastCandidateTime = 30ms;
constexpr int kStartupsAllowed = 4;
/// Where there is no smallest input to measure it on. It is about a JVM's.
constexpr Duration kUnknownStartup = 50ms;
/// A copy of a warm process has its start behind it.
constexpr int kStartupsAllowedACopy = 2;
constexpr int kFailingRunsAllowed = 2;
/// Once the candidates that pass have worked for so long, it pays to measure how their time grows.
constexpr Duration kSuspectWork = 150ms;
/// Waiting is cheap to allow, and a busy machine makes a run wait.
constexpr int kWallTimesCpu = 4;

/// Where the answer has one line for each case, the number of lines that the output starts with.
std::optional<size_t> count_cleared(const TestCase& test_case, const Content& output) {
  const std::string answer = test_case.answer.value_or(Content()).text();
  if (test_case.cases < 2 || std::ranges::count(answer, '\n') != static_cast<ptrdiff_t>(test_case.cases))
    return std::nullopt;
  const std::string printed = output.text(answer.size());
  return std::count(printed.begin(), std::mismatch(printed.begin(), printed.end(), answer.begin()).first,
                    '\n');
}

}  // namespace

ShrinkOracle::ShrinkOracle(const Session& session, Oracle& oracle, Program& solution, const Failure& original,
                           std::function<bool()> size_explains_time_out)
    : plan_(session.plan),
      oracle_(oracle),
      solution_(solution),
      limits_(session.plan.limits),
      verdict_(original.judgement.verdict),
      was_timeout_(original.judgement.verdict == Verdict::kTLE),
      size_explains_time_out_(std::move(size_explains_time_out)) {
  measure_startup(session.referee, original.judgement.run.cpu);
  const bool runs_copies = is_warm() && solution.language().warm != Language::Warm::kJvm;
  Duration allowed =
      kLeastCandidateTime + (runs_copies ? kStartupsAllowedACopy : kStartupsAllowed) * startup_;
  if (!was_timeout_) allowed += kFailingRunsAllowed * original.judgement.run.cpu;
  limits_.time = std::min(limits_.time, allowed);
  limits_.wall = kWallTimesCpu * limits_.time;
  // An endless output shows long before the real limit. This one still grows with the answer.
  if (original.judgement.verdict == Verdict::kOLE && limits_.output > kBriefOutput) {
    limits_.output = kBriefOutput;
    limits_.output_is_stated = false;
  }
}

/// Of a fresh process, which any probe may turn out to be. For the JVM it is most of a small run.
void ShrinkOracle::measure_startup(Referee& referee, Duration failing_run) {
  if (!plan_.inputs.format) {
    startup_ = was_timeout_ ? kUnknownStartup : std::min(failing_run, kUnknownStartup);
    return;
  }
  const Format& format = *plan_.inputs.format;
  const std::vector<Case> smallest = smallest_cases(format, 2);
  std::optional<Input> input =
      make_input(format, std::span(smallest).first(std::min<size_t>(smallest.size(), 1)));
  if (!input) return;
  const Limits brief = limits_.within(solution_.language().probe.empty() ? 200ms : 1000ms);
  const bool may_be_illegal = plan_.inputs.is_guessed();
  const TestCase test_case = may_be_illegal ? TestCase{.input = Content(input->text), .limits_only = true}
                                            : oracle_.maker().answers.attach(std::move(*input));
  const Judgement judgement = referee.judge_once(solution_, test_case, brief);
  startup_ = judgement.verdict == Verdict::kTLE ? brief.time / 10 : judgement.run.cpu;
}

/// A hang is all or nothing. Times that creep up to the limit belong to a slow algorithm.
void ShrinkOracle::rule_out_slowness(const Input& input, Duration cpu) {
  if (input.cases == 1 && cpu > 2 * startup_ + limits_.time / 3) throw MerelySlow();
  std::unique_lock lock(mutex_);
  worked_ += std::max(cpu - 2 * startup_, Duration());
  if (worked_ < kSuspectWork || !failure_digests_.empty() || !size_explains_time_out_) return;
  const std::function<bool()> ask = std::exchange(size_explains_time_out_, nullptr);
  lock.unlock();
  if (ask()) throw MerelySlow();
}

Observation ShrinkOracle::observe(const Input& input) {
  if (!plan_.inputs.is_guessed()) return try_input(input);
  try {
    return try_input(input);
  } catch (const JudgeError&) {
    return {Trial::kUnknown};  // A checker, too, may fail on an illegal input.
  }
}

Observation ShrinkOracle::try_input(const Input& input) {
  const std::optional<TestCase> test_case = oracle_.maker().prepare(input, budgets::kReferenceInSearch);
  if (!test_case) return {Trial::kUnknown};
  // The reference may be stuck on an input that is illegal.
  const bool needs_answer = plan_.inputs.is_guessed() && !plan_.inputs.has_stated_bounds();
  if (needs_answer && test_case->is_too_much_for_reference) return {Trial::kUnknown};
  const Hint hint = oracle_.probe(solution_, *test_case, limits_);
  // Without a format most candidates are illegal, and another kind of failure is most likely due to that.
  if (!plan_.inputs.format && hint.seems != Verdict::kAC && hint.seems != verdict_) return {Trial::kUnknown};
  if (hint.seems != Verdict::kAC) {
    const std::lock_guard lock(mutex_);
    if (!exceeded_limit(hint.seems))
      failure_digests_[hash64(input.text, 0)] = OutputDigest::of(*test_case, hint.run);
    return {hint.seems == Verdict::kTLE ? Trial::kTimesOut : Trial::kFails,
            count_cleared(*test_case, hint.run.output)};
  }
  // A crash or a broken limit would have shown without an answer.
  if (hint.is_discarded || (!hint.was_checked && is_wrong_output(verdict_))) return {Trial::kUnknown};
  if (was_timeout_) rule_out_slowness(input, hint.run.cpu);
  return {hint.run.cpu > startup_ + limits_.time / 10 ? Trial::kPassesSlowly : Trial::kPasses};
}

std::optional<OutputDigest> ShrinkOracle::failure_digest(const std::string& input) const {
  const std::lock_guard lock(mutex_);
  const auto found = failure_digests_.find(hash64(input, 0));
  return found == failure_digests_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace prejudge
