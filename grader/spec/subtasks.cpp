#include "grader/spec/readers.h"
#include "testgen/generate/generator.h"
#include "testgen/groups/groups.h"

namespace prejudge {
namespace {

constexpr size_t kMostSubtasks = 100;

Format read_narrowed_format(const Yaml& where, const Yaml& root, const ProblemSpec& problem) {
  if (!problem.format)
    where.fail_at_key("'where' needs the spec's 'input'", "or choose by name, with 'tests'");
  if (problem.format->is_inferred)
    where.fail_at_key("points cannot rest on a guess", "check the 'input', and delete 'inferred: true'");
  const Restriction restriction = read_restriction(where, *problem.format);
  try {
    return read_workable_format(root.at("input"), restriction);
  } catch (const UsageError& error) {
    const std::string_view cause = error.what();
    where.fail(fmt::format("no tests can be made for this: {}", cause.substr(0, cause.find('\n'))));
  }
}

Subtask read_subtask(const Yaml& node, const Yaml& root, const ProblemSpec& problem) {
  node.allow_keys({"name", "points", "where", "tests"});
  Subtask subtask{
      .name = read_test_name(node.at("name")), .points = node.at("points").points(), .place = node.place()};
  const Yaml* where = node.find("where");
  const Yaml* tests = node.find("tests");
  if (where != nullptr && tests != nullptr)
    tests->fail_at_key("a subtask cannot have both 'where' and 'tests'");
  if (where != nullptr)
    subtask.format = std::make_shared<const Format>(read_narrowed_format(*where, root, problem));
  if (tests != nullptr) subtask.globs = tests->texts();
  if (tests != nullptr && subtask.globs.empty()) tests->fail("this names no test");
  return subtask;
}

}  // namespace

void read_subtasks(const Yaml& root, ProblemSpec& problem) {
  const Yaml& list = root.at("subtasks");
  if (list.items().empty() || list.items().size() > kMostSubtasks)
    list.fail(fmt::format("a spec may have from 1 to {} subtasks", kMostSubtasks));
  const bool makes_tests = std::ranges::any_of(problem.groups, &TestGroup::comes_from_format);
  std::vector<TestGroup> own_groups;
  for (const Yaml& node : list.items()) {
    Subtask subtask = read_subtask(node, root, problem);
    if (has_item(problem.subtasks, subtask.name, &Subtask::name))
      node.fail(fmt::format("two subtasks are named '{}'", subtask.name));
    if (subtask.format && makes_tests) {
      for (TestGroup& group : default_groups(*subtask.format)) {
        group.name = subtask.name + "/" + group.name;
        group.format = subtask.format;
        own_groups.push_back(std::move(group));
      }
    }
    problem.subtasks.push_back(std::move(subtask));
  }
  problem.groups.insert(problem.groups.begin(), own_groups.begin(), own_groups.end());
  if (!problem.checker.marking.full)
    problem.checker.marking.full = std::ranges::max(problem.subtasks, {}, &Subtask::points).points;
}

}  // namespace prejudge
