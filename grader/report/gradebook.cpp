#include "grader/report/gradebook.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "grader/report/upload.h"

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
    entry.needs_newer_standard = has_item(record.diagnostics, code::kNewerStandard, &Diagnostic::code);
  });
  return entries;
}

Gradebook::Entry judged_entry(const ClassPlan::Cell& cell, const Entries& entries) {
  if (cell.state == Handed::State::kNothing) return {.points = 0};
  if (cell.state == Handed::State::kUndecided) return {cell.state};
  const auto found = entries.find(cell.solution);
  if (found == entries.end()) throw JudgeError("the results hold nothing for " + cell.solution);
  return found->second;
}

Gradebook::Entry entry_of(const ClassPlan::Cell& cell, const Entries& entries) {
  Gradebook::Entry entry = judged_entry(cell, entries);
  entry.is_decided = cell.is_chosen || cell.given_points;
  if (!cell.given_points) return entry;
  entry.overruled_points = std::exchange(entry.points, in_hundredths(*cell.given_points));
  entry.obstacle.clear();
  entry.needs_newer_standard = false;
  return entry;
}

ClassView view_of(const Gradebook& book, size_t column) {
  const ClassPlan& plan = book.results.plan;
  ClassView view{plan.title, plan.columns[column].name, plan.columns[column].points};
  for (const Gradebook::Line& line : book.lines) {
    const Gradebook::Entry& entry = line.entries[column];
    const bool has_given_points = line.member->cells[column].given_points.has_value();
    if (entry.state == Handed::State::kProgram)
      view.holders[entry.solution].push_back(
          {line.member->name, line.member->page, entry.points, has_given_points});
  }
  return view;
}

void remark_on_entry(const std::string& student, const std::string& problem, const Gradebook::Entry& entry,
                     std::vector<Remark>& remarks) {
  const auto add = [&](Code code, const std::string& message) {
    remarks.push_back({code, student, "", message, {write_decision(student, problem)}, problem});
  };
  if (!entry.obstacle.empty())
    add(remark::kNotJudged, fmt::format("{} has no grade, as {}", problem, entry.obstacle));
  // The 0 may have been decided before a late submission came.
  if (entry.points == 0 && entry.overruled_points > 0) {
    const std::string message = fmt::format("you decided on 0 for {}, and its program earns {}", problem,
                                            format_points(*entry.overruled_points));
    remarks.push_back({remark::kDecidedZero, student, "", message, {}, problem});
  }
  if (entry.needs_newer_standard)
    add(remark::kNewerStandard,
        fmt::format(
            "{} gets 0, as it compiles only under a newer standard of its language than the problem's",
            problem));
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

Gradebook::Gradebook(ClassResults& graded)
    : results(graded),
      lines(read_grades(graded.folder, graded.plan)),
      max_total(graded.plan.max_total()),
      sheet(graded.plan.grade_sheet()) {
  const ClassPlan& plan = graded.plan;
  summaries.reserve(plan.columns.size());
  for (size_t column = 0; column < plan.columns.size(); ++column) {
    const std::string& name = plan.columns[column].name;
    const ClassView view = view_of(*this, column);
    remark_on_problem(name, summaries.emplace_back(write_batch_reports(graded.problems[column], &view)),
                      remarks);
    for (const Line& line : lines) remark_on_entry(line.member->name, name, line.entries[column], remarks);
  }
  extend(remarks, plan.remarks);
  if (sheet) plan_upload(*sheet, lines, remarks);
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

bool Gradebook::proposes_decisions() const {
  return std::ranges::any_of(remarks, [](const Remark& each) { return !each.decisions.empty(); });
}

std::string_view explain_gap(const Gradebook::Entry& entry) {
  if (entry.is_decided) return "you decided";
  if (entry.state == Handed::State::kNothing) return "no program";
  return entry.points ? "" : "not graded";
}

}  // namespace prejudge
