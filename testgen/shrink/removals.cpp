#include "testgen/shrink/cut.h"
#include "testgen/shrink/reductions.h"

namespace prejudge {
namespace {

/// Of a long sequence, only this many cuts of each length are tried. So are only this many sequences of a
/// kind.
constexpr int kManyCuts = 64;
constexpr int kFewCuts = 8;

/// Something that has a length, and how to take a piece out of it.
struct Target {
  Value size;
  std::function<void(Cut, CaseTree&)> cut;
};

void add_counts(const Format& format, size_t index, CaseTree& tree, std::vector<Target>& targets) {
  const Role& role = format.variables[index].role;
  const std::vector<Spot> spots = spots_of(tree, index);
  for (size_t i = 0; i < std::min<size_t>(spots.size(), kManyCuts); ++i) {
    const Value size = spots[i].cell->values[0];
    // A graph's number of vertices counts too, though no length depends on it.
    if (!role.is_size && (role.is_in_rows || size > kMaxValuesInCase)) continue;
    targets.push_back({size, [&format, index, i](Cut cut, CaseTree& copy) {
                         const Spot spot = spots_of(copy, index)[i];
                         spot.cell->values[0] -= cut.length();
                         cut_what_is_counted(format, index, cut, *spot.row);
                       }});
  }
}

void add_strings(const Format& format, size_t index, CaseTree& tree, std::vector<Target>& targets) {
  const std::vector<Spot> spots = spots_of(tree, index);
  for (size_t i = 0; i < std::min<size_t>(spots.size(), kManyCuts); ++i) {
    const Value size = spots[i].cell->values.size();
    const auto cut_alone = [index, i](Cut cut, CaseTree& copy) {
      cut.apply_to(spots_of(copy, index)[i].cell->values);
    };
    targets.push_back({size, cut_alone});
    if (!format.variables[index].role.is_used) continue;
    // What depends on its length may run beside it, or may take up the room that it leaves.
    targets.push_back({size, [&format, cut_alone, index, i](Cut cut, CaseTree& copy) {
                         cut_alone(cut, copy);
                         cut_what_is_counted(format, index, cut, *spots_of(copy, index)[i].row);
                       }});
  }
}

/// How many of what a free count counts one tree has of its own.
Value size_within(const Format& format, const FreeCount& free, const CaseTree& tree) {
  for (const CaseTree::Rows& rows : tree.repeats) {
    if (&rows.repeat->count == free.count) return rows.rows.size();
  }
  if (free.variable == SIZE_MAX || format.variables[free.variable].totals.length != free.count->slot)
    return 0;
  if (format.variables[free.variable].type.is_string())
    return std::ranges::count_if(tree.cells,
                                 [&](const CaseTree::Cell& cell) { return cell.variable == free.variable; });
  const CaseTree::Cell* array = tree.find(free.variable);
  return array != nullptr ? array->values.size() : 0;
}

void add_free_counts(const Format& format, const FreeCount& free, CaseTree& tree,
                     std::vector<Target>& targets) {
  const std::vector<CaseTree*> subtrees = subtrees_of(tree);
  const size_t most = targets.size() + kManyCuts;
  for (size_t i = 0; i < subtrees.size() && targets.size() < most; ++i) {
    const Value size = size_within(format, free, *subtrees[i]);
    if (size == 0) continue;
    targets.push_back({size, [&format, slot = free.count->slot, i](Cut cut, CaseTree& copy) {
                         cut_what_is_counted(format, slot, cut, *subtrees_of(copy)[i]);
                       }});
  }
}

std::vector<Target> find_targets(const Format& format, CaseTree& tree) {
  std::vector<Target> targets;
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    if (variable.type.is_string()) {
      if (variable.min.text() != variable.max.text()) add_strings(format, i, tree, targets);
    } else if (variable.role.is_used) {
      add_counts(format, i, tree, targets);
    }
  }
  for (const FreeCount& free : free_counts(format)) add_free_counts(format, free, tree, targets);
  return targets;
}

Value gap_between_cuts(Value size, Value length, Cuts where) {
  if (where == Cuts::kAtTheEnds) return std::max(length, size - length);
  return std::max(length, size / (where == Cuts::kFew ? kFewCuts : kManyCuts));
}

/// All of it, then halves, quarters and so on, from the end.
std::vector<Cut> cuts_of(Value size, Cuts where) {
  std::vector<Cut> cuts;
  for (Value length = size; length > 0; length = (length + 1) / 2) {
    const Value gap = gap_between_cuts(size, length, where);
    for (Value to = size; to > 0; to -= gap) cuts.push_back({std::max<Value>(to - length, 0), to, size});
    if (length == 1) break;
  }
  return cuts;
}

}  // namespace

CaseSource removals(const Format& format, const Case& values, Cuts where) {
  CaseTree tree = CaseTree::of(format, values);
  std::multimap<Value, Edit, std::greater<>> by_length;
  for (const Target& target : find_targets(format, tree)) {
    for (const Cut cut : cuts_of(target.size, where))
      by_length.emplace(cut.length(), [target, cut](CaseTree& copy) { target.cut(cut, copy); });
  }
  std::vector<Edit> edits;
  for (auto& [length, edit] : by_length) edits.push_back(std::move(edit));
  return edited(format, std::move(tree), std::move(edits));
}

}  // namespace prejudge
