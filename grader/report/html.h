#pragma once

#include "common/escape.h"
#include "grader/judge/verdict.h"

namespace prejudge {

// What the pages have in common.

/// Markup. Any string that becomes one is escaped, so users' text stays text.
class Html {
 public:
  Html() = default;
  template <std::convertible_to<std::string_view> Text>
  Html(const Text& text) : markup_(as_markup(text)) {}
  /// For markup that is written in our own source.
  static Html verbatim(std::string_view markup);

  const std::string& markup() const { return markup_; }
  bool empty() const { return markup_.empty(); }
  Html& operator+=(const Html& more);
  friend Html operator+(Html first, const Html& second) { return std::move(first += second); }

 private:
  std::string markup_;
};

using Attributes = std::vector<std::pair<std::string_view, std::string>>;

Html element_with(std::string_view tag, const Attributes& attributes, const Html& content);
Html element(std::string_view tag, const Html& content, std::string_view classes = "");
Html link_to(const std::string& url, const Html& content);
/// With a heading.
Html section(std::string_view title, const Html& content, std::string_view id = "");

/// Up to the start of the body, with the style and the heading.
Html page_start(const Html& title, const Html& subtitle);
inline constexpr std::string_view kPageEnd = "</body>\n</html>\n";

/// Its code, and what that stands for.
Html verdict_html(Verdict verdict);
/// A bar for each score, or for each tenth of the range where there are many. Empty without scores.
Html spread_html(const std::vector<double>& scores, std::optional<double> max_score);

}  // namespace prejudge
