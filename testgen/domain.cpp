#include "testgen/domain.h"

#include "common/cancel.h"
#include "common/error.h"
#include "common/text.h"
#include "testgen/validate.h"

namespace prejudge {
namespace {

/// Counts stop growing here.
constexpr Wide kCountless = Wide{1} << 100;
constexpr size_t kFullChunk = 4 * kMiB;

Wide times(Wide a, Wide b) {
  constexpr Wide kSafe = Wide{1} << 50;
  return (a < kSafe && b < kSafe) || a == 0 || b < kCountless / a ? a * b : kCountless;
}

Wide strings_of_length(const Variable& variable, int64_t length) {
  Wide count = 1;
  for (; length > 0 && count < kCountless && variable.chars.size() > 1; --length)
    count = times(count, variable.chars.size());
  return count;
}

}  // namespace

Narrowing Narrowing::parse(const Format& format, std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos)
    throw UsageError(fmt::format("--where takes VAR=LOW..HIGH, not '{}'", text));
  Strings names;
  for (const Variable& variable : format.variables) names.push_back(variable.name);
  const std::string_view name = trim(text.substr(0, equals));
  const auto index = static_cast<size_t>(std::find(names.begin(), names.end(), name) - names.begin());
  if (index == names.size())
    throw UsageError(
        fmt::format("--where: there is no variable '{}'; there are: {}", name, join(names, ", ")));
  const std::string_view bounds = text.substr(equals + 1);
  const size_t dots = bounds.find("..");
  const auto value = [&](std::string_view part) {
    return Expression::parse(part, {}, "", format.variables[index].decimals).evaluate({});
  };
  const int64_t low = value(bounds.substr(0, dots));
  return {index, low, dots == std::string_view::npos ? low : value(bounds.substr(dots + 2))};
}

DomainCursor::DomainCursor(const Format& format, std::vector<Narrowing> narrowings)
    : format_(&format),
      narrowings_(std::move(narrowings)),
      values_(format.variables.size()),
      ranges_(values_.size()) {
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    if (variable.repeated && variable.is_size)
      throw UsageError("a format whose rows carry their own lengths cannot be enumerated; use stress");
    if (variable.is_used && !variable.repeated) drivers_.push_back(i);
    filtered_ = filtered_ || variable.is_ordered() || (variable.is_used && variable.repeated);
  }
  for (const Line& line : format.lines) filtered_ = filtered_ || line.graph.any();
  enter_block(false);
}

Range DomainCursor::narrowed(size_t variable, Range range) const {
  for (const Narrowing& narrowing : narrowings_) {
    if (narrowing.variable == variable) range = range.within(narrowing.low, narrowing.high);
  }
  const std::optional<int64_t>& sum = format_->variables[variable].sum;
  return sum ? range.within(range.low, *sum) : range;
}

/// Moves the drivers from `level` on to their first setting, or with `advance` to their next.
bool DomainCursor::set_drivers(size_t level, bool advance) {
  if (level == drivers_.size()) return !advance;
  if (advance && set_drivers(level + 1, true)) return true;
  const size_t index = drivers_[level];
  const Range range = narrowed(index, format_->variables[index].range(values_));
  for (Wide value = advance ? Wide{values_[index]} + range.step : range.low; value <= range.high;
       value += range.step) {
    throw_if_cancelled();
    values_[index] = static_cast<int64_t>(value);
    if (set_drivers(level + 1, false)) return true;
  }
  return false;
}

void DomainCursor::enter_block(bool advance) {
  offset_ = block_size_ = 0;
  for (; block_size_ == 0 && !at_end_; advance = true) {
    at_end_ = !set_drivers(0, advance);
    if (!at_end_) lay_out_block();
  }
}

void DomainCursor::lay_out_block() {
  digits_.clear();
  block_size_ = 1;
  for (const Line& line : format_->lines) {
    std::vector<Digit> row;
    for (size_t i = line.first; i < line.end; ++i) {
      const Variable& variable = format_->variables[i];
      Range range{values_[i], values_[i]};
      if (!variable.is_used || variable.repeated) {
        // Bounds that vary from row to row widen to their hull; the filter then sorts them out.
        const Range low = variable.min.hull(ranges_).value_or(variable.hull);
        const Range high = variable.max.hull(ranges_).value_or(variable.hull);
        range = narrowed(i, variable.repeated && low.count() > 1 ? Range{low.low, high.high}
                            : variable.repeated ? Range::of(low.low, high.high, variable.step)
                                                : variable.range(values_));
      }
      ranges_[i] = range;
      Wide radix = variable.is_string() ? 0 : range.count();
      for (int64_t length = range.low; variable.is_string() && length <= range.high && radix < kCountless;
           ++length) {
        radix += strings_of_length(variable, length);
      }
      row.insert(row.end(), variable.count(values_), {&variable, range, radix});
    }
    for (uint64_t left = line.rows(values_); left > 0 && block_size_ > 0 && block_size_ < kCountless;
         --left) {
      for (const Digit& digit : row) block_size_ = times(block_size_, digit.radix);
      digits_.insert(digits_.end(), row.begin(), row.end());
    }
  }
}

DomainCursor::Size DomainCursor::remaining() const {
  DomainCursor cursor = *this;
  Wide total = 0;
  for (uint64_t blocks = 0; !cursor.at_end_; ++blocks) {
    total += cursor.block_size_ - cursor.offset_;
    const bool hopeless =
        total >= kCountless || (blocks > 200'000 && total > Wide{1} << 40) || blocks > 10'000'000;
    if (hopeless) return {total, false};
    cursor.enter_block(true);
  }
  return {total, true};
}

void DomainCursor::skip(Wide positions) {
  while (!at_end_ && positions >= block_size_ - offset_) {
    positions -= block_size_ - offset_;
    enter_block(true);
  }
  offset_ += positions;
}

/// The last digit turns fastest.
void DomainCursor::decode(Case& values) const {
  values.clear();
  Wide rest = offset_;
  for (auto digit = digits_.rbegin(); digit != digits_.rend(); ++digit) {
    Wide index = rest % digit->radix;
    rest /= digit->radix;
    if (!digit->variable->is_string()) {
      values.push_back(digit->range.at(index));
      continue;
    }
    int64_t length = digit->range.low;
    for (; index >= strings_of_length(*digit->variable, length); ++length)
      index -= strings_of_length(*digit->variable, length);
    const size_t letters = digit->variable->chars.size();
    for (int64_t left = length; left > 0; --left, index /= letters)
      values.push_back(static_cast<int64_t>(index % letters));
    values.push_back(length);
  }
  std::reverse(values.begin(), values.end());
}

uint64_t DomainCursor::emit(uint64_t positions, InputBuilder& builder) {
  uint64_t passed = 0;
  for (Case values; passed < positions && !at_end_ && builder.bytes() < kFullChunk;) {
    decode(values);
    uint64_t taken = 1;
    if (format_->is_flat) {
      const Wide run = digits_.back().radix - offset_ % digits_.back().radix;
      taken = builder.add_run(values, static_cast<uint64_t>(std::min<Wide>(run, positions - passed)));
    } else if ((!filtered_ || is_legal(*format_, values)) && !builder.add(values)) {
      taken = 0;
    }
    if (taken == 0 && builder.cases() > 0) break;
    taken = std::max<uint64_t>(taken, 1);  // A case that fits not even an empty input is not legal.
    skip(taken);
    passed += taken;
  }
  return passed;
}

}  // namespace prejudge
