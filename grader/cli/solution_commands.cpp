// The commands on one solution.
#include <nlohmann/json.hpp>

#include "common/own_command.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/report/layout.h"
#include "grader/report/text.h"
#include "grader/results/conclude.h"
#include "grader/setup/resolve.h"
#include "grader/setup/shipped_problem.h"
#include "grader/setup/statement.h"
#include "grader/spec/load.h"
#include "grader/spec/site_rules.h"
#include "grader/workflow/workflows.h"

namespace prejudge::cli {
namespace {

using Workflow = std::function<Record(const Session&, const fs::path&)>;

/// With a solution alone, it is the solution's folder, or the shipped problem that its name gives.
ProblemSpec find_problem_of(const Arguments& arguments) {
  const std::string& first = arguments.operands[0];
  if (arguments.operands.size() > 1)
    return read_named_problem_with_own_tests(first, arguments.options, arguments.tests);
  if (!is_present(first)) throw UsageError("there is no file " + first);
  return pick_shipped_problem(discover_problem(first, arguments.tests), first, arguments.options,
                              arguments.tests);
}

ProblemSpec read_problem_of(const Arguments& arguments) {
  ProblemSpec spec = find_problem_of(arguments);
  if (spec.likely_site == Site::kNone) spec.likely_site = site_in_name(arguments.operands.back());
  spec = with_given_rules(std::move(spec), arguments.options);
  return with_statement(std::move(spec), arguments.operands.back(), arguments.options);
}

int exit_status(Verdict verdict) {
  if (verdict == Verdict::kJE) return kJudgeFailed;
  return verdict == Verdict::kAC ? kDone : kRejected;
}

/// Another command on the same problem and solution, with those of this one's options that it needs.
std::string other_command(const Arguments& arguments, const std::string& name, const Strings& own_options) {
  std::string command = own_command() + " " + name;
  for (const std::string& operand : arguments.operands) command += " " + path_word(operand);
  return command + arguments.retyped(own_options) +
         arguments.retyped({"statement", "lang", "judge", "checker", "interactor", "files", "time-limit",
                            "memory-limit", "include", "define", "no-sandbox"});
}

/// The command that judges a source which did not compile, in a language that takes it.
std::string lenient_command(Arguments arguments, const std::string& language) {
  arguments.typed["lang"] = {language};
  return other_command(arguments, "judge", {"against", "generator", "generator-args", "tests"});
}

std::string next_steps(const Arguments& arguments, const Record& record) {
  std::string text;
  if (record.counterexample && !record.counterexample->saved_as.empty()) {
    const std::string run = other_command(arguments, "run", {"against", "tests"});
    text += labelled_command("Run it again:", run + " --input " + path_word(record.counterexample->saved_as));
  }
  if (record.stress && record.stress->can_replay) {
    const std::string stress =
        other_command(arguments, "stress", {"against", "generator", "generator-args", "where", "cold"});
    text += labelled_command("Replay it:", fmt::format("{} --seed {} --runs {}", stress, record.stress->seed,
                                                       record.stress->runs));
  }
  const std::string fix =
      other_command(arguments, "fix", {"against", "generator", "generator-args", "where", "tests", "cold"});
  // `fix` takes no --interactor, and cannot mend an answer that is right.
  const bool suits_fix = !arguments.options.interactor && !record.caveats.has(caveat::kCheckerNeeded);
  const bool may_find_fix = is_wrong_output(record.apparent_verdict()) && record.is_editable && suits_fix;
  if (may_find_fix && !arguments.title.ends_with(" fix")) text += labelled_command("Find a fix:", fix);
  if (record.fix && !record.fix->is_weak && !arguments.options.applies_fix)
    text += labelled_command("Apply the fix:", fix + " --apply");
  if (!record.lenient_language.empty())
    text += labelled_command("Judge the logic anyway:", lenient_command(arguments, record.lenient_language));
  return text.empty() ? text : "\n" + text;
}

/// Even a session that cannot start ends in a record.
Record run_workflow(const Arguments& arguments, Purpose purpose, const Workflow& workflow, Console& console) {
  const ProblemSpec spec = read_problem_of(arguments);
  const fs::path solution = arguments.operands.back();
  try {
    return workflow(resolve(spec, solution, purpose, arguments.options, console), solution);
  } catch (const UnusableReference& error) {
    Record record = judge_error(*error.plan, solution, error.what());
    record.caveats = error.plan->caveats;
    return record;
  } catch (const JudgeError& error) {
    return judge_error(plan_as_given(spec, purpose, arguments.options), solution, error.what());
  }
}

void print_report(const Arguments& arguments, const Record& record, Console& console) {
  console.clear();
  std::optional<CancelToken::Scope> outlasting;
  if (was_interrupted() && record.counterexample) outlasting.emplace(CancelToken::never());
  if (arguments.wants_json) {
    print(json_line(record_json(record)));
    if (record.verdict == Verdict::kJE) tell("judge error: " + record.reason);
    return;
  }
  if (!console.has_shown(record.verdict)) print(verdict_text(record, console.palette));
  print(findings_text(record, console.palette) + next_steps(arguments, record));
}

int report(const Arguments& arguments, Purpose purpose, const Workflow& workflow) {
  Console console(arguments.wants_json);
  const Record record = run_workflow(arguments, purpose, workflow, console);
  print_report(arguments, record, console);
  if (was_interrupted()) throw Cancelled();
  return exit_status(record.verdict);
}

}  // namespace

int judge_command(const Arguments& arguments) {
  return report(arguments, Purpose::kJudge, judge);
}

int fix_command(const Arguments& arguments) {
  return report(arguments, Purpose::kJudge, fix);
}

int stress_command(const Arguments& arguments) {
  return report(arguments, Purpose::kStress, stress);
}

int prove_command(const Arguments& arguments) {
  return report(arguments, Purpose::kProve, [&](const Session& session, const fs::path& solution) {
    return prove(session, solution, {arguments.options.where, arguments.shard}, arguments.out);
  });
}

int run_command(const Arguments& arguments) {
  const ProblemSpec spec = read_problem_of(arguments);
  const fs::path solution = arguments.operands.back();
  Console console(arguments.wants_json);
  const Record record =
      run_once(resolve(spec, solution, Purpose::kRun, arguments.options, console), solution, [&] {
        console.clear();
        if (arguments.input == "-" && isatty(STDIN_FILENO) != 0)
          tell("Type the input, and end it with Ctrl-D.");
        return read_user_input(arguments.input);
      });
  console.clear();
  print(arguments.wants_json ? json_line(record_json(record)) : single_run_text(record, console.palette));
  const bool is_input_invalid = record.single_run.value().invalid_input.has_value();
  return is_input_invalid && record.verdict == Verdict::kAC ? kRejected : exit_status(record.verdict);
}

int watch_command(const Arguments& arguments) {
  const fs::path solution = arguments.operands.back();
  const auto list_files = [&] {
    const ProblemSpec spec = read_problem_of(arguments);
    return files_to_watch(open_session(spec, Purpose::kJudge, arguments.options), solution);
  };
  std::vector<fs::path> files = list_files();
  open_regular_file(solution);
  const auto find_files = [&] {
    try {
      files = list_files();
    } catch (const UsageError& error) {
      tell(error.what());
    }
    return files;
  };
  watch_files(find_files, [&] {
    if (is_terminal(STDOUT_FILENO) && !arguments.wants_json) print("\033[H\033[2J");
    try {
      judge_command(arguments);
    } catch (const std::exception& error) {
      tell(error.what());
    }
    tell(fmt::format("\nWatching {}. Ctrl-C ends it.", solution));
  });
}

}  // namespace prejudge::cli
