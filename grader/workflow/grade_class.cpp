#include <deque>

#include "grader/results/class_plan.h"
#include "grader/setup/resolve.h"
#include "grader/workflow/workflows.h"

namespace prejudge {
namespace {

/// Says which problem it is about.
class ProblemStatus : public Status {
 public:
  ProblemStatus(const std::string& name, Status& outer) : prefix_(name + ": "), outer_(outer) {}
  void show_progress(const std::string& activity, std::optional<double> done) override {
    outer_.show_progress(prefix_ + activity, done);
  }
  void show_note(const std::string& text) override { outer_.show_note(prefix_ + text); }

 private:
  std::string prefix_;
  Status& outer_;
};

}  // namespace

ClassResults grade_class(const ClassRequest& request, const Options& options, Status& status) {
  std::deque<ProblemStatus> statuses;
  std::deque<Session> sessions;
  std::vector<std::optional<double>> most_points;
  for (const Exercise& exercise : request.assignment.exercises) {
    const ProblemSpec& spec = request.problems[sessions.size()];
    sessions.push_back(
        open_session(spec, Purpose::kClass, options, statuses.emplace_back(exercise.name, status)));
    most_points.push_back(grade_of_nothing(sessions.back().plan, Verdict::kCE).max_score);
  }
  require_protected_files(sessions.front().workspace);

  status.show("reading the download");
  const Intake intake = take_in(request, most_points);
  const std::optional<ClassPlan> earlier = claim_class_folder(request.out, intake.plan);
  if (earlier) refuse_to_lose_grades(request, *earlier, intake.plan);

  // Nothing is judged until every folder is known to be free.
  ClassResults results{request.out, intake.plan};
  const auto identity = earlier ? ResultsFolder::Identity::kByFolder : ResultsFolder::Identity::kByProblem;
  for (size_t i = 0; i < sessions.size(); ++i) {
    const Manifest manifest = Manifest::of(sessions[i], "batch", request.shard);
    results.problems.emplace_back(request.out / intake.plan.columns[i].name, manifest, identity)
        .claim_reports();
  }
  for (size_t i = 0; !sessions.empty(); ++i) {
    judge_submissions(sessions.front(), list_submissions(sessions.front(), intake.programs[i]),
                      results.problems[i]);
    sessions.pop_front();
  }
  results.plan.save(request.out);
  return results;
}

}  // namespace prejudge
