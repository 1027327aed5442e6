#include "testgen/format/case_sizes.h"

#include "testgen/format/solve.h"

namespace prejudge {
namespace {

/// Far beyond any limit, and safe to multiply by a count.
constexpr Wide kCountless = Wide{1} << 60;

class SizeCalculator {
 public:
  SizeCalculator(const Format& format, const Caps& caps, uint64_t sharing)
      : format_(format),
        caps_(caps),
        sharing_(std::max(sharing, format.cases.fewest())),
        repeats_(repeats_in(format.body)),
        values_(format.blank_environment()) {}

  CaseSizes run() {
    const Wide values = weigh(format_.body);
    return {is_possible_, values, std::move(values_)};
  }

 private:
  Wide weigh(const Block& block) {
    Wide total = 0;
    for (const Node& node : block)
      total += std::visit([this](const auto& kind) { return this->weigh(kind); }, node.kind);
    return std::min(total, kCountless);
  }

  Wide weigh(const Line& line) {
    Wide total = 0;
    for (const Line::Item& item : line.items) {
      const auto* field = std::get_if<Field>(&item);
      total += field != nullptr ? weigh(*field) : 0;
    }
    return total;
  }

  Wide weigh(const Either& either) {
    Wide heaviest = 0;
    for (const Line& branch : either.branches) heaviest = std::max(heaviest, weigh(branch));
    return 1 + heaviest;
  }

  /// One row, the last, stands for all.
  Wide weigh(const Repeat& repeat) {
    const Range room = possible_rows(format_, repeat, values_);
    const Range stated = repeat.count.range(values_);
    const Range counts = stated.within(room.low, room.high);
    if (counts.empty()) is_possible_ = false;
    const Value rows =
        counts.empty() ? std::max<Value>(stated.high, 0) : under_cap(counts, caps_, repeat.count.slot).high;
    values_[repeat.count.slot] = rows;
    if (repeat.index) values_[*repeat.index] = std::max<Value>(rows, 1);
    for (const size_t member : repeat.members) values_[format_.variables[member].totals.length] = rows;
    const Rows outer = std::exchange(rows_, {&repeat, std::min(rows_.total * rows, kCountless)});
    // Without a row, its bounds need not even be computable.
    const Wide row = rows > 0 ? weigh(repeat.body) : 0;
    rows_ = outer;
    for (const size_t member : repeat.members) {
      if (format_.variables[member].role.is_column()) set_totals(member, rows);
    }
    return rows * std::max<Wide>(row, 1);
  }

  Wide weigh(const Field& field) {
    const Variable& variable = format_.variables[field.variable];
    Value count = 1;
    if (field.length) {
      Range lengths = field.length->range(values_);
      // Distinct values need room, unless they are as many as the array is long by their nature.
      if (field.length->is_free && variable.order.distinct && !variable.type.is_string() &&
          !variable.bounds_use(field.length->slot))
        lengths = lengths.within(0, variable.range(values_).count());
      count = take_size(lengths, field.length->slot, field.on_length, field.length->extent);
      if (variable.index) values_[*variable.index] = std::max<Value>(count, 1);
    }
    const Range range = possible_range(field, count);
    if (variable.adds_length() || variable.role.makes_room) {
      take_size(range, field.variable, field.on_value, variable.extent);
    } else {
      values_[field.variable] = variable.extent.clamp(range.high);
      if (variable.order.distinct && field.length && range.count() < count) is_possible_ = false;
    }
    if (field.length) set_totals(field.variable, count);
    return count * (variable.type.is_string() ? values_[field.variable] : 1);
  }

  Range possible_range(const Field& field, Value count) {
    const Variable& variable = format_.variables[field.variable];
    Range range = variable.range(values_);
    if (variable.sum) {
      const Value each = *variable.sum / sharing_ / std::max<Value>(rows_.total * count, 1);
      if (each < range.low && variable.role.has_series()) is_possible_ = false;
      range = range.within(range.low, std::max(each, variable.extent.low));
    }
    if (!variable.role.is_size) return range;
    if (variable.role.is_column() && variable.role.is_totalled) range = within_total(field.variable, range);
    return within_row_limits(format_, repeats_, field.variable, range, values_);
  }

  /// A column of sizes shares whatever its sum is required to keep to.
  Range within_total(size_t index, Range range) {
    const Value rows = std::max<Value>(values_[rows_.repeat->count.slot], 1);
    const size_t slot = format_.variables[index].totals.sum;
    Requirements on_sum = rows_.repeat->on_totals;
    std::erase_if(on_sum,
                  [&](const Requirement& each) { return !format_.conditions[each.condition].uses(slot); });
    const std::optional<Value> total = greatest_allowed({range.low * rows, range.high * rows}, slot, on_sum);
    if (!total) is_possible_ = false;
    return range.within(range.low, total ? *total / rows : range.low);
  }

  std::optional<Value> greatest_allowed(Range range, size_t slot, const Requirements& requirements) {
    if (range.empty()) return std::nullopt;
    if (requirements.empty()) return range.high;
    const auto holds = [&] {
      return std::ranges::all_of(requirements, [&](const Requirement& each) {
        return format_.conditions[each.condition].holds(values_);
      });
    };
    const std::optional<Range> allowed =
        allowed_near({format_, requirements, slot, values_, holds}, range, range.high);
    return allowed ? std::optional(allowed->high) : std::nullopt;
  }

  Value take_size(Range range, size_t slot, const Requirements& requirements, Range extent) {
    std::optional<Value> size = greatest_allowed(under_cap(range, caps_, slot), slot, requirements);
    if (!size) is_possible_ = false;
    values_[slot] = size.value_or(extent.clamp(range.low));
    return values_[slot];
  }

  void set_totals(size_t index, Value count) {
    const SeriesSlots& totals = format_.variables[index].totals;
    values_[totals.sum] = count * values_[index];
    values_[totals.least] = values_[totals.greatest] = count > 0 ? values_[index] : 0;
  }

  struct Rows {
    const Repeat* repeat = nullptr;
    /// In the whole case.
    Wide total = 1;
  };

  const Format& format_;
  const Caps& caps_;
  uint64_t sharing_;
  std::vector<const Repeat*> repeats_;
  Environment values_;
  Rows rows_;
  bool is_possible_ = true;
};

}  // namespace

CaseSizes case_sizes(const Format& format, const Caps& caps, uint64_t sharing) {
  return SizeCalculator(format, caps, sharing).run();
}

}  // namespace prejudge
