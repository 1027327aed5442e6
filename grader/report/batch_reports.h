#pragma once

#include "grader/report/exports.h"
#include "grader/report/style.h"

namespace prejudge {

struct BatchSummary {
  uint64_t submissions = 0;
  std::map<Verdict, uint64_t> verdicts;
  uint64_t partly_checked = 0;
  /// How many submissions have each caveat, by its code and its message.
  std::map<std::pair<std::string, std::string>, uint64_t> caveats;
  /// The codes of those that leave a gap.
  std::set<std::string> gaps;
  std::string first_judge_error;
  Twins twins;
  /// Of all that have a verdict, or else empty.
  std::vector<double> scores;
  std::optional<double> max_score;
  /// Whether any says more than its verdict.
  bool has_telling_scores = false;

  uint64_t count(Verdict verdict) const { return verdicts.contains(verdict) ? verdicts.at(verdict) : 0; }
};

/// Writes results.csv, junit.xml and report.html from results.jsonl, one record at a time.
BatchSummary write_batch_reports(ResultsFolder& results, const ClassView* view = nullptr);

/// As in "3 AC, 1 WA".
std::string verdict_counts(const BatchSummary& summary, const Palette& palette);
/// Each group of identical submissions, by its first name.
std::vector<Strings> in_order(const Twins& twins);
std::string twins_text(const std::vector<Strings>& groups, const Palette& palette);
std::string batch_text(ResultsFolder& results, const BatchSummary& summary, const Palette& palette);
Json batch_json(ResultsFolder& results, const BatchSummary& summary);

}  // namespace prejudge
