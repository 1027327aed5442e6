#include "grader/workflow/subtask_members.h"

#include "common/parallel.h"
#include "common/pattern.h"

namespace prejudge {
namespace {

bool is_named(const Suite::Test& test, const std::string& glob, const Problem& problem) {
  if (matches_glob(glob, test.name)) return true;
  if (test.file == nullptr) return matches_glob(glob, test.group->name);
  const fs::path input = fs::path(test.file->input).lexically_relative(problem.folder);
  return matches_glob(glob, input) || matches_glob(glob, fs::path(input).replace_extension());
}

/// Without their answers where that can be, since a large test may never be run.
std::vector<Content> inputs_of(const Problem& problem, Suite& suite, size_t index, size_t part) {
  const Suite::Test& test = suite.tests()[index];
  if (test.file != nullptr) return {Content::of_user_file(test.file->input)};
  std::vector<Content> inputs;
  if (test.planned && !problem.filters_inputs()) {
    for (Input& input : test.planned->make(part)) inputs.emplace_back(std::move(input.text));
  } else {
    for (const TestCase& test_case : suite.keep(index, part)) inputs.push_back(test_case.input);
  }
  return inputs;
}

/// The subtasks whose `where` holds for every case of a test.
std::set<const Subtask*> find_bounds_kept(const Problem& problem, Suite& suite, size_t index) {
  const Suite::Test& test = suite.tests()[index];
  std::set<const Subtask*> kept;
  std::set<const Subtask*> open;
  for (const Subtask& subtask : problem.subtasks) {
    if (!subtask.format) continue;
    const bool is_its_own = test.group != nullptr && test.group->format == subtask.format;
    (is_its_own ? kept : open).insert(&subtask);
  }
  for (size_t part = 0; part < test.parts() && !open.empty(); ++part) {
    for (const Content& input : inputs_of(problem, suite, index, part))
      std::erase_if(open, [&](const Subtask* subtask) {
        return validate(*subtask->format, input).violation.has_value();
      });
  }
  kept.merge(open);
  return kept;
}

void require_tests(const Subtask& subtask, const std::vector<size_t>& members, const Suite& suite,
                   const Problem& problem) {
  for (const std::string& glob : subtask.globs) {
    const auto is_matched = [&](size_t test) { return is_named(suite.tests()[test], glob, problem); };
    if (std::ranges::none_of(members, is_matched))
      throw UsageError(fmt::format("{}: no test is named like '{}'", subtask.place, glob));
  }
  if (members.empty())
    throw UsageError(fmt::format("{}: no test belongs to the subtask '{}'", subtask.place, subtask.name));
}

}  // namespace

ScoreGroup sort_into_subtasks(const Session& session, Suite& suite) {
  const Problem& problem = session.problem;
  const std::vector<Suite::Test>& tests = suite.tests();
  std::vector<std::set<const Subtask*>> bounds_kept(tests.size());
  run_in_order(tests.size(), session.settings.jobs, [&](uint64_t index) {
    bounds_kept[index] = find_bounds_kept(problem, suite, index);
    return Next::kContinue;
  });
  std::vector<ScorePart> parts;
  for (const Subtask& subtask : problem.subtasks) {
    std::vector<size_t> members;
    for (size_t i = 0; i < tests.size(); ++i) {
      const auto names_it = [&](const std::string& glob) { return is_named(tests[i], glob, problem); };
      const bool is_chosen = subtask.globs.empty() || std::ranges::any_of(subtask.globs, names_it);
      if (subtask.format ? bounds_kept[i].contains(&subtask) : is_chosen) members.push_back(i);
    }
    require_tests(subtask, members, suite, problem);
    ScoreGroup group = ScoreGroup::all_or_nothing(subtask.name, members, subtask.points);
    Checker checker = problem.checker;
    // One without points is no measure of a checker's.
    if (checker.marking.kind == Marking::Kind::kUnstated && subtask.points > 0)
      checker.marking.full = subtask.points;
    group.checker = std::make_shared<const Checker>(std::move(checker));
    parts.push_back({std::move(group)});
  }
  return ScoreGroup::total_of(std::move(parts));
}

}  // namespace prejudge
