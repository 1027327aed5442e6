// Every legal case of a format, in a fixed order.
#pragma once

#include "testgen/input.h"

namespace prejudge {

/// Narrows one variable, as `--where VAR=LOW..HIGH` does.
struct Narrowing {
  size_t variable;
  int64_t low;
  int64_t high;

  /// Throws UsageError.
  static Narrowing parse(const Format& format, std::string_view text);
};

/// A position in the domain. The variables that others depend on turn like an odometer. For each of
/// their settings the remaining values are independent, and form a block that is counted and entered
/// by arithmetic. Where rules tie those values together, illegal positions are passed over.
class DomainCursor {
 public:
  /// Throws UsageError for a format that cannot be enumerated.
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
  struct Digit {
    const Variable* variable;
    Range range;
    Wide radix;
  };
  Range narrowed(size_t variable, Range range) const;
  bool set_drivers(size_t level, bool advance);
  void enter_block(bool advance);
  void lay_out_block();
  void decode(Case& values) const;

  const Format* format_;
  std::vector<Narrowing> narrowings_;
  std::vector<size_t> drivers_;
  Environment values_;
  std::vector<Range> ranges_;
  std::vector<Digit> digits_;
  Wide block_size_ = 0;
  Wide offset_ = 0;
  /// Whether some positions may hold no legal case.
  bool filtered_ = false;
  bool at_end_ = false;
};

}  // namespace prejudge
