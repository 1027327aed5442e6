#include "testgen/generate/shapes.h"
#include "testgen/shrink/reductions.h"
#include "testgen/text/walker.h"

namespace prejudge {
namespace {

/// An edit may have taken a mark away. It goes back in at the end, where it is simplest.
void restore_marks(const Type& type, const std::vector<Value*>& letters) {
  const Value last_common = type.common_letters().high;
  for (Value mark = type.letters().high; mark > last_common; --mark) {
    if (std::ranges::any_of(letters, [&](const Value* letter) { return *letter == mark; })) continue;
    const auto free = std::find_if(letters.rbegin(), letters.rend(),
                                   [&](const Value* letter) { return *letter <= last_common; });
    if (free != letters.rend()) **free = mark;
  }
}

/// Takes what the tree has, or the nearest legal value; and the simplest for what it lacks.
class Repairer : private Walker {
 public:
  Repairer(const Format& format, const CaseTree& tree) : Walker(format), levels_{{&tree}} {}

  bool repair(Case& result) { return walk(result); }

 private:
  /// The case, or a row that is being walked.
  struct Level {
    const CaseTree* tree;
    /// Of the repeat within it that is being walked.
    std::span<const CaseTree> rows;
  };

  bool has_room(Value count) const { return values_so_far() + count <= kMaxValuesInCase; }

  bool begin_rows(const Repeat& repeat, Range counts) override {
    Level& level = levels_.back();
    level.rows = {};
    for (const CaseTree::Rows& rows : level.tree->repeats) {
      if (rows.repeat == &repeat) level.rows = rows.rows;
    }
    return !counts.empty() && has_room(counts.low);
  }

  bool has_row(const Repeat& /*repeat*/, uint64_t row, Range counts) override {
    return row < counts.clamp(levels_.back().rows.size());
  }

  void begin_row(uint64_t row) override {
    static const CaseTree empty;
    const std::span<const CaseTree> rows = levels_.back().rows;
    levels_.push_back({row < rows.size() ? &rows[row] : &empty});
  }

  void end_row() override { levels_.pop_back(); }

  size_t next_branch(const Either& either) override {
    for (const CaseTree::Choice& choice : levels_.back().tree->choices) {
      if (choice.either == &either) return choice.branch;
    }
    return 0;
  }

  /// The cells of one variable stand together.
  std::span<const CaseTree::Cell> cells_of(size_t variable) const {
    const std::vector<CaseTree::Cell>& cells = levels_.back().tree->cells;
    const auto is_its = [&](const CaseTree::Cell& cell) { return cell.variable == variable; };
    const auto first = std::ranges::find_if(cells, is_its);
    return {first, std::find_if_not(first, cells.end(), is_its)};
  }

  Value nearest_legal(const Requirements& requirements, size_t slot, Range range, Value wanted) {
    wanted = range.clamp(wanted);
    if (would_meet(requirements, slot, wanted)) return wanted;
    return allowed_near(unknown(requirements, slot), range, wanted).value_or(range).clamp(wanted);
  }

  std::optional<Value> next_length(const Field& array, Range lengths) override {
    if (lengths.empty()) return std::nullopt;
    const std::span<const CaseTree::Cell> cells = cells_of(array.variable);
    const size_t known =
        variable_of(array).type.is_string() || cells.empty() ? cells.size() : cells[0].values.size();
    return nearest_legal(array.on_length, array.length->slot, lengths, known);
  }

  bool begin_field(const Field& field, uint64_t count) override {
    if (!has_room(count)) return false;
    const Variable& variable = variable_of(field);
    cells_ = cells_of(field.variable);
    if (variable.type.is_string()) return true;
    numbers_ = cells_.empty() ? Values() : cells_[0].values;
    numbers_.resize(count);
    if (field.on_totals.empty() || !variable.role.is_totalled || variable.index) return true;
    const Range range = variable.range(values_);
    if (range.empty()) return count == 0;
    for (Value& number : numbers_) number = range.clamp(number);
    fit_totals(
        variable, range, [&](size_t slot) { return unknown(field.on_totals, slot); }, numbers_);
    return true;
  }

  std::optional<Value> next_number(const Field& field, Range range, uint64_t element) override {
    const Value wanted = numbers_[element];
    if (const std::optional<size_t>& source = variable_of(field).source) {
      const Values& members = series_of(*source).members();
      if (members.empty()) return std::nullopt;
      const auto above = std::ranges::upper_bound(members, wanted);
      return above == members.begin() ? *above : *std::prev(above);
    }
    if (range.empty()) return std::nullopt;
    return nearest_legal(field.on_value, field.variable, range, wanted);
  }

  bool next_letters(const Field& field, Range lengths, uint64_t element, Letters& letters) override {
    if (lengths.empty()) return false;
    const Variable& variable = variable_of(field);
    const Type& type = variable.type;
    const std::span<const Value> known =
        element < cells_.size() ? cells_[element].values : std::span<const Value>();
    letters.assign(static_cast<size_t>(nearest_legal(field.on_value, field.variable, lengths, known.size())),
                   0);
    for (size_t i = 0; i < std::min(known.size(), letters.size()); ++i) {
      // A digit that has moved from the front leaves its sign behind.
      const Value letter =
          i == 0 ? type.first_letters().clamp(known[i]) : type.letters().clamp(magnitude(known[i]));
      letters[i] = static_cast<int8_t>(letter);
    }
    if (type.has_leading_zero(letters)) letters[0] = 1;
    type.fill_loose_spaces(letters);
    if (!variable.source) return true;
    Series& source = series_of(*variable.source);
    if (source.size() > 0) letters = source.nearest(letters);
    return source.size() > 0;
  }

  std::vector<Level> levels_;
  /// Of the present field.
  std::span<const CaseTree::Cell> cells_;
  Values numbers_;
};

}  // namespace

CaseSource edited(const Format& format, CaseTree tree, std::vector<Edit> edits) {
  const uint64_t count = edits.size();
  const auto original = std::make_shared<const CaseTree>(std::move(tree));
  return {count, [&format, original, edits = std::move(edits)](uint64_t index, Case& result) {
            CaseTree copy = *original;
            edits[index](copy);
            for (size_t i = 0; i < format.variables.size(); ++i) {
              if (format.variables[i].type.marks > 0)
                restore_marks(format.variables[i].type, values_of(copy, i));
            }
            return Repairer(format, copy).repair(result);
          }};
}

}  // namespace prejudge
