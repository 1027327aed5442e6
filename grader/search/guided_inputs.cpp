#include "grader/search/guided_inputs.h"

#include "common/files.h"
#include "common/parallel.h"

namespace prejudge {
namespace {

constexpr uint64_t kRunsPerTurn = 8;
/// Most faults show before these runs, and then nobody waits for the covered builds.
constexpr uint64_t kFirstRun = 512;
constexpr uint64_t kFirstRunOfManyCases = 40;
/// An ordinary input of so many cases takes long enough to pay for several guided ones.
constexpr uint64_t kManyCases = 1000;
constexpr uint64_t kGuidedAmongMany = 6;
/// For the covered runs of one case, on average.
constexpr uint64_t kAllowedSteps = 1000;
constexpr uint64_t kLargestInput = 8 * kKiB;

bool has_many_cases(const Format& format) {
  return format.cases.most_generated >= kManyCases;
}

}  // namespace

bool GuidedInputs::suit(const JudgePlan& plan) {
  const bool reads_standard_input = !plan.spec.interactor && plan.named_files.input.empty();
  return plan.purpose == Purpose::kStress && !plan.inputs.generator && reads_standard_input;
}

GuidedInputs::GuidedInputs(const Session& session, const Build& solution, uint64_t seed)
    : session_(session),
      solution_(solution),
      format_(*session.plan.inputs.format),
      first_run_(has_many_cases(format_) ? kFirstRunOfManyCases : kFirstRun),
      cases_(format_, seed) {}

std::optional<CoveredProgram> GuidedInputs::build_reference() const {
  const std::optional<fs::path>& path = session_.plan.reference.program;
  if (!path || has_scripts(*path)) return std::nullopt;
  const Language& language = session_.helpers.get(*path, "the reference").language();
  if (!CoveredProgram::can_be_in(language)) return std::nullopt;
  const BuildRequest request{.path = *path, .neighbours = Neighbours::kNamedOrBracketed};
  return CoveredProgram::build(session_, request, language, session_.toolchain.read(request, language));
}

void GuidedInputs::build_programs() {
  std::array<std::optional<CoveredProgram>, 2> built;
  run_in_order(built.size(), session_.jobs, [&](uint64_t index) {
    if (index == 0)
      built[0] = CoveredProgram::build(session_, solution_.request, *solution_.language, solution_.sources);
    if (index == 1) built[1] = build_reference();
    return Next::kContinue;
  });
  for (const std::optional<CoveredProgram>& program : built) {
    if (program) programs_.push_back(*program);
  }
}

std::optional<Case> GuidedInputs::take_step() {
  debt_ -= std::min(debt_, kAllowedSteps);
  if (debt_ > 0) return std::nullopt;
  std::optional<Case> values = cases_.next();
  const std::optional<Input> alone = values ? make_input(format_, {&*values, 1}) : std::nullopt;
  if (!alone || alone->text.size() > kLargestInput) return std::nullopt;
  Coverage coverage;
  for (size_t i = 0; i < programs_.size(); ++i) debt_ += programs_[i].run(Content(alone->text), i, coverage);
  cases_.learn(*values, coverage);
  return values;
}

std::optional<Input> GuidedInputs::take_turn() {
  if (turns_ == 0) build_programs();
  if (programs_.empty()) return std::nullopt;
  InputBuilder builder(format_);
  for (uint64_t step = 0; step < (has_many_cases(format_) ? kGuidedAmongMany : 1); ++step) {
    if (const std::optional<Case> values = take_step()) builder.add(*values);
  }
  return builder.cases() > 0 ? std::optional(builder.finish()) : std::nullopt;
}

std::optional<Input> GuidedInputs::make(uint64_t index) {
  if (index < first_run_ || (index - first_run_) % kRunsPerTurn != 0) return std::nullopt;
  const uint64_t turn = (index - first_run_) / kRunsPerTurn;
  const std::lock_guard lock(mutex_);
  for (; turns_ <= turn; ++turns_) waiting_[turns_] = take_turn();
  return std::move(waiting_.extract(turn).mapped());
}

}  // namespace prejudge
