// The commands that make inputs and answers.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/parallel.h"
#include "common/text.h"
#include "grader/cli/setup.h"
#include "grader/report/json.h"
#include "grader/spec/load.h"
#include "grader/workflow/judge.h"
#include "grader/workflow/suite.h"
#include "testgen/sources.h"

namespace prejudge::cli {
namespace {

/// Adds to `caveats`, and tells, what it could not check.
Validation validate_input(const Arguments& arguments, const Problem& problem, const Content& input,
                          Caveats& caveats) {
  if (problem.validators.empty()) return problem.format ? validate(*problem.format, input) : Validation();
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  session.note_skipped_validators(caveats);
  for (const Caveat& each : caveats.all()) tell("note: " + each.message);
  return session.referee.validate(input);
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
  Suite suite(session, false);
  std::atomic<uint64_t> written = 0;
  run_in_order(suite.tests().size(), session.settings.jobs, [&](uint64_t index) {
    const Suite::Test& test = suite.tests()[index];
    session.settings.progress("writing " + test.name,
                              static_cast<double>(index) / static_cast<double>(suite.tests().size()));
    const std::vector<Challenge> challenges = suite.whole(index);
    for (size_t i = 0; i < challenges.size(); ++i, ++written) {
      const std::string name = numbered_name(replace_all(test.name, "/", "-"), i, challenges.size());
      challenges[i].input.save(folder / (name + ".in"));
      if (const std::optional<Content>& answer = challenges[i].answer) {
        answer->save(folder / (name + ".ans"));
      } else {
        fs::remove(folder / (name + ".ans"));
        tell(fmt::format("{}.in has no answer: the reference is missing or too slow for it", name));
      }
    }
    return Next::kContinue;
  });
  progress.clear();
  Caveats caveats;
  note_tests_left_out(problem, caveats);
  for (const Caveat& each : caveats.all()) tell("warning: " + each.message);
  print(wants_json(arguments)
            ? json_line({{"schema", 1},
                         {"tests", written.load()},
                         {"out", folder.string()},
                         {"caveats", caveats_json(caveats)}})
            : printable(fmt::format("Wrote {} to {}\n", counted(written, "test"), folder.string())));
  return kDone;
}

int print_input(const Arguments& arguments, const Problem& problem) {
  const uint64_t seed = arguments.number("seed", 0, kUnbounded).value_or(1);
  if (!problem.format && problem.generator && !arguments.has("kind") && !arguments.has("cases")) {
    ProgressLine progress;
    Session(problem, settings_from(arguments, progress)).referee.generate(seed).input.for_each_block(print);
    return kDone;
  }
  const Format& format = require_format(problem, "generating");
  const std::string kind = arguments.text("kind").value_or("random");
  const CaseSource source = make_kind_source(format, problem.groups,
                                             kind == "edge"  ? CaseKind::kEdge
                                             : kind == "max" ? CaseKind::kMax
                                                             : CaseKind::kRandom,
                                             arguments.number("cases", 0, kUnbounded), seed);
  InputBuilder builder(format);
  std::string pending = builder.header(source.size);
  Case values;
  for (uint64_t i = 0; i < source.size; ++i) {
    if (source.make(i, values)) builder.add(values);
    if (builder.bytes() > 64 * kKiB) print(std::exchange(pending, "") + builder.take_body());
  }
  print(pending + builder.take_body() + builder.footer());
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
  const std::optional<Content> answer = session.referee.answer(input, validation.cases, 1h).answer;
  if (!answer) throw JudgeError("the reference ran out of time or memory");
  answer->for_each_block(print);
  return kDone;
}

}  // namespace prejudge::cli
