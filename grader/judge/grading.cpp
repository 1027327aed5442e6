#include "grader/judge/grading.h"

#include <cmath>

namespace prejudge {
namespace {

/// Of a problem that is all or nothing.
constexpr double kFullScore = 100;

/// So that thirds add up to a whole.
double rounded(double score) {
  constexpr double kUnitsInPoint = 1e9;
  return std::abs(score) < kUnitsInPoint ? std::round(score * kUnitsInPoint) / kUnitsInPoint : score;
}

int severity(Verdict verdict) {
  using enum Verdict;
  constexpr std::array kMildestFirst{kAC, kPE, kWA, kOLE, kTLE, kMLE, kRE};
  return static_cast<int>(std::ranges::find(kMildestFirst, verdict) - kMildestFirst.begin());
}

/// Of a test or a group.
struct Result {
  /// What it hands to the group above it.
  Verdict verdict = Verdict::kAC;
  double score = 0;
  std::optional<Mark> first_failure;
  bool ends_group = false;
  bool has_unchecked_test = false;
};

Result result_of(const ScoredTest& test, const Mark& mark) {
  Result result{.verdict = mark.package_verdict(),
                .score = test.points_if_failed,
                .ends_group = mark.earns_nothing(),
                .has_unchecked_test = mark.is_unchecked};
  if (result.verdict == Verdict::kAC)
    result.score = mark.award.score.value_or(test.points * mark.award.share.value_or(1));
  if (mark.verdict != Verdict::kAC) result.first_failure = mark;
  return result;
}

Verdict verdict_of(const ScoreGroup& group, std::span<const Result> results) {
  if (group.counts_last_part_only && !results.empty()) results = results.last(1);
  Verdict verdict = Verdict::kAC;
  for (const Result& result : results) {
    if (group.accepts_if_any && result.verdict == Verdict::kAC) return Verdict::kAC;
    const bool is_worse =
        group.verdicts == ScoreGroup::Verdicts::kWorstError && severity(result.verdict) > severity(verdict);
    if (verdict == Verdict::kAC || is_worse) verdict = result.verdict;
  }
  return group.verdicts == ScoreGroup::Verdicts::kAlwaysAccept ? Verdict::kAC : verdict;
}

class Grader {
 public:
  explicit Grader(const Examine& examine) : examine_(examine) {}

  Result grade(const ScoreGroup& group) {
    for (const std::string& need : group.needs) {
      if (const auto failed = failures_.find(need); failed != failures_.end())
        return pass_over(group, failed->second);
    }
    const std::vector<Result> results = grade_parts(group);
    Result whole{.verdict = verdict_of(group, results)};
    std::vector<double> scores;
    scores.reserve(results.size());
    for (const Result& result : results) {
      scores.push_back(result.score);
      whole.has_unchecked_test = whole.has_unchecked_test || result.has_unchecked_test;
      if (!whole.first_failure) whole.first_failure = result.first_failure;
    }
    whole.score = rounded(group.combined(scores));
    whole.ends_group = whole.verdict != Verdict::kAC;
    const bool is_too_high =
        group.max_score && whole.score > *group.max_score && !is_same_score(whole.score, *group.max_score);
    if (is_too_high && has_checker_scored_ && whole.verdict == Verdict::kAC)
      throw JudgeError("the checker's points for {} add up to {}, and its maximum is {}",
                       group.name.empty() ? "the problem" : group.name, whole.score,
                       format_points(*group.max_score));
    record(group, whole);
    return whole;
  }

  /// For a group that is not run, because of `cause`.
  Result pass_over(const ScoreGroup& group, const Mark& cause) {
    for (const ScorePart& part : group.parts) {
      if (const auto* inner = std::get_if<ScoreGroup>(&part.kind)) pass_over(*inner, cause);
    }
    Result nothing{.verdict = cause.verdict, .first_failure = cause, .ends_group = true};
    record(group, nothing);
    return nothing;
  }

  Grade finish(const ScoreGroup& top, const Result& result) {
    grade_.package_verdict = result.verdict;
    grade_.has_unchecked_test = result.has_unchecked_test;
    grade_.score = result.verdict == Verdict::kAC ? result.score : 0;
    if (top.max_score) grade_.max_score = rounded(*top.max_score);
    for (SubtaskGrade& subtask : grade_.subtasks) {
      if (result.verdict != Verdict::kAC) subtask.score = 0;
    }
    return std::move(grade_);
  }

 private:
  std::vector<Result> grade_parts(const ScoreGroup& group) {
    std::vector<Result> results;
    const auto has_stopped = [&] {
      return group.stops_at_failure && !results.empty() && results.back().ends_group;
    };
    for (auto part = group.parts.begin(); part != group.parts.end();) {
      if (const auto* inner = std::get_if<ScoreGroup>(&part->kind)) {
        if (has_stopped()) {
          pass_over(*inner, results.back().first_failure.value());
        } else {
          results.push_back(grade(*inner));
        }
        ++part;
        continue;
      }
      auto test = part;
      std::vector<size_t> tests;
      for (; part != group.parts.end() && std::holds_alternative<ScoredTest>(part->kind); ++part)
        tests.push_back(std::get<ScoredTest>(part->kind).index);
      if (has_stopped()) continue;
      for (const Mark& mark : examine_(group, tests)) {
        has_checker_scored_ = has_checker_scored_ || mark.award.score;
        if (!has_stopped()) results.push_back(result_of(std::get<ScoredTest>((test++)->kind), mark));
      }
    }
    return results;
  }

  void record(const ScoreGroup& group, const Result& result) {
    grade_.group_scores[group.name] = result.score;
    if (result.first_failure) failures_.emplace(group.name, *result.first_failure);
    if (!group.is_subtask) return;
    SubtaskGrade subtask{
        .name = group.name, .score = result.score, .has_unchecked_test = result.has_unchecked_test};
    if (group.max_score) subtask.max_score = rounded(*group.max_score);
    if (Grade{subtask.score, subtask.max_score}.falls_short()) subtask.verdict = Verdict::kWA;
    if (result.first_failure) {
      subtask.verdict = result.first_failure->verdict;
      subtask.failed_test = result.first_failure->test;
    }
    grade_.subtasks.push_back(std::move(subtask));
  }

  const Examine& examine_;
  Grade grade_;
  std::map<std::string, Mark> failures_;
  bool has_checker_scored_ = false;
};

}  // namespace

bool Grade::rests_on_unchecked_test() const {
  if (subtasks.empty()) return has_unchecked_test && score > 0;
  return std::ranges::any_of(
      subtasks, [](const SubtaskGrade& each) { return each.has_unchecked_test && each.score > 0; });
}

void Grade::add_to_subtask(size_t subtask, const Mark& mark) {
  SubtaskGrade& grade = subtasks.at(subtask);
  const double earned = result_of({.points = grade.max_score.value()}, mark).score;
  const double lost = std::max(grade.score - earned, 0.0);
  grade.score = group_scores[grade.name] = rounded(grade.score - lost);
  score = rounded(score.value() - lost);
  if (grade.verdict != Verdict::kAC || mark.verdict == Verdict::kAC) return;
  grade.verdict = mark.verdict;
  grade.failed_test = mark.test;
}

Grade grade_by(const ScoreGroup& top, const Examine& examine) {
  Grader grader(examine);
  return grader.finish(top, grader.grade(top));
}

Grade grade_of_nothing(const JudgePlan& plan, Verdict verdict) {
  if (!plan.spec.is_scored())
    return {.score = 0, .max_score = grade_plainly(plan, {}).max_score, .package_verdict = verdict};
  std::vector<ScorePart> parts = mapped(plan.spec.subtasks, [](const Subtask& subtask) {
    return ScorePart{ScoreGroup::all_or_nothing(subtask.name, {}, subtask.points)};
  });
  const ScoreGroup top = plan.spec.scoring.value_or(ScoreGroup::total_of(std::move(parts)));
  const Examine none;
  Grader grader(none);
  return grader.finish(top, grader.pass_over(top, {.verdict = verdict}));
}

Grade grade_plainly(const JudgePlan& plan, const std::vector<Mark>& marks) {
  Grade grade{.max_score = plan.generates_tests() ? kFullScore : static_cast<double>(plan.files.size())};
  double passed = 0;
  bool all_pass = true;
  for (const Mark& mark : marks) {
    passed += mark.award.share.value_or(mark.verdict == Verdict::kAC ? 1 : 0);
    grade.has_unchecked_test = grade.has_unchecked_test || mark.is_unchecked;
    all_pass = all_pass && mark.verdict == Verdict::kAC;
    if (grade.package_verdict == Verdict::kAC) grade.package_verdict = mark.verdict;
  }
  if (plan.generates_tests()) {
    grade.score = all_pass ? kFullScore : 0;
  } else if (marks.size() == plan.files.size()) {
    grade.score = rounded(passed);
  }
  return grade;
}

}  // namespace prejudge
