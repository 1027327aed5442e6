#include "testgen/groups/one_input.h"

#include "testgen/generate/shapes.h"
#include "testgen/groups/plan.h"

namespace prejudge {
namespace {

using Kind = TestGroup::Kind;

constexpr uint64_t kUsualCases = 100;
constexpr uint64_t kCommonVariants = 4 * Shape::kCommonKinds;

/// Exactly `count` cases that fit one input, spread over `source`.
class ExactCases {
 public:
  ExactCases(const Format& format, uint64_t count, CaseSource source, CaseSource substitutes)
      : room_(std::make_shared<InputBuilder>(format)),
        always_fits_(!format.has_sums() && format.cases.terminator.empty()),
        count_(count),
        source_(std::move(source)),
        substitutes_(std::move(substitutes)) {}

  bool operator()(uint64_t index, Case& result) const {
    constexpr uint64_t kAttempts = 200;
    if (source_.size > 0 && source_.make(place_of(index), result) && fits(index, result)) return true;
    for (uint64_t attempt = 0; attempt < kAttempts; ++attempt) {
      if (substitutes_.make(index * kAttempts + attempt, result) && fits(index, result)) return true;
    }
    throw UsageError("no input of this problem holds {}", counted(count_, "case"));
  }

 private:
  uint64_t place_of(uint64_t index) const {
    if (count_ >= source_.size) return index % source_.size;
    return static_cast<uint64_t>(Wide{index} * (source_.size - 1) / std::max<uint64_t>(count_ - 1, 1));
  }

  bool fits(uint64_t index, const Case& values) const {
    if (always_fits_) return true;
    room_->add(values);
    room_->take_body();
    return room_->cases() > index;
  }

  std::shared_ptr<InputBuilder> room_;
  bool always_fits_;
  uint64_t count_;
  CaseSource source_;
  CaseSource substitutes_;
};

/// An input of one case shows its other variants under other seeds.
CaseSource one_variant(const Format& format, Kind kind, uint64_t seed) {
  const CaseSource all = make_source(format, {.kind = kind, .count = kCommonVariants}, seed, 1);
  return {std::min<uint64_t>(all.size, 1),
          [all, seed](uint64_t /*index*/, Case& result) { return all.make((seed - 1) % all.size, result); }};
}

/// The edge cases as they are made, and then in each order.
std::vector<CaseSource> boundary_cases(const Format& format, uint64_t seed, uint64_t sharing) {
  using enum CaseOrder;
  std::vector<CaseSource> parts;
  for (const CaseOrder order : {kAsMade, kDescending, kRepeated, kLargeThenSmall}) {
    const uint64_t count = order == kAsMade && format.is_flat ? kUnbounded : kCommonVariants;
    parts.push_back(
        make_source(format, {.kind = Kind::kEdge, .count = count, .order = order}, seed, sharing));
  }
  return parts;
}

/// Every other one comes from `edges`.
CaseSource mixed_in(const CaseSource& edges, const CaseSource& others) {
  return {kUnbounded, [edges, others](uint64_t index, Case& result) {
            if (index % 2 == 0 && edges.size > 0) return edges.make(Random(index).below(edges.size), result);
            return others.make(index, result);
          }};
}

}  // namespace

CaseSource make_kind_source(const Format& format, const std::vector<TestGroup>& groups, CaseKind kind,
                            std::optional<uint64_t> count, uint64_t seed) {
  if (count && (*count < format.cases.least || *count > format.cases.most_generated))
    throw UsageError("an input of this problem cannot hold {}", counted(*count, "case"));
  TestGroup group{.kind = kind == CaseKind::kMax ? Kind::kMax : Kind::kRandom, .count = kUsualCases};
  if (kind == CaseKind::kMax && format.cases.states_count()) group.count = format.cases.most_generated;
  const uint64_t wanted = count.value_or(std::max(cases_per_input(format, group), format.cases.least));
  const uint64_t sharing = std::max<uint64_t>(wanted, 1);
  group.count = sharing;
  const CaseSource substitutes = make_source(format, group, seed + 1, sharing);
  if (kind != CaseKind::kRandom && sharing == 1) {
    const CaseSource one = one_variant(format, kind == CaseKind::kMax ? Kind::kMax : Kind::kEdge, seed);
    return {wanted, ExactCases(format, wanted, one, substitutes)};
  }
  if (kind != CaseKind::kEdge)
    return {wanted, ExactCases(format, wanted, make_source(format, group, seed, sharing), substitutes)};

  std::vector<CaseSource> parts = boundary_cases(format, seed, sharing);
  const CaseSource boundaries = CaseSource::joined(parts);
  const CaseSource families = CaseSource::joined(family_sources(format, groups, seed, sharing));
  if (!count && !format.cases.states_count() && !format.has_sums())
    return CaseSource::joined({boundaries, families});
  // The boundaries come first; the families fill what is left, in a seeded spread.
  if (wanted > boundaries.size && families.size > 0) {
    parts.push_back({wanted - boundaries.size, [families, seed](uint64_t index, Case& result) {
                       return families.make(Random(seed, index).below(families.size), result);
                     }});
  }
  return {wanted, ExactCases(format, wanted, CaseSource::joined(parts), mixed_in(parts[0], substitutes))};
}

void stream_input(const Format& format, const std::vector<TestGroup>& groups, const InputRequest& request,
                  const std::function<void(std::string_view)>& write) {
  constexpr size_t kPiece = 64 * kKiB;
  const CaseSource source = make_kind_source(format, groups, request.kind, request.cases, request.seed);
  InputBuilder builder(format);
  // Held back, so that an input which cannot be made is not begun.
  std::string header = builder.header(source.size);
  Case values;
  for (uint64_t i = 0; i < source.size; ++i) {
    if (source.make(i, values)) builder.add(values);
    if (builder.bytes() <= kPiece) continue;
    write(std::exchange(header, ""));
    write(builder.take_body());
  }
  write(header + builder.take_body() + builder.footer());
}

}  // namespace prejudge
