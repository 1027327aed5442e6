// The commands on problems and on the machine.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/own_command.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/cli/setup.h"
#include "grader/report/json.h"
#include "grader/report/text.h"
#include "grader/spec/load.h"
#include "grader/workflow/new_problem.h"

namespace prejudge::cli {

int verify_command(const Arguments& arguments) {
  const Problem problem = problem_without_guess(arguments, arguments.operands()[0]);
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  const Verification result = verify_problem(session);
  progress.clear();
  print(wants_json(arguments) ? json_line({{"schema", 1},
                                           {"problem", problem.id},
                                           {"ok", result.failures() == 0},
                                           {"verified", result.is_verified()},
                                           {"checks", checks_json(result.checks)},
                                           {"caveats", caveats_json(result.caveats)}})
                              : verification_text(result, Palette(STDOUT_FILENO)));
  return result.failures() == 0 ? kDone : kRejected;
}

int new_command(const Arguments& arguments) {
  const fs::path folder = arguments.operands()[0];

  write_new_problem(folder);
  const std::string name = path_word(folder.native());
  print(wants_json(arguments)
            ? json_line({{"schema", 1}, {"folder", folder.string()}})
            : fmt::format("Wrote a working problem to {0}. Edit its problem.yaml and reference.cpp, then:\n  "
                          "{1} verify {0}\n  {1} stress {0} {2}\n",
                          name, own_command("grader"),
                          path_word((folder / "solutions/wa/int_sum.cpp").native())));
  return kDone;
}

int list_command(const Arguments& arguments) {
  Json problems = Json::array();
  std::string text;
  for (const auto& [id, folder] : shipped_problems()) {
    // Parsing each spec's format and tests too would take a third of the command's time.
    const std::string whole = read_file(folder / "problem.yaml", Yaml::kMaxBytes);
    const Yaml spec =
        Yaml::parse(whole.substr(0, whole.find("\ninput:", whole.find("\ntitle:"))), folder / "problem.yaml");
    const std::string title = spec.find("title") != nullptr ? spec.at("title").text() : id;
    problems.push_back({{"id", id}, {"title", title}, {"folder", fs::canonical(folder).string()}});
    text += fmt::format("{:<16}{}\n", printable_line(id), printable_line(title));
  }
  print(wants_json(arguments) ? json_line({{"schema", 1}, {"problems", problems}}) : text);
  return kDone;
}

int doctor_command(const Arguments& arguments) {
  ProgressLine progress;
  const Health health = examine_machine(settings_from(arguments, progress).jobs);
  const Palette palette(STDOUT_FILENO);
  print(wants_json(arguments)
            ? json_line({{"schema", 1},
                         {"languages", checks_json(health.languages)},
                         {"protections", checks_json(health.protections)},
                         {"folders", checks_json(health.folders)}})
            : fmt::format("{}\n{}\n{}\n{}\n{}\n{}", palette.bold("Languages"),
                          checks_text(health.languages, palette), palette.bold("Protections"),
                          checks_text(health.protections, palette), palette.bold("Folders"),
                          checks_text(health.folders, palette)));
  return count_checks(health.languages, Check::State::kFailed) == 0 ? kDone : kJudgeFailed;
}

}  // namespace prejudge::cli
