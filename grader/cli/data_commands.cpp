// The commands that make inputs and answers.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/setup/resolve.h"
#include "grader/setup/shipped_problem.h"
#include "grader/spec/load.h"
#include "grader/workflow/workflows.h"

namespace prejudge::cli {
namespace {

/// Adds to `caveats`, and tells, what it could not check.
Validation validate_input(const Arguments& arguments, const JudgePlan& plan, const Content& input,
                          Caveats& caveats) {
  if (plan.spec.validators.empty() && !plan.spec.filter)
    return plan.inputs.format ? validate(*plan.inputs.format, input) : Validation();
  const Session session(plan, arguments.options);
  session.referee.maker.inputs.note_skipped_validators(caveats);
  for (const Caveat& each : caveats.all()) tell("note: " + each.message);
  return session.referee.maker.inputs.validate(input);
}

int validate_file(const Arguments& arguments, const JudgePlan& plan, const std::string& name) {
  const ProblemSpec& problem = plan.spec;
  if (problem.validators.empty()) require_format(problem, "--validate");
  Caveats caveats;
  const Validation validation = validate_input(arguments, plan, read_user_input(name), caveats);
  if (!problem.format && caveats.all().size() == problem.validators.size())
    throw UsageError("none of the problem's validators can be run");
  const std::optional<Violation>& violation = validation.violation;
  const std::string finding =
      violation ? "invalid: " + describe(*violation) : "valid, " + counted(validation.cases, "case");
  print_result(arguments,
               {{"valid", !violation},
                {"cases", validation.cases},
                {"caveats", caveats_json(caveats)},
                {"line", violation && violation->line > 0 ? Json(violation->line) : Json()},
                {"message", violation ? Json(as_utf8(violation->message)) : Json()}},
               printable(name + ": " + finding + "\n"));
  return violation ? kRejected : kDone;
}

int write_tests(const Arguments& arguments, const JudgePlan& plan, const fs::path& folder) {
  Console console(arguments.wants_json);
  const WrittenTests written = write_suite(Session(plan, arguments.options, console), folder);
  console.clear();
  for (const std::string& name : written.unanswered)
    tell(fmt::format("{}.in has no answer: the reference is missing or too slow for it", name));
  const Caveats& caveats = written.caveats;
  for (const Caveat& each : caveats.all()) tell((each.leaves_gap() ? "warning: " : "note: ") + each.message);
  print_result(arguments,
               {{"tests", written.count},
                {"discarded", written.discarded},
                {"out", folder.string()},
                {"caveats", caveats_json(caveats)}},
               printable(fmt::format("Wrote {} to {}\n", counted(written.count, "test"), folder)));
  return kDone;
}

int print_input(const Arguments& arguments, const JudgePlan& plan) {
  const bool asks_format = arguments.typed.contains("kind") || arguments.cases;
  if (!plan.inputs.format && plan.inputs.generator && !asks_format) {
    const Session session(plan, arguments.options);
    print(session.referee.maker.generate_input(plan.seed).value_or(Input()).text);
    return kDone;
  }
  const Format& format = require_format(plan.spec, "generating");
  const InputRequest request{.kind = arguments.kind, .cases = arguments.cases, .seed = plan.seed};
  if (plan.spec.filter) {
    print(make_filtered_input(Session(plan, arguments.options), request));
  } else {
    stream_input(format, plan.groups, request, print);
  }
  return kDone;
}

}  // namespace

int testgen_command(const Arguments& arguments) {
  const ProblemSpec problem = read_named_problem(arguments.operands[0], arguments.options);
  const JudgePlan plan = plan_as_given(problem, Purpose::kGenerate, arguments.options);
  if (arguments.validate) return validate_file(arguments, plan, *arguments.validate);
  return arguments.out ? write_tests(arguments, plan, *arguments.out) : print_input(arguments, plan);
}

int reference_command(const Arguments& arguments) {
  const ProblemSpec problem = read_named_problem(arguments.operands[0], arguments.options);
  const JudgePlan plan = plan_as_given(problem, Purpose::kGenerate, arguments.options);
  if (!plan.reference || problem.interactor)
    throw UsageError("problem {} has no reference that answers an input", problem.id);
  const Content input = read_user_input("-");
  Caveats told;
  const Validation validation = validate_input(arguments, plan, input, told);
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
  const Session session(plan, arguments.options);
  const std::optional<Content> answer =
      session.referee.maker.answers.attach(input, validation.cases, 1h).answer;
  if (!answer) throw JudgeError("the reference ran out of time or memory");
  answer->for_each_block(print);
  return kDone;
}

}  // namespace prejudge::cli
