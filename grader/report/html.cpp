#include "grader/report/html.h"

#include "common/escape.h"
#include "common/units.h"
#include "page_files.h"

namespace prejudge {
namespace {

constexpr size_t kMostBars = 11;

struct Bar {
  std::string label;
  uint64_t count = 0;
};

std::vector<Bar> bars_of(const std::vector<double>& scores, std::optional<double> max_score) {
  std::map<double, uint64_t> counts;
  for (const double score : scores) ++counts[score];
  std::vector<Bar> bars;
  bars.reserve(kMostBars);
  if (counts.size() <= kMostBars) {
    for (const auto& [score, count] : counts) bars.push_back({format_points(score), count});
    return bars;
  }
  const double low = std::min(0.0, counts.begin()->first);
  const double high = std::max(max_score.value_or(low), counts.rbegin()->first);
  const auto steps = static_cast<double>(kMostBars - 1);
  const auto edge = [&](size_t bar) {
    return format_points(low + (high - low) * static_cast<double>(bar) / steps);
  };
  for (size_t bar = 0; bar + 1 < kMostBars; ++bar)
    bars.push_back({fmt::format("{} to under {}", edge(bar), edge(bar + 1))});
  bars.push_back({format_points(high)});
  for (const auto& [score, count] : counts)
    bars[static_cast<size_t>((score - low) * steps / (high - low) + 1e-9)].count += count;
  return bars;
}

}  // namespace

std::string page_start(std::string_view title, std::string_view subtitle) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title>
<style>{2}</style>
</head>
<body>
<header><h1 id="title">{0}</h1><p id="subtitle">{1}</p></header>
)",
                     as_markup(title), as_markup(subtitle), kPageStyle);
}

std::string element(std::string_view tag, std::string_view content, std::string_view classes) {
  if (classes.empty()) return fmt::format("<{0}>{1}</{0}>", tag, content);
  return fmt::format(R"(<{0} class="{2}">{1}</{0}>)", tag, content, classes);
}

std::string link_to(std::string_view url, std::string_view text) {
  return fmt::format(R"(<a href="{}">{}</a>)", as_markup(url), as_markup(text));
}

std::string section(std::string_view title, std::string_view content, std::string_view id) {
  const std::string attribute = id.empty() ? "" : fmt::format(R"( id="{}")", id);
  return fmt::format("<section{}><h2>{}</h2>\n{}</section>\n", attribute, as_markup(title), content);
}

std::string verdict_html(Verdict verdict) {
  return fmt::format(R"(<span class="verdict {0}">{0}</span> {1})", verdict_code(verdict),
                     verdict_title(verdict));
}

std::string spread_html(const std::vector<double>& scores, std::optional<double> max_score) {
  if (scores.empty()) return {};
  const std::vector<Bar> bars = bars_of(scores, max_score);
  const uint64_t longest = std::ranges::max(bars, {}, &Bar::count).count;
  std::string rows;
  for (const Bar& bar : bars) {
    const auto length = 100 * static_cast<double>(bar.count) / static_cast<double>(longest);
    rows += fmt::format(R"(<li><span>{}</span><span><i style="width: {:.1f}%"></i></span><b>{}</b></li>)",
                        bar.label, length, bar.count);
  }
  const std::string title = max_score ? "Scores, out of " + format_points(*max_score) : "Scores";
  return section(title, element("ul", rows, "spread"), "spread");
}

}  // namespace prejudge
