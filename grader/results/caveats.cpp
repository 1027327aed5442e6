#include "common/own_command.h"
#include "grader/exec/inherited_limits.h"
#include "grader/results/conclude.h"
#include "grader/spec/shipped.h"

namespace prejudge {
namespace {

void note_protections(const Session& session, Caveats& caveats) {
  const auto note = [&](const std::string& withheld) {
    caveats.add(caveat::kMissingProtection,
                "the sandbox ran without {}, which this machine withholds. To see why:\n  {} doctor",
                withheld, own_command());
  };
  if (const Strings missing = find_missing_protections(session); !missing.empty())
    note(join(missing, " and "));
  if (session.workspace.refusals().listener_refusal != 0) note("seccomp's listener");
}

void note_time_limit(const Limits& limits, Caveats& caveats) {
  const std::string time = format_duration(limits.time);
  if (limits.time_origin == Limits::TimeOrigin::kAssumed) {
    caveats.add(caveat::kAssumedTimeLimit,
                "the package states no time limit: {} is assumed unless --time-limit is given", time);
  } else if (limits.time_origin == Limits::TimeOrigin::kInferred) {
    caveats.add(caveat::kAssumedTimeLimit,
                "the package states no time limit: {} follows from its accepted submissions on this machine, "
                "unless --time-limit is given",
                time);
  }
}

/// An inferred time limit may rest on a submission that ran under another runtime.
void note_other_runtime_of_limit(const Session& session, Caveats& caveats) {
  if (session.plan.limits.time_origin != Limits::TimeOrigin::kInferred) return;
  for (const FiledSolution& filed : session.plan.spec.solutions) {
    const Language* language = session.toolchain.languages().by_extension(filed.path, session.plan.spec.site);
    if (language != nullptr && filed.is_accepted()) note_other_runtime(session, *language, caveats);
  }
}

Strings names_where(const std::vector<TestOutcome>& tests,
                    const std::function<bool(const TestOutcome&)>& holds) {
  Strings names;
  for (const TestOutcome& test : tests) {
    if (holds(test)) names.push_back(test.name);
  }
  return names;
}

std::string why_unanswered(const JudgePlan& plan, const std::vector<TestOutcome>& tests) {
  if (plan.reference && plan.is_graded())
    return fmt::format("the reference needs more than {} there, or too much memory",
                       format_duration(budgets::reference_on_graded_test(plan.limits.time)));
  if (plan.reference) return "the reference is too slow there";
  for (const TestOutcome& test : tests) {
    if (test.unchecked > 0 && !test.feedback.empty())
      return "there is no reference, and without an answer " + test.feedback;
  }
  if (plan.spec.spec_files.empty() || plan.spec.solution_folder) return "there is no reference";
  return plan.checker.program ? "the checker needs an answer, and the spec names no reference"
                              : "the spec names no reference";
}

}  // namespace

Strings find_missing_protections(const Session& session) {
  const Strings present = session.workspace.protections();
  Strings missing;
  if (session.options.containment == Containment::kOff || present.empty()) return missing;
  for (const std::string_view name : kProtectionNames) {
    if (!is_among(name, present)) missing.emplace_back(name);
  }
  return missing;
}

/// A general name stands for itself at Kattis only where Kattis's version is not installed.
void note_other_runtime(const Session& session, const Language& language, Caveats& caveats) {
  if (session.plan.spec.site != Site::kKattis || !language.at_site.contains(Site::kKattis)) return;
  const Language& theirs = session.toolchain.languages().by_name(language.at_site.at(Site::kKattis));
  caveats.add(
      caveat::kOtherRuntime,
      "Kattis runs {} with {}, which is not installed, so times here may be far from its own; install {}",
      language.title, theirs.title, theirs.package);
}

Caveats standing_caveats(const Session& session) {
  Caveats caveats = session.plan.caveats;
  const Limits& limits = session.plan.limits;
  if (session.plan.checker.is_none)
    caveats.add(caveat::kUncheckedAnswers,
                "no output was compared with anything: only limits and crashes were checked");
  note_time_limit(limits, caveats);
  note_other_runtime_of_limit(session, caveats);
  const RunLimits needed = RunLimits::of(limits.time, limits.memory, limits.output);
  for (std::string& shortfall : InheritedLimits::of_this_process().shortfalls(needed))
    caveats.add(caveat::kInheritedLimit, std::move(shortfall));
  note_protections(session, caveats);
  return caveats;
}

void note_what_tests_left(const JudgePlan& plan, const std::vector<TestOutcome>& tests, Caveats& caveats) {
  const Strings unchecked = names_where(
      tests, [](const TestOutcome& test) { return test.unchecked > 0 && test.verdict == Verdict::kAC; });
  if (!unchecked.empty() && !caveats.has(caveat::kUncheckedAnswers)) {
    caveats.add(caveat::kUncheckedAnswers,
                "the answer went unchecked on {} ({}), which ran against the limits only: {}",
                counted(unchecked.size(), "test"), listed(unchecked), why_unanswered(plan, tests));
  }
  const Strings unsteady = names_where(tests, [](const TestOutcome& test) { return test.unsteady > 0; });
  if (!unsteady.empty()) {
    caveats.add(caveat::kUnsteadyReference,
                "inputs of {} were discarded, as the reference {} does not repeat its answer on them: it may "
                "read uninitialised memory, or draw random numbers",
                listed(unsteady), plan.reference.program.value().filename());
  }
  const Strings cut_short =
      names_where(tests, [](const TestOutcome& test) { return test.cut_short && test.unchecked == 0; });
  if (!cut_short.empty()) {
    caveats.add(caveat::kSweepCutShort,
                "to save time, only a sample of the many cases in these tests was run: " + listed(cut_short));
  }
  Strings lightened;
  for (const TestOutcome& test : tests) {
    if (!test.lightened.empty()) lightened.push_back(fmt::format("{} ({})", test.name, test.lightened));
  }
  note_lightened(lightened, caveats);
  if (std::ranges::any_of(tests, [](const TestOutcome& test) { return test.award.is_share_assumed; })) {
    caveats.add(caveat::kAssumedShare,
                "the checker gave points of at most 1, which are taken for a share of the test's; 'out_of' "
                "states its scale");
  }
  const Strings unread = names_where(tests, [](const TestOutcome& test) { return test.left_output_unread; });
  if (!unread.empty()) {
    caveats.add(
        caveat::kInteractorOutputUnread,
        "the interactor wrote a result for a checker, and the spec names no checker program to read it");
  }
}

void note_lightened(const Strings& tests, Caveats& caveats) {
  constexpr size_t kMostNamed = 3;
  if (!tests.empty())
    caveats.add(caveat::kTestLightened, "these tests are smaller than planned: " + listed(tests, kMostNamed));
}

void note_discarded(const JudgePlan& plan, uint64_t inputs, Caveats& caveats) {
  // That is for whoever wrote the spec.
  if (inputs == 0 || is_shipped(plan.spec.folder)) return;
  const std::string some = counted(inputs, "generated input");
  if (plan.inputs.is_guessed()) {
    caveats.add(caveat::kInputsDiscarded,
                "{} {} discarded, for breaking a guessed rule or failing the reference or a validator", some,
                inputs == 1 ? "was" : "were");
  } else if (!caveats.has(caveat::kInputsDiscarded)) {
    caveats.add(caveat::kInputsDiscarded, "'require' or the filter refused " + some);
  }
}

}  // namespace prejudge
