#include "testgen/generate/shapes.h"
#include "testgen/text/series.h"

namespace prejudge {
namespace {

/// Each number goes the same share of its way toward `bound`, and the first few make up the remainder.
void move_sum(Wide amount, Value bound, Values& numbers) {
  Wide room = 0;
  for (const Value number : numbers) room += magnitude(bound - number);
  if (room == 0) return;
  const long double share = static_cast<long double>(amount) / static_cast<long double>(room);
  const auto move = [&](Value& number, Wide wanted) {
    const Wide distance = std::min({wanted, amount, magnitude(bound - number)});
    number += bound > number ? distance : -distance;
    amount -= distance;
  };
  for (Value& number : numbers)
    move(number, static_cast<Wide>(share * static_cast<long double>(magnitude(bound - number))));
  for (const Wide most : {Wide{1}, amount}) {
    for (Value& number : numbers) move(number, most);
  }
}

}  // namespace

void fit_totals(const Variable& variable, Range range, const std::function<Unknown(size_t)>& unknown,
                Values& numbers) {
  if (numbers.empty() || range.empty() || variable.order.distinct) return;
  const SeriesSlots& slots = variable.totals;
  for (const size_t slot : {slots.greatest, slots.least, slots.sum}) {
    const Unknown total = unknown(slot);
    set_totals(slots, numbers, total.values);
    // Each total answers to the conditions that name it, whatever the others still lack.
    Requirements own = total.requirements;
    std::erase_if(
        own, [&](const Requirement& each) { return !total.format.conditions[each.condition].uses(slot); });
    const auto holds = [&] {
      return std::ranges::all_of(own, [&](const Requirement& each) {
        return total.format.conditions[each.condition].holds(total.values);
      });
    };
    if (holds() || (slot == slots.sum && range.step != 1)) continue;
    const Value present = total.values[slot];
    const Value count = numbers.size();
    const Range possible = slot == slots.sum ? Range{range.low * count, range.high * count} : range;
    const std::optional<Range> allowed =
        allowed_near({total.format, own, slot, total.values, holds}, possible, present);
    if (!allowed) continue;
    const Value target = allowed->clamp(present);
    if (slot == slots.sum) {
      move_sum(magnitude(target - present), target > present ? range.high : range.low, numbers);
      continue;
    }
    *std::ranges::find(numbers, present) = target;
    range = slot == slots.greatest ? range.within(range.low, target) : range.within(target, range.high);
    for (Value& number : numbers) number = range.clamp(number);
  }
  if (variable.order.sorted == Order::Sorted::kAscending) std::ranges::sort(numbers);
  if (variable.order.sorted == Order::Sorted::kDescending) std::sort(numbers.rbegin(), numbers.rend());
  set_totals(slots, numbers, unknown(slots.sum).values);
}

}  // namespace prejudge
