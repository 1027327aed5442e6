#include "grader/search/proof.h"

#include "common/parallel.h"

namespace prejudge {
namespace {

constexpr uint64_t kFirstChunk = 500;
/// The proof is lost with the first case that the reference cannot answer. It goes on a little, for a
/// verdict.
constexpr uint64_t kMostUnchecked = 3;

class ProofRun {
 public:
  ProofRun(const Session& session, Program& solution, const Domain& domain, const Checkpoint& earlier,
           const std::function<void(const Checkpoint&)>& save)
      : session_(session),
        maker_(session.referee.maker),
        solution_(solution),
        cursor_(domain.cursor),
        positions_(domain.positions),
        earlier_(earlier),
        save_(save) {
    cursor_.skip(handed_out_);
  }

  TestResults run() {
    try {
      run_in_order(kUnbounded, session_.jobs, [&](uint64_t /*index*/) { return step(); });
    } catch (...) {
      save();
      throw;
    }
    save();
    tally_.cases = failure_ ? reached_.cases + failed_cases_ : earlier_.cases + tally_.cases;
    tally_.verdict = failure_ ? failure_->judgement.verdict : Verdict::kAC;
    TestResults results{.tests = {tally_}, .planned = 1, .failure = std::move(failure_)};
    maker_.inputs.note_skipped_validators(results.caveats);
    if (tally_.unchecked > 0) note_unchecked(results.caveats);
    return results;
  }

 private:
  void note_unchecked(Caveats& caveats) const {
    if (!session_.plan.reference)
      throw UsageError("prove needs answers, and so does the checker: name a reference in the spec");
    caveats.add(caveat::kUncheckedAnswers,
                "the reference is too slow to answer {}, and the proof stopped there; --where can leave such "
                "cases out. The first began: {}",
                counted(tally_.unchecked, "case"), replace_all(first_unchecked_, "\n", " / "));
  }

  void save() {
    saved_at_ = Clock::now();
    reached_.elapsed = earlier_.elapsed + std::chrono::duration_cast<Duration>(saved_at_ - started_);
    save_(reached_);
  }

  Next step() {
    std::unique_lock lock(mutex_);
    // Once a chunk has failed, only those before it still matter.
    if (handed_out_ >= positions_ || failure_ || tally_.unchecked > 0) return Next::kNoMore;
    const uint64_t first = handed_out_;
    const uint64_t count = std::min(chunk_, positions_ - first);
    DomainCursor cursor = cursor_;
    cursor_.skip(count);
    handed_out_ += count;
    lock.unlock();

    TestRun all;
    uint64_t width = count;
    for (uint64_t left = count; left > 0 && !all.failure && all.tally.unchecked < kMostUnchecked;) {
      InputBuilder builder(*session_.plan.inputs.format);
      DomainCursor ahead = cursor;
      const uint64_t passed = ahead.emit(std::min(left, width), builder);
      const uint64_t distinct = builder.cases();  // finish() may repeat one, to make up a least count.
      std::optional<TestRun> run = distinct > 0 ? judge_input(builder.finish(), distinct) : TestRun();
      if (!run) {
        width = std::max<uint64_t>(distinct / 16, 1);
        continue;
      }
      all.merge(std::move(*run));
      cursor = std::move(ahead);
      left -= passed;
    }

    lock.lock();
    largest_chunk_ = std::min(largest_chunk_, width < count ? width : kLargestChunk);
    record(first, count, all.tally, std::move(all.failure));
    return Next::kContinue;
  }

  /// Nothing if it must be split: only a case that is refused alone, or too much alone, is known to be so.
  std::optional<TestRun> judge_input(Input input, uint64_t distinct) {
    const JudgePlan& plan = session_.plan;
    if (plan.spec.filter && maker_.inputs.run_filter(Content(input.text)))
      return distinct > 1 ? std::nullopt : std::optional(TestRun{{.discarded = 1}});
    const TestCase test_case = maker_.answers.attach(std::move(input), longest_reference_wait(plan.limits));
    if (!test_case.answer && plan.reference && distinct > 1) return std::nullopt;
    if (const auto violation = maker_.inputs.run_validators(test_case.input))
      throw JudgeError("the spec's 'input' allows a case, but {}{}", violation->message, kAdviceOnValidator);

    TestRun run = judge_test_case(session_.referee, solution_, test_case);
    run.tally.cases = std::min(run.tally.cases, distinct);
    run.tally.unchecked = run.failure ? 0 : std::min(run.tally.unchecked, distinct);
    const std::lock_guard lock(mutex_);
    if (run.tally.unchecked > 0 && first_unchecked_.empty())
      first_unchecked_ = trim(test_case.input.text(60));
    return run;
  }

  void record(uint64_t first, uint64_t count, const TestOutcome& runs, std::optional<Failure> failure) {
    tally_.merge(runs);
    if (failure) {
      if (first >= failed_at_) return;
      failed_at_ = first;
      failed_cases_ = runs.cases;
      failure_ = std::move(failure);
      return;
    }
    // The checkpoint stays before an unchecked case, so that the next run tries it again.
    if (runs.unchecked > 0) return;
    // Aim at a fraction of the limit for each chunk. An external reference must keep up too.
    const Duration target = std::min<Duration>(session_.plan.limits.time / 6, 300ms);
    if (runs.total_cpu < target / 2 && count == chunk_) chunk_ *= 2;
    if (runs.total_cpu > 2 * target) chunk_ = std::max<uint64_t>(count / 2, 1);
    chunk_ = std::min(chunk_, largest_chunk_);
    finished_[first] = {count, runs.cases};
    for (auto next = finished_.begin(); next != finished_.end() && next->first == reached_.positions;
         next = finished_.erase(next)) {
      reached_.positions += next->second.positions;
      reached_.cases += next->second.cases;
    }
    if (Clock::now() - saved_at_ > 500ms) save();
    session_.status.show(counted(reached_.cases, "case"), reached_.positions, positions_);
  }

  const Session& session_;
  TestMaker& maker_;
  Program& solution_;
  DomainCursor cursor_;
  uint64_t positions_;
  Checkpoint earlier_;
  const std::function<void(const Checkpoint&)>& save_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point saved_at_ = started_;

  std::mutex mutex_;
  uint64_t handed_out_ = earlier_.positions;
  uint64_t chunk_ = kFirstChunk;
  uint64_t largest_chunk_ = session_.plan.reference.program ? kLargestChunk / 25 : kLargestChunk;
  std::string first_unchecked_;
  /// Chunks that ended ahead of an earlier one, by their first position.
  std::map<uint64_t, Checkpoint> finished_;
  Checkpoint reached_ = earlier_;
  TestOutcome tally_{.name = "prove", .is_timed = false};
  uint64_t failed_at_ = kUnbounded;
  uint64_t failed_cases_ = 0;
  std::optional<Failure> failure_;
};

}  // namespace

TestResults run_proof(const Session& session, Program& solution, const Domain& domain,
                      const Checkpoint& earlier, const std::function<void(const Checkpoint&)>& save) {
  return ProofRun(session, solution, domain, earlier, save).run();
}

}  // namespace prejudge
