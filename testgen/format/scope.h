#pragma once

#include "testgen/format/read.h"

namespace prejudge {

/// The names that an expression may use at one point of a format that is being read.
class Scope {
 public:
  /// The first slots are for the `declared` variables.
  Scope(Format& format, const Yaml& declared, const Restriction& restriction);

  size_t add_slot();
  /// Makes a variable known, once it has been read: its value, or the totals of its array.
  void show(size_t variable, const Count* length);
  /// Makes the totals of a series known. `counts` holds its length.
  void show_totals(size_t variable, Range counts);
  void show_length(const std::string& name, const Count& length);
  /// Returns the slot of the index that `node` names.
  size_t show_index(const Yaml& node, const Count& count);

  struct Known {
    /// By slot. An empty name is hidden.
    Strings names;
    /// The variables whose series have ended.
    std::set<size_t> series;
  };
  const Known& known() const { return known_; }
  void go_back_to(Known earlier);

  /// These report errors at `node`, and record which variables are used.
  Expression read_bound(const Yaml& node, std::string_view text, int decimals = 0);
  Expression read_size(const Yaml& node, std::string_view text);
  /// "LOW..HIGH" is a free count.
  Count read_count(const Yaml& node, std::string_view text, size_t slot);

  /// Tightens the bounds that `node` declares, as far as the restriction asks.
  void narrow(const Yaml& node, Variable& variable);

  /// Nothing if it may overflow.
  std::optional<Range> extent_of(const Expression& expression) const { return expression.extent(extents_); }

 private:
  void name_slot(size_t slot, const std::string& name, Range extent);

  Format& format_;
  const Yaml& declared_;
  const Restriction& restriction_;
  Known known_;
  std::vector<Range> extents_;
};

/// Marks the variables whose sum, least or greatest `expression` uses.
void note_totals_used(const Expression& expression, Format& format);

/// Fails at `node` if a case cannot hold so many values.
void refuse_absurd_size(const Yaml& node, Wide values);

}  // namespace prejudge
