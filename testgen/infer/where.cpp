#include "testgen/infer/where.h"

#include "testgen/format/case_sizes.h"
#include "testgen/format/spec_values.h"
#include "testgen/infer/input_text.h"

namespace prejudge {
namespace {

using namespace infer;

/// In --where, it stands for the number of cases.
constexpr const char* kCasesName = "cases";

/// The arguments of min(...) or max(...), or else the whole text.
Strings terms_of(const std::string& bound, const std::string& function) {
  if (!bound.starts_with(function + "(") || !bound.ends_with(')')) return {bound};
  Strings terms(1);
  int depth = 0;
  for (const char c : bound.substr(function.size() + 1, bound.size() - function.size() - 2)) {
    if (c == '(') ++depth;
    if (c == ')' && --depth < 0) return {bound};
    if (c == ',' && depth == 0) {
      terms.emplace_back();
    } else if (c != ' ' || !terms.back().empty()) {
      terms.back() += c;
    }
  }
  // With one argument, it is the least or the greatest of a series.
  return terms.size() > 1 ? terms : Strings{bound};
}

/// One end of a variable's range. The tightest of its parts counts.
struct End {
  std::optional<Value> constant;
  std::vector<Expression> relations;

  void add(const Expression& term) {
    if (term.slots().empty()) {
      constant = term.evaluate({});
    } else {
      relations.push_back(term);
    }
  }

  std::string text(std::string_view function, int decimals) const {
    Strings terms = mapped(relations, &Expression::text);
    if (constant) terms.insert(terms.begin(), format_scaled(*constant, decimals));
    return terms.size() == 1 ? terms[0] : fmt::format("{}({})", function, join(terms, ", "));
  }
};

struct Ends {
  End least;
  End most;
};

class BoundSetter {
 public:
  explicit BoundSetter(const std::string& spec)
      : text_(spec),
        format_(read_input(spec)),
        lines_(flow_text(format_.declaration->at("lines"))),
        extents_(format_.slot_names.size(), {1, kMaxValuesInCase}) {
    for (size_t i = 0; i < format_.variables.size(); ++i) {
      const Variable& variable = format_.variables[i];
      Ends& ends = ends_.emplace_back();
      for (const std::string& term : terms_of(variable.min.text(), "max")) ends.least.add(parse(term, i));
      for (const std::string& term : terms_of(variable.max.text(), "min")) ends.most.add(parse(term, i));
      extents_[i] = variable.extent;
    }
  }

  std::string apply(const Strings& where) {
    const std::vector<Ends> before = ends_;
    for (const std::string& each : where) take(each);
    for (size_t i = 0; i < ends_.size() && is_guess_; ++i) untie_sizes(i);
    for (size_t i = ends_.size(); i-- > 0;) hold_down_what_precedes(i);
    if (is_guess_) add_edges_for_vertices();
    for (size_t i = 0; i < ends_.size(); ++i) {
      if (wanted_.contains(i)) {
        set(i);
      } else if (!has_fixed_range(i)) {
        follow(i);
      }
      extents_[i] = {lowest(ends_[i].least), highest(ends_[i].most)};
      if (wanted_.contains(i) || spell(i, ends_[i]) != spell(i, before[i])) write(i);
    }
    raise_sums();
    if (is_guess_) drop_parity_conditions();
    text_.set("bounds", "stated");
    return text_.text();
  }

 private:
  Expression parse(std::string_view text, size_t index) const {
    return Expression::parse(trim(text), format_.slot_names, "", format_.variables[index].type.decimals);
  }

  Range extent(const Expression& term) const { return term.extent(extents_).value_or(Range{0, INT64_MAX}); }

  Value lowest(const End& least) const {
    Value value = least.constant.value_or(INT64_MIN);
    for (const Expression& term : least.relations) value = std::max(value, extent(term).low);
    return value;
  }

  Value highest(const End& most) const {
    Value value = most.constant.value_or(UINT64_MAX);
    for (const Expression& term : most.relations) value = std::min(value, extent(term).high);
    return value;
  }

  const Yaml& declaration_of(size_t index) const {
    return format_.declaration->at("vars").at(format_.variables[index].name);
  }

  bool has_fixed_range(size_t index) const {
    const Variable& variable = format_.variables[index];
    const Yaml& declared = declaration_of(index);
    const bool is_permutation = declared.is_map() && declared.find("permutation") != nullptr;
    return is_permutation || variable.source || variable.type.kind == Type::Kind::kChoice;
  }

  bool is_vertex(size_t index) const {
    return std::ranges::any_of(repeats_in(format_.body), [&](const Repeat* repeat) {
      return repeat->graph && (repeat->graph->from == index || repeat->graph->to == index);
    });
  }

  // What the user asks for.

  void take(std::string_view where) {
    const size_t equals = where.find('=');
    if (equals == std::string_view::npos) throw UsageError("it takes VAR=LOW..HIGH, not '{}'", where);
    std::string_view name = trim(where.substr(0, equals));
    const bool is_length = name.starts_with("len(") && name.ends_with(')');
    if (is_length) name = trim(name.substr(4, name.size() - 5));
    const std::string_view range = where.substr(equals + 1);

    Strings names = format_.names();
    if (format_.cases.kind != Framing::Kind::kSingle) names.emplace_back(kCasesName);
    const auto index = static_cast<size_t>(std::ranges::find(names, name) - names.begin());
    if (index == names.size())
      throw UsageError("there is no variable '{}'; there are: {}", name, join(names, ", "));
    if (index == format_.variables.size()) return set_cases(constant_range(range));
    if (is_length && !format_.variables[index].type.is_string())
      return set_free_count(index, constant_range(range));
    want(index, range);
  }

  static Range constant_range(std::string_view text) {
    const auto [low, high] = split_range(text);
    const Range range{Expression::parse(low, {}).evaluate({}), Expression::parse(high, {}).evaluate({})};
    if (range.empty()) throw UsageError("the range {} is empty", text);
    return range;
  }

  void want(size_t index, std::string_view range) {
    const Variable& variable = format_.variables[index];
    if (variable.type.kind == Type::Kind::kChoice)
      throw UsageError("{} is one of a list of words, and has no range", variable.name);
    const bool is_tied_length = variable.type.is_string() && !variable.max.slots().empty() &&
                                variable.min.text() == variable.max.text();
    if (has_fixed_range(index) || is_vertex(index) || is_tied_length)
      throw UsageError("the range of {} follows from other variables; set those", variable.name);
    const auto [low, high] = split_range(range);
    Ends ends;
    ends.least.add(parse(low, index));
    ends.most.add(parse(high, index));
    if (ends.most.constant && ends.least.constant > ends.most.constant)
      throw UsageError("the range {} is empty", range);
    wanted_[index] = std::move(ends);
  }

  void set_cases(Range range) {
    if (format_.cases.kind != Framing::Kind::kCounted)
      return text_.set("max_cases", fmt::to_string(range.high));
    text_.set("cases", fmt::format("{{count: {}..{}}}", range.low, range.high));
    text_.erase("max_cases");
  }

  /// For an array or rows whose number is not printed.
  void set_free_count(size_t index, Range range) {
    const Variable& variable = format_.variables[index];
    const std::vector<FreeCount> counts = free_counts(format_);
    const auto free = std::ranges::find(counts, index, &FreeCount::variable);
    const auto spelled = [&](const std::string& least, const std::string& most) {
      return variable.role.is_array ? fmt::format("{}[{}..{}]", variable.name, least, most)
                                    : fmt::format("rows: {}..{}", least, most);
    };
    const std::string old =
        free == counts.end() ? "" : spelled(free->count->least.text(), free->count->most.text());
    if (old.empty() || !contains(lines_, old))
      throw UsageError("the length of {} follows from other variables; set those", variable.name);
    lines_.replace(lines_.find(old), old.size(),
                   spelled(fmt::to_string(range.low), fmt::to_string(range.high)));
    text_.set("lines", lines_);
  }

  /// A relation stays unless it would keep the variable from the user's bound. In l < r, it misses that by
  /// one.
  void set(size_t index) {
    const Variable& variable = format_.variables[index];
    const Ends old = std::exchange(ends_[index], wanted_.at(index));
    auto& [least, most] = ends_[index];
    if (is_guess_ && variable.min.text() == variable.max.text() && !variable.role.is_size) return;
    for (const Expression& term : old.most.relations) {
      if (most.constant && extent(term).high + 1 >= *most.constant) most.relations.push_back(term);
    }
    for (const Expression& term : old.least.relations) {
      const bool leaves_room = extent(term).high <= highest(most) + 1;
      if (least.constant && leaves_room && extent(term).low - 1 <= *least.constant)
        least.relations.push_back(term);
    }
    // The steps count from the least value.
    if (!is_guess_ && least.constant) {
      const Value offset = (variable.extent.low - *least.constant) % variable.step;
      *least.constant += offset < 0 ? offset + variable.step : offset;
    }
  }

  // What moves with it.

  /// That the grids of a few samples are all wider than high is chance.
  void untie_sizes(size_t index) {
    const Variable& variable = format_.variables[index];
    if (!variable.role.is_size || variable.min.text() == variable.max.text()) return;
    const auto is_chance = [&](const Expression& term) {
      const size_t other = term.slots()[0];
      return other < index && format_.variables[other].role.is_size &&
             (wanted_.contains(other) || wanted_.contains(index));
    };
    End& least = ends_[index].least;
    if (std::erase_if(least.relations, is_chance) > 0) least.constant = variable.extent.low;
  }

  /// With l <= r, a lower greatest r is a lower greatest l too.
  void hold_down_what_precedes(size_t index) {
    const std::optional<Value> most = (wanted_.contains(index) ? wanted_[index] : ends_[index]).most.constant;
    if (!most || *most >= format_.variables[index].extent.high) return;
    for (const Expression& term : ends_[index].least.relations) {
      const size_t earlier = term.slots()[0];
      const Value excess = extent(term).high - *most;
      if (excess <= 0 || term.slots().size() > 1 || earlier >= index || has_fixed_range(earlier)) continue;
      Ends& ends = ends_[earlier];
      ends.most.constant = extents_[earlier].high - excess;
      if (ends.least.constant) ends.least.constant = std::min(ends.least.constant, ends.most.constant);
    }
  }

  /// A connected graph has only as many vertices as its edges can join.
  void add_edges_for_vertices() {
    for (const Repeat* repeat : repeats_in(format_.body)) {
      const std::optional<size_t> edges = repeat->count.most.as_variable();
      if (!repeat->graph || !repeat->graph->is_spanning() || !edges || *edges >= ends_.size()) continue;
      for (const auto& [index, ends] : wanted_) {
        if (format_.variables[repeat->graph->to].max.uses(index) && ends.most.constant)
          raise(ends_[*edges].most, *ends.most.constant);
      }
    }
  }

  static void raise(End& most, Value wanted) {
    if (most.constant) most.constant = std::max(*most.constant, wanted);
  }

  /// The greatest that any of its variables has been raised to.
  std::optional<Value> raised_in(const Expression& term) const {
    std::optional<Value> greatest;
    for (const size_t slot : term.slots()) {
      if (slot < ends_.size() && extents_[slot].high > format_.variables[slot].extent.high)
        greatest = std::max(greatest.value_or(extents_[slot].high), extents_[slot].high);
    }
    return greatest;
  }

  void follow(size_t index) {
    auto& [least, most] = ends_[index];
    // The constant in a guess's min(7, n) is only the greatest value seen. A size or a product could
    // grow out of all proportion without one.
    for (const Expression& term : most.relations) {
      const std::optional<Value> raised = is_guess_ ? raised_in(term) : std::nullopt;
      if (raised && (format_.variables[index].adds_length() || contains(term.text(), "*"))) {
        raise(most, *raised);
      } else if (raised) {
        most.constant.reset();
      }
    }
    for (const Expression& term : least.relations) {
      if (raised_in(term)) raise(most, extent(term).high);
    }
    if (is_guess_) leave_room_to_differ(index);
    if (least.constant) least.constant = std::min(*least.constant, highest(most));
  }

  /// Values that must all differ need a range as large as their number.
  void leave_room_to_differ(size_t index) {
    const Variable& variable = format_.variables[index];
    const Count* count = nullptr;
    for (const Repeat* repeat : repeats_in(format_.body)) {
      if (!has_item(repeat->members, index)) continue;
      const bool ends_distinct_row = repeat->has_distinct_rows && repeat->members.back() == index;
      if (variable.order.distinct || ends_distinct_row) count = &repeat->count;
    }
    for (const Field* field : fields_in(format_.body)) {
      if (field->variable == index && field->length && variable.order.distinct) count = &*field->length;
    }
    if (count != nullptr && !variable.type.is_string() && raised_in(count->most))
      raise(ends_[index].most, lowest(ends_[index].least) + variable.step * (extent(count->most).high - 1));
  }

  void raise_sums() {
    Strings sums;
    bool is_raised = false;
    for (size_t i = 0; i < ends_.size(); ++i) {
      const Variable& variable = format_.variables[i];
      if (!variable.sum) continue;
      const bool is_too_low = extents_[i].high > std::max(*variable.sum, variable.extent.high);
      sums.push_back(fmt::format("{}: {}", variable.name, is_too_low ? extents_[i].high : *variable.sum));
      is_raised = is_raised || is_too_low;
    }
    if (is_raised) text_.set("sum", "{" + join(sums, ", ") + "}");
  }

  void drop_parity_conditions() {
    Strings kept;
    for (const Expression& condition : format_.conditions) {
      const bool is_parity = condition.slots().size() == 1 && contains(condition.text(), "% 2");
      if (!is_parity || !wanted_.contains(condition.slots()[0])) kept.push_back(condition.text());
    }
    if (kept.size() == format_.conditions.size()) return;
    if (kept.empty()) return text_.erase("require");
    text_.set("require", flow_list(kept));
  }

  // The text.

  std::string spell(size_t index, const Ends& ends) const {
    const Type& type = format_.variables[index].type;
    const std::string least = ends.least.text("max", type.decimals);
    const std::string most = ends.most.text("min", type.decimals);
    if (!type.is_string()) return fmt::format("min: {}, max: {}", flow_scalar(least), flow_scalar(most));
    return fmt::format("{}: {}", type.kind == Type::Kind::kBigInteger ? "digits" : "length",
                       flow_scalar(least == most ? least : least + ".." + most));
  }

  void write(size_t index) {
    const bool is_set = wanted_.contains(index);
    Strings replaced{"min", "max", "length", "digits"};
    if (is_set && is_guess_) replaced.emplace_back("step");
    Strings keys{spell(index, ends_[index])};
    if (const Yaml& declared = declaration_of(index); declared.is_map()) {
      for (const Yaml& entry : declared.entries()) {
        if (!is_among(entry.key(), replaced)) keys.push_back(entry.key() + ": " + flow_text(entry));
      }
    }
    text_.set_variable(format_.variables[index].name,
                       fmt::format("{{{}}}  # {} --where", join(keys, ", "), is_set ? "set by" : "follows"));
  }

  InputText text_;
  const Format format_;
  /// Then its constants and parities are no more than what the samples happened to hold.
  const bool is_guess_ = !format_.has_stated_bounds;
  std::string lines_;
  /// By slot. Those of the variables that have had their turn are the new ones.
  std::vector<Range> extents_;
  /// By variable.
  std::vector<Ends> ends_;
  std::map<size_t, Ends> wanted_;
};

/// The user has never seen the text that an error points into.
std::string without_place(const std::string& error) {
  const std::string first_line = error.substr(0, error.find('\n'));
  return first_line.substr(first_line.find(": ") + 2);
}

}  // namespace

std::string apply_where(const std::string& spec, const Strings& where) {
  if (where.empty()) return spec;
  BoundSetter setter(spec);
  std::string text;
  try {
    text = setter.apply(where);
  } catch (const UsageError& error) {
    throw UsageError("--where: {}", error.what());
  }
  try {
    read_input(text);
  } catch (const UsageError& error) {
    throw UsageError("--where: with these bounds, {}. Set the other variables' bounds too",
                     without_place(error.what()));
  }
  return text;
}

Format apply_where(const Format& format, const Strings& where) {
  return where.empty() ? format : read_input(apply_where(InputText(format).text(), where));
}

}  // namespace prejudge
