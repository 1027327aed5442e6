#include "grader/search/beyond_samples.h"

#include <unordered_set>

#include "common/hash.h"
#include "grader/suite/doubtful_input.h"
#include "testgen/groups/stress_inputs.h"
#include "testgen/shrink/case_tree.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

/// Up to `count` small inputs, all different, that `format` allows and `nearer` does not.
std::vector<Input> draw_new_inputs(const Format& format, const Format& nearer, uint64_t seed,
                                   const Values& written, uint64_t count) {
  constexpr uint64_t kDrawsForEach = 6;
  constexpr uint64_t kMostCases = 12;
  StressInputs sequence(format, {}, seed, written);
  sequence.keep_small(kMostCases);
  std::vector<Input> inputs;
  std::unordered_set<uint64_t> seen;
  for (uint64_t index = 0; index < kDrawsForEach * count && inputs.size() < count; ++index) {
    std::optional<Input> input = sequence.make(index);
    if (!input || !seen.insert(hash64(input->text, 0)).second) continue;
    if (validate(nearer, Content(input->text)).violation) inputs.push_back(std::move(*input));
  }
  return inputs;
}

/// How many of its numbers' variables leave the range that `guess` has for them.
size_t count_strays(const Input& input, const Format& format, const Format& guess) {
  std::set<size_t> strays;
  for (const Case& values : read_cases(format, Content(input.text)).value_or(std::vector<Case>())) {
    CaseTree tree = CaseTree::of(format, values);
    for (size_t i = 0; i < guess.variables.size(); ++i) {
      if (guess.variables[i].type.is_string()) continue;
      const auto is_outside = [&](const Value* value) { return !guess.variables[i].extent.contains(*value); };
      if (std::ranges::any_of(values_of(tree, i), is_outside)) strays.insert(i);
    }
  }
  return strays.size();
}

/// The fewer ranges a failing input leaves, the likelier it is to be legal.
std::vector<Input> nearest_first(std::vector<Input> inputs, const Format& format, const Format& guess) {
  std::multimap<size_t, Input> by_strays;
  for (Input& input : inputs) {
    const size_t strays = count_strays(input, format, guess);
    by_strays.emplace(strays, std::move(input));
  }
  return mapped(by_strays, [](const auto& entry) { return entry.second; });
}

/// The inputs of one wider format.
class WiderInputs : public InputSequence {
 public:
  WiderInputs(const Session& session, std::vector<Input> inputs, Duration timeout)
      : session_(session), inputs_(std::move(inputs)), timeout_(timeout) {}

  uint64_t discarded() const { return discarded_; }

  std::optional<TestCase> make(uint64_t index) override {
    // By then the rest, which is larger, is likely to be too much for the reference too.
    constexpr uint64_t kMostTimeOuts = 4;
    if (time_outs_ >= kMostTimeOuts) return std::nullopt;
    std::optional<TestCase> test_case = answer_doubtful(session_, inputs_[index], timeout_);
    if (test_case && test_case->answer) return test_case;
    ++discarded_;
    if (test_case) ++time_outs_;
    return std::nullopt;
  }

 private:
  const Session& session_;
  std::vector<Input> inputs_;
  Duration timeout_;
  std::atomic<uint64_t> time_outs_ = 0;
  std::atomic<uint64_t> discarded_ = 0;
};

/// Passes over the inputs on which a probe sees anything but a wrong output.
class WrongOutputsOnly : public InputSequence {
 public:
  WrongOutputsOnly(const Session& session, Program& solution, InputSequence& inputs)
      : session_(session), solution_(solution), inputs_(inputs) {}

  std::optional<TestCase> make(uint64_t index) override {
    constexpr uint64_t kMostTimeOuts = 2;
    std::optional<TestCase> test_case = time_outs_ < kMostTimeOuts ? inputs_.make(index) : std::nullopt;
    if (!test_case) return std::nullopt;
    const Verdict seems =
        session_.oracle.probe(solution_, *test_case, warm_limits(session_.plan.limits)).seems;
    if (exceeded_limit(seems)) ++time_outs_;
    return is_wrong_output(seems) ? test_case : std::nullopt;
  }

 private:
  const Session& session_;
  Program& solution_;
  InputSequence& inputs_;
  std::atomic<uint64_t> time_outs_ = 0;
};

/// A brute force that is slow on a sample is slow on all that lies beyond.
Duration wait_for_reference(const Session& session) {
  const JudgePlan& plan = session.plan;
  if (!plan.reference.program) return budgets::kReferenceInSearch;
  const auto size_of = [](const TestFile& file) { return Content::of_user_file(file.input).size(); };
  return brief_reference_wait(session,
                              Content::of_user_file(std::ranges::min(plan.files, {}, size_of).input));
}

/// What is left of a budget for the next of so many `stages`, which takes `runs` at most.
Budget share_of(const Budget& whole, const Spent& spent, uint64_t runs, int64_t stages) {
  Budget share{.runs = std::min(runs, whole.runs - spent.runs)};
  if (whole.time) share.time = std::max(*whole.time - spent.elapsed, Duration()) / stages;
  return share;
}

/// A stage that finds nothing counts for all the runs that it was given, so that each run keeps its number.
void add_stage(Search& all, Search stage, const Budget& given) {
  const bool was_cut_short = all.spent.reason == StopReason::kOutOfTime && !stage.run.failure;
  if (!was_cut_short) all.spent.reason = stage.spent.reason;
  all.spent.runs += stage.run.failure ? stage.spent.runs : given.runs;
  if (stage.spent.reason == StopReason::kOutOfTime) all.passed_over += given.runs - stage.tried();
  all.spent.elapsed += stage.spent.elapsed;
  all.inputs_run += stage.inputs_run;
  all.run.merge(std::move(stage.run));
}

bool is_over(const Search& all, const Budget& budget) {
  return all.run.failure || all.spent.runs >= budget.runs ||
         (budget.time && all.spent.elapsed >= *budget.time);
}

Search search_one_format(const Session& judging, const Build& build, const WiderFormat& wider,
                         std::vector<Input> drawn, Duration timeout, const Budget& budget) {
  JudgePlan plan = judging.plan;
  plan.inputs.format = wider.format;
  const Session session = judging.with_plan(std::move(plan));
  WiderInputs inputs(session, std::move(drawn), timeout);
  WrongOutputsOnly wrong_outputs(session, *build.program, inputs);
  InputSequence* sequence = &inputs;
  if (wider.counts_only_wrong_output) sequence = &wrong_outputs;

  Search found = search(session, *build.program, *sequence, budget);
  found.run.tally.discarded += inputs.discarded();
  return found;
}

}  // namespace

Search search_beyond_samples(const Session& session, const Build& build, uint64_t seed, uint64_t planned_runs,
                             const Budget& budget) {
  const std::vector<WiderFormat>& wider = session.plan.inputs.wider;
  const Values written = numbers_in_sources(session, &build);
  const Duration timeout = wait_for_reference(session);
  Search all{.spent = {StopReason::kRunsSpent, 0, {}}};
  const Format* nearer = session.plan.inputs.format.get();
  for (size_t i = 0; i < wider.size() && !is_over(all, budget); ++i) {
    session.status.show("trying inputs beyond the samples");
    const size_t stages = wider.size() - i;
    const uint64_t runs = (planned_runs - all.spent.runs) / stages;
    std::vector<Input> drawn = draw_new_inputs(*wider[i].format, *nearer, seed + i, written, runs);
    drawn = nearest_first(std::move(drawn), *wider[i].format, *session.plan.inputs.format);
    const Budget share = share_of(budget, all.spent, drawn.size(), static_cast<int64_t>(stages));
    add_stage(all, search_one_format(session, build, wider[i], std::move(drawn), timeout, share), share);
    nearer = wider[i].format.get();
  }
  return all;
}

FreshSearch search_outward(const Session& session, const Build& build, uint64_t seed, const Budget& budget) {
  constexpr uint64_t kMostGrowth = 16;
  constexpr uint64_t kSeedsApart = 1'000'003;
  if (session.plan.inputs.wider.empty()) return search_fresh_inputs(session, build, seed, budget);

  FreshSearch all{{.spent = {StopReason::kRunsSpent, 0, {}}}};
  for (uint64_t growth = 1; all.spent.runs == 0 || !is_over(all, budget); seed += kSeedsApart) {
    const Budget near = share_of(budget, all.spent, growth * (budgets::kSearch.runs - kRunsBeyondSamples), 2);
    FreshSearch within = search_fresh_inputs(session, build, seed, near);
    if (all.spent.runs == 0) all.caveats = std::move(within.caveats);
    all.distinct_inputs = std::max(all.distinct_inputs, within.distinct_inputs);
    all.distinct_cases = std::max(all.distinct_cases, within.distinct_cases);
    add_stage(all, std::move(static_cast<Search&>(within)), near);
    if (is_over(all, budget)) break;

    const Budget far = share_of(budget, all.spent, growth * kRunsBeyondSamples, 1);
    Search beyond = search_beyond_samples(session, build, seed, growth * kRunsBeyondSamples, far);
    // That few inputs fit the samples' rules no longer bounds what was tried.
    if (beyond.inputs_run > all.distinct_inputs) all.caveats.drop(caveat::kFewDistinctInputs);
    // What the wider formats had no inputs for is left to the next round.
    const Budget taken{.runs = beyond.spent.runs};
    add_stage(all, std::move(beyond), taken);
    growth = std::min(2 * growth, kMostGrowth);
  }
  all.can_replay = all.run.failure && session.plan.purpose == Purpose::kStress;
  return all;
}

}  // namespace prejudge
