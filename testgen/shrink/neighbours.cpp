#include "testgen/shrink/fresh.h"
#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

enum class Change { kUp, kDown, kDouble, kCopy, kBorrow, kBorrowAll, kLengthen, kCount };

template <class Item>
Item pick(const std::vector<Item>& items, Random& random) {
  return items[random.below(items.size())];
}

void change_variable(const Format& format, size_t variable, CaseTree& tree, CaseTree& donor, Random& random) {
  const std::vector<Value*> own = values_of(tree, variable);
  const std::vector<Value*> borrowed = values_of(donor, variable);
  if (own.empty() || borrowed.empty()) return;
  Value& value = *pick(own, random);
  switch (static_cast<Change>(random.below(static_cast<int>(Change::kCount)))) {
    case Change::kUp:
      value += format.variables[variable].step;
      break;
    case Change::kDown:
      value -= format.variables[variable].step;
      break;
    case Change::kDouble:
      value *= 2;
      break;
    case Change::kCopy:
      if (const auto others = values_of(tree, random.below(format.variables.size())); !others.empty())
        value = *pick(others, random);
      break;
    case Change::kBorrowAll:
      for (Value* each : own) *each = *pick(borrowed, random);
      break;
    case Change::kLengthen:
      if (format.variables[variable].type.is_string()) {
        const Value letter = *pick(borrowed, random);
        pick(spots_of(tree, variable), random).cell->values.push_back(letter);
        break;
      }
      [[fallthrough]];
    default:
      value = *pick(borrowed, random);
  }
}

}  // namespace

std::optional<Case> neighbour_of(const Format& format, const Case& values, const Case& donor,
                                 Random& random) {
  if (format.variables.empty()) return std::nullopt;
  CaseTree donor_tree = CaseTree::of(format, donor);
  const Edit edit = [&](CaseTree& tree) {
    change_variable(format, random.below(format.variables.size()), tree, donor_tree, random);
  };
  Case result;
  if (!edited(format, CaseTree::of(format, values), {edit}).make(0, result)) return std::nullopt;
  return result;
}

}  // namespace prejudge
