#include "grader/judge/input_programs.h"

#include <csignal>

#include "common/files.h"
#include "common/hash.h"
#include "grader/check/external.h"

namespace prejudge {
namespace {

/// In the cache, in place of a reason for refusing.
const std::string kAccepted = "accepted";
/// A filter that took less is not worth a cache entry.
constexpr Duration kFilterWorthCaching = 5ms;

}  // namespace

/// Beside generated tests such a validator is an error: it knows which of them are legal.
bool InputPrograms::is_skipped(const fs::path& validator) const {
  return plan_.groups.empty() && !has_scripts(validator) &&
         helpers_.toolchain().language_of({.path = validator}) == nullptr;
}

Strings InputPrograms::skipped_validators() const {
  Strings names;
  for (const fs::path& path : plan_.spec.validators) {
    if (is_skipped(path)) names.push_back(path.filename());
  }
  return names;
}

void InputPrograms::note_skipped_validators(Caveats& caveats) const {
  for (const std::string& name : skipped_validators())
    caveats.add(caveat::kValidatorSkipped, "the validator {} was not run: its language is not supported",
                name);
}

InputPrograms::Opinion InputPrograms::ask(const fs::path& path, std::string_view role, const Content& input,
                                          const Strings& arguments) {
  Program& program = helpers_.get(path, role);
  RunLimits limits = helper_limits(plan_.limits);
  limits =
      RunLimits::of(std::max(limits.cpu, checker_limits(plan_.limits).cpu), limits.memory, limits.output);
  RunRequest request = program.request(limits, arguments);
  // The Kattis format has an input validator run among its own files.
  if (has_scripts(path))
    request.command.insert(request.command.begin(), {"/bin/sh", "-c", R"(cd "${0%/*}" && exec "$0" "$@")"});
  RunResult run = program.run(request, input, start_);
  run.collected[kMessageFile] = run.output.text(kKiB);  // Many validators say there what is wrong.
  const std::string ending = fmt::format("{} {} {}", role, program.name(), describe_helper_failure(run));
  // A failed assert() is how many validators say no.
  if (run.stop != RunResult::Stop::kNone || (run.signal != 0 && run.signal != SIGABRT))
    throw JudgeError(ending);
  const bool is_worth_caching = run.cpu > kFilterWorthCaching && !run.was_warm;
  if (run.exit_status == 42 || (run.succeeded() && !plan_.spec.is_kattis_package))
    return {std::nullopt, is_worth_caching};
  return {Violation{0, ending + (run.succeeded() ? "; in a package, only 42 means valid" : "")},
          is_worth_caching};
}

std::optional<Violation> InputPrograms::run_validators(const Content& input,
                                                       const std::map<std::string, Strings>& flags) {
  const std::map<std::string, Strings>& given = flags.empty() ? plan_.validator_flags : flags;
  for (const fs::path& path : plan_.spec.validators) {
    if (is_skipped(path)) continue;
    Strings arguments;
    for (const std::string& name : {std::string(), path.stem().string(), path.filename().string()}) {
      if (given.contains(name)) arguments = given.at(name);
    }
    if (std::optional<Violation> violation = ask(path, "the validator", input, arguments).violation)
      return violation;
  }
  return std::nullopt;
}

std::optional<Violation> InputPrograms::run_filter(const Content& input) {
  std::optional<Violation> violation = ask_filter(input);
  if (violation || !plan_.inputs.is_guessed()) return violation;
  violation = run_validators(input);
  if (violation) return violation;
  const std::optional<std::string> failure = answers_.refusal(input);
  return failure ? std::optional(Violation{0, *failure}) : std::nullopt;
}

std::optional<Violation> InputPrograms::ask_filter(const Content& input) {
  if (!plan_.spec.filter) return std::nullopt;
  const std::string key = Hash().add(helpers_.get(*plan_.spec.filter, "the filter").key()).add(input).hex();
  const Cache& cache = helpers_.toolchain().cache();
  if (const std::optional<std::string> known = cache.get("filtered", key))
    return *known == kAccepted ? std::nullopt : std::optional(Violation{0, *known});
  const Opinion opinion = ask(*plan_.spec.filter, "the filter", input, {});
  if (opinion.is_worth_caching)
    cache.put("filtered", key, opinion.violation ? opinion.violation->message : kAccepted);
  return opinion.violation;
}

Validation InputPrograms::validate(const Content& input, const std::map<std::string, Strings>& flags) {
  Validation validation =
      plan_.inputs.format ? prejudge::validate(*plan_.inputs.format, input) : Validation{.cases = 1};
  if (validation.violation && plan_.inputs.has_guessed_format()) validation = {.cases = 1};
  if (!validation.violation) validation.violation = ask_filter(input);
  if (!validation.violation) validation.violation = run_validators(input, flags);
  return validation;
}

Content InputPrograms::ask_generator(uint64_t seed) {
  Program& generator = helpers_.get(plan_.inputs.generator.value(), "the generator");
  const RunRequest request =
      generator.request(helper_limits(plan_.limits), helpers_.generator_arguments(seed));
  const RunResult run = generator.run(request, Content(fmt::format("{}\n", seed)), start_);
  if (!run.succeeded())
    throw JudgeError("the generator {}, with seed {}, {}", generator.name(), seed,
                     describe_helper_failure(run));
  return run.output;
}

Content InputPrograms::run_generator(uint64_t seed) {
  constexpr uint64_t kTries = 20;
  const auto is_blank = [](const Content& text) { return text.size() < kKiB && trim(text.text()).empty(); };
  Content printed = ask_generator(seed);
  if (!is_blank(printed)) return printed;
  // One that now and then draws an empty string is sound.
  for (uint64_t i = 1; i <= kTries; ++i) {
    if (!is_blank(ask_generator(seed + i))) return printed;
  }
  throw JudgeError(
      "the generator {} printed nothing. It must print its input to standard output, and not to a file",
      plan_.inputs.generator->filename());
}

}  // namespace prejudge
