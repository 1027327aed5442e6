#include "testgen/format/read_parts.h"
#include "testgen/format/spec_values.h"

namespace prejudge {
namespace {

class VariableReader {
 public:
  VariableReader(const Yaml& node, Placement placement, Scope& scope, Format& format)
      : node_(node), placement_(placement), scope_(scope), format_(format) {}

  Variable read() {
    variable_.name = node_.key();
    variable_.role = {.is_array = placement_.length != nullptr,
                      .is_in_rows = placement_.repeat != nullptr,
                      .is_in_branch = placement_.is_in_branch};
    if (variable_.role.has_series()) add_totals();
    const Scope::Known outside = scope_.known();
    if (variable_.role.is_array) enter_array();
    if (has("chars")) {
      read_string();
    } else if (has("digits")) {
      read_big_integer();
    } else if (has("words")) {
      read_choice();
    } else if (has("from")) {
      read_source();
    } else {
      read_number();
    }
    scope_.narrow(node_, variable_);
    read_order();
    settle_extent();
    scope_.go_back_to(outside);
    return std::move(variable_);
  }

 private:
  bool has(const char* key) const { return node_.find(key) != nullptr; }
  bool is_set(const char* key) const { return has(key) && node_.at(key).flag(); }

  void add_totals() {
    SeriesSlots& totals = variable_.totals;
    totals.length = variable_.role.is_array ? placement_.length->slot : scope_.add_slot();
    for (size_t* slot : {&totals.sum, &totals.least, &totals.greatest}) *slot = scope_.add_slot();
  }

  /// An array's bounds may use its own length, and an element's place.
  void enter_array() {
    scope_.show_length(variable_.name, *placement_.length);
    if (has("index")) variable_.index = scope_.show_index(node_.at("index"), *placement_.length);
  }

  void read_string() {
    node_.allow_keys({"chars", "length", "once", "trimmed", "distinct", "index"});
    Type& type = variable_.type;
    type.chars = read_chars(node_.at("chars"));
    type.kind = contains(type.chars, " ") ? Type::Kind::kText : Type::Kind::kWord;
    if (has("once")) read_marks(node_.at("once"));
    if (has("trimmed")) read_trimmed(node_.at("trimmed"));
    read_length(node_.at("length"));
  }

  void read_trimmed(const Yaml& trimmed) {
    using enum Type::Trimmed;
    Type& type = variable_.type;
    if (type.kind != Type::Kind::kText || type.common_letters().count() < 2)
      trimmed.fail_at_key("'trimmed' is for a string whose chars hold a space and something else");
    type.trimmed =
        trimmed.choice<Type::Trimmed>({{"false", kNowhere}, {"end", kAtEnd}, {"true", kAtBothEnds}});
  }

  void read_marks(const Yaml& once) {
    Type& type = variable_.type;
    const std::string marks = read_chars(once);
    if (contains(marks, " ")) once.fail("a space cannot be a mark");
    std::erase_if(type.chars, [&](char c) { return contains(marks, {&c, 1}); });
    if (type.chars.empty()) once.fail("no other character is left to fill the string with");
    type.chars += marks;
    type.marks = marks.size();
  }

  void read_big_integer() {
    node_.allow_keys({"digits", "signed", "distinct", "index"});
    variable_.type = {.kind = Type::Kind::kBigInteger, .chars = "0123456789", .is_signed = is_set("signed")};
    read_length(node_.at("digits"));
  }

  void read_length(const Yaml& length) {
    const auto [least, most] = split_range(length.text());
    variable_.min = scope_.read_size(length, least);
    variable_.max = scope_.read_size(length, most);
  }

  void read_choice() {
    node_.allow_keys({"words", "distinct"});
    variable_.type = {.kind = Type::Kind::kChoice, .words = read_words(node_.at("words"))};
    variable_.max = Expression(variable_.type.words.size() - 1);
  }

  void read_source() {
    node_.allow_keys({"from", "distinct", "sorted", "index"});
    const Yaml& from = node_.at("from");
    Strings ended;
    for (const size_t series : scope_.known().series) {
      ended.push_back(format_.variables[series].name);
      if (ended.back() == from.text()) variable_.source = series;
    }
    if (!variable_.source)
      from.fail(fmt::format("'{}' is not an array or a column that has ended by this point", from.text()),
                suggestion(from.text(), ended));
    Variable& source = format_.variables[*variable_.source];
    source.role.is_recalled = true;
    variable_.type = source.type;
    variable_.type.marks = 0;
    variable_.min = Expression(source.extent.low);
    variable_.max = Expression(source.extent.high);
  }

  void read_number() {
    node_.allow_keys({"min", "max", "step", "decimals", "distinct", "sorted", "permutation", "index", "chars",
                      "digits", "words", "from"});
    Type& type = variable_.type;
    if (has("decimals"))
      type.decimals = static_cast<int>(read_constant(node_.at("decimals"), 0, kMostDecimals));
    if (type.decimals > 0) type.kind = Type::Kind::kDecimal;
    if (is_set("permutation")) return read_permutation();
    variable_.min = read_bound("min");
    variable_.max = read_bound("max");
    if (const Yaml* step = node_.find("step")) {
      variable_.step = read_expression(*step, step->text(), {}, type.decimals).evaluate({});
      if (variable_.step < 1) step->fail("step must be above zero");
    }
  }

  Expression read_bound(const char* key) {
    return scope_.read_bound(node_.at(key), node_.at(key).text(), variable_.type.decimals);
  }

  void require_series() const {
    if (!variable_.role.has_series())
      node_.fail("only an array or a repeated line can be distinct, sorted or a permutation");
  }

  void read_permutation() {
    require_series();
    node_.allow_keys({"permutation", "min", "max", "index"});
    const bool is_array = variable_.role.is_array;
    if (!is_array && (placement_.repeat->count.is_free || placement_.is_in_branch))
      node_.fail("a column can be a permutation only where its length is known beforehand");
    const Count& count = is_array ? *placement_.length : placement_.repeat->count;
    const std::string length = count.is_free ? "len(" + variable_.name + ")" : count.most.text();
    variable_.min = has("min") ? read_bound("min") : Expression(1);
    variable_.max = scope_.read_bound(node_, fmt::format("({})+({})-1", length, variable_.min.text()));
    if (!has("max")) return;
    const std::optional<Range> stated = scope_.extent_of(read_bound("max"));
    if (!stated || stated != scope_.extent_of(variable_.max))
      node_.at("max").fail("a permutation's max follows from its length", "leave it out");
  }

  void read_order() {
    using enum Order::Sorted;
    if (has("index") && !variable_.role.is_array)
      node_.at("index").fail_at_key("only an array has an index", "put it beside 'repeat' to number rows");
    Order& order = variable_.order;
    order.distinct = is_set("distinct") || is_set("permutation");
    if (has("sorted")) {
      order.sorted = node_.at("sorted").choice<Order::Sorted>(
          {{"false", kNo}, {"true", kAscending}, {"ascending", kAscending}, {"descending", kDescending}});
    }
    if (!order.any()) return;
    require_series();
    if (variable_.type.is_string()) {
      if (order.sorted != kNo) node_.at("sorted").fail_at_key("only numbers can be sorted");
    } else if (variable_.index && variable_.bounds_use(*variable_.index)) {
      node_.fail("the bounds of a distinct or sorted array must be the same for every element");
    } else if (variable_.role.is_column() && !has_steady_bounds(variable_, *placement_.repeat)) {
      node_.fail("the bounds of a distinct or sorted column must be the same on every row");
    }
  }

  void settle_extent() {
    const std::optional<Range> low = scope_.extent_of(variable_.min);
    const std::optional<Range> high = scope_.extent_of(variable_.max);
    const char* const for_more = "{digits: 1..30} is a number of any size";
    if (!low || !high)
      node_.fail(fmt::format("a bound of '{}' can overflow 64 bits or divide by zero", variable_.name));
    const Range extent{low->low, high->high};
    variable_.extent = extent;
    if (extent.empty()) {
      const int decimals = variable_.type.decimals;
      node_.fail(fmt::format("impossible range: the least '{}' is {}, and the greatest {}", variable_.name,
                             format_scaled(extent.low, decimals), format_scaled(extent.high, decimals)));
    }
    if (extent.low < 0 && extent.high > INT64_MAX)
      node_.fail(fmt::format("'{}' fits neither signed nor unsigned 64 bits", variable_.name), for_more);
    if (variable_.type.is_string()) check_lengths();
  }

  void check_lengths() const {
    const Range lengths = variable_.extent;
    const Type::Kind kind = variable_.type.kind;
    if (lengths.low < 0) node_.fail("a length cannot be negative");
    if (lengths.low == 0 && kind == Type::Kind::kBigInteger) node_.fail("a number has at least one digit");
    refuse_absurd_size(node_, lengths.high);
    if (variable_.role.is_array && (lengths.low == 0 || kind == Type::Kind::kText))
      node_.fail("the strings of an array can neither be empty nor hold a space", "use {repeat: n, line: s}");
  }

  const Yaml& node_;
  Placement placement_;
  Scope& scope_;
  Format& format_;
  Variable variable_;
};

}  // namespace

void read_variable(const Yaml& declaration, Placement placement, Scope& scope, Format& format) {
  if (declaration.is_scalar() && contains(declaration.text(), "..")) {
    const auto [least, most] = split_range(declaration.text());
    return read_variable(declaration.spelled_out({{"min", least}, {"max", most}}), placement, scope, format);
  }
  Variable variable = VariableReader(declaration, placement, scope, format).read();
  format.variables.push_back(std::move(variable));
}

}  // namespace prejudge
