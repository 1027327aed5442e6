#include "grader/course/assignment.h"

#include "common/files.h"
#include "common/pattern.h"
#include "common/unicode.h"
#include "grader/spec/load.h"
#include "grader/spec/shipped.h"

namespace prejudge {
namespace {

constexpr size_t kMostExercises = 100;

std::string locate_problem(const Yaml& node, const fs::path& folder) {
  const fs::path beside = folder / node.text();
  if (find_shipped_problem(node.text())) return node.text();
  if (!is_present(beside))
    node.fail(fmt::format("there is no shipped problem '{}', and no {}", node.text(), beside));
  return fs::absolute(beside);
}

std::string read_name(const Yaml& node) {
  constexpr size_t kLongest = 100;
  const Strings taken{"student", "total", "feedback", "grades.csv", "report.html", "class.json"};
  const std::string& name = node.text();
  const auto is_unfit = [](char c) { return c == '/' || (c >= 0 && c < ' '); };
  if (trim(name).empty() || name.size() > kLongest || name[0] == '.' || std::ranges::any_of(name, is_unfit))
    node.fail("a problem's name is also a folder's: it needs from 1 to 100 letters, and no slash");
  if (is_among(lower_case(name), taken))
    node.fail(fmt::format("the results use the name '{}' themselves", name));
  return name;
}

Exercise read_exercise(const Yaml& node, const fs::path& folder, size_t count) {
  node.allow_keys({"name", "problem", "files", "points"});
  Exercise exercise{read_name(node.at("name")), locate_problem(node.at("problem"), folder)};
  exercise.globs = count == 1 && node.find("files") == nullptr ? Strings{"*"} : node.at("files").texts();
  if (exercise.globs.empty()) node.at("files").fail("this matches no file");
  if (const Yaml* points = node.find("points")) exercise.points = points->points();
  return exercise;
}

}  // namespace

bool Exercise::matches(const fs::path& file) const {
  return std::ranges::any_of(globs, [&](const std::string& glob) {
    return matches_glob(folded(glob), folded(contains(glob, "/") ? file.native() : file.filename().native()));
  });
}

Assignment read_assignment(const fs::path& file) {
  if (!is_yaml(file))
    throw UsageError("{} is not an assignment: its YAML file comes first, then the download", file);
  const Yaml root = Yaml::load(file);
  root.require_version_and_allow_keys(
      {"version", "title", "roster", "problems", "show_secret_tests", "decisions"});
  const fs::path folder = file.parent_path();
  Assignment assignment{.title =
                            root.find("title") != nullptr ? root.at("title").text() : file.stem().string()};
  if (const Yaml* shows = root.find("show_secret_tests")) assignment.shows_secret_tests = shows->flag();
  if (const Yaml* roster = root.find("roster")) {
    assignment.roster = folder / roster->text();
    if (!is_present(*assignment.roster)) roster->fail("there is no file " + assignment.roster->string());
  }
  const std::vector<Yaml>& nodes = root.at("problems").items();
  if (nodes.empty() || nodes.size() > kMostExercises)
    root.at("problems").fail(fmt::format("an assignment may have from 1 to {} problems", kMostExercises));
  std::set<std::string> names;
  for (const Yaml& node : nodes) {
    const Exercise& exercise = assignment.exercises.emplace_back(read_exercise(node, folder, nodes.size()));
    if (!names.insert(folded(exercise.name)).second)
      node.fail(fmt::format("two problems are named '{}'", exercise.name));
  }
  if (const Yaml* decisions = root.find_filled("decisions"))
    assignment.decisions = read_decisions(*decisions, mapped(assignment.exercises, &Exercise::name));
  return assignment;
}

}  // namespace prejudge
