#include "grader/setup/resolve.h"

#include "common/parallel.h"
#include "grader/setup/choose_inputs.h"
#include "grader/setup/pick_checker.h"
#include "grader/spec/checker_advice.h"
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
    pick_generator();
    pick_reference();
    if (plan_.spec.solution_folder && !plan_.spec.scoring && needs_answer_files()) leave_out_unanswered();
    choose_inputs(session_, solution_, plan_);
    require_enough();
    return std::move(plan_);
  }

 private:
  bool is_source(const fs::path& file) const {
    return session_.toolchain.languages().by_extension(file) != nullptr;
  }

  void pick_generator() {
    for (const fs::path& candidate : folder_.generator_candidates) {
      if (!plan_.inputs.generator && is_source(candidate)) plan_.inputs.generator = candidate;
    }
    if (!plan_.inputs.generator && !session_.options.generator_arguments.empty())
      throw UsageError("--generator-args is given, and there is no generator: name one with --generator");
  }

  [[noreturn]] void give_up(const ReferenceFault& fault) {
    if (fault.may_be_other_answer) note_other_answer(plan_, solution_, plan_.caveats);
    throw UnusableReference(fault.message, std::make_shared<const JudgePlan>(plan_));
  }

  void pick_reference() {
    const bool is_given =
        session_.options.reference && (plan_.spec.solution_folder || purpose_ == Purpose::kJudge);
    // In a folder of several problems, the spec may be another's though the tests fit it.
    if (is_given || (folder_.is_shared && plan_.reference.program)) {
      const std::optional<ReferenceFault> fault = fault_of_reference(session_, *plan_.reference.program);
      if (fault) give_up(*fault);
      plan_.reference.is_vetted = true;
    }
    for (const fs::path& candidate : folder_.reference_candidates) {
      if (plan_.reference || !is_source(candidate)) continue;
      if (const std::optional<ReferenceFault> fault = fault_of_reference(session_, candidate)) {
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
    if (purpose_ == Purpose::kStress) give_up(faults_[0]);
    plan_.caveats.add(caveat::kReferenceNotUsed, "no brute force was used, as " + faults_[0].message);
    if (faults_[0].may_be_other_answer) note_other_answer(plan_, solution_, plan_.caveats);
  }

  bool needs_answer_files() const {
    if (plan_.checker.is_none || !has_item(plan_.files, "", &TestFile::answer)) return false;
    if (!plan_.can_judge_any_input()) return true;
    const bool is_picked = plan_.checker.program && !plan_.spec.checker.program && !session_.options.checker;
    return is_picked && !plan_.reference && checker_needs_answers(session_);
  }

  void leave_out_unanswered() {
    for (const TestFile& file : plan_.files) {
      if (file.answer.empty())
        plan_.left_out.push_back(file.shown_in(plan_.spec.folder) + " (it has no answer)");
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
    for (const Caveat& each : plan_.caveats.all()) {
      if (each.code == caveat::kStatementNotUsed) message += ". Also, " + each.message;
      if (each.code == caveat::kProblemNotUsed) message += ".\n" + each.message;
    }
    throw UsageError(plan_.spec.solution_folder
                         ? message
                         : "there are no tests, and nothing could answer a generated input");
  }

  const Session& session_;
  const fs::path& solution_;
  JudgePlan plan_;
  const SolutionFolder folder_;
  const Purpose purpose_ = plan_.purpose;
  std::vector<ReferenceFault> faults_;
};

bool may_try_programs(const Session& given) {
  const std::optional<SolutionFolder>& folder = given.plan.spec.solution_folder;
  if (given.options.reference) return true;
  return folder && !(folder->reference_candidates.empty() && folder->checker_candidates.empty());
}

/// Builds the solution and the problem's programs side by side. Builds are cached, so the command will find
/// them done. One that fails is left for the step that needs it, which says why.
void build_ahead(const Session& given, const fs::path& solution) {
  const JudgePlan& plan = given.plan;
  std::vector<std::pair<fs::path, const char*>> helpers;
  if (plan.inputs.generator) helpers.emplace_back(*plan.inputs.generator, "the generator");
  if (plan.reference.program) helpers.emplace_back(*plan.reference.program, "the reference");
  if (plan.spec.filter) helpers.emplace_back(*plan.spec.filter, "the filter");
  if (plan.checker.program) helpers.emplace_back(plan.checker.program->path, "the checker");
  run_in_order(1 + helpers.size(), given.jobs, [&](uint64_t index) {
    try {
      if (index == 0)
        return given.toolchain.build(given.request_for(solution)).program ? Next::kContinue : Next::kStop;
      given.helpers.get(helpers[index - 1].first, helpers[index - 1].second);
      return Next::kContinue;
    } catch (const Error&) {
      return Next::kStop;
    }
  });
}

/// With a reference alone, the suite builds that beside the solution.
bool has_many_programs(const JudgePlan& plan) {
  const bool has_more = plan.spec.generator || plan.spec.filter || plan.spec.checker.program;
  return plan.generates_tests() && plan.purpose != Purpose::kRun && plan.reference.program && has_more;
}

}  // namespace

Session resolve(const ProblemSpec& spec, const fs::path& solution, Purpose purpose, const Options& options,
                Status& status) {
  const Session given = open_session(spec, purpose, options, status);
  if (purpose == Purpose::kProve && given.plan.inputs.has_guessed_format())
    throw UsageError(
        "prove needs to know what is legal, and this spec's 'input' is a guess: check it, and delete "
        "'inferred: true'");

  if (purpose == Purpose::kProve && given.plan.checker.is_none)
    throw UsageError("prove needs to check answers, and this spec has 'checker: none'");

  if (given.jobs > 1 && has_many_programs(given.plan)) build_ahead(given, solution);
  // The build is cached, so the command will find it done.
  std::optional<Background> building;
  if (given.jobs > 1 && may_try_programs(given))
    building.emplace([&] { given.toolchain.build(given.request_for(solution)); });
  const Session checking = with_picked_checker(given);
  JudgePlan plan = Resolver(checking, solution).resolve();
  if (building) building->finish();
  return given.with_plan(std::move(plan));
}

void note_other_answer(const JudgePlan& plan, const fs::path& solution, Caveats& caveats) {
  // One that was left out has its own caveat, and must not be overwritten by the example.
  if (!plan.is_for_author() || plan.caveats.has(caveat::kCheckerNotUsed)) return;
  advise_on_checker("if the reference is right, a test has several right answers", solution, caveats);
}

}  // namespace prejudge
