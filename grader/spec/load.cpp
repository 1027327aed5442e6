#include "grader/spec/load.h"

#include "common/archive.h"
#include "common/error.h"
#include "common/files.h"
#include "common/own_command.h"
#include "common/text.h"
#include "grader/spec/kattis.h"
#include "grader/spec/native.h"
#include "grader/spec/polygon.h"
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

enum class Tests { kFind, kLeave };

/// The file need not exist.
Problem read_spec(const fs::path& spec, Tests tests) {
  Problem problem;
  problem.folder = fs::canonical(fs::absolute(spec).parent_path());
  problem.title = problem.id = problem.folder.filename();
  const bool has_spec = is_present(spec);
  if (has_spec) problem.spec_files.push_back(fs::absolute(spec));
  const Yaml root = has_spec ? Yaml::load(spec) : Yaml::parse("", spec);
  if (!has_spec && is_polygon_package(problem.folder)) {
    read_polygon_package(problem);
  } else if (is_kattis_package(root, problem.folder)) {
    read_kattis_package(root, problem);
  } else if (has_spec) {
    read_native_spec(root, tests == Tests::kFind, problem);
  } else if (tests == Tests::kFind) {
    problem.files = find_test_files(problem.folder, "", problem.left_out);
  }
  return problem;
}

Problem read_archive(const fs::path& archive, Tests tests) {
  const TemporaryFolder unpacked = make_temporary_folder();
  const std::string stem = archive_stem(archive);
  const fs::path top = *unpacked / (stem.starts_with('.') || stem.empty() ? "problem" : stem);
  const std::vector<SkippedFile> refused = unpack_named(archive, top);
  if (!refused.empty())
    throw UsageError(fmt::format("{} is refused for its entry {}: {}", archive.string(), refused[0].name,
                                 refused[0].reason));
  fs::path folder = lone_folder_in(top).value_or(top);
  if (is_among(folder.filename().native(), {"data", "samples"})) folder = top;
  try {
    Problem problem = read_spec(folder / "problem.yaml", tests);
    problem.archive = fs::canonical(archive);
    problem.unpacked = unpacked;
    return problem;
  } catch (const UsageError& error) {
    throw UsageError(replace_all(error.what(), top.native(), archive.native()));
  }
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

Problem read_problem(const std::string& name, const std::optional<fs::path>& tests) {
  const fs::path given = locate(name);
  const bool is_file = !is_folder(given);
  if (is_file && !is_yaml(given) && !is_archive_name(given))
    throw UsageError(name + " is not a problem: the problem comes first, then the solution");
  const Tests own_tests = tests ? Tests::kLeave : Tests::kFind;
  Problem problem = is_file && !is_yaml(given)
                        ? read_archive(given, own_tests)
                        : read_spec(is_file ? given : given / "problem.yaml", own_tests);
  if (tests) replace_tests(*tests, problem);
  return problem;
}

Problem read_problem_without_tests(const fs::path& spec) {
  return read_spec(spec, Tests::kLeave);
}

void refuse_missing_interactor(const Problem& problem) {
  if (problem.interactor || problem.is_package || problem.spec_files.empty()) return;
  if (!contains(read_file(problem.spec_files[0]), kInteractiveComment)) return;
  throw UsageError(
      fmt::format("this problem is interactive, so its samples are no tests. It needs an interactor that "
                  "plays the judge's "
                  "part, named as 'interactor' in {}, and inputs for that to read",
                  problem.spec_files[0].filename().string()));
}

void replace_tests(const fs::path& folder, Problem& problem) {
  problem.groups.clear();
  problem.subtasks.clear();
  problem.scoring.reset();
  problem.left_out.clear();
  problem.files = find_test_files(folder, "", problem.left_out);
}

void require_tests(const Problem& problem, const std::string& where) {
  if (problem.files.empty() && problem.groups.empty() && !problem.has_given_generator) {
    refuse_missing_interactor(problem);
    std::string message =
        where + " holds no tests: no NAME.in files, nor others such as input1.txt with output1.txt";
    if (!problem.spec_files.empty() && !problem.is_package && !problem.format)
      message += ", and its spec has no 'input' or 'generator'";
    if (!problem.left_out.empty()) message += ". Left out: " + listed(problem.left_out);
    throw UsageError(message);
  }
  if (problem.is_package && problem.site != Site::kKattis) require_generated_tests(problem);
  for (const TestFile& file : problem.files) {
    if (file.answer.empty() && !problem.can_judge_any_input()) {
      throw UsageError(fmt::format("{} has no answer: put a .out or .ans file beside it, or name a reference",
                                   file.input));
    }
  }
}

bool is_yaml(const fs::path& file) {
  return is_among(lower_case(file.extension().native()), {".yaml", ".yml"});
}

bool names_problem(const std::string& name) {
  const auto is_its_id = [&](const auto& shipped) { return shipped.first == name; };
  return is_folder(name) || is_yaml(name) || is_archive_name(name) ||
         (!is_present(name) && std::ranges::any_of(shipped_problems(), is_its_id));
}

const Format& require_format(const Problem& problem, std::string_view purpose) {
  if (!problem.format)
    throw UsageError(
        fmt::format("{} needs a spec with 'input', and problem {} has none", purpose, problem.id));
  return *problem.format;
}

}  // namespace prejudge
