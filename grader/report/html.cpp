#include "grader/report/html.h"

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

Html Html::verbatim(std::string_view markup) {
  Html html;
  html.markup_ = markup;
  return html;
}

Html& Html::operator+=(const Html& more) {
  markup_ += more.markup_;
  return *this;
}

Html page_start(const Html& title, const Html& subtitle) {
  return Html::verbatim(fmt::format(R"(<!DOCTYPE html>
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
                                    title.markup(), subtitle.markup(), kPageStyle));
}

Html element_with(std::string_view tag, const Attributes& attributes, const Html& content) {
  std::string opening(tag);
  for (const auto& [name, value] : attributes) {
    if (!value.empty()) opening += fmt::format(R"( {}="{}")", name, as_markup(value));
  }
  return Html::verbatim(fmt::format("<{}>{}</{}>", opening, content.markup(), tag));
}

Html element(std::string_view tag, const Html& content, std::string_view classes) {
  return element_with(tag, {{"class", std::string(classes)}}, content);
}

Html link_to(const std::string& url, const Html& content) {
  return element_with("a", {{"href", url}}, content);
}

Html section(std::string_view title, const Html& content, std::string_view id) {
  return element_with("section", {{"id", std::string(id)}}, element("h2", title) + "\n" + content) + "\n";
}

Html verdict_html(Verdict verdict) {
  const std::string code(verdict_code(verdict));
  return element("span", code, "verdict " + code) + " " + verdict_title(verdict);
}

Html spread_html(const std::vector<double>& scores, std::optional<double> max_score) {
  if (scores.empty()) return {};
  const std::vector<Bar> bars = bars_of(scores, max_score);
  const uint64_t longest = std::ranges::max(bars, {}, &Bar::count).count;
  Html rows;
  for (const Bar& bar : bars) {
    const auto length = 100 * static_cast<double>(bar.count) / static_cast<double>(longest);
    const Html drawn = element_with("i", {{"style", fmt::format("width: {:.1f}%", length)}}, {});
    rows += element(
        "li", element("span", bar.label) + element("span", drawn) + element("b", std::to_string(bar.count)));
  }
  const std::string title = max_score ? "Scores, out of " + format_points(*max_score) : "Scores";
  return section(title, element("ul", rows, "spread"), "spread");
}

}  // namespace prejudge
