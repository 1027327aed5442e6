// The commands on one solution.
#include <nlohmann/json.hpp>
#include <random>

#include "common/cancel.h"
#include "common/escape.h"
#include "common/files.h"
#include "common/own_command.h"
#include "common/text.h"
#include "grader/cli/setup.h"
#include "grader/report/json.h"
#include "grader/report/text.h"
#include "grader/workflow/equip.h"
#include "grader/workflow/judge.h"
#include "grader/workflow/prove.h"
#include "grader/workflow/stress.h"
#include "grader/workflow/watch.h"

namespace prejudge::cli {
namespace {

int exit_status(Verdict verdict) {
  if (verdict == Verdict::kJE) return kJudgeFailed;
  return verdict == Verdict::kAC ? kDone : kRejected;
}

/// Another command on the same problem and solution, with those of this one's options that it needs, as a
/// user would type it.
std::string retyped(const Arguments& arguments, const std::string& command, const Strings& file_options) {
  Strings words{own_command("grader"), command};
  for (const std::string& operand : arguments.operands()) words.push_back(path_word(operand));
  for (const std::string& option : file_options) {
    if (const auto file = arguments.text(option))
      words.push_back(fmt::format("--{} {}", option, path_word(*file)));
  }
  for (const char* option : {"lang", "checker", "files", "time-limit", "memory-limit"}) {
    if (const auto value = arguments.text(option))
      words.push_back(fmt::format("--{} {}", option, shell_word(*value)));
  }
  for (const std::string& folder : arguments.all("include")) words.push_back("-I " + path_word(folder));
  if (arguments.has("no-sandbox")) words.emplace_back("--no-sandbox");
  if (arguments.has("cold") && command != "run") words.emplace_back("--cold");
  return join(words, " ");
}

std::string suggested_commands(const Arguments& arguments, const Outcome& outcome, Advice advice) {
  std::string text;
  if (outcome.counterexample && !outcome.counterexample->saved_as.empty()) {
    text += fmt::format("Run it again:  {} --input {}\n", retyped(arguments, "run", {"against", "tests"}),
                        path_word(outcome.counterexample->saved_as));
  }
  if (outcome.counterexample && outcome.stress && outcome.stress->can_replay) {
    text += fmt::format("Replay it:     {} --seed {} --runs {}\n",
                        retyped(arguments, "stress", {"against", "generator"}), outcome.stress->seed,
                        outcome.stress->runs);
  }
  const std::string fix = retyped(arguments, "fix", {"against", "generator", "tests"});
  const bool is_wrong =
      outcome.apparent_verdict() == Verdict::kWA || outcome.apparent_verdict() == Verdict::kPE;
  if (advice != Advice::kFix && is_wrong && outcome.is_editable)
    text += fmt::format("Find a fix:    {}\n", fix);
  if (outcome.fix && !outcome.fix->is_weak && !arguments.has("apply"))
    text += fmt::format("Apply the fix: {} --apply\n", fix);
  return text.empty() ? text : "\n" + text;
}

/// Runs a workflow and prints its outcome. Even a session that cannot start ends in a report.
int report(const Arguments& arguments, Purpose purpose, Advice advice,
           const std::function<Outcome(Session&, const fs::path&)>& workflow) {
  const Problem problem = problem_for_solution(arguments);
  const fs::path solution = arguments.operands().back();
  ProgressLine progress;
  const Palette palette(STDOUT_FILENO);
  Settings settings = settings_from(arguments, progress);
  settings.outlasts_interrupt = true;
  settings.may_guess = true;
  settings.advice = advice;
  if (advice == Advice::kFix) settings.fix_budget = arguments.duration("for").value_or(settings.fix_budget);
  settings.applies_fix = arguments.has("apply");
  settings.suggests_options = purpose != Purpose::kProve;
  std::optional<Verdict> announced;
  if (is_terminal(STDOUT_FILENO) && !wants_json(arguments)) {
    settings.announce = [&](const Outcome& so_far) {
      progress.clear();
      print(verdict_text(so_far, palette));
      announced = so_far.verdict;
    };
  }
  std::optional<EquippedSession> session;
  Outcome outcome;
  try {
    outcome = workflow(session.emplace(problem, settings, solution, purpose).get(), solution);
  } catch (const JudgeError& error) {
    outcome = judge_failure(problem, solution, error.what());
  }
  progress.clear();
  {
    std::optional<CancelToken::Scope> outlasting;
    if (was_interrupted() && outcome.counterexample) outlasting.emplace(CancelToken::never());
    if (wants_json(arguments)) {
      print(json_line(outcome_json(outcome)));
      if (outcome.verdict == Verdict::kJE) tell("judge error: " + outcome.reason);
    } else {
      if (announced != outcome.verdict) print(verdict_text(outcome, palette));
      print(findings_text(outcome, palette) + suggested_commands(arguments, outcome, advice));
    }
  }
  if (was_interrupted()) throw Cancelled();
  return exit_status(outcome.verdict);
}

int judge_and_advise(const Arguments& arguments, Advice advice) {
  return report(arguments, Purpose::kJudge, advice,
                [](Session& session, const fs::path& solution) { return judge_solution(session, solution); });
}

}  // namespace

int judge_command(const Arguments& arguments) {
  return judge_and_advise(arguments, Advice::kSuspects);
}

int fix_command(const Arguments& arguments) {
  return judge_and_advise(arguments, Advice::kFix);
}

int stress_command(const Arguments& arguments) {
  SearchBudget budget{arguments.duration("for"),
                      arguments.number("runs", 1, kUnbounded).value_or(kUnbounded)};
  if (!budget.time && !arguments.has("runs")) budget.time = 10s;
  return report(arguments, Purpose::kStress, Advice::kNone, [&](Session& session, const fs::path& solution) {
    if (!arguments.has("seed")) session.settings.seed = std::random_device()() % 1'000'000'000;
    return stress_solution(session, solution, budget);
  });
}

int prove_command(const Arguments& arguments) {
  const ProofRequest request{arguments.all("where"), Shard::parse(arguments.text("shard").value_or("1/1"))};
  return report(arguments, Purpose::kProve, Advice::kNone, [&](Session& session, const fs::path& solution) {
    return arguments.has("out") ? prove_into(arguments.required("out"), session, solution, request)
                                : prove_solution(session, solution, request);
  });
}

int run_command(const Arguments& arguments) {
  const Problem problem = problem_for_solution(arguments);
  const fs::path solution = arguments.operands().back();
  const std::string source = arguments.text("input").value_or("-");

  ProgressLine progress;
  Settings settings = settings_from(arguments, progress);
  settings.suggests_options = true;
  EquippedSession session(problem, settings, solution, Purpose::kRun);
  const SingleRun result = run_once(session.get(), solution, [&] {
    progress.clear();
    if (source == "-" && isatty(STDIN_FILENO) != 0) tell("Type the input, and end it with Ctrl-D.");
    return read_user_input(source);
  });
  progress.clear();
  print(wants_json(arguments) ? json_line(single_run_json(result))
                              : single_run_text(result, Palette(STDOUT_FILENO)));
  return result.violation && result.outcome.verdict == Verdict::kAC ? kRejected
                                                                    : exit_status(result.outcome.verdict);
}

int watch_command(const Arguments& arguments) {
  Problem problem = problem_for_solution(arguments);
  const fs::path solution = arguments.operands().back();
  open_regular_file(solution);
  ProgressLine unused;
  const Settings settings =
      settings_from(arguments, unused);  // A bad option is refused now, not at each save.
  const auto find_files = [&] {
    try {
      problem = problem_for_solution(arguments);
    } catch (const UsageError& error) {
      tell(error.what());
    }
    Session session(problem, settings);
    return files_to_watch(session, solution);
  };
  watch_files(find_files, [&] {
    if (is_terminal(STDOUT_FILENO) && !wants_json(arguments)) print("\033[H\033[2J");
    try {
      judge_command(arguments);
    } catch (const std::exception& error) {
      tell(error.what());
    }
    tell(fmt::format("\nWatching {}. Ctrl-C ends it.", solution.string()));
  });
}

}  // namespace prejudge::cli
