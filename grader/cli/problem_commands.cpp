// The commands on problems and on the machine.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/own_command.h"
#include "grader/cli/commands.h"
#include "grader/cli/console.h"
#include "grader/report/checks.h"
#include "grader/setup/resolve.h"
#include "grader/setup/shipped_problem.h"
#include "grader/spec/shipped.h"
#include "grader/workflow/workflows.h"

namespace prejudge::cli {

int verify_command(const Arguments& arguments) {
  const ProblemSpec problem = read_named_problem(arguments.operands[0], arguments.options);
  Console console(arguments.wants_json);
  const Verification result = verify(open_session(problem, Purpose::kVerify, arguments.options, console));
  console.clear();
  print_result(arguments,
               {{"problem", problem.id},
                {"ok", result.failures() == 0},
                {"verified", result.is_verified()},
                {"checks", checks_json(result.checks)},
                {"caveats", caveats_json(result.caveats)}},
               verification_text(result, Palette(STDOUT_FILENO)));
  return result.failures() == 0 ? kDone : kRejected;
}

int new_command(const Arguments& arguments) {
  const fs::path folder = arguments.operands[0];
  write_new_problem(folder);
  const std::string name = path_word(folder.native());
  print_result(arguments, {{"folder", folder.string()}},
               fmt::format("Wrote a working problem to {0}.\nEdit its problem.yaml and reference.cpp, then:\n"
                           "  {1} verify {0}\n  {1} stress {0} {2}\n",
                           name, own_command(), path_word((folder / "solutions/wa/int_sum.cpp").native())));
  return kDone;
}

int list_command(const Arguments& arguments) {
  const std::vector<Listing> listings = list_shipped_problems(arguments.operands);
  Json problems = Json::array();
  std::string text;
  for (const auto& [problem, title, kind] : listings) {
    problems.push_back({{"id", problem.id},
                        {"title", title},
                        {"kind", kind},
                        {"folder", fs::canonical(problem.folder).string()}});
    text += printable_line(trim(fmt::format("{:<16}{:<40}  {}", problem.id, title, kind))) + "\n";
  }
  if (listings.empty()) {
    const std::string words = join(arguments.operands, " ");
    const std::optional<std::string> number = as_uva_number(words);
    tell(number ? advise_on_unshipped(*number) : fmt::format("No shipped problem matches '{}'.", words));
  }
  print_result(arguments, {{"problems", problems}}, text);
  return kDone;
}

int doctor_command(const Arguments& arguments) {
  const Health health = examine_machine(arguments.options.jobs);
  const Palette palette(STDOUT_FILENO);
  print_result(
      arguments,
      {{"languages", checks_json(health.languages)},
       {"protections", checks_json(health.protections)},
       {"folders", checks_json(health.folders)}},
      fmt::format("{}\n{}\n{}\n{}\n{}\n{}", palette.bold("Languages"), checks_text(health.languages, palette),
                  palette.bold("Protections"), checks_text(health.protections, palette),
                  palette.bold("Folders"), checks_text(health.folders, palette)));
  return count_checks(health.languages, Check::State::kFailed) == 0 ? kDone : kJudgeFailed;
}

}  // namespace prejudge::cli
