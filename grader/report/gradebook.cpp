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

Entries read_entries(const ResultsFolder& results, double worth) {
  Entries entries;
  read_records(results.records_file(), [&](const Json& record, uint64_t offset) {
    const Row row = Row::of(record).value();
    Gradebook::Entry& entry = entries[row.solution];
    entry = {Handed::State::kProgram, std::nullopt, row.solution, row.verdict, offset};
    if (row.score && row.max_score.value_or(0) > 0)
      entry.points = in_hundredths(worth * *row.score / *row.max_score);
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

}  // namespace

Gradebook::Gradebook(ClassResults& graded) : results(graded) {
  const ClassPlan& plan = graded.plan;
  for (size_t i = 0; i < plan.members.size(); ++i) {
    if (plan.shard.holds(i)) lines.push_back({&plan.members[i], {}, 0});
  }
  summaries.reserve(plan.columns.size());
  for (size_t column = 0; column < plan.columns.size(); ++column) {
    summaries.push_back(write_batch_reports(graded.problems[column]));
    max_total += plan.columns[column].points;
    const Entries entries = read_entries(graded.problems[column], plan.columns[column].points);
    for (Line& line : lines) {
      const Entry& entry = line.entries.emplace_back(entry_of(line.member->cells[column], entries));
      line.total = line.total && entry.points ? std::optional(in_hundredths(*line.total + *entry.points))
                                              : std::nullopt;
    }
  }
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

bool Gradebook::has_judge_error() const {
  return std::ranges::any_of(summaries,
                             [](const BatchSummary& summary) { return summary.count(Verdict::kJE) > 0; });
}

std::string_view explain_gap(const Gradebook::Entry& entry) {
  if (entry.state == Handed::State::kNothing) return "no program";
  return entry.points ? "" : "not graded";
}

}  // namespace prejudge
