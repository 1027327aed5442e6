// Every legal case of a format, in a fixed order.
#pragma once

#include "testgen/enumerate/space.h"
#include "testgen/text/input.h"

namespace prejudge {

/// Narrows one variable, as `--where VAR=LOW..HIGH` does; or a count that is not printed, as
/// len(VAR)=LOW..HIGH.
struct Narrowing {
  size_t slot;
  Value low;
  Value high;

  /// Throws UsageError.
  static Narrowing parse(const Format& format, std::string_view text);
};

/// A position in the domain. The variables that others depend on turn like an odometer. For each of
/// their settings the remaining values are independent, and form a block that is counted and entered
/// by arithmetic. Where rules tie those values together, illegal positions are passed over.
class DomainCursor {
 public:
  DomainCursor(const Format& format, std::vector<Narrowing> narrowings);

  struct Size {
    Wide positions;
    /// If not, there are more: counting was given up.
    bool exact;
  };
  /// From here to the end.
  Size remaining() const;

  void skip(Wide positions);

  /// Adds the cases of up to `positions` positions while there is room. Returns the positions passed.
  uint64_t emit(uint64_t positions, InputBuilder& builder);

 private:
  enum class Which { kFirst, kNext };

  Range narrowed(size_t slot, Range range) const;
  bool set_drivers(size_t level, Which setting);
  void enter_block(Which block);
  void lay_out_block();
  Space lay_out(const Block& block);
  Space lay_out(const Line& line);
  Space lay_out(const Field& field);
  Space lay_out(const Either& either);
  Space lay_out(const Repeat& repeat);
  Range settle_count(const Count& count);
  void settle_totals(size_t index, Range counts);
  Range settle_range(size_t index);
  uint64_t emit_flat_run(uint64_t most, InputBuilder& builder) const;

  const Format* format_;
  std::vector<Narrowing> narrowings_;
  /// The variables of the odometer.
  std::vector<size_t> drivers_;
  Environment values_;
  /// What each slot can be within this block. For a flat format that is all there is to it.
  std::vector<Range> ranges_;
  Space block_;
  Wide block_size_ = 0;
  Wide offset_ = 0;
  bool at_end_ = false;
};

/// Every legal case, in order, if there are no more than `most`. It gives up quickly on a large domain.
std::optional<std::vector<Case>> list_small_domain(const Format& format, size_t most);

}  // namespace prejudge
