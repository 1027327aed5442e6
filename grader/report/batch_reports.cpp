#include "grader/report/batch_reports.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/ledger.h"
#include "grader/report/html.h"
#include "grader/report/layout.h"

namespace prejudge {
namespace {

void for_each_record(const ResultsFolder& results, const std::function<void(const Record&)>& use) {
  read_records(results.records_file(), [&](const Record& record, uint64_t /*offset*/) { use(record); });
}

std::string on_one_line(const std::string& text) {
  return printable_line(replace_all(std::string(trim(excerpt(text))), "\n", " / "));
}

bool has_small_input(const Record& record) {
  return record.counterexample && record.counterexample->was_shrunk();
}

std::string common_inputs(const std::map<std::string, uint64_t>& breakers, const Palette& palette) {
  std::vector<std::pair<uint64_t, std::string>> ranked;
  for (const auto& [input, count] : breakers) {
    if (count > 1) ranked.emplace_back(count, input);
  }
  std::ranges::stable_sort(ranked, [](const auto& a, const auto& b) { return a.first > b.first; });
  ranked.resize(std::min<size_t>(ranked.size(), 5));
  std::string text = ranked.empty() ? "" : "\n" + palette.bold("Inputs that break several") + "\n";
  for (const auto& [count, input] : ranked)
    text += cut_end(fmt::format("  {:>4} fail on  {}", count, input), kColumns) + "\n";
  return text;
}

std::string caveats_text(const BatchSummary& summary, const Palette& palette) {
  constexpr size_t kMostShown = 10;
  if (summary.caveats.empty()) return {};
  std::string text = "\n" + palette.bold("Skipped, assumed or unchecked") + "\n";
  size_t shown = 0;
  for (const auto& [each, count] : summary.caveats) {
    if (++shown > kMostShown) return text + "  and more, which the report lists\n";
    text += wrapped(fmt::format("  for {}: ", with_commas(count)), printable(each.second), 4);
  }
  return text;
}

std::string detail_of(const Record& record) {
  if (has_small_input(record)) return "fails on  " + on_one_line(record.counterexample.value().input);
  if (record.verdict != Verdict::kAC) return on_one_line(record.main_cause().message);
  return record.is_partly_checked() ? "as far as it was checked" : "";
}

/// After a long name, the detail gets a line of its own.
std::string submission_row(const Record& record, size_t name_width, bool shows_score,
                           const Palette& palette) {
  constexpr size_t kVerdictColumns = 6;
  constexpr size_t kLeastRoom = 24;
  const std::string score = shows_score ? fmt::format("  {:>6}", points_or_blank(record.grade.score)) : "";
  const std::string name =
      cut_start(printable_line(record.solution), kColumns - kVerdictColumns - score.size());
  const std::string head =
      fmt::format("{} {}{}", palette.column(record.verdict), padded(name, name_width), score);
  const std::string detail = detail_of(record);
  if (detail.empty()) return fmt::format("  {}\n", trim(head));
  const size_t used = columns_of(head) + 4;
  if (used + kLeastRoom <= kColumns) return fmt::format("  {}  {}\n", head, cut_end(detail, kColumns - used));
  return fmt::format("  {}\n        {}\n", trim(head), cut_end(detail, kColumns - 8));
}

Html spread_of(const BatchSummary& summary, const ClassView* view) {
  if (view == nullptr) return spread_html(summary.scores, summary.max_score);
  std::vector<double> points;
  for (const auto& [solution, holders] : view->holders) {
    for (const ClassView::Holder& holder : holders) {
      if (holder.points) points.push_back(*holder.points);
    }
  }
  return spread_html(points, view->worth);
}

}  // namespace

BatchSummary write_batch_reports(ResultsFolder& results, const ClassView* view) {
  BatchSummary summary;
  for_each_record(results, [&](const Record& record) {
    ++summary.submissions;
    ++summary.verdicts[record.verdict];
    if (record.verdict == Verdict::kJE && summary.first_judge_error.empty())
      summary.first_judge_error = cut_end(on_one_line(record.reason), 200);
    if (record.submission && !record.submission->digest.empty())
      summary.twins[record.submission->digest].push_back(record.solution);
    if (record.grade.score) summary.scores.push_back(*record.grade.score);
    if (record.grade.max_score) summary.max_score = record.grade.max_score;
    summary.has_telling_scores = summary.has_telling_scores || record.has_telling_score();
    if (record.is_partly_checked()) ++summary.partly_checked;
    for (const Caveat& each : record.caveats.all()) {
      ++summary.caveats[{std::string(each.code.name), each.message}];
      if (each.leaves_gap()) summary.gaps.emplace(each.code.name);
    }
  });
  // Where judging stops at the first failure, only the best scores are known, and they say nothing of the
  // rest.
  if (summary.scores.size() + summary.count(Verdict::kJE) < summary.submissions) {
    summary.scores.clear();
    summary.has_telling_scores = false;
  }
  std::erase_if(summary.twins, [](const auto& group) { return group.second.size() < 2; });
  const Manifest& manifest = results.manifest();
  const uint64_t errors = summary.count(Verdict::kJE);
  AtomicFile csv(results.path() / "results.csv");
  AtomicFile junit(results.path() / "junit.xml");
  AtomicFile page(results.path() / "report.html");
  csv.write(csv_header());
  junit.write(junit_header(manifest.problem, summary.submissions,
                           summary.submissions - errors - summary.count(Verdict::kAC), errors));
  page.write(page_header(manifest, spread_of(summary, view), view));
  for_each_record(results, [&](const Record& record) {
    csv.write(csv_row(record, summary.twins));
    junit.write(junit_case(manifest.problem, record));
    page.write(page_row(record, summary.twins, view));
  });
  junit.write(junit_footer());
  page.write(page_footer());
  Ledger ledger(results.path());
  ledger.commit("results.csv", csv);
  ledger.commit("junit.xml", junit);
  ledger.commit("report.html", page);
  return summary;
}

std::string name_twins(const Record& record, const Twins& twins) {
  const auto group = record.submission ? twins.find(record.submission->digest) : twins.end();
  if (group == twins.end()) return {};
  constexpr size_t kMostNamed = 8;
  Strings named;
  for (const std::string& other : group->second) {
    if (named.size() == kMostNamed) break;
    if (other != record.solution) named.push_back(other);
  }
  const size_t rest = group->second.size() - 1 - named.size();
  return join(named, ", ") + (rest > 0 ? fmt::format(" and {} more", with_commas(rest)) : "");
}

std::string caveat_lines(const Record& record) {
  return join(mapped(record.caveats.all(), &Caveat::message), "\n");
}

std::string verdict_counts(const BatchSummary& summary, const Palette& palette) {
  Strings counts;
  counts.reserve(summary.verdicts.size());
  for (const auto& [verdict, count] : summary.verdicts)
    counts.push_back(fmt::format("{} {}", with_commas(count), palette.of(verdict, verdict_code(verdict))));
  if (summary.partly_checked > 0)
    counts.front() += fmt::format(" ({} partly checked)", with_commas(summary.partly_checked));
  return join(counts, ", ");
}

std::vector<Strings> in_order(const Twins& twins) {
  std::vector<Strings> groups = values_in(twins);
  std::ranges::sort(groups, [](const Strings& a, const Strings& b) { return natural_less(a[0], b[0]); });
  return groups;
}

std::string twins_text(const std::vector<Strings>& groups, const Palette& palette) {
  constexpr size_t kMostShown = 10;
  if (groups.empty()) return {};
  std::string text = "\n" + palette.bold("Identical submissions") + "\n";
  for (size_t i = 0; i < std::min(groups.size(), kMostShown); ++i)
    text += wrapped("  ", printable_line(listed(groups[i], 4)), 4);
  return groups.size() > kMostShown ? text + "  and more, which the report lists\n" : text;
}

std::string batch_text(ResultsFolder& results, const BatchSummary& summary, const Palette& palette) {
  constexpr uint64_t kMostRows = 60;
  constexpr size_t kWidestName = 40;
  size_t width = 0;
  for_each_record(results, [&](const Record& record) {
    width = std::max(width, std::min(columns_of(printable_line(record.solution)), kWidestName));
  });
  std::string text;
  std::map<std::string, uint64_t> breakers;
  uint64_t shown = 0;
  for_each_record(results, [&](const Record& record) {
    if (has_small_input(record)) ++breakers[on_one_line(record.counterexample.value().input)];
    if (shown >= kMostRows || (summary.submissions > kMostRows && record.verdict == Verdict::kAC)) return;
    ++shown;
    text += submission_row(record, width, summary.has_telling_scores, palette);
  });
  if (shown < summary.submissions)
    text += palette.dim(fmt::format("  and {} more", with_commas(summary.submissions - shown))) + "\n";
  text += common_inputs(breakers, palette) + twins_text(in_order(summary.twins), palette) +
          caveats_text(summary, palette);

  const std::vector<SkippedFile>& skipped = results.manifest().skipped;
  if (!skipped.empty())
    text += "\n" + palette.bold(fmt::format("Skipped {}", counted(skipped.size(), "file"))) + "\n";
  for (size_t i = 0; i < std::min<size_t>(skipped.size(), 20); ++i)
    text += wrapped("  ", printable_line(skipped[i].name + ": " + skipped[i].reason), 4);
  if (skipped.size() > 20) text += "  and more, which the report lists\n";

  text +=
      "\n" + paragraph(counted(summary.submissions, "submission") + ": " + verdict_counts(summary, palette));
  if (summary.has_telling_scores)
    text += fmt::format("Mean score: {}\n", score_text(mean_of(summary.scores), summary.max_score));
  return fmt::format("{}Report: {}\n", text, printable_line((results.path() / "report.html").native()));
}

Json batch_json(ResultsFolder& results, const BatchSummary& summary) {
  Json json{{"schema", 1},
            {"problem", results.manifest().problem},
            {"submissions", summary.submissions},
            {"verdicts", Json::object()},
            {"max_score", points_json(summary.max_score)},
            {"mean_score", summary.scores.empty() ? Json() : points_json(mean_of(summary.scores))},
            {"identical", in_order(summary.twins)},
            {"caveats", Json::array()},
            {"skipped", skipped_json(results.manifest().skipped)},
            {"out", as_utf8(results.path().native())}};
  for (const auto& [verdict, count] : summary.verdicts)
    json["verdicts"][std::string(verdict_code(verdict))] = count;
  for (const auto& [each, count] : summary.caveats)
    json["caveats"].push_back({{"code", each.first}, {"message", each.second}, {"submissions", count}});
  return json;
}

}  // namespace prejudge
