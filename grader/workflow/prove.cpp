#include "grader/workflow/prove.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/hash.h"
#include "common/parallel.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/results/fingerprint.h"
#include "grader/spec/load.h"
#include "grader/workflow/investigate.h"
#include "grader/workflow/judge_input.h"
#include "testgen/enumerate/domain.h"

namespace prejudge {
namespace {

constexpr uint64_t kFirstChunk = 500;
constexpr uint64_t kLargestChunk = 250'000;
/// About half a day on one core, at a few million cases or a thousand runs a second.
constexpr Wide kMostCases = 100'000'000'000;
constexpr Wide kMostRuns = 50'000'000;
/// The proof is lost with the first case that the reference cannot answer. It goes on a little, for a
/// verdict.
constexpr uint64_t kMostUnchecked = 3;

Wide reach(const Format& format) {
  return std::min(kMostCases, kMostRuns * std::min(format.cases.most_generated, kLargestChunk));
}

/// How many values of a variable a proof might take, the most first.
Values widths_to_try(const Format& format, size_t index) {
  const Variable& variable = format.variables[index];
  if (variable.adds_length()) return {4};
  Values widths{999'999'999, 999'999, 999, 99};
  // Where later variables can be narrowed too, leave this one a fair range.
  const bool has_later = format.is_flat && index + 1 < format.variables.size() && !variable.role.is_used;
  if (!has_later) widths.insert(widths.end(), {9, 2});
  return widths;
}

/// Narrows the variables in turn until minutes would do.
std::string suggest_where(const Format& format) {
  constexpr int kShareOfReach = 200;
  std::vector<Narrowing> narrowings;
  Strings flags;
  bool is_enough = false;
  for (const FreeCount& free : free_counts(format)) {
    constexpr Value kLongest = 3;
    if (free.variable == SIZE_MAX) continue;
    const Range lengths = free.count->extent.within(0, std::max(free.count->extent.low, kLongest));
    narrowings.push_back({free.count->slot, lengths.low, lengths.high});
    flags.push_back(fmt::format("--where 'len({})={}..{}'", format.variables[free.variable].name, lengths.low,
                                lengths.high));
  }
  for (size_t i = 0; i < format.variables.size() && !is_enough; ++i) {
    const Variable& variable = format.variables[i];
    if (variable.type.kind == Type::Kind::kChoice || variable.source) continue;
    const Value low = variable.extent.simplest();
    narrowings.push_back({i, low, low});
    Value& high = narrowings.back().high;
    for (const Value width : widths_to_try(format, i)) {
      high = std::min(std::max(width, low + width / 2), variable.extent.high);
      const DomainCursor::Size size = DomainCursor(format, narrowings).remaining();
      is_enough = size.exact && size.positions <= reach(format) / kShareOfReach;
      if (is_enough) break;
    }
    const int decimals = variable.type.decimals;
    flags.push_back(fmt::format("--where {}={}..{}", variable.name, format_scaled(low, decimals),
                                format_scaled(high, decimals)));
  }
  return join(flags, " ");
}

class ProofRun {
 public:
  ProofRun(Session& session, const ProofRequest& request, DomainCursor cursor, uint64_t positions)
      : session_(session),
        request_(request),
        format_(session.problem.format.value()),
        cursor_(std::move(cursor)),
        positions_(positions) {}

  void run(const Build& build, Outcome& outcome) {
    const std::string source =
        build.sources.files.empty() ? build.program->key() : build.sources.fingerprint();
    const std::string tools =
        identify_problem_tools(session_) + session_.toolchain.identify_tools(build.language);
    reached_ = request_.resume(Hash().add(fingerprint(session_)).add(source).add_all(request_.where).hex(),
                               Hash().add(tools).hex());
    if (reached_.cases > 0)
      outcome.note(code::kResumed,
                   fmt::format("an earlier run had checked {}", counted(reached_.cases, "case")));
    earlier_ = reached_;
    cursor_.skip(handed_out_ = reached_.positions);
    try {
      run_in_order(kUnbounded, session_.settings.jobs,
                   [&](uint64_t /*index*/) { return step(*build.program); });
    } catch (...) {
      save();
      throw;
    }
    save();
    tally_.cases = failure_ ? reached_.cases + failed_cases_ : earlier_.cases + tally_.cases;
    outcome.cases = tally_.cases;
    tally_.verdict = failure_ ? failure_->judgement.verdict : Verdict::kAC;
    outcome.tests = {tally_};
    outcome.planned_tests = 1;
    session_.note_skipped_validators(outcome.caveats);
    if (tally_.unchecked > 0) note_unchecked(outcome.caveats);
    outcome.proof->elapsed = reached_.elapsed;
    if (failure_) investigate(session_, build, std::move(*failure_), session_.settings.jobs, outcome);
  }

 private:
  void note_unchecked(Caveats& caveats) const {
    if (!session_.problem.has_reference())
      throw UsageError("prove needs answers, and so does the checker: name a reference in the spec");
    caveats.add(
        caveat::kUncheckedAnswers,
        fmt::format("the reference is too slow to answer {}, and the proof stopped there; --where can leave "
                    "such cases out. The first began: {}",
                    counted(tally_.unchecked, "case"), replace_all(first_unchecked_, "\n", " / ")));
  }

  void save() {
    saved_at_ = Clock::now();
    reached_.elapsed = earlier_.elapsed + std::chrono::duration_cast<Duration>(saved_at_ - started_);
    request_.save(reached_);
  }

  Next step(Program& solution) {
    std::unique_lock lock(mutex_);
    // Once a chunk has failed, only those before it still matter.
    if (handed_out_ >= positions_ || failure_ || tally_.unchecked > 0) return Next::kNoMore;
    const uint64_t first = handed_out_;
    const uint64_t count = std::min(chunk_, positions_ - first);
    DomainCursor cursor = cursor_;
    cursor_.skip(count);
    handed_out_ += count;
    lock.unlock();

    TestOutcome runs;
    std::optional<Failure> failure;
    uint64_t width = count;
    for (uint64_t left = count; left > 0 && !failure && runs.unchecked < kMostUnchecked;) {
      InputBuilder builder(format_);
      DomainCursor ahead = cursor;
      const uint64_t passed = ahead.emit(std::min(left, width), builder);
      const uint64_t distinct = builder.cases();  // finish() may repeat one, to make up a least count.
      Input input = distinct > 0 ? builder.finish() : Input();
      const bool is_refused =
          distinct > 0 && session_.problem.filter && session_.referee.inputs.run_filter(Content(input.text));
      if (is_refused && distinct > 1) {
        // Only a case that is refused alone is known to be illegal.
        width = std::max<uint64_t>(distinct / 16, 1);
        continue;
      }
      if (is_refused) {
        ++runs.discarded;
      } else if (distinct > 0) {
        const TestCase test_case =
            session_.referee.answers.attach(std::move(input), helper_limits(session_.problem.limits).cpu);
        if (!test_case.answer && session_.problem.has_reference() && distinct > 1) {
          width = std::max<uint64_t>(distinct / 16, 1);
          continue;
        }
        failure = judge_input(solution, test_case, distinct, runs);
      }
      cursor = std::move(ahead);
      left -= passed;
    }
    lock.lock();
    largest_chunk_ = std::min(largest_chunk_, width < count ? width : kLargestChunk);
    record(first, count, runs, std::move(failure));
    return Next::kContinue;
  }

  std::optional<Failure> judge_input(Program& solution, const TestCase& test_case, uint64_t distinct,
                                     TestOutcome& runs) {
    if (const auto violation = session_.referee.inputs.run_validators(test_case.input))
      throw JudgeError("the spec's 'input' allows a case, but " + violation->message +
                       std::string(kAdviceOnValidator));
    TestOutcome own;
    std::optional<Failure> failure = judge_in_pieces(session_.referee, solution, test_case, own);
    own.cases = std::min(own.cases, distinct);
    own.unchecked = failure ? 0 : std::min(own.unchecked, distinct);
    runs.merge(own);
    const std::lock_guard lock(mutex_);
    if (own.unchecked > 0 && first_unchecked_.empty()) first_unchecked_ = trim(test_case.input.text(60));
    return failure;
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
    const Duration target = std::min<Duration>(session_.problem.limits.time / 6, 300ms);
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
    session_.settings.progress(counted(reached_.cases, "case"),
                               static_cast<double>(reached_.positions) / static_cast<double>(positions_));
  }

  Session& session_;
  const ProofRequest& request_;
  const Format& format_;
  DomainCursor cursor_;
  uint64_t positions_;
  Clock::time_point started_ = Clock::now();
  Clock::time_point saved_at_ = started_;
  std::mutex mutex_;
  uint64_t handed_out_ = 0;
  uint64_t chunk_ = kFirstChunk;
  uint64_t largest_chunk_ = session_.problem.reference ? kLargestChunk / 25 : kLargestChunk;
  std::string first_unchecked_;
  /// Chunks that ended ahead of an earlier one, by their first position.
  std::map<uint64_t, Checkpoint> finished_;
  Checkpoint earlier_;
  Checkpoint reached_;
  TestOutcome tally_{.name = "prove", .is_sweep = true};
  uint64_t failed_at_ = kUnbounded;
  uint64_t failed_cases_ = 0;
  std::optional<Failure> failure_;
};

}  // namespace

Outcome prove_solution(Session& session, const fs::path& solution, const ProofRequest& request) {
  const Format& format = require_format(session.problem, "prove");
  if (!session.problem.can_judge_any_input())
    throw UsageError("prove needs answers: name a reference in the spec");
  std::vector<Narrowing> narrowings;
  for (const std::string& text : request.where) narrowings.push_back(Narrowing::parse(format, text));
  DomainCursor cursor(format, narrowings);
  const DomainCursor::Size size = cursor.remaining();
  if (size.positions == 0) throw UsageError("no legal case lies within --where");
  const auto [first, end] = size.exact ? request.shard.span(size.positions) : std::pair<Wide, Wide>();
  if (!size.exact || end - first > reach(format)) {
    const std::string exact = size.exact && size.positions < INT64_MAX
                                  ? " (" + with_commas(static_cast<uint64_t>(size.positions)) + ")"
                                  : "";
    throw UsageError(
        fmt::format("this domain has {} {} cases{}, which is out of reach. Narrow it, for example with {}",
                    size.exact ? "about" : "more than",
                    replace_all(fmt::format("{:.2g}", static_cast<double>(size.positions)), "e+", "e"), exact,
                    suggest_where(format)));
  }
  cursor.skip(first);

  return assess(session, solution, [&, first = first, end = end](const Build& build, Outcome& outcome) {
    outcome.proof = {.where = request.where, .shard = request.shard};
    ProofRun(session, request, cursor, static_cast<uint64_t>(end - first)).run(build, outcome);
    const bool met_nothing =
        outcome.cases == 0 && outcome.tests[0].unchecked == 0 && outcome.verdict == Verdict::kAC;
    if (met_nothing && request.shard.count == 1) throw UsageError("no legal case lies within --where");
  });
}

Outcome prove_into(const fs::path& folder, Session& session, const fs::path& solution, ProofRequest request) {
  ResultsFolder results(folder, Manifest::of(session, "prove", request.shard));
  Manifest& manifest = results.manifest();
  request.resume = [&](const std::string& work, const std::string& tools) {
    manifest.work = work;
    manifest.tools = tools;
    return results.checkpoint_for(work, tools);
  };
  request.save = [&](const Checkpoint& reached) {
    manifest.checkpoint = reached;
    results.save_manifest();
  };
  Outcome outcome = prove_solution(session, solution, request);
  if (outcome.verdict != Verdict::kJE && !manifest.work.empty()) {
    results.append(outcome_json(outcome));
    results.settle({as_utf8(outcome.solution)});
  }
  return outcome;
}

}  // namespace prejudge
