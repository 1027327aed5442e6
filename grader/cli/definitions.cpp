#include "grader/cli/definitions.h"

#include "grader/cli/commands.h"

namespace prejudge::cli {
namespace {

std::vector<Command> define_commands() {
  const Strings pair{"[PROBLEM]", "SOLUTION"};
  const std::string sandbox = " no-sandbox require-sandbox";
  const std::string limits = " time-limit memory-limit";
  const std::string shrinking = " no-shrink shrink-for cold";
  const std::string suite = " tests keep-going sanitize" + shrinking;
  const std::string own_programs = sandbox + " jobs seed format";
  const std::string running = " lang judge include define files" + limits + own_programs;
  const std::string helpers = " statement against generator generator-args checker where";
  const std::string judging = helpers + " interactor" + suite + running;

  std::vector<Command> all;
  const auto add = [&](const char* title, Strings operands, const char* summary, const std::string& options,
                       const char* example, int (*run)(const Arguments&)) {
    const Strings words = split_words(title);
    all.push_back({words[0], words.size() > 1 ? words[1] : "", std::move(operands), summary,
                   options_named(options + " help version"), example, run});
  };
  add("grader judge", pair, "give the verdict, the smallest failing input and the cause", judging,
      "10920 spiral.cpp", judge_command);
  add("grader fix", pair, "judge, and search for a small edit that makes the solution right",
      "for apply tests" + helpers + shrinking + running, "a.cpp --against brute.py", fix_command);
  add("grader run", pair, "run on one input, beside the reference",
      "input tests statement against checker interactor sanitize" + running,
      "10920 spiral.cpp --input spiral.fail.in", run_command);
  add("grader stress", pair, "try fresh random inputs until one fails",
      "for runs" + helpers + " interactor" + shrinking + running, "10161 ant.cpp --against brute.py --for 1m",
      stress_command);
  add("grader prove", {"PROBLEM", "SOLUTION"}, "run every legal case",
      "where shard out" + shrinking + running, "10920 spiral.cpp --where SZ=1..999", prove_command);
  add("grader batch", {"PROBLEM", "PATH..."}, "judge many solutions to one problem, and write reports",
      "out shard with-libraries with-neighbours fix checker" + suite + running,
      "10920 submissions/ --out results/", batch_command);
  add("grader class", {"ASSIGNMENT", "PATH..."},
      "turn a course's download into grades, and a page for each student",
      "out gradebook fix no-secrets shard with-libraries include define" + shrinking + limits + own_programs,
      "homework.yaml download.zip --gradebook export.csv --out graded/", class_command);
  add("grader merge", {"DIR..."}, "join the shards of a batch, a class or a proof", "out format",
      "shard-1 shard-2 --out results/", merge_command);
  add("grader watch", pair, "judge again on each save", judging, "10161 ant.cpp", watch_command);
  add("grader verify", {"PROBLEM"}, "check a problem's tests, reference, solutions and time limit",
      limits + own_programs, "my-problem/", verify_command);
  add("grader new", {"DIR"}, "write a small working problem to start from", "format", "my-problem",
      new_command);
  add("grader infer", {"[PATH...]"}, "print a spec that is read from a statement, or guessed from inputs",
      "statement generator generator-args where include define" + sandbox + " jobs format", "1.in 2.in",
      infer_command);
  add("grader listen", {"[DIR]"}, "receive problems from the Competitive Companion browser extension",
      "port format", "contest/", listen_command);
  add("grader list", {"[WORD...]"}, "list the shipped problems, or those with these words", "format", "graph",
      list_command);
  add("grader doctor", {}, "show the compilers and protections, and how to get missing ones", "jobs format",
      "--format json", doctor_command);
  add("testgen", {"PROBLEM"}, "print an input, write a problem's tests, or validate a file",
      "kind cases out validate" + own_programs, "10920 --kind edge --cases 20", testgen_command);
  add("reference", {"PROBLEM"}, "print the right output for the input on standard input", sandbox,
      "10920 < input.txt", reference_command);
  return all;
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> all = define_commands();
  return all;
}

}  // namespace prejudge::cli
