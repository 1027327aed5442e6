#include "grader/results/site_warnings.h"

#include "common/pattern.h"
#include "grader/syntax/lexer.h"

namespace prejudge {
namespace {

/// The first line of a C or C++ source with a type that is `long`, and neither `long long` nor `long double`.
std::optional<uint64_t> find_plain_long(const std::string& source) {
  static const Pattern redefinition("^[ \t]*#[ \t]*define[ \t]+long\\b");
  static const Pattern type(
      "\\b(double[[:space:]]+)?long(([[:space:]]+(long|double|int|signed|unsigned|const))*)\\b");
  static const Pattern widening("\\b(long|double)\\b");
  const std::string code = syntax::without_comments_and_strings(source, syntax::Grammar::kC);
  if (redefinition.find(code)) return std::nullopt;
  const Strings lines = split(code, '\n');
  for (size_t i = 0; i < lines.size(); ++i) {
    if (trim(lines[i]).starts_with("#include")) continue;
    for (const Strings& match : type.find_all(lines[i])) {
      if (match[1].empty() && !widening.find(match[2])) return i + 1;
    }
  }
  return std::nullopt;
}

std::optional<Diagnostic> warn_of_long(const Build& build) {
  if (!build.language->headers) return std::nullopt;
  const std::optional<uint64_t> line = find_plain_long(build.sources.files.at(build.sources.main));
  if (!line) return std::nullopt;
  return Diagnostic{Diagnostic::Kind::kWarning, code::kLongIs32Bits,
                    "Codeforces judges on Windows, where a long has only 32 bits; for 64, write long long",
                    line};
}

std::optional<Diagnostic> warn_of_spacing(const Session& session, const std::vector<TestOutcome>& tests) {
  const JudgePlan& plan = session.plan;
  // Whoever has chosen a checker knows how the problem is judged.
  if (session.options.checker || plan.spec.states_checker || plan.checker.program) return std::nullopt;
  for (const TestOutcome& test : tests) {
    if (!test.misspaced_line) continue;
    return Diagnostic::warning(
        code::kUvaSpacing,
        fmt::format(
            "on test {}, line {} of the output differs from the answer in its spacing. That was ignored, "
            "but UVa would reject it; --judge uva shows the difference",
            test.name, *test.misspaced_line));
  }
  return std::nullopt;
}

}  // namespace

std::vector<Diagnostic> find_site_warnings(const Session& session, const Build& build,
                                           const std::vector<TestOutcome>& tests) {
  const ProblemSpec& spec = session.plan.spec;
  // A class may well solve a site's problem for the teacher's machine alone.
  const Site site = session.plan.is_for_author() ? spec.intended_site() : spec.site;
  std::optional<Diagnostic> warning;
  if (site == Site::kCodeforces) warning = warn_of_long(build);
  if (site == Site::kUva) warning = warn_of_spacing(session, tests);
  if (!warning) return {};
  return {*warning};
}

}  // namespace prejudge
