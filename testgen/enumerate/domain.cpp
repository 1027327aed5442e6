#include "testgen/enumerate/domain.h"

#include "common/cancel.h"
#include "testgen/format/spec_values.h"
#include "testgen/format/spelling.h"
#include "testgen/text/legality.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

/// Counting takes time for each block. It is given up sooner where the total is out of reach anyway.
constexpr uint64_t kMostBlocks = 10'000'000;
constexpr uint64_t kManyBlocks = 200'000;
constexpr Wide kOutOfReach = Wide{1} << 40;
constexpr size_t kFullChunk = 4 * kMiB;

/// The slot of the free count that decides how many values a variable has.
std::optional<size_t> free_length_of(const Format& format, size_t variable) {
  for (const Field* field : fields_in(format.body)) {
    if (field->variable == variable && field->length && field->length->is_free) return field->length->slot;
  }
  for (const Repeat* repeat : repeats_in(format.body)) {
    if (repeat->count.is_free && has_item(repeat->members, variable)) return repeat->count.slot;
  }
  return std::nullopt;
}

/// Single numbers that others depend on, and that depend on no others but such.
std::vector<size_t> find_drivers(const Format& format) {
  std::vector<size_t> drivers;
  const auto uses_only_drivers = [&](const Expression& bound) {
    return std::ranges::includes(drivers, bound.slots());
  };
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    if (!variable.role.is_used || !variable.role.appears_once() || variable.type.is_string() ||
        variable.source)
      continue;
    if (uses_only_drivers(variable.min) && uses_only_drivers(variable.max)) drivers.push_back(i);
  }
  return drivers;
}

}  // namespace

Narrowing Narrowing::parse(const Format& format, std::string_view text) {
  const size_t equals = text.find('=');
  if (equals == std::string_view::npos) throw UsageError("--where takes VAR=LOW..HIGH, not '{}'", text);
  const Strings names = format.names();
  std::string_view name = trim(text.substr(0, equals));
  const bool is_length = name.starts_with("len(") && name.ends_with(')');
  if (is_length) name = trim(name.substr(4, name.size() - 5));
  const auto index = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
  if (index == names.size())
    throw UsageError("--where: there is no variable '{}'; there are: {}", name, join(names, ", "));
  const auto [low, high] = split_range(text.substr(equals + 1));
  const Type& type = format.variables[index].type;
  const auto value = [&](std::string_view part) {
    const bool is_word = !is_length && type.kind == Type::Kind::kChoice;
    if (!is_word) return Expression::parse(part, {}, "", is_length ? 0 : type.decimals).evaluate({});
    if (const std::optional<Value> place = parse_number(type, trim(part))) return *place;
    throw UsageError("--where: {} {}", name, describe_misspelling(type, trim(part)));
  };
  const std::optional<size_t> slot = is_length ? free_length_of(format, index) : index;
  if (!slot && !type.is_string())
    throw UsageError("--where: the length of {} follows from other variables; narrow those", name);
  return {slot.value_or(index), value(low), value(high)};
}

DomainCursor::DomainCursor(const Format& format, std::vector<Narrowing> narrowings)
    : format_(&format),
      narrowings_(std::move(narrowings)),
      drivers_(find_drivers(format)),
      values_(format.blank_environment()),
      ranges_(values_.size()) {
  enter_block(Which::kFirst);
}

Range DomainCursor::narrowed(size_t slot, Range range) const {
  for (const Narrowing& narrowing : narrowings_) {
    if (narrowing.slot == slot) range = range.within(narrowing.low, narrowing.high);
  }
  if (slot >= format_->variables.size()) return range;
  return range.within(range.low, format_->variables[slot].sum.value_or(range.high));
}

/// Moves the drivers from `level` on to their first setting, or to their next.
bool DomainCursor::set_drivers(size_t level, Which setting) {
  const bool advance = setting == Which::kNext;
  if (level == drivers_.size()) return !advance;
  if (advance && set_drivers(level + 1, Which::kNext)) return true;
  const size_t index = drivers_[level];
  const Range range = narrowed(index, format_->variables[index].range(values_));
  const Value first = advance ? values_[index] + range.step : range.low;
  for (Value value = first; value <= range.high; value += range.step) {
    throw_if_cancelled();
    values_[index] = value;
    if (set_drivers(level + 1, Which::kFirst)) return true;
  }
  return false;
}

void DomainCursor::enter_block(Which block) {
  offset_ = block_size_ = 0;
  for (; block_size_ == 0 && !at_end_; block = Which::kNext) {
    at_end_ = !set_drivers(0, block);
    if (!at_end_) lay_out_block();
  }
}

Range DomainCursor::settle_range(size_t index) {
  const Variable& variable = format_->variables[index];
  Range& range = ranges_[index];
  if (std::ranges::binary_search(drivers_, index)) {
    range = {values_[index], values_[index]};
  } else if (variable.source) {
    range = narrowed(index, ranges_[*variable.source]);
  } else if (format_->is_flat) {
    range = narrowed(index, variable.range(values_));
  } else {
    // Bounds that vary within the block are taken at their widest. Illegal positions are passed over later.
    const Range low = variable.min.extent(ranges_).value_or(variable.extent);
    const Range high = variable.max.extent(ranges_).value_or(variable.extent);
    range = narrowed(index, Range::of(low.low, high.high, low.count() > 1 ? 1 : variable.step));
  }
  return range;
}

Space DomainCursor::lay_out(const Block& block) {
  std::vector<Space> parts;
  parts.reserve(block.size());
  for (const Node& node : block)
    parts.push_back(std::visit([this](const auto& kind) { return this->lay_out(kind); }, node.kind));
  return Space::of_sequence(std::move(parts));
}

Space DomainCursor::lay_out(const Line& line) {
  std::vector<Space> parts;
  for (const Line::Item& item : line.items) {
    if (const auto* field = std::get_if<Field>(&item)) parts.push_back(lay_out(*field));
  }
  return Space::of_sequence(std::move(parts));
}

Range DomainCursor::settle_count(const Count& count) {
  const Value least = count.least.extent(ranges_).value_or(count.extent).low;
  const Value most = count.most.extent(ranges_).value_or(count.extent).high;
  ranges_[count.slot] =
      narrowed(count.slot, {std::max<Value>(least, 0), std::clamp<Value>(most, 0, count.extent.high)});
  return ranges_[count.slot];
}

void DomainCursor::settle_totals(size_t index, Range counts) {
  const SeriesSlots& totals = format_->variables[index].totals;
  Range each{ranges_[index].low, std::max(ranges_[index].low, ranges_[index].high)};
  counts.high = std::max(counts.low, counts.high);
  ranges_[totals.length] = counts;
  ranges_[totals.sum] = extent_of(Op::kMultiply, counts, each).value();
  if (counts.low == 0) each = {std::min<Value>(each.low, 0), std::max<Value>(each.high, 0)};
  ranges_[totals.least] = ranges_[totals.greatest] = each;
}

Space DomainCursor::lay_out(const Field& field) {
  const Variable& variable = format_->variables[field.variable];
  const Range counts = field.length ? settle_count(*field.length) : Range();
  if (variable.index) ranges_[*variable.index] = {1, counts.high};
  const Range range = settle_range(field.variable);
  Space space = Space::of_numbers(range);
  if (const Type& type = variable.type; type.is_string())
    space = Space::of_runs(Space::Run::kString, range, Space::of_numbers(type.first_letters()),
                           Space::of_numbers(type.letters()));
  if (!field.length) return space;
  settle_totals(field.variable, counts);
  return Space::of_runs(Space::Run::kArray, counts, space);
}

Space DomainCursor::lay_out(const Either& either) {
  return Space::of_branches(mapped(either.branches, [&](const Line& branch) { return lay_out(branch); }));
}

Space DomainCursor::lay_out(const Repeat& repeat) {
  const Range counts = settle_count(repeat.count);
  if (repeat.index) ranges_[*repeat.index] = {1, counts.high};
  const Space row = lay_out(repeat.body);
  for (const size_t member : repeat.members) {
    const Role& role = format_->variables[member].role;
    if (role.is_column()) settle_totals(member, {role.is_in_branch ? 0 : counts.low, counts.high});
  }
  return Space::of_runs(Space::Run::kRows, counts, row);
}

void DomainCursor::lay_out_block() {
  if (!format_->is_flat) {
    block_ = lay_out(format_->body);
    block_size_ = block_.size();
    return;
  }
  block_size_ = 1;
  for (size_t i = 0; i < format_->variables.size(); ++i)
    block_size_ = saturated_product(block_size_, settle_range(i).count());
}

DomainCursor::Size DomainCursor::remaining() const {
  DomainCursor cursor = *this;
  Wide total = 0;
  for (uint64_t blocks = 0; !cursor.at_end_; ++blocks) {
    total += cursor.block_size_ - cursor.offset_;
    const bool is_hopeless =
        total >= kCountless || blocks > kMostBlocks || (blocks > kManyBlocks && total > kOutOfReach);
    if (is_hopeless) return {total, false};
    cursor.enter_block(Which::kNext);
  }
  return {total, true};
}

void DomainCursor::skip(Wide positions) {
  while (!at_end_ && positions >= block_size_ - offset_) {
    positions -= block_size_ - offset_;
    enter_block(Which::kNext);
  }
  offset_ += positions;
}

/// Adds cases that differ in their last value only, and returns how many it passed.
uint64_t DomainCursor::emit_flat_run(uint64_t most, InputBuilder& builder) const {
  Values values(format_->variables.size());
  Wide rest = offset_;
  for (size_t i = values.size(); i-- > 0;) {
    values[i] = ranges_[i].at(rest % ranges_[i].count());
    rest /= ranges_[i].count();
  }
  const Range& last = ranges_[values.size() - 1];
  const Wide run = last.count() - last.index_of(values.back());
  return builder.add_run(values, static_cast<uint64_t>(std::min<Wide>(run, most)));
}

uint64_t DomainCursor::emit(uint64_t positions, InputBuilder& builder) {
  uint64_t passed = 0;
  Legality legality(*format_);
  Case values;
  while (passed < positions && !at_end_ && builder.bytes() < kFullChunk) {
    uint64_t taken = 1;
    if (format_->is_flat) {
      taken = emit_flat_run(positions - passed, builder);
    } else {
      values.clear();
      block_.add_member(offset_, values);
      if (legality.holds(values) && !builder.add(values)) taken = 0;
    }
    if (taken == 0 && builder.cases() > 0) break;
    taken = std::max<uint64_t>(taken, 1);  // A case that fits not even an empty input is not legal.
    skip(taken);
    passed += taken;
  }
  return passed;
}

std::optional<std::vector<Case>> list_small_domain(const Format& format, size_t most) {
  // Where rules tie values together, most positions may be illegal.
  constexpr Wide kMostPositions = 20'000;
  Wide settings = 1;
  for (const size_t driver : find_drivers(format))
    settings = saturated_product(settings, format.variables[driver].extent.count());
  if (settings > kMostPositions || format.heaviest_case > most) return std::nullopt;
  DomainCursor cursor(format, {});
  const DomainCursor::Size size = cursor.remaining();
  if (!size.exact || size.positions > kMostPositions) return std::nullopt;
  std::vector<Case> cases;
  for (auto left = static_cast<uint64_t>(size.positions); left > 0 && cases.size() <= most;) {
    InputBuilder builder(format);
    left -= cursor.emit(left, builder);
    const auto distinct = static_cast<ptrdiff_t>(builder.cases());
    if (distinct == 0) continue;
    const std::vector<Case> some = read_cases(format, Content(builder.finish().text)).value();
    cases.insert(cases.end(), some.begin(), some.begin() + distinct);
  }
  if (cases.size() > most) return std::nullopt;
  return cases;
}

}  // namespace prejudge
