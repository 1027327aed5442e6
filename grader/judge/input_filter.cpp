#include "grader/judge/input_programs.h"

namespace prejudge {

bool InputFilter::passes(const Content& text, Effort& effort) {
  constexpr uint64_t kMostRefusedForEach = 100;
  const std::optional<Violation> violation = programs_.run_filter(text);
  if (!violation) {
    ++accepted_;
    return true;
  }
  ++effort.discarded;
  // Under a guess that is no fault of the spec's, and the search ends by its budget.
  if (++refused_ < kMostRefusedForEach * (accepted_ + 1) || plan_.inputs.is_guessed()) return false;
  throw JudgeError(
      "nearly no generated input passes the filter: it refused {} and accepted {}. Tighten the spec's "
      "'input', or write a generator. On the last, {}",
      with_commas(refused_), with_commas(accepted_), violation->message);
}

std::optional<Input> InputFilter::keep_legal_cases(Input input, uint64_t runs, Effort& effort) {
  effort.add(input.effort);
  if (!plan_.filters_inputs()) return input;
  const Content whole(input.text);
  if (passes(whole, effort)) return input;
  const Format& format = *plan_.inputs.format;
  if (input.cases <= 1) return std::nullopt;

  // A rule may span cases, so each step tries all that are kept, and some more.
  const std::vector<Case> cases = read_cases(format, whole).value();
  std::vector<Case> kept;
  std::optional<Input> best;
  size_t width = 1;
  for (size_t next = 0; next < cases.size() && runs > 0; --runs) {
    const std::span<const Case> more = std::span(cases).subspan(next, std::min(width, cases.size() - next));
    extend(kept, more);
    std::optional<Input> trial = make_input(format, kept);
    if (trial && passes(Content(trial->text), effort)) {
      best = std::move(trial);
      next += more.size();
      width *= 2;
      continue;
    }
    kept.resize(kept.size() - more.size());
    if (more.size() == 1) ++next;
    width = std::max<size_t>(more.size() / 4, 1);
  }
  return best;
}

}  // namespace prejudge
