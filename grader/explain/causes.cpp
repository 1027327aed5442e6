#include "grader/explain/clues.h"
#include "grader/explain/patterns.h"
#include "grader/explain/sanitizers.h"
#include "grader/explain/unset_memory.h"
#include "grader/syntax/lexer.h"

namespace prejudge {
namespace {

constexpr uint64_t kLargestExamined = 256 * kKiB;

std::optional<Diagnostic> describe_wrong_text(const Failure& failure) {
  const auto& [test_case, judgement] = failure;
  if (!judgement.difference ||
      std::max(test_case.answer->size(), judgement.run.output.size()) > kLargestExamined)
    return std::nullopt;
  std::optional<Diagnostic> cause =
      recognise_text_difference(test_case.answer->text(), judgement.run.output.text());
  if (cause && cause->code == code::kExtraLines && test_case.cases == 0)
    cause->message += ", though this input holds no case to answer";
  return cause;
}

std::optional<Diagnostic> find_ignored_file(const NamedFiles& files, const Failure& failure) {
  if (!failure.judgement.run.ignored_output_file || !failure.judgement.run.succeeded()) return std::nullopt;
  return Diagnostic::cause(
      code::kIgnoredOutputFile,
      fmt::format("the solution prints to standard output, and the problem wants the file {}", files.output));
}

std::optional<Diagnostic> find_unset_read(const Session& session, const Build& build,
                                          const std::vector<Failure>& failures) {
  UnsetMemory memory(session, build);
  std::optional<Diagnostic> cause = memory.explain_failure(failures[0]);
  // Shrinking may have ended on another fault.
  return cause || !build.unset_read ? cause : memory.explain_failure(failures[1]);
}

}  // namespace

void add_causes(const Session& session, const Build& build, Program* sanitized,
                const Counterexample& smallest, const Failure& original, Explanation& explanation) {
  // All else that goes wrong follows from this.
  const NamedFiles& files = session.plan.named_files;
  if (explanation.add(files.any() ? find_ignored_file(files, smallest) : find_freopen(build, smallest)))
    return;
  if (const std::optional<Diagnostic> cause = find_unset_read(session, build, {smallest, original})) {
    // Whatever else shows on this machine follows from what happened to lie in memory.
    explanation.diagnostics.insert(explanation.diagnostics.begin(), *cause);
    if (!cause->line) add_crash_cause(session, build, sanitized, smallest, explanation);
    return;
  }
  const bool takes_checker_option = session.plan.is_for_author() && session.plan.purpose != Purpose::kProve;
  if (takes_checker_option && session.plan.spec.site != Site::kUva) {
    const Checker& checker = smallest.test_case.checker ? *smallest.test_case.checker : session.plan.checker;
    explanation.add(find_accepting_checker(checker, {smallest, original}));
  }

  const std::shared_ptr<const Format>& format = session.plan.inputs.format;
  const std::string source = build.sources.files.empty() ? "" : build.sources.files.at(build.sources.main);
  const Content& input = smallest.test_case.input;
  const bool was_shrunk = format && smallest.was_shrunk();
  const bool is_read_wrongly =
      format && build.language->headers && explanation.add(find_narrow_read(*format, source, input));
  add_crash_cause(session, build, sanitized, smallest, explanation);
  if (is_read_wrongly) return;
  const syntax::Grammar grammar = build.language->grammar;
  if (was_shrunk) {
    const bool is_readable = grammar != syntax::Grammar::kNone;
    explanation.add(find_type_edge(*format, is_readable ? without_comments(source, grammar) : source, input));
  }

  if (!explanation.add(describe_wrong_text(smallest)) && smallest.judgement.difference)
    explanation.add(survey_numbers(session, *build.program, {smallest, original}));
  if (was_shrunk && !exceeded_limit(smallest.judgement.verdict))
    explanation.add(try_cases_apart(session, *build.program, smallest.test_case));
}

}  // namespace prejudge
