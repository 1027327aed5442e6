#include "grader/cli/definitions.h"

#include "common/text.h"
#include "grader/cli/commands.h"

namespace prejudge::cli {
namespace {

using Options = std::vector<Option>;

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

/// The groups of options that several commands share, and the commands that are made of them.
struct Definitions {
  Options standard{{"help", "", "show this help"}, {"version", "", "show the version"}};
  Options format{{"format", "text|json", "how to print the result"}};
  Options jobs{{"jobs", "N", "runs at once (default: one for each core)"}};
  Options seed{{"seed", "N", "seed of the generated tests (default: 1; for stress, a fresh one)"}};
  Options sandbox{{"no-sandbox", "", "keep the limits and drop the containment, for code that you trust"},
                  {"require-sandbox", "", "refuse to run where any part of the sandbox is missing"}};
  Options limits{{"time-limit", "DURATION", "CPU time of one run, such as 500ms or 3s"},
                 {"memory-limit", "SIZE", "resident memory of one run, such as 64MiB"}};
  Options includes{{"include", "DIR", "also -I: look there for C and C++ headers", true}};
  Options files{{"files", "IN,OUT", "the solution reads and writes these files, as in gift.in,gift.out"}};
  Options against{{"against", "FILE", "a brute force to take the answers from"}};
  Options generator{{"generator", "FILE", "a program that prints an input, given a seed"}};
  Options checker{{"checker", "RULE", "exact, tokens, ignore-case, float:1e-6, or a testlib checker"}};
  Options running =
      Options{{"lang", "NAME", "the solution's language, such as c++17 (default: by its extension)"}} +
      includes + files + limits + sandbox + jobs + seed + format + standard;
  Options shrinking{{"no-shrink", "", "report the failing input as it is"},
                    {"shrink-for", "DURATION", "the budget for shrinking (default: 10s)"},
                    {"cold", "", "start a fresh process for every run of a search"}};
  Options sanitize{{"sanitize", "", "also run C and C++ under the sanitizers, and warn of what they find"}};
  Options suite = Options{{"tests", "DIR", "judge on this folder's tests instead"},
                          {"keep-going", "", "run every test, also after one fails"}} +
                  sanitize + shrinking;
  Options shard{{"shard", "I/N", "do only part I of N, from 1"}};
  Options out{{"out", "DIR", "the folder for the results; the same command resumes from it"}};
  Options libraries{{"with-libraries", "", "let submissions use your include paths and Python packages"}};
  Strings pair{"[PROBLEM]", "SOLUTION"};
  Options judging = against + generator + checker + suite + running;
  Options own_programs = sandbox + jobs + seed + format + standard;

  std::vector<Command> commands() const;
};

std::vector<Command> Definitions::commands() const {
  std::vector<Command> all;
  const auto add = [&](const char* title, Strings operands, const char* summary, Options options,
                       const char* example, int (*run)(const Arguments&)) {
    const Strings words = split_words(title);
    all.push_back({words[0], words.size() > 1 ? words[1] : "", std::move(operands), summary,
                   std::move(options), example, run});
  };
  add("grader judge", pair, "give the verdict, the smallest failing input and the cause", judging,
      "10920 spiral.cpp", judge_command);
  add("grader fix", pair, "judge, and search for a small edit that makes the solution right",
      Options{{"for", "DURATION", "how long to search (default: 30s)"},
              {"apply", "",
               "write the fix into the solution's file, unless it is weak; keep the original as .orig"},
              {"tests", "DIR", "judge on this folder's tests instead"}} +
          against + generator + checker + shrinking + running,
      "a.cpp --against brute.py", fix_command);
  add("grader run", pair, "run on one input, beside the reference",
      Options{{"input", "FILE", "the input (default: standard input)"},
              {"tests", "DIR", "look for the answer among this folder's tests"}} +
          against + checker + sanitize + running,
      "10920 spiral.cpp --input spiral.fail.in", run_command);
  add("grader stress", pair, "try fresh random inputs until one fails",
      Options{{"for", "DURATION", "how long to try (default: 10s, unless --runs is given)"},
              {"runs", "N", "stop after this many runs"}} +
          against + generator + checker + shrinking + running,
      "10161 ant.cpp --against brute.py --for 1m", stress_command);
  add("grader prove", {"PROBLEM", "SOLUTION"}, "run every legal case",
      Options{{"where", "VAR=LOW..HIGH", "narrow a variable's range", true}} + shard + out + shrinking +
          running,
      "10920 spiral.cpp --where SZ=1..999", prove_command);
  add("grader batch", {"PROBLEM", "PATH..."}, "judge many solutions to one problem, and write reports",
      out + shard + libraries +
          Options{{"with-neighbours", "", "let a submission use the headers and modules beside it"},
                  {"fix", "", "search each rejected submission for suspect lines and a fix, for up to 30s"}} +
          checker + suite + running,
      "10920 submissions/ --out results/", batch_command);
  add("grader class", {"ASSIGNMENT", "PATH..."},
      "turn a course's download into grades, and a page for each student",
      out +
          Options{
              {"no-secrets", "", "keep secret tests off the students' pages, whatever the assignment says"}} +
          shard + libraries + includes + shrinking + limits + own_programs,
      "homework.yaml download.zip --out graded/", class_command);
  add("grader merge", {"DIR..."}, "join the shards of a batch, a class or a proof",
      Options{{"out", "DIR", "the folder for the joined results"}} + format + standard,
      "shard-1 shard-2 --out results/", merge_command);
  add("grader watch", pair, "judge again on each save", judging, "10161 ant.cpp", watch_command);
  add("grader verify", {"PROBLEM"}, "check a problem's tests, reference, solutions and time limit",
      limits + own_programs, "my-problem/", verify_command);
  add("grader new", {"DIR"}, "write a small working problem to start from", format + standard, "my-problem",
      new_command);
  add("grader infer", {"[PATH...]"}, "print a spec that is guessed from input files, or folders of tests",
      generator + includes + sandbox + jobs + format + standard, "1.in 2.in", infer_command);
  add("grader listen", {"[DIR]"}, "receive problems from the Competitive Companion browser extension",
      Options{{"port", "N", "the port (default: the first free one to which the extension sends)"}} + format +
          standard,
      "contest/", listen_command);
  add("grader list", {}, "list the shipped problems", format + standard, "--format json", list_command);
  add("grader doctor", {}, "show the compilers and protections, and how to get those that are missing",
      jobs + format + standard, "--format json", doctor_command);
  add("testgen", {"PROBLEM"}, "print an input, write a problem's tests, or validate a file",
      Options{{"kind", "random|edge|max", "the kind of cases (default: random)"},
              {"cases", "N", "print exactly this many cases"},
              {"out", "DIR", "write the spec's tests there, as NAME.in and NAME.ans"},
              {"validate", "FILE", "check an input against the spec; - is standard input"}} +
          own_programs,
      "10920 --kind edge --cases 20", testgen_command);
  add("reference", {"PROBLEM"}, "print the right output for the input on standard input", sandbox + standard,
      "10920 < input.txt", reference_command);
  return all;
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> all = Definitions().commands();
  return all;
}

}  // namespace prejudge::cli
