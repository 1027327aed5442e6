#include <nlohmann/json.hpp>

#include "common/cancel.h"
#include "common/ledger.h"
#include "grader/results/class_plan.h"
#include "grader/results/results_folder.h"

namespace prejudge {
namespace {

using Member = ClassPlan::Member;

std::set<std::string> problem_names(const ClassPlan& plan) {
  std::set<std::string> names;
  for (const ClassPlan::Column& column : plan.columns) names.insert(column.name);
  return names;
}

std::optional<ClassPlan> read_earlier_plan(const fs::path& folder, const ClassPlan& plan) {
  try {
    return ClassPlan::read(folder);
  } catch (const DamagedPlan&) {
    if (!Manifest::read(folder / plan.columns[0].name)) Ledger(folder).require_own("class.json");
    return std::nullopt;
  }
}

/// The two plans may list their problems in different orders.
bool turns_to_zero(const ClassPlan& earlier, const Member& was, const ClassPlan& plan, const Member& is) {
  for (size_t i = 0; i < earlier.columns.size(); ++i) {
    const auto column = std::ranges::find(plan.columns, earlier.columns[i].name, &ClassPlan::Column::name);
    const ClassPlan::Cell& now = is.cells[static_cast<size_t>(column - plan.columns.begin())];
    const bool is_zero = now.state == Handed::State::kNothing && !now.given_points;
    if (was.cells[i].state == Handed::State::kProgram && is_zero) return true;
  }
  return false;
}

ClassPlan whole_plan_in(const fs::path& folder) {
  std::optional<ClassPlan> plan = ClassPlan::read(folder);
  if (!plan) throw UsageError("{} holds no finished results of class", folder);
  plan->shard = {};
  return *plan;
}

/// Shards may have run on machines where the download lies elsewhere.
Json what_shards_share(ClassPlan plan) {
  plan.download.clear();
  for (Member& member : plan.members) member.sender.clear();
  return plan.json();
}

}  // namespace

std::optional<ClassPlan> claim_class_folder(const fs::path& folder, const ClassPlan& plan) {
  if (const std::optional<Manifest> manifest = Manifest::read(folder))
    throw UsageError("{} holds the results of '{}'; choose another --out", folder, manifest->command);
  std::optional<ClassPlan> earlier = read_earlier_plan(folder, plan);
  if (earlier && (earlier->title != plan.title || problem_names(*earlier) != problem_names(plan))) {
    const std::set<std::string> names = problem_names(*earlier);
    throw UsageError("{} holds the grades of another assignment ('{}', with {}); choose another --out",
                     folder, earlier->title, listed({names.begin(), names.end()}));
  }
  const Ledger ledger(folder);
  for (const char* name : {"grades.csv", "report.html"}) ledger.require_own(name);
  if (!plan.gradebook.empty()) {
    for (const std::string& name : {kUploadedGrades, kUploadedPages}) ledger.require_own(name);
  }
  for (size_t i = 0; i < plan.members.size(); ++i) {
    throw_if_cancelled();
    if (plan.shard.holds(i)) ledger.require_own("feedback/" + plan.members[i].page);
  }
  return earlier;
}

Strings find_lost_work(const ClassPlan& earlier, const ClassPlan& plan, Departures departures) {
  std::map<std::string_view, const Member*> by_name;
  std::map<std::string_view, const Member*> by_sender;
  for (const Member& member : plan.members) {
    by_name[member.name] = &member;
    if (!member.sender.empty()) by_sender[member.sender] = &member;
  }
  Strings lost;
  Strings departed;
  size_t remaining = 0;
  for (const Member& was : earlier.members) {
    if (was.sender.empty()) continue;
    const Member* same_row = by_name.contains(was.name) ? by_name[was.name] : nullptr;
    // A roster that is added or corrected gives the same files another row.
    const bool has_moved =
        (same_row == nullptr || same_row->sender.empty()) && by_sender.contains(was.sender);
    const Member* is = has_moved ? by_sender[was.sender] : same_row;
    if (is == nullptr) {
      departed.push_back(was.name);
    } else if (is->sender.empty() || turns_to_zero(earlier, was, plan, *is)) {
      lost.push_back(was.name);
    } else {
      ++remaining;
    }
  }
  // If most have gone, this is another group of students.
  if (departures == Departures::kRefused || departed.size() > remaining) extend(lost, departed);
  return lost;
}

ClassResults merge_classes(const std::vector<fs::path>& folders, const fs::path& out) {
  ClassResults merged{out, whole_plan_in(folders[0])};
  for (const fs::path& folder : folders) {
    if (what_shards_share(whole_plan_in(folder)) != what_shards_share(merged.plan))
      throw UsageError("{} and {} are runs with different assignments, students or options", folders[0],
                       folder);
  }
  const auto shards_of = [&](const ClassPlan::Column& column) {
    return mapped(folders, [&](const fs::path& folder) { return folder / column.name; });
  };
  for (const ClassPlan::Column& column : merged.plan.columns)
    check_shards(shards_of(column), out / column.name);
  const std::optional<ClassPlan> earlier = claim_class_folder(out, merged.plan);
  const Strings lost = earlier ? find_lost_work(*earlier, merged.plan, Departures::kRefused) : Strings();
  if (!lost.empty())
    throw UsageError("{} holds grades for work that these shards lack ({}); choose another --out", out,
                     listed(lost));
  merged.problems.reserve(merged.plan.columns.size());
  for (const ClassPlan::Column& column : merged.plan.columns)
    merged.problems.push_back(merge_shards(shards_of(column), out / column.name));
  merged.plan.save(out);
  return merged;
}

}  // namespace prejudge
