#include "grader/report/gradebook.h"

#include <cmath>
#include <nlohmann/json.hpp>

namespace prejudge {
namespace {

using Entries = std::map<std::string, Gradebook::Entry>;

/// A total is the sum of the points as they are shown.
double in_hundredths(double points) {
  return std::round(100 * points) / 100;
}

std::string obstacle_to_points(const Record& record) {
  if (record.verdict == Verdict::kJE)
    return "the judge failed: " + record.reason.substr(0, record.reason.find('\n'));
  for (const Caveat& each : record.caveats.all()) {
    if (each.code == caveat::kUncheckedAnswers || each.code == caveat::kSearchCutShort) return each.message;
  }
  return "an answer went unchecked";
}

Entries read_entries(const fs::path& records, double worth) {
  Entries entries;
  read_records(records, [&](const Record& record, uint64_t offset) {
    Gradebook::Entry& entry = entries[record.solution];
    entry = {Handed::State::kProgram, std::nullopt, record.solution, record.verdict, offset};
    if (record.grade.score && record.grade.max_score.value_or(0) > 0)
      entry.points = in_hundredths(worth * *record.grade.score / *record.grade.max_score);
    if (!entry.points) entry.obstacle = obstacle_to_points(record);
  });
  return entries;
}

Gradebook::Entry entry_of(const ClassPlan::Cell& cell, const Entries& entries) {
  if (cell.state == Handed::State::kNothing) return {.points = 0};
  if (cell.state == Handed::State::kUndecided) return {cell.state};
  const auto found = entries.find(cell.solution);
  if (found == entries.end()) throw JudgeError("the results hold nothing for " + cell.solution);
  return found->second;
}

/// What the teacher would not want to hand grades in without having read.
void remark_on_problem(const std::string& name, const BatchSummary& summary, std::vector<Remark>& remarks) {
  for (const auto& [each, count] : summary.caveats) {
    const auto& [code, message] = each;
    const bool is_said_of_each =
        code == caveat::kUncheckedAnswers.name || code == caveat::kSearchCutShort.name;
    if (code == caveat::kTestInNoSubtask.name) {
      remarks.push_back({{caveat::kTestInNoSubtask.name}, "", "", fmt::format("{}: {}", name, message)});
    } else if (summary.gaps.contains(code) && !is_said_of_each) {
      remarks.push_back({remark::kPartlyChecked, "", "", fmt::format("{}: {}", name, message)});
    }
  }
}

}  // namespace

std::vector<Gradebook::Line> read_grades(const fs::path& folder, const ClassPlan& plan) {
  std::vector<Gradebook::Line> lines;
  for (size_t i = 0; i < plan.members.size(); ++i) {
    if (plan.shard.holds(i)) lines.push_back({&plan.members[i], {}, 0});
  }
  for (size_t column = 0; column < plan.columns.size(); ++column) {
    const Entries entries =
        read_entries(folder / plan.columns[column].name / "results.jsonl", plan.columns[column].points);
    for (Gradebook::Line& line : lines) {
      const Gradebook::Entry& entry =
          line.entries.emplace_back(entry_of(line.member->cells[column], entries));
      line.total = line.total && entry.points ? std::optional(in_hundredths(*line.total + *entry.points))
                                              : std::nullopt;
    }
  }
  return lines;
}

Gradebook::Gradebook(ClassResults& graded) : results(graded), lines(read_grades(graded.folder, graded.plan)) {
  const ClassPlan& plan = graded.plan;
  summaries.reserve(plan.columns.size());
  for (size_t column = 0; column < plan.columns.size(); ++column) {
    const std::string& name = plan.columns[column].name;
    max_total += plan.columns[column].points;
    remark_on_problem(name, summaries.emplace_back(write_batch_reports(graded.problems[column])), remarks);
    for (const Line& line : lines) {
      const std::string& obstacle = line.entries[column].obstacle;
      if (!obstacle.empty())
        remarks.push_back({remark::kNotJudged, line.member->name, "",
                           fmt::format("{} has no grade, as {}", name, obstacle)});
    }
  }
  extend(remarks, plan.remarks);
}

std::vector<double> Gradebook::totals() const {
  std::vector<double> known;
  for (const Line& line : lines) {
    if (line.total) known.push_back(*line.total);
  }
  return known;
}

std::vector<Strings> Gradebook::twins() const {
  std::vector<Strings> groups;
  for (const BatchSummary& summary : summaries)
    std::ranges::move(in_order(summary.twins), std::back_inserter(groups));
  return groups;
}

bool Gradebook::has_unjudged_program() const {
  return has_item(remarks, remark::kNotJudged, &Remark::code);
}

std::string_view explain_gap(const Gradebook::Entry& entry) {
  if (entry.state == Handed::State::kNothing) return "no program";
  return entry.points ? "" : "not graded";
}

}  // namespace prejudge
