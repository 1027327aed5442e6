#include "testgen/generate/shapes.h"

#include "testgen/generate/extremes.h"

namespace prejudge {

Values edge_values(Range range) {
  // Where a cube or a square passes 2^31, and a square 2^63.
  constexpr std::array<Value, 3> kRoots{1291, 46341, 3037000500};
  Values values;
  if (range.empty()) return values;
  const auto add_around = [&](Value centre) {
    if (centre < range.low - 1 || centre > range.high + 1) return;
    for (const int steps : {-1, 0, 1}) values.push_back(range.clamp(centre + steps * range.step));
  };
  for (const Value centre : {range.low, range.high, Value{0}}) add_around(centre);
  for (const int sign : {1, -1}) {
    for (int bits = 1; bits < 64; ++bits) add_around(sign * (Value{1} << bits));
    for (const Value root : kRoots) add_around(sign * root);
  }
  sort_unique(values, is_simpler_value);
  return values;
}

Value mixed_value(Range range, Random& random) {
  // Of twelve draws, four are uniform, one is extreme, two are small, and the rest are log-uniform.
  const uint64_t draw = random.below(12);
  const Wide count = range.count();
  if (draw < 4) return range.at(random.below(count));
  if (draw == 4) {
    const Wide inward = random.below(std::min<Wide>(count, 3));
    return range.at(random.one_in(3) ? inward : count - 1 - inward);
  }
  const Wide origin = range.index_of(range.simplest());
  const bool down = origin > 0 && (origin == count - 1 || random.one_in(2));
  const Wide room = down ? origin + 1 : count - origin;
  const Wide distance = draw < 7 ? random.below(std::min<Wide>(room, 10)) : random.log_below(room);
  return range.at(down ? origin - distance : origin + distance);
}

std::optional<Value> pick_within(std::span<const Value> values, Range range, Random& random) {
  constexpr int kDraws = 4;
  for (int draw = 0; draw < kDraws && !values.empty(); ++draw) {
    const Value value = values[random.below(values.size())];
    if (range.contains(value)) return value;
  }
  return std::nullopt;
}

Shape Shape::of(Kind kind, Range extent, uint64_t count, Random& random) {
  Shape shape;
  shape.kind_ = kind;
  shape.salt_ = random.next();
  if (kind != kPrimes && kind != kColliding) return shape;
  shape.list_ = std::make_shared<const Values>(kind == kPrimes ? primes_and_products(extent)
                                                               : colliding_keys(extent, count));
  if (shape.list_->empty()) shape.kind_ = kUniform;
  return shape;
}

Shape Shape::picking(Values values) {
  Shape shape;
  shape.kind_ = kPicked;
  shape.list_ = std::make_shared<const Values>(std::move(values));
  return shape;
}

Value Shape::value(Range range, uint64_t position, uint64_t total, Random& random) const {
  const Wide count = range.count();
  switch (kind_) {
    case kAllMax:
      return range.high;
    case kAllMin:
      return range.low;
    case kUniform:
      return range.at(random.below(count));
    case kAscending:
      return range.at((position * count + random.below(count)) / total);
    case kDescending:
      return range.at(((total - 1 - position) * count + random.below(count)) / total);
    case kAlternating:
      return (position + salt_) % 2 == 0 ? range.low : range.high;
    case kAllEqual:
    case kFewValues: {
      Random same(salt_, kind_ == kAllEqual ? 0 : random.below(3));
      return mixed_value(range, same);
    }
    case kAllZero:
      return range.simplest();
    case kCounting:
      return range.at(position % std::max<Wide>(count - 1, 1));
    case kPrimes:
      // A single number goes through them by its position, and a series mixes them.
      return range.clamp((*list_)[total == 1 ? position % list_->size() : random.below(list_->size())]);
    case kColliding:
      return range.clamp((*list_)[position % list_->size()]);
    case kPicked: {
      const std::optional<Value> picked =
          random.one_in(4) ? std::nullopt : pick_within(*list_, range, random);
      return picked ? *picked : mixed_value(range, random);
    }
    default:
      return mixed_value(range, random);
  }
}

bool Shape::fill(Order order, Range range, uint64_t count, Random& random, Values& values) const {
  values.resize(count);
  if (count == 0) return true;
  if (range.count() < (order.distinct ? count : 1)) return false;
  // Distinct values: draw from a shorter range, sort, and push each one up by its position.
  if (order.distinct) range.high = range.at(range.count() - count);
  for (uint64_t i = 0; i < count; ++i) values[i] = value(range, i, count, random);
  if (!order.any()) return true;
  std::ranges::sort(values);
  if (order.distinct) {
    for (uint64_t i = 0; i < count; ++i) values[i] += i * range.step;
  }
  const bool is_unsorted = order.sorted == Order::Sorted::kNo;
  if (order.sorted == Order::Sorted::kDescending || (is_unsorted && kind_ == kDescending)) {
    std::ranges::reverse(values);
  } else if (is_unsorted && kind_ != kAscending) {
    random.shuffle(values);
  }
  return true;
}

Mix Mix::drawn(Random& random) {
  constexpr std::array kKinds{Kind::kEven,     Kind::kEven,      Kind::kEven,
                              Kind::kInBlocks, Kind::kMostlyOne, Kind::kMostlyOne};
  const Kind kind = kKinds[random.below(kKinds.size())];
  return {kind, random.next()};
}

size_t Mix::branch(size_t branches, uint64_t row, uint64_t rows, Random& random) const {
  // The others still come now and then, since a query must follow the updates for them to show.
  constexpr uint64_t kRarely = 100;
  if (kind == Kind::kInBlocks) return row * branches / rows;
  const bool takes_any = kind == Kind::kEven || random.one_in(kind == Kind::kMostlyOne ? 2 : kRarely);
  return takes_any ? random.below(branches) : favoured % branches;
}

}  // namespace prejudge
