// The commands that make inputs and answers.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"

#include "common/text.h"
#include "grader/cli/setup.h"
#include "grader/results/json.h"
#include "grader/spec/load.h"
#include "grader/workflow/write_suite.h"
#include "testgen/suite/one_input.h"

namespace prejudge::cli {
namespace {

/// Adds to `caveats`, and tells, what it could not check.
Validation validate_input(const Arguments& arguments, const Problem& problem, const Content& input,
                          Caveats& caveats) {
  if (problem.validators.empty() && !problem.filter)
    return problem.format ? validate(*problem.format, input) : Validation();
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  session.note_skipped_validators(caveats);
  for (const Caveat& each : caveats.all()) tell("note: " + each.message);
  return session.referee.inputs.validate(input);
}

int validate_file(const Arguments& arguments, const Problem& problem) {
  if (problem.validators.empty()) require_format(problem, "--validate");
  const std::string& name = arguments.required("validate");
  Caveats caveats;
  const Validation validation = validate_input(arguments, problem, read_user_input(name), caveats);
  if (!problem.format && caveats.all().size() == problem.validators.size())
    throw UsageError("none of the problem's validators can be run");
  const std::optional<Violation>& violation = validation.violation;
  if (wants_json(arguments)) {
    print(json_line({{"schema", 1},
                     {"valid", !violation},
                     {"cases", validation.cases},
                     {"caveats", caveats_json(caveats)},
                     {"line", violation && violation->line > 0 ? Json(violation->line) : Json()},
                     {"message", violation ? Json(as_utf8(violation->message)) : Json()}}));
  } else {
    print(printable(fmt::format(
        "{}: {}\n", name,
        violation ? "invalid: " + describe(*violation) : "valid, " + counted(validation.cases, "case"))));
  }
  return violation ? kRejected : kDone;
}

int write_tests(const Arguments& arguments, const Problem& problem) {
  const fs::path folder = arguments.required("out");
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  const WrittenTests written = write_suite(session, folder);
  progress.clear();
  for (const std::string& name : written.unanswered)
    tell(fmt::format("{}.in has no answer: the reference is missing or too slow for it", name));
  const Caveats& caveats = written.caveats;
  for (const Caveat& each : caveats.all()) tell((each.leaves_gap() ? "warning: " : "note: ") + each.message);
  print(wants_json(arguments)
            ? json_line({{"schema", 1},
                         {"tests", written.count},
                         {"discarded", written.discarded},
                         {"out", folder.string()},
                         {"caveats", caveats_json(caveats)}})
            : printable(fmt::format("Wrote {} to {}\n", counted(written.count, "test"), folder.string())));
  return kDone;
}

CaseKind kind_from(const Arguments& arguments) {
  if (arguments.text("kind") == "edge") return CaseKind::kEdge;
  return arguments.text("kind") == "max" ? CaseKind::kMax : CaseKind::kRandom;
}

int print_input(const Arguments& arguments, const Problem& problem) {
  const uint64_t seed = arguments.number("seed", 0, kUnbounded).value_or(1);
  if (!problem.format && problem.generator && !arguments.has("kind") && !arguments.has("cases")) {
    ProgressLine progress;
    Session session(problem, settings_from(arguments, progress));
    const std::optional<TestCase> made = session.referee.generate(seed);
    if (made) made->input.for_each_block(print);
    return kDone;
  }
  const Format& format = require_format(problem, "generating");
  const InputRequest request{
      .kind = kind_from(arguments), .cases = arguments.number("cases", 0, kUnbounded), .seed = seed};
  if (!problem.filter) {
    stream_input(format, problem.groups, request, print);
    return kDone;
  }
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  print(make_filtered_input(session, request));
  return kDone;
}

}  // namespace

int testgen_command(const Arguments& arguments) {
  for (const char* mode : {"out", "validate"}) {
    for (const char* option : {"kind", "cases"}) arguments.forbid_together(mode, option);
  }
  arguments.forbid_together("out", "validate");
  const Problem problem = problem_from(arguments);
  if (arguments.has("validate")) return validate_file(arguments, problem);
  return arguments.has("out") ? write_tests(arguments, problem) : print_input(arguments, problem);
}

int reference_command(const Arguments& arguments) {
  const Problem problem = problem_from(arguments);
  if (!problem.has_reference() || problem.interactor)
    throw UsageError(fmt::format("problem {} has no reference that answers an input", problem.id));
  const Content input = read_user_input("-");
  Caveats told;
  const Validation validation = validate_input(arguments, problem, input, told);
  if (validation.violation) {
    tell("reference: invalid input: " + describe(*validation.violation));
    return kRejected;
  }
  if (problem.builtin != nullptr) {
    std::string text;
    problem.builtin(input, text, [&] { print(std::exchange(text, "")); });
    print(text);
    return kDone;
  }
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  const std::optional<Content> answer = session.referee.answers.attach(input, validation.cases, 1h).answer;
  if (!answer) throw JudgeError("the reference ran out of time or memory");
  answer->for_each_block(print);
  return kDone;
}

}  // namespace prejudge::cli
