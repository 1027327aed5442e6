// The commands on problems and on the machine.
#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/cli/setup.h"
#include "grader/report/json.h"
#include "grader/report/text.h"
#include "grader/spec/load.h"

namespace prejudge::cli {
namespace {

uint64_t count_failed(const std::vector<Check>& checks) {
  return static_cast<uint64_t>(std::count_if(
      checks.begin(), checks.end(), [](const Check& check) { return check.state == Check::State::kFailed; }));
}

}  // namespace

int verify_command(const Arguments& arguments) {
  const Problem problem = problem_from(arguments);
  ProgressLine progress;
  Session session(problem, settings_from(arguments, progress));
  const std::vector<Check> checks = verify_problem(session);
  progress.clear();
  const uint64_t failed = count_failed(checks);
  const Palette palette(STDOUT_FILENO);
  print(wants_json(arguments) ? json_line({{"schema", 1},
                                           {"problem", problem.id},
                                           {"ok", failed == 0},
                                           {"checks", checks_json(checks)}})
                              : fmt::format("{}\n{}\n", checks_text(checks, palette),
                                            failed == 0 ? palette.good("Verified")
                                                        : palette.bad(counted(failed, "check") + " failed")));
  return failed == 0 ? kDone : kRejected;
}

int new_command(const Arguments& arguments) {
  const fs::path folder = arguments.operands()[0];
  if (is_present(folder) && (!is_folder(folder) || !list_folder(folder).empty()))
    throw UsageError(folder.string() + " exists and is not an empty folder");
  const fs::path model = data_folder() / "problems/template";
  try {
    for (const std::string& file : names_below(model)) {
      write_file(folder / file, replace_all(read_file(model / file), "../problem.schema.json",
                                            fs::canonical(model / "../problem.schema.json").native()));
    }
  } catch (const JudgeError& error) {
    throw UsageError(error.what());
  }
  const std::string name = printable_line(shell_word(folder.native()));
  print(wants_json(arguments)
            ? json_line({{"schema", 1}, {"folder", folder.string()}})
            : fmt::format("Wrote a working problem to {0}. Edit its problem.yaml and reference.cpp, then:\n  "
                          "grader verify {0}\n  grader stress {0} SOLUTION\n",
                          name));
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
  return count_failed(health.languages) == 0 ? kDone : kJudgeFailed;
}

}  // namespace prejudge::cli
