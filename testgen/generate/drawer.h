#pragma once

#include "testgen/generate/edge_plan.h"
#include "testgen/generate/related_values.h"
#include "testgen/text/walker.h"

namespace prejudge {

/// Makes one attempt at a case in a given style. drawer.cpp draws its structure, draw_numbers.cpp its
/// numbers, and draw_strings.cpp its strings.
class Drawer : private Walker {
 public:
  enum class Result { kDrawn, kTooLarge, kBlocked, kImpossible };

  explicit Drawer(const Format& format);

  /// kImpossible if it failed before anything was left to chance. `member` may be null.
  Result draw(const Style& style, const FamilyMember* member, Random& random, Case& result);

  /// A count that the last attempt could not reach, and how far it got.
  struct Shortfall {
    size_t slot;
    Value reached;
  };
  const std::optional<Shortfall>& shortfall() const { return shortfall_; }
  /// The condition that the last attempt broke, if it broke one.
  std::optional<size_t> broken_condition() const { return breach().condition; }

 private:
  /// A repeat that is being drawn.
  struct Rows {
    const Repeat* repeat;
    uint64_t count = 0;
    uint64_t row = 0;
    /// Of the present row.
    uint64_t retries = 0;
    std::optional<EdgePlan> edges;
    std::optional<Mix> mix;
  };
  /// Where a value stands in its series.
  struct Position {
    uint64_t index = 0;
    uint64_t total = 1;
  };
  /// What is settled for a variable when its series begins.
  struct Plan {
    Shape shape;
    Values values;
    /// For each mark, the string of the series that gets it.
    std::vector<uint64_t> marks;
  };

  // The structure.
  bool draw_flat(Case& result);
  std::optional<Value> next_length(const Field& array, Range lengths) override;
  size_t next_branch(const Either& either) override;
  bool has_row(const Repeat& repeat, uint64_t row, Range counts) override;
  bool begin_field(const Field& field, uint64_t count) override;
  bool begin_rows(const Repeat& repeat, Range counts) override;
  bool retries_row() override;
  void end_rows(bool are_legal) override;
  std::optional<Value> choose_count(const Count& count, Range range, const Requirements& requirements);
  bool plan_columns(const Repeat& repeat, uint64_t count);
  void note_shortfall(const Repeat& repeat, uint64_t reached);
  bool has_room(uint64_t count);
  uint64_t retries() const { return rows_.empty() ? 0 : rows_.back().retries; }
  Position position_of(const Field& field, uint64_t element) const;

  // Numbers, and the lengths of strings.
  std::optional<Value> next_number(const Field& field, Range range, uint64_t element) override;
  std::optional<Value> planned_value(const Field& field, uint64_t element);
  std::optional<Value> choose(size_t index, Range range, Position position, const Requirements& requirements);
  std::optional<Value> choose_member(const Field& field, Position position);
  Value meet(const Requirements& requirements, size_t slot, Range likely, Range possible,
             const std::function<Value(Range)>& pick);
  Value pick(size_t index, Range range, Position position);
  Value pick_single(size_t index, Range range);
  Value pick_size(Range range);
  const Expression* fixed_value(size_t index) const;
  Range possible_range(size_t index, Range range, Position position) const;
  Range capped(size_t index, Range range, uint64_t needed) const;
  Range capped_size(size_t slot, Range range, bool has_own_minimum) const;
  Shape choose_shape(size_t index, uint64_t count);
  Shape present_shape(size_t index);
  bool plan_series(size_t index, Range range, uint64_t count);

  // Strings.
  bool next_letters(const Field& field, Range lengths, uint64_t element, Letters& letters) override;
  /// A string that must differ from others may need more letters than its style has.
  enum class Choice { kOfStyle, kAll };
  void fill_letters(size_t index, const Shape& shape, Choice choice, Letters& letters);
  void plan_marks(size_t index, uint64_t strings);
  bool place_marks(size_t index, Position position, Letters& letters);

  std::vector<const Repeat*> repeats_;
  const Style* style_ = nullptr;
  const FamilyMember* member_ = nullptr;
  Random* random_ = nullptr;
  std::vector<Rows> rows_;
  /// By variable.
  std::vector<Plan> plans_;
  /// Set while an array is drawn whose elements all come from this range, with nothing else to heed.
  std::optional<Range> plain_range_;
  RelatedValues related_values_;
  /// The values that were drawn, with those that were taken back; and the most that the case has held.
  uint64_t work_ = 0;
  uint64_t furthest_ = 0;
  std::optional<Shortfall> shortfall_;
  bool is_too_large_ = false;
  bool chose_freely_ = false;
};

}  // namespace prejudge
