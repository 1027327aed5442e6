#include "grader/spec/load.h"

#include "common/archive.h"
#include "common/files.h"
#include "common/own_command.h"
#include "grader/spec/readers.h"
#include "grader/spec/shipped.h"
#include "grader/spec/site_rules.h"
#include "grader/spec/test_files.h"

namespace prejudge {
namespace {

fs::path locate(const std::string& name) {
  // A folder that merely shares a shipped problem's name probably holds the user's solutions.
  if (is_present(fs::path(name) / "problem.yaml")) return name;
  if (const std::optional<ShippedProblem> shipped = find_shipped_problem(name)) return shipped->folder;
  if (is_present(name)) return name;
  Strings ids = mapped(shipped_problems(), &ShippedProblem::id);
  if (const std::optional<std::string> number = as_uva_number(name)) {
    if (const std::optional<ShippedProblem> shipped = find_shipped_problem(*number)) return shipped->folder;
    // Most numbers are near a shipped one, so only swapped digits suggest a slip.
    std::erase_if(ids, [&](const std::string& id) { return !std::ranges::is_permutation(id, *number); });
    const std::string swapped = suggestion(*number, ids);
    throw UsageError("{} with the solution alone{}", advise_on_unshipped(*number),
                     swapped.empty() ? "" : ". Or " + swapped);
  }
  const std::string nearest = suggestion(name, ids);
  throw UsageError(
      "'{}' is no shipped problem, folder or file; {}", name,
      nearest.empty() ? fmt::format("this lists the shipped ones:\n  {} list", own_command()) : nearest);
}

enum class Tests { kFind, kLeave };

/// The file need not exist.
ProblemSpec read_spec(const fs::path& spec, Tests tests) {
  ProblemSpec problem;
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
    problem.likely_site = site_in_comments(read_file(spec));
  } else if (tests == Tests::kFind) {
    problem.files = find_test_files(problem.folder, "", problem.left_out);
  }
  return problem;
}

ProblemSpec read_archive(const fs::path& archive, Tests tests) {
  const TemporaryFolder unpacked = make_temporary_folder();
  const std::string stem = archive_stem(archive);
  const fs::path top = *unpacked / (stem.starts_with('.') || stem.empty() ? "problem" : stem);
  const std::vector<SkippedFile> refused = unpack_named(archive, top);
  if (!refused.empty())
    throw UsageError("{} is refused for its entry {}: {}", archive, refused[0].name, refused[0].reason);
  fs::path folder = lone_folder_in(top).value_or(top);
  if (is_among(folder.filename().native(), {"data", "samples"})) folder = top;
  try {
    ProblemSpec problem = read_spec(folder / "problem.yaml", tests);
    problem.archive = fs::canonical(archive);
    problem.unpacked = unpacked;
    return problem;
  } catch (const UsageError& error) {
    throw UsageError(replace_all(error.what(), top.native(), archive.native()));
  }
}

}  // namespace

ProblemSpec read_problem(const std::string& name, const std::optional<fs::path>& tests) {
  const fs::path given = locate(name);
  const bool is_file = !is_folder(given);
  if (is_file && !is_yaml(given) && !is_archive_name(given))
    throw UsageError(name + " is no problem: name a shipped one, a folder, a spec or an archive");
  const Tests own_tests = tests ? Tests::kLeave : Tests::kFind;
  ProblemSpec problem = is_file && !is_yaml(given)
                            ? read_archive(given, own_tests)
                            : read_spec(is_file ? given : given / "problem.yaml", own_tests);
  if (tests) replace_tests(*tests, problem);
  problem.typed_name = tests.value_or(name);
  return problem;
}

ProblemSpec read_problem_without_tests(const fs::path& spec) {
  return read_spec(spec, Tests::kLeave);
}

void refuse_missing_interactor(const ProblemSpec& problem) {
  if (problem.interactor || problem.is_package || problem.spec_files.empty()) return;
  if (!contains(read_file(problem.spec_files[0]), kInteractiveComment)) return;
  throw UsageError(
      "this problem is interactive, so its samples are no tests. It needs an interactor that plays the "
      "judge's part, named by --interactor or as 'interactor' in {}, and inputs for that to read",
      problem.spec_files[0].filename());
}

void replace_tests(const fs::path& folder, ProblemSpec& problem) {
  problem.groups.clear();
  problem.subtasks.clear();
  problem.scoring.reset();
  problem.left_out.clear();
  problem.files = find_test_files(folder, "", problem.left_out);
}

bool is_yaml(const fs::path& file) {
  return is_among(lower_case(file.extension().native()), {".yaml", ".yml"});
}

bool names_problem(const std::string& name) {
  return is_folder(name) || is_yaml(name) || is_archive_name(name) ||
         (!is_present(name) && (as_uva_number(name) || find_shipped_problem(name)));
}

const Format& require_format(const ProblemSpec& problem, std::string_view purpose) {
  if (!problem.format)
    throw UsageError("{} needs a spec with 'input', and problem {} has none", purpose, problem.id);
  return *problem.format;
}

}  // namespace prejudge
