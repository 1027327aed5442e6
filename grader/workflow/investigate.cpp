#include "grader/workflow/investigate.h"

#include "grader/explain/explain.h"
#include "grader/fix/suspects.h"
#include "grader/spec/discover.h"
#include "grader/workflow/equip.h"
#include "grader/workflow/examples.h"
#include "grader/workflow/fix.h"
#include "grader/workflow/last_failure.h"
#include "grader/workflow/time_limit.h"

namespace prejudge {
namespace {

/// For a step that a verdict does not depend on. False if it did not get to its end.
bool attempt(const Settings& settings, Explanation& explanation, const std::function<void()>& step) {
  try {
    step();
    return true;
  } catch (const Cancelled&) {
    if (!settings.outlasts_interrupt || !was_interrupted()) throw;
    explanation.note(code::kInterrupted, "Ctrl-C ended the search for a smaller input and for the cause");
  } catch (const std::exception& error) {
    explanation.note(code::kSearchGivenUp,
                     fmt::format("the search for the cause was given up: {}", error.what()));
  }
  return false;
}

/// Whether `original` is a time-out beyond doubt. `found` is what shrinking has made of it.
bool confirm_time_out(Session& session, const Build& build, Failure& original, Counterexample& found) {
  if (found.judgement.verdict == Verdict::kTLE && !found.judgement.awaits_repeat) return true;
  original.judgement = session.referee.follow_up(*build.program, original.test_case, original.judgement);
  if (found.judgement.awaits_repeat) found.judgement = original.judgement;
  return original.judgement.verdict == Verdict::kTLE;
}

bool is_given_test(const Problem& problem, const std::string& name) {
  const auto is_literal = [&](const TestGroup& group) {
    return group.kind == TestGroup::Kind::kLiteral && group.name == name;
  };
  return std::ranges::count(problem.files, name, &TestFile::name) > 0 ||
         std::ranges::any_of(problem.groups, is_literal);
}

bool has_working_validator(const Session& session) {
  return session.problem.validators.size() > session.referee.inputs.skipped_validators().size();
}

bool is_repeated_input(const Problem& problem, const Content& input) {
  return std::ranges::any_of(problem.repeated_inputs, [&](const std::string& repeated) {
    return repeated.size() == input.size() && repeated == input.text();
  });
}

void give_verdict(const Session& session, const Failure& failure, Outcome& outcome) {
  outcome.verdict = failure.judgement.verdict;
  outcome.reason = failure.judgement.reason;
  outcome.fails_on_guess = session.problem.has_guessed_format() &&
                           !is_given_test(session.problem, outcome.failed_test) &&
                           !is_repeated_input(session.problem, failure.test_case.input);
  if (outcome.fails_on_guess && !has_working_validator(session)) {
    outcome.unconfirmed = std::exchange(outcome.verdict, Verdict::kUC);
    for (TestOutcome& test : outcome.tests) {
      if (test.verdict != Verdict::kAC && !is_given_test(session.problem, test.name))
        test.verdict = Verdict::kUC;
    }
  }
  outcome.protections = session.workspace.protections();
  // Such a limit may yet give way to the one that the package's submissions imply.
  if (!rests_on_assumed_time(session.problem, outcome)) session.settings.announce(outcome);
}

/// The problem within the first subtask that fails, so that a smaller input stays in it. Nothing without one.
std::optional<Problem> narrow_to_failure(const Problem& problem, const Outcome& outcome,
                                         const TestCase& failing) {
  const std::vector<SubtaskGrade>& grades = outcome.grade.subtasks;
  const auto failed = std::ranges::find(grades, outcome.failed_test, &SubtaskGrade::failed_test);
  if (problem.subtasks.empty() || failed == grades.end()) return std::nullopt;
  Problem narrowed = problem;
  const Subtask& subtask = problem.subtasks[static_cast<size_t>(failed - grades.begin())];
  if (subtask.format) narrowed.format = *subtask.format;
  if (failing.checker) narrowed.checker = *failing.checker;
  return narrowed;
}

void advise(Session& session, Session& searching, const FailedSolution& failed, unsigned jobs,
            Explanation& explanation) {
  const Settings& settings = session.settings;
  if (settings.advice == Advice::kFix) look_for_fix(session, searching, failed, jobs, explanation);
  if (settings.advice == Advice::kSuspects && settings.shrink)
    name_suspects(searching, failed, jobs, explanation);
}

void note_own_output(const Problem& problem, Outcome& outcome) {
  const auto test = std::ranges::find(problem.files, outcome.failed_test, &TestFile::name);
  if (!problem.is_around_solution || test == problem.files.end() ||
      !may_be_own_output(*test, outcome.solution))
    return;
  outcome.note(
      code::kAnswerFileDisputed,
      fmt::format("{} is taken for the right answer; if the solution itself once printed it, delete it",
                  fs::path(test->answer).filename().string()));
}

void note_what_shrinking_assumed(const Session& searching, Outcome& outcome) {
  searching.note_skipped_validators(outcome.caveats);
  if (searching.problem.format) {
    outcome.input_format = InputFormat::kInferred;
    return note_guess(searching.problem, outcome.caveats);
  }
  outcome.caveats.add(
      caveat::kShrunkWithoutFormat,
      "no format could be guessed, so lines and words were removed and numbers lowered: the small input "
      "may break a rule of the problem");
}

}  // namespace

bool investigate(Session& session, const Build& build, Failure failure, unsigned jobs, Outcome& outcome) {
  const Settings& settings = session.settings;
  // The report reads these later, and a test file may be saved again meanwhile, even by us.
  TestCase& test_case = failure.test_case;
  test_case.input = test_case.input.held_open();
  if (test_case.answer) test_case.answer = test_case.answer->held_open();
  const bool awaits_repeat = failure.judgement.awaits_repeat;
  if (!awaits_repeat) give_verdict(session, failure, outcome);

  Counterexample found{failure};
  Explanation explanation;
  std::optional<Problem> equipped;
  std::optional<Problem> narrowed;
  std::optional<Session> own_session;
  Session* searching = &session;
  std::optional<Explainer> explainer;
  const bool goes_on =
      settings.explain && attempt(settings, explanation, [&] {
        if (settings.may_guess && settings.shrink && failure.judgement.verdict != Verdict::kRF)
          equipped = equip_for_shrinking(session, outcome, test_case);
        if (!equipped) narrowed = narrow_to_failure(session.problem, outcome, test_case);
        if (equipped || narrowed) searching = &own_session.emplace(equipped ? *equipped : *narrowed, session);
        explainer.emplace(*searching, build, outcome.solution, jobs, found, explanation).shrink_input();
      });
  if (awaits_repeat) {
    if (!confirm_time_out(session, build, failure, found)) return false;
    give_verdict(session, failure, outcome);
  }
  if (goes_on && attempt(settings, explanation, [&] { explainer->find_causes(); })) {
    const FailedSolution failed{build, outcome.solution, found, failure};
    attempt(settings, explanation, [&] { advise(session, *searching, failed, jobs, explanation); });
  }

  // Times on inputs from a guess are worth showing only where they establish a cause.
  const auto is_cause = [](const Diagnostic& each) { return each.kind == Diagnostic::Kind::kCause; };
  if (equipped && std::ranges::none_of(explanation.diagnostics, is_cause)) explanation.growth.clear();
  const bool shows_growth = !explanation.growth.empty();
  outcome.add(explanation);
  if (found.judgement.cause) outcome.diagnostics.push_back(*found.judgement.cause);
  if (outcome.apparent_verdict() == Verdict::kPE && session.problem.site == Site::kUva)
    outcome.note(code::kUvaPresentation, "UVa may call this a wrong answer");
  const bool was_shrunk = found.shrinking != Counterexample::Shrinking::kNone;
  if (equipped && (was_shrunk || shows_growth)) note_what_shrinking_assumed(*searching, outcome);
  const bool lacks_brute_force =
      !session.problem.can_judge_any_input() && !session.problem.caveats.has(caveat::kReferenceNotUsed);
  if (!was_shrunk && session.problem.is_around_solution && !equipped && lacks_brute_force && settings.shrink)
    outcome.note(code::kNotShrunk,
                 "with a brute force beside the solution, such as brute.py, the input would be shrunk");
  note_own_output(session.problem, outcome);
  const bool is_guessed = equipped || session.problem.may_make_illegal_inputs;
  save_failure(session, outcome.solution, found, is_guessed ? &failure : nullptr);
  outcome.counterexample = std::move(found);
  return true;
}

void examine_until_certain(const Session& session, Outcome& outcome,
                           const std::function<bool(TimeOut)>& examine) {
  const Settings& settings = session.settings;
  if (settings.explain && settings.shrink && !settings.keep_going && session.problem.format &&
      !session.problem.is_scored()) {
    const Outcome untried = outcome;
    if (examine(TimeOut::kLeaveToCaller)) return;
    outcome = untried;
  }
  examine(TimeOut::kRepeatAtOnce);
}

}  // namespace prejudge
