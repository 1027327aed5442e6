#include "grader/judge/verdict.h"

namespace prejudge {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 11> kNames{{
    {"AC", "Accepted"},
    {"PE", "Presentation error"},
    {"WA", "Wrong answer"},
    {"CE", "Compilation error"},
    {"RE", "Runtime error"},
    {"TLE", "Time limit exceeded"},
    {"MLE", "Memory limit exceeded"},
    {"OLE", "Output limit exceeded"},
    {"RF", "Restricted function"},
    {"JE", "Judge error"},
    {"UC", "Unconfirmed"},
}};

}  // namespace

std::string_view verdict_code(Verdict verdict) {
  return kNames[static_cast<size_t>(verdict)].first;
}
std::string_view verdict_title(Verdict verdict) {
  return kNames[static_cast<size_t>(verdict)].second;
}

std::optional<Verdict> parse_verdict(std::string_view code) {
  for (size_t i = 0; i < kNames.size(); ++i) {
    if (kNames[i].first == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace prejudge
