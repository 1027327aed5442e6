#include "grader/report/style.h"

#include <unistd.h>

#include "common/escape.h"
#include "common/text.h"
#include "common/units.h"
#include "grader/spec/scoring.h"

namespace prejudge {

double mean_of(const std::vector<double>& scores) {
  return ScoreGroup{.combine = ScoreGroup::Combine::kMean}.combined(scores);
}

std::string score_text(double score, std::optional<double> max_score) {
  return format_points(score) + (max_score ? " of " + format_points(*max_score) : "");
}

bool is_terminal(int fd) {
  const char* kind = getenv("TERM");
  return isatty(fd) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

Palette::Palette(int fd) {
  const char* refusal = getenv("NO_COLOR");
  enabled_ = is_terminal(fd) && (refusal == nullptr || *refusal == '\0');
}

std::string Palette::paint(std::string_view code, std::string_view text) const {
  return enabled_ ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

std::string Palette::of(Verdict verdict, std::string_view text) const {
  return verdict == Verdict::kAC                                                         ? good(text)
         : verdict == Verdict::kJE || verdict == Verdict::kPE || verdict == Verdict::kUC ? warning(text)
                                                                                         : bad(text);
}

std::string indented(std::string_view text, size_t lines, std::string_view indent) {
  constexpr size_t kWidth = 160;
  std::string result;
  for (; !text.empty() && lines > 0; --lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    result += fmt::format("{}{}{}\n", indent, printable(line.substr(0, kWidth)),
                          line.size() > kWidth ? " ..." : "");
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return text.empty() ? result : fmt::format("{}{}...\n", result, indent);
}

}  // namespace prejudge
