#include "grader/fix/mutants.h"

#include <bit>

#include "common/files.h"
#include "common/pattern.h"
#include "grader/edits/mutant_schema.h"

namespace prejudge {
namespace {

using syntax::SourceEdit;

/// A warm server takes no more than 1,020 bytes of arguments.
constexpr size_t kLongestPythonEdit = 800;
/// A compiler may report one kind of error only once the others are gone.
constexpr int kCompilations = 5;
/// The JVM ends a run itself. This is for one that is stuck in a library, and for the start of the first.
constexpr Duration kJvmAllowance = 700ms;
/// Waiting is cheap to allow, and a busy machine makes a run wait.
constexpr Duration kWaitAllowance = 300ms;

/// Always one, as a warm server is replaced when their number changes.
std::string python_argument(const std::string& script, const std::vector<syntax::Splice>& splices) {
  std::string argument = script;
  for (const syntax::Splice& splice : splices)
    argument += fmt::format("\n{},{},{}", splice.begin, splice.end, splice.text);
  return argument;
}

/// The edits whose own lines the compiler names. Failing those, all edits of the parts that it names.
std::set<size_t> find_culprits(const std::string& log, const std::string& file,
                               const syntax::MutantSchema& schema) {
  std::set<size_t> named;
  std::set<size_t> nearby;
  const std::string place = file + ":";
  for (size_t at = log.find(place); at != std::string::npos; at = log.find(place, at + 1)) {
    const uint64_t line = std::strtoull(log.c_str() + at + place.size(), nullptr, 10);
    if (const auto edit = schema.edit_at.find(line); edit != schema.edit_at.end()) named.insert(edit->second);
    if (const auto part = schema.edits_around.find(line); part != schema.edits_around.end())
      nearby.insert(part->second.begin(), part->second.end());
  }
  return named.empty() ? nearby : named;
}

/// C lets a source call a function that it lacks, such as max, and the linker then names no line.
std::set<size_t> find_callers_of_missing(const std::string& log,
                                         const std::vector<const SourceEdit*>& edits) {
  static const Pattern missing("undefined reference to .([A-Za-z_0-9]+)");
  std::set<size_t> callers;
  for (const Strings& match : missing.find_all(log)) {
    const auto names_it = [&](const syntax::Splice& splice) { return contains(splice.text, match[1]); };
    for (size_t i = 0; i < edits.size(); ++i) {
      if (std::ranges::any_of(edits[i]->splices, names_it)) callers.insert(i);
    }
  }
  return callers;
}

}  // namespace

Mutants::Mutants(const Session& session, const Build& build, const syntax::Outline& outline)
    : session_(session), build_(build), request_(build.request), outline_(outline) {
  const bool is_filled = session.plan.is_graded() && !build.language->fill_flag.empty();
  request_.flavor = is_filled ? Flavor::kFilledMutant : Flavor::kMutant;
}

void Mutants::prepare() {
  tracer_ =
      (outline_.tokens.is_python() ? build_python()
                                   : build_schema(syntax::write_schema(outline_, {}).source, Reuse::kLikely))
          .program;
  if (!tracer_ && request_.flavor == Flavor::kFilledMutant) {
    request_.flavor = Flavor::kMutant;  // Before version 12, GCC cannot fill.
    return prepare();
  }
}

/// A warm server loads what its script imports, so the script names all that the solution does.
Build Mutants::build_python() {
  std::string script = read_file(data_folder() / "mutant_python.py");
  for (const syntax::Statement& statement : outline_.statements) {
    const std::string text = outline_.tokens.text(statement.head);
    if (statement.kind == syntax::Statement::Kind::kImport && !contains(text, "__future__"))
      script += "if False:\n    " + text + "\n";
  }
  Sources sources = build_.sources;
  sources.main = "prejudge_mutant.py";
  sources.files[sources.main] = script;
  sources.units = {sources.main};
  return session_.toolchain.rebuild(request_, *build_.language, std::move(sources), Reuse::kLikely);
}

Build Mutants::build_schema(const std::string& source, Reuse reuse) {
  Sources sources = build_.sources;
  sources.files[sources.main] = source;
  if (!outline_.tokens.is_java()) {
    add_runtime("mutant_runtime.o", sources);
    return session_.toolchain.rebuild(request_, *build_.language, std::move(sources), reuse);
  }
  const size_t dot = build_.entry.rfind('.');
  const std::string package = dot == std::string::npos ? "" : "package " + build_.entry.substr(0, dot) + ";";
  const std::string runtime = read_file(data_folder() / "MutantRuntime.java");
  sources.main = "MutantRuntime.java";
  sources.units.push_back(sources.main);
  sources.files[sources.main] =
      package + replace_all(runtime, "EntryClass", replace_all(build_.entry, "$", "."));
  return session_.toolchain.rebuild(request_, *build_.language, std::move(sources), reuse);
}

Build Mutants::build_alone(const SourceEdit& edit, Flavor flavor) {
  BuildRequest request = request_;
  request.flavor = flavor;
  Sources sources = build_.sources;
  sources.files[sources.main] = syntax::spliced(outline_.tokens.source(), edit.splices);
  return session_.toolchain.rebuild(request, *build_.language, std::move(sources));
}

bool Mutants::shares_build(const SourceEdit& edit) const {
  if (!tracer_) return false;
  if (!outline_.tokens.is_python()) return syntax::fits_schema(outline_, edit);
  return python_argument(build_.sources.main, edit.splices).size() <= kLongestPythonEdit;
}

void Mutants::build_schemata(const Edits& edits, std::map<const SourceEdit*, Mutant>& mutants,
                             int halvings_left) {
  Edits left = edits;
  for (int compilation = 0; compilation < kCompilations && !left.empty(); ++compilation) {
    const syntax::MutantSchema schema = syntax::write_schema(outline_, left);
    const Build made = build_schema(schema.source, Reuse::kUnlikely);
    if (made.program) {
      for (size_t i = 0; i < left.size(); ++i)
        mutants[left[i]] = {made.program, {std::to_string(i + 1)}, {std::to_string(left.size() + 1)}};
      return;
    }
    std::set<size_t> culprits = find_callers_of_missing(made.log, left);
    if (culprits.empty()) culprits = find_culprits(made.log, build_.sources.main, schema);
    if (culprits.empty()) break;
    Edits innocent;
    for (size_t i = 0; i < left.size(); ++i) {
      if (!culprits.contains(i)) innocent.push_back(left[i]);
    }
    left = std::move(innocent);
  }
  // Some edit breaks another line, or together they are too much for one Java method.
  if (halvings_left == 0 || left.size() < 2) return;
  const auto middle = left.begin() + static_cast<ptrdiff_t>(left.size() / 2);
  build_schemata({left.begin(), middle}, mutants, halvings_left - 1);
  build_schemata({middle, left.end()}, mutants, halvings_left - 1);
}

std::vector<Mutant> Mutants::build(const Edits& edits) {
  constexpr int kHalvings = 2;
  if (!shares_build(*edits[0])) return {{build_alone(*edits[0], request_.flavor).program}};
  std::map<const SourceEdit*, Mutant> by_edit;
  if (outline_.tokens.is_python()) {
    for (const SourceEdit* edit : edits)
      by_edit[edit] = {tracer_, {python_argument(build_.sources.main, edit->splices)}};
  } else {
    build_schemata(edits, by_edit, kHalvings);
  }
  return mapped(edits, [&](const SourceEdit* edit) { return by_edit[edit]; });
}

Hint Mutants::run(Program& program, Strings arguments, const TestCase& test_case, Duration time) {
  constexpr uint64_t kLeastOutput = 256 * kKiB;
  Limits limits = session_.plan.limits;
  limits.time = time;
  if (outline_.tokens.is_java()) limits.time += kJvmAllowance;
  if (outline_.tokens.is_java() && !arguments.empty()) arguments.push_back(std::to_string(time / 1ms));
  limits.wall = 2 * limits.time + kWaitAllowance;
  // An edit may print without end. A warm server is replaced when this limit changes, so it seldom does.
  if (test_case.answer && !outline_.tokens.is_java())
    limits.output =
        std::min(limits.output, std::bit_ceil(std::max(4 * test_case.answer->size(), kLeastOutput)));
  try {
    return session_.oracle.probe(program, test_case, limits, arguments);
  } catch (const JudgeError&) {
    return {.seems = Verdict::kJE};  // A checker may well fail on what an edited program prints.
  }
}

bool Mutants::passes(Program& program, const Strings& arguments, const TestCase& test_case, Duration time) {
  return run(program, arguments, test_case, time).seems == Verdict::kAC;
}

std::optional<Trace> Mutants::trace(const TestCase& test_case, Duration time) {
  if (!tracer_) return std::nullopt;
  const std::string argument = outline_.tokens.is_python() ? build_.sources.main : "0";
  const Hint hint = run(*tracer_, {argument}, test_case, time);
  Trace traced = read_trace(outline_, hint.run.stderr_text);
  traced.was_stopped =
      exceeded_limit(hint.seems) || contains(hint.run.stderr_text, "MutantRuntime$OutOfTime");
  return traced.order.empty() ? std::nullopt : std::optional(std::move(traced));
}

}  // namespace prejudge
