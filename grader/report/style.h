#pragma once

#include "grader/judge/verdict.h"

namespace prejudge {

/// Colours for one stream: only on a terminal, and never under NO_COLOR.
class Palette {
 public:
  Palette() = default;
  explicit Palette(int fd);

  std::string bold(std::string_view text) const { return paint("1", text); }
  std::string dim(std::string_view text) const { return paint("2", text); }
  std::string good(std::string_view text) const { return paint("1;32", text); }
  std::string bad(std::string_view text) const { return paint("1;31", text); }
  std::string warning(std::string_view text) const { return paint("1;33", text); }
  std::string of(Verdict verdict, std::string_view text) const;
  /// Its code, as wide as any other.
  std::string column(Verdict verdict) const {
    return of(verdict, fmt::format("{:<3}", verdict_code(verdict)));
  }

 private:
  std::string paint(std::string_view code, std::string_view text) const;
  bool enabled_ = false;
};

bool is_terminal(int fd);

/// 0 of none.
double mean_of(const std::vector<double>& scores);
/// The start of a text, ending in "..." if there is more.
std::string excerpt(const std::string& text);

/// As in "30 of 100".
std::string score_text(double score, std::optional<double> max_score);

}  // namespace prejudge
