#include "grader/search/covered_program.h"

#include <bit>

#include "common/files.h"
#include "testgen/expression/decimal.h"

namespace prejudge {
namespace {

/// The steps end a run long before this, unless it is stuck in a library.
constexpr Duration kTimeOfRun = 500ms;
/// What a run counts for that has not reported.
constexpr uint64_t kStepsOfStoppedRun = 500'000;
constexpr uint64_t kStepsOfCrash = 2000;

std::optional<std::string> instrument_python(const Session& session, const BuildRequest& request,
                                             const Language& language, const std::string& script) {
  Sources tool{.units = {"cover_python.py"}, .main = "cover_python.py"};
  for (const char* name : {"cover_python.py", "python_probes.py"})
    tool.files[name] = read_file(data_folder() / name);
  const std::shared_ptr<Program> program =
      session.toolchain.rebuild(request, language, tool, Reuse::kLikely).program;
  if (!program) return std::nullopt;
  const RunResult result =
      program->run(program->request(helper_limits(session.plan.limits)), Content(script), Start::kCold);
  return result.succeeded() ? std::optional(result.output.text()) : std::nullopt;
}

}  // namespace

bool CoveredProgram::can_be_in(const Language& language) {
  return language.grammar == syntax::Grammar::kPython || !language.coverage_flags.empty();
}

std::optional<CoveredProgram> CoveredProgram::build(const Session& session, BuildRequest request,
                                                    const Language& language, Sources sources) try {
  if (!can_be_in(language)) return std::nullopt;
  request.flavor = Flavor::kCovered;
  if (language.grammar == syntax::Grammar::kPython) {
    std::string& script = sources.files.at(sources.main);
    const std::optional<std::string> instrumented = instrument_python(session, request, language, script);
    if (!instrumented) return std::nullopt;
    script = *instrumented;
  } else {
    add_runtime("coverage_runtime.o", sources);
  }
  std::shared_ptr<Program> program =
      session.toolchain.rebuild(request, language, std::move(sources), Reuse::kLikely).program;
  if (!program) return std::nullopt;
  return CoveredProgram(session, std::move(program));
} catch (const JudgeError&) {
  return std::nullopt;
}

uint64_t CoveredProgram::run(const Content& input, uint64_t number, Coverage& coverage) const {
  constexpr int kBitsOfPlace = 32;
  constexpr uint64_t kKindsOfCount = 8;
  const RunLimits limits = RunLimits::of(kTimeOfRun, helper_limits(session_->plan.limits).memory, kMiB);
  const RunResult result = program_->run(program_->request(limits), input, session_->options.start);
  uint64_t steps = result.stop == RunResult::Stop::kNone ? kStepsOfCrash : kStepsOfStoppedRun;
  for (const std::string& line : split(result.stderr_text, '\n')) {
    const Strings words = split_words(line);
    const std::optional<uint64_t> first = words.size() >= 2 ? parse_unsigned(words[1]) : std::nullopt;
    if (!first) continue;
    const uint64_t place = number << kBitsOfPlace | *first;
    if (words[0] == "@s") steps = *first;
    if (words[0] == "@b" && words.size() == 3) {
      const auto bits = static_cast<uint64_t>(std::bit_width(parse_unsigned(words[2]).value_or(0)));
      coverage.branches.push_back(kKindsOfCount * place + std::min(bits, kKindsOfCount - 1));
    }
    if (words[0] == "@c" && words.size() == 4) {
      const std::optional<Value> left = parse_scaled(words[2], 0);
      const std::optional<Value> right = parse_scaled(words[3], 0);
      if (left && right) coverage.comparisons.push_back({place, *left, *right});
    }
  }
  return steps;
}

}  // namespace prejudge
