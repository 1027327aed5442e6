// What the pages have in common. Users' text enters them only through as_markup().
#pragma once

#include "grader/judge/verdict.h"

namespace prejudge {

/// Up to the start of the body, with the style and the heading.
std::string page_start(std::string_view title, std::string_view subtitle);
inline constexpr std::string_view kPageEnd = "</body>\n</html>\n";

/// `content` is markup.
std::string element(std::string_view tag, std::string_view content, std::string_view classes = "");
std::string link_to(std::string_view url, std::string_view text);
/// With a heading.
std::string section(std::string_view title, std::string_view content, std::string_view id = "");
/// Its code, and what that stands for.
std::string verdict_html(Verdict verdict);

/// A bar for each score, or for each tenth of the range where there are many. Empty without scores.
std::string spread_html(const std::vector<double>& scores, std::optional<double> max_score);

}  // namespace prejudge
