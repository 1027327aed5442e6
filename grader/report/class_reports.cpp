#include "grader/report/class_reports.h"

#include <nlohmann/json.hpp>

#include "common/escape.h"
#include "common/files.h"
#include "common/text.h"
#include "grader/report/exports.h"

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

std::string caveats_text(const ClassSummary& summary, const Palette& palette) {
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

ClassSummary write_class_reports(ResultsFolder& results) {
  ClassSummary summary;
  for_each_row(results, [&](const Row& row) {
    ++summary.submissions;
    ++summary.verdicts[row.verdict];
    if (row.is_partly_checked()) ++summary.partly_checked;
    for (const Row::Caveat& each : row.caveats) ++summary.caveats[{each.code, each.message}];
  });
  const Manifest& manifest = results.manifest();
  const uint64_t errors = summary.count(Verdict::kJE);
  AtomicFile csv(results.path() / "results.csv");
  AtomicFile junit(results.path() / "junit.xml");
  AtomicFile page(results.path() / "report.html");
  csv.write(csv_header());
  junit.write(junit_header(manifest.problem, summary.submissions,
                           summary.submissions - errors - summary.count(Verdict::kAC), errors));
  page.write(page_header(manifest));
  read_records(results.records_file(), [&](const Json& record, uint64_t /*offset*/) {
    const Row row = Row::of(record).value();
    csv.write(csv_row(row));
    junit.write(junit_case(manifest.problem, row));
    page.write(page_row(row, record));
  });
  junit.write(junit_footer());
  page.write(page_footer());
  for (AtomicFile* file : {&csv, &junit, &page}) file->commit();
  return summary;
}

std::string class_text(ResultsFolder& results, const ClassSummary& summary, const Palette& palette) {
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
    const std::string line =
        fmt::format("{} {:<{}}  {}", palette.of(row.verdict, fmt::format("{:<3}", verdict_code(row.verdict))),
                    printable_line(row.solution), width, detail_of(row));
    text += fmt::format("  {}\n", trim(line));
  });
  if (shown < summary.submissions)
    text += palette.dim(fmt::format("  and {} more", with_commas(summary.submissions - shown))) + "\n";
  text += common_inputs(breakers, palette) + caveats_text(summary, palette);

  const std::vector<SkippedFile>& skipped = results.manifest().skipped;
  if (!skipped.empty())
    text += "\n" + palette.bold(fmt::format("Skipped {}", counted(skipped.size(), "file"))) + "\n";
  for (size_t i = 0; i < std::min<size_t>(skipped.size(), 20); ++i)
    text += fmt::format("  {}: {}\n", printable_line(skipped[i].name), printable_line(skipped[i].reason));
  if (skipped.size() > 20) text += "  and more, which the report lists\n";

  Strings counts;
  for (const auto& [verdict, count] : summary.verdicts)
    counts.push_back(fmt::format("{} {}", with_commas(count), palette.of(verdict, verdict_code(verdict))));
  if (summary.partly_checked > 0)
    counts.front() += fmt::format(" ({} partly checked)", with_commas(summary.partly_checked));
  return fmt::format("{}\n{}: {}\nReport: {}\n", text, counted(summary.submissions, "submission"),
                     join(counts, ", "), printable_line((results.path() / "report.html").native()));
}

Json class_json(ResultsFolder& results, const ClassSummary& summary) {
  Json json{{"schema", 1},
            {"problem", results.manifest().problem},
            {"submissions", summary.submissions},
            {"verdicts", Json::object()},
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
