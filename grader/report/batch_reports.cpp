#include "grader/report/batch_reports.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/ledger.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/report/html.h"

namespace prejudge {
namespace {

void for_each_row(const ResultsFolder& results, const std::function<void(const Row&)>& use) {
  read_records(results.records_file(),
               [&](const Json& record, uint64_t /*offset*/) { use(Row::of(record).value()); });
}

std::string on_one_line(const std::string& text, size_t width) {
  const std::string line = replace_all(std::string(trim(text)), "\n", " / ");
  return printable_line(line.substr(0, width)) + (line.size() > width ? " ..." : "");
}

std::string common_inputs(const std::map<std::string, uint64_t>& breakers, const Palette& palette) {
  std::vector<std::pair<uint64_t, std::string>> ranked;
  for (const auto& [input, count] : breakers) {
    if (count > 1) ranked.emplace_back(count, input);
  }
  std::stable_sort(ranked.begin(), ranked.end(),
                   [](const auto& a, const auto& b) { return a.first > b.first; });
  ranked.resize(std::min<size_t>(ranked.size(), 5));
  std::string text = ranked.empty() ? "" : "\n" + palette.bold("Inputs that break several") + "\n";
  for (const auto& [count, input] : ranked) text += fmt::format("  {:>4} fail on  {}\n", count, input);
  return text;
}

std::string caveats_text(const BatchSummary& summary, const Palette& palette) {
  constexpr size_t kMostShown = 10;
  if (summary.caveats.empty()) return {};
  std::string text = "\n" + palette.bold("Skipped, assumed or unchecked") + "\n";
  size_t shown = 0;
  for (const auto& [each, count] : summary.caveats) {
    if (++shown > kMostShown) return text + "  and more, which the report lists\n";
    text += fmt::format("  for {}: {}\n", with_commas(count), printable_line(each.second));
  }
  return text;
}

std::string detail_of(const Row& row) {
  if (row.was_shrunk) return "fails on  " + on_one_line(row.input, 50);
  if (row.verdict != Verdict::kAC) return on_one_line(row.cause, 70);
  return row.is_partly_checked() ? "as far as it was checked" : "";
}

}  // namespace

BatchSummary write_batch_reports(ResultsFolder& results) {
  BatchSummary summary;
  for_each_row(results, [&](const Row& row) {
    ++summary.submissions;
    ++summary.verdicts[row.verdict];
    if (row.verdict == Verdict::kJE && summary.first_judge_error.empty())
      summary.first_judge_error = on_one_line(row.cause, 200);
    if (!row.digest.empty()) summary.twins[row.digest].push_back(row.solution);
    if (row.score) summary.scores.push_back(*row.score);
    if (row.max_score) summary.max_score = row.max_score;
    summary.has_telling_scores = summary.has_telling_scores || row.has_telling_score();
    if (row.is_partly_checked()) ++summary.partly_checked;
    for (const Row::Caveat& each : row.caveats) {
      ++summary.caveats[{each.code, each.message}];
      if (each.is_gap) summary.gaps.insert(each.code);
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
  page.write(page_header(manifest, spread_html(summary.scores, summary.max_score)));
  read_records(results.records_file(), [&](const Json& record, uint64_t /*offset*/) {
    const Row row = Row::of(record).value();
    csv.write(csv_row(row, summary.twins));
    junit.write(junit_case(manifest.problem, row));
    page.write(page_row(row, record, summary.twins));
  });
  junit.write(junit_footer());
  page.write(page_footer());
  Ledger ledger(results.path());
  ledger.commit("results.csv", csv);
  ledger.commit("junit.xml", junit);
  ledger.commit("report.html", page);
  return summary;
}

std::string name_twins(const Row& row, const Twins& twins) {
  const auto group = twins.find(row.digest);
  if (group == twins.end()) return {};
  constexpr size_t kMostNamed = 8;
  Strings named;
  for (const std::string& other : group->second) {
    if (named.size() == kMostNamed) break;
    if (other != row.solution) named.push_back(other);
  }
  const size_t rest = group->second.size() - 1 - named.size();
  return join(named, ", ") + (rest > 0 ? fmt::format(" and {} more", with_commas(rest)) : "");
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
  std::vector<Strings> groups;
  groups.reserve(twins.size());
  for (const auto& [digest, names] : twins) groups.push_back(names);
  std::ranges::sort(groups, [](const Strings& a, const Strings& b) { return natural_less(a[0], b[0]); });
  return groups;
}

std::string twins_text(const std::vector<Strings>& groups, const Palette& palette) {
  constexpr size_t kMostShown = 10;
  if (groups.empty()) return {};
  std::string text = "\n" + palette.bold("Identical submissions") + "\n";
  for (size_t i = 0; i < std::min(groups.size(), kMostShown); ++i)
    text += "  " + printable_line(listed(groups[i], 4)) + "\n";
  return groups.size() > kMostShown ? text + "  and more, which the report lists\n" : text;
}

std::string batch_text(ResultsFolder& results, const BatchSummary& summary, const Palette& palette) {
  constexpr uint64_t kMostRows = 60;
  size_t width = 0;
  for_each_row(results, [&](const Row& row) {
    width = std::max(width, std::min<size_t>(printable_line(row.solution).size(), 50));
  });
  std::string text;
  std::map<std::string, uint64_t> breakers;
  uint64_t shown = 0;
  for_each_row(results, [&](const Row& row) {
    if (row.was_shrunk) ++breakers[on_one_line(row.input, 70)];
    if (shown >= kMostRows || (summary.submissions > kMostRows && row.verdict == Verdict::kAC)) return;
    ++shown;
    const std::string score =
        summary.has_telling_scores ? fmt::format("{:>6}  ", row.score ? format_points(*row.score) : "") : "";
    const std::string line = fmt::format("{} {:<{}}  {}{}", palette.column(row.verdict),
                                         printable_line(row.solution), width, score, detail_of(row));
    text += fmt::format("  {}\n", trim(line));
  });
  if (shown < summary.submissions)
    text += palette.dim(fmt::format("  and {} more", with_commas(summary.submissions - shown))) + "\n";
  text += common_inputs(breakers, palette) + twins_text(in_order(summary.twins), palette) +
          caveats_text(summary, palette);

  const std::vector<SkippedFile>& skipped = results.manifest().skipped;
  if (!skipped.empty())
    text += "\n" + palette.bold(fmt::format("Skipped {}", counted(skipped.size(), "file"))) + "\n";
  for (size_t i = 0; i < std::min<size_t>(skipped.size(), 20); ++i)
    text += fmt::format("  {}: {}\n", printable_line(skipped[i].name), printable_line(skipped[i].reason));
  if (skipped.size() > 20) text += "  and more, which the report lists\n";

  text +=
      fmt::format("\n{}: {}\n", counted(summary.submissions, "submission"), verdict_counts(summary, palette));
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
