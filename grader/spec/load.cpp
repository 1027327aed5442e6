#include "grader/spec/load.h"

#include "common/error.h"
#include "common/files.h"
#include "common/own_command.h"
#include "common/text.h"
#include "grader/spec/kattis.h"
#include "grader/spec/native.h"
#include "grader/spec/test_files.h"

namespace prejudge {
namespace {

fs::path locate(const std::string& name) {
  // A folder that merely shares a shipped problem's name probably holds the user's solutions.
  if (is_present(fs::path(name) / "problem.yaml")) return name;
  Strings ids;
  for (const auto& [id, folder] : shipped_problems()) {
    if (id == name) return folder;
    ids.push_back(id);
  }
  if (is_present(name)) return name;
  const std::string nearest = suggestion(name, ids);
  throw UsageError(
      fmt::format("'{}' is no shipped problem, folder or file; {}", name,
                  nearest.empty() ? fmt::format("see: {} list", own_command("grader")) : nearest));
}

}  // namespace

std::vector<std::pair<std::string, fs::path>> shipped_problems() {
  std::vector<std::pair<std::string, fs::path>> problems;
  for (const char* shelf : {"problems", "problems/examples"}) {
    if (!is_folder(data_folder() / shelf)) continue;
    for (const fs::path& folder : list_folder(data_folder() / shelf)) {
      if (is_present(folder / "problem.yaml") && folder.filename() != "template")
        problems.emplace_back(folder.filename(), folder);
    }
  }
  return problems;
}

Problem load_problem(const std::string& name, const std::optional<fs::path>& tests) {
  const fs::path given = locate(name);
  const bool is_file = !is_folder(given);
  if (const std::string ending = lower_case(given.extension().string());
      is_file && ending != ".yaml" && ending != ".yml") {
    throw UsageError(fmt::format("{} is not a problem: {}", name,
                                 ending == ".zip" || ending == ".kpp"
                                     ? "unpack the archive first"
                                     : "the problem comes first, then the solution"));
  }
  const fs::path spec = is_file ? given : given / "problem.yaml";
  Problem problem;
  problem.folder = fs::canonical(fs::absolute(spec).parent_path());
  problem.title = problem.id = problem.folder.filename();
  const bool has_spec = is_present(spec);
  if (has_spec) problem.spec_files.push_back(fs::absolute(spec));
  const Yaml root = has_spec ? Yaml::load(spec) : Yaml::parse("", spec);
  if (is_kattis_package(root, problem.folder)) {
    read_kattis_package(root, problem);
  } else if (has_spec) {
    read_native_spec(root, !tests, problem);
  } else if (!tests) {
    problem.files = find_test_files(problem.folder, "", problem.left_out);
  }

  if (tests) {
    problem.groups.clear();
    problem.left_out.clear();
    problem.files = find_test_files(*tests, "", problem.left_out);
  }
  if (problem.files.empty() && problem.groups.empty()) {
    std::string message = tests.value_or(given).string() + " holds no tests: no NAME.in files";
    if (!tests)
      message += has_spec ? ", and its spec has no 'input' or 'generator'" : ", and no problem.yaml";
    if (!problem.left_out.empty()) message += ". Left out: " + listed(problem.left_out);
    throw UsageError(message);
  }
  for (const TestFile& file : problem.files) {
    if (file.answer.empty() && !problem.can_judge_any_input()) {
      throw UsageError(fmt::format("{} has no answer: put a .out or .ans file beside it, or name a reference",
                                   file.input));
    }
  }
  return problem;
}

const Format& require_format(const Problem& problem, std::string_view purpose) {
  if (!problem.format)
    throw UsageError(
        fmt::format("{} needs a spec with 'input', and problem {} has none", purpose, problem.id));
  return *problem.format;
}

}  // namespace prejudge
