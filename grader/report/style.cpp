#include "grader/report/style.h"

#include <unistd.h>

#include "grader/spec/scoring.h"

namespace prejudge {

double mean_of(const std::vector<double>& scores) {
  return ScoreGroup{.combine = ScoreGroup::Combine::kMean}.combined(scores);
}

std::string score_text(double score, std::optional<double> max_score) {
  return format_points(score) + (max_score ? " of " + format_points(*max_score) : "");
}

std::string excerpt(const std::string& text) {
  size_t length = 2000;
  if (text.size() <= length) return text;
  while (length > 0 && (text[length] & 0xC0) == 0x80) --length;  // Not within a character.
  return fmt::format("{}...", std::string_view(text).substr(0, length));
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
  return enabled_ && !text.empty() ? fmt::format("\033[{}m{}\033[0m", code, text) : std::string(text);
}

std::string Palette::of(Verdict verdict, std::string_view text) const {
  if (verdict == Verdict::kAC) return good(text);
  const bool is_unsure = verdict == Verdict::kJE || verdict == Verdict::kPE || verdict == Verdict::kUC;
  return is_unsure ? warning(text) : bad(text);
}

}  // namespace prejudge
