#include "common/parallel.h"
#include "common/pattern.h"
#include "grader/suite/suite.h"

namespace prejudge {
namespace {

bool is_named(const Suite::Test& test, const std::string& glob, const JudgePlan& plan) {
  if (matches_glob(glob, test.name)) return true;
  if (test.file == nullptr) return matches_glob(glob, test.group->name);
  const fs::path input = fs::path(test.file->input).lexically_relative(plan.spec.folder);
  return matches_glob(glob, input) || matches_glob(glob, fs::path(input).replace_extension());
}

/// Without their answers where that can be, since a large test may never be run.
std::vector<Content> inputs_of(const JudgePlan& plan, Suite& suite, size_t index, size_t part) {
  const Suite::Test& test = suite.tests()[index];
  if (test.file != nullptr) return {Content::of_user_file(test.file->input)};
  std::vector<Content> inputs;
  if (test.planned && !plan.filters_inputs()) {
    for (Input& input : test.planned->make(part)) inputs.emplace_back(std::move(input.text));
  } else {
    for (const TestCase& test_case : suite.keep(index, part)) inputs.push_back(test_case.input);
  }
  return inputs;
}

/// The subtasks whose `where` holds for every case of a test.
std::set<const Subtask*> find_bounds_kept(const JudgePlan& plan, Suite& suite, size_t index) {
  const Suite::Test& test = suite.tests()[index];
  std::set<const Subtask*> kept;
  std::set<const Subtask*> open;
  for (const Subtask& subtask : plan.spec.subtasks) {
    if (!subtask.format) continue;
    const bool is_its_own = test.group != nullptr && test.group->format == subtask.format;
    (is_its_own ? kept : open).insert(&subtask);
  }
  for (size_t part = 0; part < test.parts() && !open.empty(); ++part) {
    for (const Content& input : inputs_of(plan, suite, index, part))
      std::erase_if(open, [&](const Subtask* subtask) {
        return validate(*subtask->format, input).violation.has_value();
      });
  }
  kept.merge(open);
  return kept;
}

void require_tests(const Subtask& subtask, const std::vector<size_t>& members, const Suite& suite,
                   const JudgePlan& plan) {
  for (const std::string& glob : subtask.globs) {
    const auto is_matched = [&](size_t test) { return is_named(suite.tests()[test], glob, plan); };
    if (std::ranges::none_of(members, is_matched))
      throw UsageError("{}: no test is named like '{}'", subtask.place, glob);
  }
  if (members.empty())
    throw UsageError("{}: no test belongs to the subtask '{}'", subtask.place, subtask.name);
}

}  // namespace

ScoreGroup sort_into_subtasks(const Session& session, Suite& suite) {
  const JudgePlan& plan = session.plan;
  const std::vector<Suite::Test>& tests = suite.tests();
  std::vector<std::set<const Subtask*>> bounds_kept(tests.size());
  run_in_order(tests.size(), session.jobs, [&](uint64_t index) {
    bounds_kept[index] = find_bounds_kept(plan, suite, index);
    return Next::kContinue;
  });
  std::vector<ScorePart> parts;
  for (const Subtask& subtask : plan.spec.subtasks) {
    std::vector<size_t> members;
    for (size_t i = 0; i < tests.size(); ++i) {
      const auto names_it = [&](const std::string& glob) { return is_named(tests[i], glob, plan); };
      const bool is_chosen = subtask.globs.empty() || std::ranges::any_of(subtask.globs, names_it);
      if (subtask.format ? bounds_kept[i].contains(&subtask) : is_chosen) members.push_back(i);
    }
    require_tests(subtask, members, suite, plan);
    ScoreGroup group = ScoreGroup::all_or_nothing(subtask.name, members, subtask.points);
    Checker checker = plan.checker;
    // One without points is no measure of a checker's.
    if (checker.marking.kind == Marking::Kind::kUnstated && subtask.points > 0)
      checker.marking.full = subtask.points;
    group.checker = std::make_shared<const Checker>(std::move(checker));
    parts.push_back({std::move(group)});
  }
  return ScoreGroup::total_of(std::move(parts));
}

}  // namespace prejudge
