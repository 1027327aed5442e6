#include "testgen/shrink/shrinker.h"

#include "common/hash.h"
#include "common/parallel.h"
#include "testgen/shrink/fresh.h"
#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

constexpr size_t kMaxWidth = 16384;
constexpr size_t kValuesInBatch = 100'000;
constexpr uint64_t kFamilyWindow = 100'000;
/// A case with more values than this is too costly to edit one value at a time.
constexpr size_t kBulky = 500;
/// To cut down a case with more values than this takes long, and its fault often shows on a modest one too.
constexpr size_t kHuge = 20'000;
constexpr size_t kModestCases = 500;
constexpr size_t kTinyCases = 200;

/// For a case of a flat format.
bool is_tiny(const Case& values) {
  constexpr Value kLargestTiny = 100;
  return std::ranges::all_of(values.values(), [](Value value) { return magnitude(value) <= kLargestTiny; });
}

}  // namespace

Shrinker::Shrinker(const Format& format, std::vector<CaseSource> families, std::vector<Case> failing,
                   Oracle oracle, Options options)
    : format_(format),
      families_(std::move(families)),
      best_(std::move(failing)),
      oracle_(std::move(oracle)),
      options_(std::move(options)) {}

Input Shrinker::smallest() const {
  return make_input(format_, best_).value_or(Input());
}

Observation Shrinker::observe(std::span<const Case> cases) {
  const std::optional<Input> input = make_input(format_, cases);
  if (!input || input->cases < cases.size()) return {Trial::kUnknown};
  const uint64_t key = hash64(input->text, 0);
  std::unique_lock lock(mutex_);
  if (const auto found = tried_.find(key); found != tried_.end()) return found->second;
  lock.unlock();
  const Observation seen = oracle_(*input);
  lock.lock();
  tried_[key] = seen;
  return seen;
}

bool Shrinker::is_failure(Trial trial, size_t cases) const {
  return trial == Trial::kFails || (trial == Trial::kTimesOut && options_.hangs_count && cases <= 2);
}

void Shrinker::adopt(std::vector<Case> cases) {
  best_ = std::move(cases);
  if (options_.on_smaller) options_.on_smaller(smallest());
}

bool Shrinker::adopt_if_failing(std::vector<Case> cases) {
  if (!is_failure(attempt(cases), cases.size())) return false;
  adopt(std::move(cases));
  return true;
}

void Shrinker::run() {
  if (best_.empty() || (format_.cases.least == 0 && adopt_if_failing({}))) return;
  if (best_.size() > 1) drop_cases();
  if (best_.size() > 1) try_smallest_pairs();
  for (std::vector<Case> before; before != best_;) {
    before = best_;
    for (size_t position = 0; position < best_.size(); ++position) simplify(position);
    if (best_.size() == 1) break;
    drop_cases();
  }
}

/// State kept between cases usually shows on two of the very smallest.
void Shrinker::try_smallest_pairs() {
  const std::vector<Case> small = smallest_cases(format_, 8);
  for (const Case& alone : small) {
    if (adopt_if_failing({alone})) return;
  }
  for (const Case& first : small) {
    for (const Case& second : small) {
      if (adopt_if_failing({first, second})) return;
    }
  }
}

void Shrinker::drop_cases() {
  const size_t suspect = observe(best_).cleared.value_or(SIZE_MAX);
  if (suspect < best_.size() && adopt_if_failing({best_[suspect]})) return;
  if (attempt(best_) == Trial::kTimesOut) {
    if (std::optional<Case> alone = search_batch(best_, Trial::kTimesOut)) {
      adopt({std::move(*alone)});
      return;
    }
  }
  // Keep the shortest failing start. Its last case fails alone, or needs some of those before it.
  const bool hangs = options_.hangs_count && attempt(best_) == Trial::kTimesOut;
  const auto still_fails = [&](std::span<const Case> cases) {
    const Trial trial = attempt(cases);
    return trial == Trial::kFails || (trial == Trial::kTimesOut && hangs);
  };
  for (size_t passing = 0; passing + 1 < best_.size();) {
    const size_t middle = (passing + best_.size()) / 2;
    if (still_fails(std::span(best_).first(middle))) {
      adopt({best_.begin(), best_.begin() + static_cast<ptrdiff_t>(middle)});
    } else {
      passing = middle;
    }
  }
  if (adopt_if_failing({best_.back()})) return;
  for (size_t length = best_.size() / 2; length > 0; length /= 2) {
    for (size_t from = 0; from + length < best_.size();) {
      std::vector<Case> fewer = best_;
      fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(from),
                  fewer.begin() + static_cast<ptrdiff_t>(from + length));
      if (still_fails(fewer)) {
        adopt(std::move(fewer));
      } else {
        from += length;
      }
    }
  }
}

void Shrinker::simplify(size_t position) {
  // As many fresh cases as are cheap to try.
  size_t fresh = best_.size() == 1 ? 100 : 16;
  if (can_batch()) fresh = format_.is_flat ? 20'000 : 2000;
  if (format_.is_flat && fresh > kTinyCases)
    improve(position, CaseSource::of(smallest_cases(format_, kTinyCases)));
  improve(position, CaseSource::of(smallest_cases(format_, fresh)));
  if (format_.is_flat) {
    simplify_flat(position);
  } else {
    simplify_tree(position);
  }
}

void Shrinker::simplify_flat(size_t position) {
  lower_flat(position);
  if (!can_batch()) return;
  if (improve(position, notable_cases(format_, families_, best_[position]))) lower_flat(position);
  if (search_own_families(position)) lower_flat(position);
}

void Shrinker::lower_flat(size_t position) {
  const Rungs rungs = can_batch() ? Rungs::kThousands : Rungs::kFew;
  for (Case before; before != best_[position];) {
    before = best_[position];
    for (size_t variable = 0; variable < before.size();) {
      if (!improve(position, flat_lowerings(format_, best_[position], variable, rungs))) ++variable;
    }
  }
}

/// A fault that a family found may show on that family alone, and only far along it.
bool Shrinker::search_own_families(size_t position) {
  const Case before = best_[position];
  for (const CaseSource& family : families_) {
    if (!is_in_family(family, before)) continue;
    for (uint64_t first = 0; first < family.size; first += kFamilyWindow)
      improve(position, simpler_in_family(family, first, first + kFamilyWindow, best_[position]));
  }
  return best_[position] != before;
}

/// Takes large steps only, so that a case which must stay large is mostly zeros before the budget is spent.
void Shrinker::simplify_in_bulk(size_t position) {
  const auto current = [&]() -> const Case& { return best_[position]; };
  while (current().size() > kBulky) {
    if (improve(position, block_lowerings(format_, current()))) continue;
    if (!improve(position, removals(format_, current(), Cuts::kAtTheEnds))) break;
  }
}

void Shrinker::simplify_tree(size_t position) {
  if (options_.small_runs_are_cheap && best_.size() == 1 && best_[position].size() > kHuge)
    improve(position, CaseSource::of(modest_cases(format_, kModestCases)));
  simplify_in_bulk(position);
  for (Case before; before != best_[position];) {
    before = best_[position];
    for (bool improved = true; improved;) {
      const Cuts where = best_[position].size() > kBulky ? Cuts::kFew : Cuts::kMany;
      improved = improve(position, removals(format_, best_[position], where)) ||
                 improve(position, column_lowerings(format_, best_[position])) ||
                 improve(position, branch_changes(format_, best_[position]));
    }
    lower_each_value(position);
  }
}

void Shrinker::lower_each_value(size_t position) {
  size_t next = 0;
  while (const std::optional<CaseSource> candidates = value_lowerings(format_, best_[position], next)) {
    if (!improve(position, *candidates)) ++next;
  }
}

bool Shrinker::improve(size_t position, const CaseSource& candidates) {
  width_ = options_.first_width;
  // "1 9999" comes before "2 1" in order, but is no easier to follow, and thousands like it are slow to run.
  const bool stays_tiny = format_.is_flat && is_tiny(best_[position]);
  for (uint64_t next = 0; next < candidates.size;) {
    const size_t wanted =
        can_batch() ? std::min<uint64_t>(width_, format_.cases.most_generated) : 4 * options_.jobs;
    std::vector<Case> slice;
    for (size_t values = 0; next < candidates.size && slice.size() < wanted && values < kValuesInBatch;
         ++next) {
      throw_if_cancelled();
      Case candidate;
      if (!candidates.make(next, candidate) || !is_simpler(candidate, best_[position])) continue;
      if (stays_tiny && !is_tiny(candidate)) continue;
      values += candidate.size();
      slice.push_back(std::move(candidate));
    }
    if (slice.empty()) break;
    if (std::optional<Case> found =
            can_batch() ? search_batch(slice, std::nullopt) : search_singly(position, slice)) {
      std::vector<Case> simpler = best_;
      simpler[position] = std::move(*found);
      adopt(std::move(simpler));
      return true;
    }
  }
  return false;
}

/// The first of `cases` that fails alone. Output only ever clears cases, and a suspect is run by itself,
/// so output lost in a crashed program's buffer cannot mislead.
std::optional<Case> Shrinker::search_batch(std::span<const Case> cases, std::optional<Trial> known) {
  const auto [trial, cleared] = known && cases.size() > 1 ? Observation{*known} : observe(cases);
  if (trial == Trial::kPasses && cases.size() >= width_) width_ = std::min(8 * width_, kMaxWidth);
  if (trial == Trial::kPasses || trial == Trial::kPassesSlowly) return std::nullopt;
  if (cases.size() == 1) return is_failure(trial, 1) ? std::optional(cases[0]) : std::nullopt;
  if (trial != Trial::kFails) width_ = std::max<size_t>(cases.size() / 2, 1);
  if (cleared && *cleared < cases.size()) {
    cases = cases.subspan(*cleared);
    if (trial == Trial::kFails && is_failure(attempt(cases.first(1)), 1)) return cases[0];
  }
  const size_t pieces = trial == Trial::kTimesOut ? options_.pieces_after_timeout : 2;
  const size_t length = (cases.size() + pieces - 1) / pieces;
  for (size_t from = 0; from < cases.size(); from += length) {
    // When all the other pieces have passed, the last one need not be run to know that it fails.
    const bool inferred = from + length >= cases.size() && trial != Trial::kUnknown;
    if (auto found = search_batch(cases.subspan(from, std::min(length, cases.size() - from)),
                                  inferred ? std::optional(trial) : std::nullopt))
      return found;
  }
  return std::nullopt;
}

std::optional<Case> Shrinker::search_singly(size_t position, std::span<const Case> cases) {
  const std::optional<uint64_t> found = run_in_order(cases.size(), options_.jobs, [&](uint64_t index) {
    std::vector<Case> input = best_;
    input[position] = cases[index];
    return is_failure(attempt(input), input.size()) ? Next::kStop : Next::kContinue;
  });
  return found ? std::optional(cases[*found]) : std::nullopt;
}

}  // namespace prejudge
