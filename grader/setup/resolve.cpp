#include "grader/setup/resolve.h"

#include "common/parallel.h"
#include "grader/setup/choose_inputs.h"
#include "grader/spec/load.h"

namespace prejudge {
namespace {

class Resolver {
 public:
  Resolver(const Session& given, const fs::path& solution)
      : session_(given),
        solution_(solution),
        plan_(given.plan),
        folder_(plan_.spec.solution_folder.value_or(SolutionFolder())) {}

  JudgePlan resolve() {
    const bool is_unnamed = plan_.spec.solution_folder.has_value();
    pick_generator();
    pick_reference();
    if (is_unnamed && !plan_.can_judge_any_input() && !plan_.spec.scoring) leave_out_unanswered();
    choose_inputs(session_, solution_, plan_);
    require_enough();
    return std::move(plan_);
  }

 private:
  bool is_source(const fs::path& file) const {
    return session_.toolchain.languages().by_extension(file) != nullptr;
  }

  void pick_generator() {
    const auto first = std::ranges::find_if(folder_.generator_candidates,
                                            [&](const fs::path& file) { return is_source(file); });
    if (plan_.inputs.generator || first == folder_.generator_candidates.end()) return;
    plan_.inputs.generator = *first;
  }

  void pick_reference() {
    const bool is_given =
        session_.options.reference && (plan_.spec.solution_folder || purpose_ == Purpose::kJudge);
    // In a folder of several problems, the spec may be another's though the tests fit it.
    if (is_given || (folder_.is_shared && plan_.reference.program)) {
      const std::optional<std::string> fault = fault_of_reference(session_, *plan_.reference.program);
      if (fault) throw JudgeError(*fault);
      plan_.reference.is_vetted = true;
    }
    for (const fs::path& candidate : folder_.reference_candidates) {
      if (plan_.reference || !is_source(candidate)) continue;
      if (const std::optional<std::string> fault = fault_of_reference(session_, candidate)) {
        faults_.push_back(*fault);
      } else {
        plan_.reference.program = candidate;
        plan_.reference.is_vetted = true;
      }
    }
    if (!plan_.can_judge_any_input() && purpose_ == Purpose::kStress) {
      plan_.reference.program = find_accepted_reference(session_, solution_);
      plan_.reference.is_vetted = true;
    }
    if (plan_.reference || faults_.empty()) return;
    if (purpose_ == Purpose::kStress) throw JudgeError(faults_[0]);
    plan_.caveats.add(caveat::kReferenceNotUsed, "no brute force was used, as " + faults_[0]);
  }

  void leave_out_unanswered() {
    for (const TestFile& file : plan_.files) {
      if (file.answer.empty())
        plan_.left_out.push_back(fs::path(file.input).lexically_relative(plan_.spec.folder).string() +
                                 " (it has no answer)");
    }
    std::erase_if(plan_.files, [](const TestFile& file) { return file.answer.empty(); });
  }

  void require_enough() const {
    const std::string name = solution_.filename();
    if (purpose_ == Purpose::kRun || !plan_.files.empty() || plan_.can_make_inputs() || !plan_.groups.empty())
      return;
    refuse_missing_interactor(plan_.spec);
    std::string message = fmt::format(
        "there are no tests {0} {1}: save a sample as {2}1.in and its answer as {2}1.out, or name a problem "
        "before the solution",
        folder_.is_shared ? "for" : "beside", name, folder_.is_shared ? solution_.stem().string() + "-" : "");
    if (!plan_.left_out.empty()) message += ". Left out: " + listed(plan_.left_out);
    throw UsageError(plan_.spec.solution_folder
                         ? message
                         : "there are no tests, and nothing could answer a generated input");
  }

  const Session& session_;
  const fs::path& solution_;
  JudgePlan plan_;
  const SolutionFolder folder_;
  const Purpose purpose_ = plan_.purpose;
  Strings faults_;
};

bool may_try_reference(const Session& given) {
  const std::optional<SolutionFolder>& folder = given.plan.spec.solution_folder;
  return given.options.reference || (folder && !folder->reference_candidates.empty());
}

}  // namespace

Session resolve(const ProblemSpec& spec, const fs::path& solution, Purpose purpose, const Options& options,
                Status& status) {
  const Session given = open_session(spec, purpose, options, status);
  if (purpose == Purpose::kProve && given.plan.inputs.has_guessed_format())
    throw UsageError(
        "prove needs to know what is legal, and this spec's 'input' is a guess: check it, and delete "
        "'inferred: true'");

  // The build is cached, so the command will find it done.
  std::optional<Background> building;
  if (given.jobs > 1 && may_try_reference(given))
    building.emplace([&] { given.toolchain.build(given.request_for(solution)); });
  JudgePlan plan = Resolver(given, solution).resolve();
  if (building) building->finish();
  return given.with_plan(std::move(plan));
}

}  // namespace prejudge
