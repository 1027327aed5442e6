#include "testgen/format_read.h"

#include "common/error.h"
#include "common/text.h"
#include "testgen/generate.h"
#include "testgen/spec_values.h"

namespace prejudge {
namespace {

constexpr size_t kMaxVariables = 200;

/// Splits at spaces that are outside [ ].
Strings split_fields(std::string_view text) {
  Strings fields;
  bool open = false;
  for (std::string& word : split_words(text)) {
    if (open) {
      fields.back().append(" ").append(word);
    } else {
      fields.push_back(std::move(word));
    }
    open = contains(fields.back(), "[") && !fields.back().ends_with(']');
  }
  return fields;
}

class FormatReader {
 public:
  explicit FormatReader(const Yaml& input) : input_(input) {}

  Format read() {
    input_.allow_keys({"cases", "lines", "vars", "sum"});
    if (const Yaml* cases = input_.find("cases")) read_cases(*cases);
    const Yaml& lines = input_.at("lines");
    if (lines.items().empty()) lines.fail("a case needs at least one line");
    for (const Yaml& line : lines.items()) read_line(line);
    for (const Yaml& declared : input_.at("vars").entries()) {
      if (!is_among(declared.key(), all_names_)) {
        declared.fail_at_key(fmt::format("'{}' is on no line", declared.key()),
                             suggestion(declared.key(), all_names_));
      }
    }
    if (const Yaml* sums = input_.find("sum")) read_sums(*sums);
    format_.is_plain = format_.is_flat && std::none_of(format_.variables.begin(), format_.variables.end(),
                                                       [](const Variable& variable) {
                                                         return variable.decimals > 0 || variable.sum;
                                                       });
    measure_heaviest_case();
    Random random(0);
    if (Case trial; !Generator(format_).generate({.size_cap = 4}, random, trial)) {
      input_.at("vars").fail_at_key("no case satisfies all of these constraints");
    }
    return std::move(format_);
  }

 private:
  void read_cases(const Yaml& node) {
    if (!node.is_map()) {
      if (node.choice({"single", "eof"}) == 0) return;
      format_.cases = Format::Cases::kUntilEof;
      format_.max_cases = kUnbounded;
      return;
    }
    node.allow_keys({"until", "count"});
    if (node.entries().size() != 1) node.fail("cases takes either 'until' or 'count'");
    if (const Yaml* until = node.find("until")) {
      format_.cases = Format::Cases::kUntilTerminator;
      format_.terminator = join(split_words(until->text()), " ");
      if (format_.terminator.empty() || contains(trim(until->text()), "\n"))
        until->fail("the terminator must be one line of text");
      format_.min_cases = 0;
      format_.max_cases = kUnbounded;
      return;
    }
    const Yaml& count = node.at("count");
    const auto [low, high] = read_bounds(count, {});
    const Range range{low.evaluate({}), high.evaluate({})};
    if (range.low < 0 || range.high < 1 || range.empty())
      count.fail("impossible range: a count runs upward from 0 or more");
    if (range.low > 1'000'000)
      count.fail("at least a million cases in every input is more than can be generated");
    format_.cases = Format::Cases::kCounted;
    format_.min_cases = static_cast<uint64_t>(range.low);
    format_.max_cases = static_cast<uint64_t>(range.high);
  }

  void read_line(const Yaml& node) {
    Line line;
    line.first = format_.variables.size();
    if (node.is_map()) {
      node.allow_keys({"repeat", "line", "graph"});
      line.repeat = read_size(node.at("repeat"), node.at("repeat").text());
    }
    const Yaml& fields = node.is_map() ? node.at("line") : node;
    for (const std::string& field : split_fields(fields.text())) read_field(fields, field, line);
    line.end = format_.variables.size();
    if (line.end == line.first) fields.fail("a line needs at least one variable");
    if (const Yaml* graph = node.is_map() ? node.find("graph") : nullptr) read_graph(*graph, line);
    for (size_t i = line.first; i < line.end; ++i) {
      const Variable& variable = format_.variables[i];
      if (variable.is_string() && variable.hull.low == 0 && i + 1 < line.end)
        fields.fail("a string that may be empty must end its line");
      if (line.repeat) visible_[i].clear();
    }
    format_.lines.push_back(std::move(line));
  }

  void read_graph(const Yaml& node, Line& line) const {
    for (const Yaml& rule : node.is_list() ? node.items() : std::vector{node}) {
      const size_t which = rule.choice({"tree", "simple", "connected"});
      line.graph.tree = line.graph.tree || which == 0;
      line.graph.simple = line.graph.simple || which != 2;
      line.graph.connected = line.graph.connected || which != 1;
    }
    for (size_t i = line.first; i < line.first + 2; ++i) {
      if (i >= line.end || visible_[i].empty() || format_.variables[i].step != 1 ||
          format_.variables[i].is_ordered()) {
        node.fail("a graph's line must start with two plain whole numbers, the ends of an edge");
      }
    }
  }

  void read_field(const Yaml& node, const std::string& field, const Line& line) {
    Variable variable;
    variable.name = field.substr(0, field.find('['));
    const std::string& name = variable.name;
    const bool is_array = name != field;
    if (name.empty() || is_digit(name[0]) || (is_array && !field.ends_with(']')) ||
        !std::all_of(name.begin(), name.end(),
                     [](char c) { return is_letter(c) || is_digit(c) || c == '_'; })) {
      node.fail(fmt::format("'{}' is neither a name nor NAME[LENGTH]", field), "separate names with spaces");
    }
    if (is_among(name, all_names_)) node.fail(fmt::format("'{}' appears twice", name));
    if (all_names_.size() == kMaxVariables)
      node.fail(fmt::format("a format may have {} variables at most", kMaxVariables));
    const Yaml* declaration = input_.at("vars").find(name);
    if (declaration == nullptr) node.fail(fmt::format("'{}' is not declared in vars", name));
    variable.repeated = line.repeat.has_value();
    if (is_array)
      variable.length = read_size(node, field.substr(name.size() + 1, field.size() - name.size() - 2));
    declaration->find("chars") != nullptr ? read_string(*declaration, variable)
                                          : read_number(*declaration, variable, line);
    settle_hull(*declaration, variable);

    format_.is_flat = format_.is_flat && !is_array && !variable.is_string() && !variable.repeated;
    all_names_.push_back(name);
    visible_.push_back(is_array || variable.is_string() || variable.decimals > 0 ? "" : name);
    hulls_.push_back(variable.hull);
    format_.variables.push_back(std::move(variable));
  }

  void read_string(const Yaml& node, Variable& variable) {
    node.allow_keys({"chars", "length"});
    if (variable.length) node.fail("an array of strings is not supported", "use {repeat: n, line: s}");
    variable.chars = read_chars(node.at("chars"));
    std::tie(variable.min, variable.max) = read_bounds(node.at("length"), visible_);
    note_uses(variable.min, true);
    note_uses(variable.max, true);
  }

  void read_number(const Yaml& node, Variable& variable, const Line& line) {
    node.allow_keys({"min", "max", "step", "decimals", "distinct", "sorted", "permutation", "chars"});
    if (const Yaml* decimals = node.find("decimals"))
      variable.decimals = static_cast<int>(read_constant(*decimals, 0, 15));
    if (const Yaml* distinct = node.find("distinct")) variable.distinct = distinct->flag();
    if (const Yaml* sorted = node.find("sorted")) {
      using enum Variable::Sorted;
      variable.sorted = std::array{kNo, kAscending, kAscending,
                                   kDescending}[sorted->choice({"false", "true", "ascending", "descending"})];
    }
    const auto bound = [&](const char* key) {
      return read_expression(node.at(key), node.at(key).text(), visible_, variable.decimals);
    };
    const std::optional<Expression>& count = variable.length ? variable.length : line.repeat;
    const Yaml* permutation = node.find("permutation");
    const bool permutes = permutation != nullptr && permutation->flag();
    if ((permutes || variable.is_ordered()) && !count)
      node.fail("only an array or a repeated line can be distinct, sorted or a permutation");
    if (permutes) {
      node.allow_keys({"permutation", "min", "max"});
      variable.distinct = true;
      variable.min = node.find("min") != nullptr ? bound("min") : Expression(1);
      variable.max =
          read_expression(node, fmt::format("({})+({})-1", count->text(), variable.min.text()), visible_);
      if (node.find("max") != nullptr) check_same_maximum(node.at("max"), bound("max"), variable.max);
    } else {
      variable.min = bound("min");
      variable.max = bound("max");
    }
    if (const Yaml* step = node.find("step")) {
      variable.step = read_expression(*step, step->text(), {}, variable.decimals).evaluate({});
      if (variable.step < 1) step->fail("step must be above zero");
    }
    for (size_t i = line.first; i < all_names_.size() && variable.is_ordered() && !variable.length; ++i) {
      if (variable.min.uses(i) || variable.max.uses(i))
        node.fail("the bounds of a distinct or sorted column must be the same on every row");
    }
    note_uses(variable.min, false);
    note_uses(variable.max, false);
  }

  void check_same_maximum(const Yaml& node, const Expression& stated, const Expression& implied) const {
    const std::optional<Range> a = stated.hull(hulls_);
    const std::optional<Range> b = implied.hull(hulls_);
    if (!a || !b || a->low != b->low || a->high != b->high)
      node.fail("a permutation's max follows from its length", "leave it out");
  }

  void settle_hull(const Yaml& node, Variable& variable) const {
    const std::optional<Range> low = variable.min.hull(hulls_);
    const std::optional<Range> high = variable.max.hull(hulls_);
    if (!low || !high)
      node.fail(fmt::format("a bound of '{}' can overflow 64 bits or divide by zero", variable.name));
    variable.hull = {low->low, high->high};
    if (variable.hull.empty()) {
      node.fail(fmt::format("impossible range: the least '{}' is {}, and the greatest {}", variable.name,
                            format_scaled(low->low, variable.decimals),
                            format_scaled(high->high, variable.decimals)));
    }
    if (variable.is_string() && variable.hull.low < 0) node.fail("a length cannot be negative");
    if (variable.is_string()) refuse_absurd(node, variable.hull.high);
  }

  Expression read_size(const Yaml& node, std::string_view text) {
    Expression size = read_expression(node, text, visible_);
    const std::optional<Range> hull = size.hull(hulls_);
    if (!hull || hull->high < 0) node.fail(fmt::format("'{}' is not a possible length", text));
    refuse_absurd(node, hull->high);
    note_uses(size, true);
    return size;
  }

  static void refuse_absurd(const Yaml& node, Wide values) {
    if (values <= kMaxValuesInCase) return;
    node.fail(fmt::format("a case could hold {:.3g} values, and the limit is {}", static_cast<double>(values),
                          with_commas(kMaxValuesInCase)));
  }

  void note_uses(const Expression& expression, bool as_size) {
    for (size_t i = 0; i < format_.variables.size(); ++i) {
      if (!expression.uses(i)) continue;
      format_.variables[i].is_used = true;
      format_.variables[i].is_size = format_.variables[i].is_size || as_size;
    }
  }

  void read_sums(const Yaml& node) {
    node.allow_keys(all_names_);
    for (Variable& variable : format_.variables) {
      const Yaml* bound = node.find(variable.name);
      if (bound == nullptr) continue;
      if (variable.length || variable.repeated || variable.decimals > 0 || variable.hull.low < 0) {
        bound->fail_at_key(
            "a sum is over a whole number or a string that appears once in a case and is never negative");
      }
      variable.sum = read_constant(*bound, 0, INT64_MAX);
      if (Wide{variable.hull.low} * std::max<uint64_t>(format_.min_cases, 1) > *variable.sum) {
        bound->fail("impossible range: even the smallest input has a greater sum");
      }
    }
  }

  /// Takes each size at its maximum in turn. The hulls would overstate sizes that bound one another.
  void measure_heaviest_case() {
    Environment values(format_.variables.size());
    Wide total = 0;
    for (const Line& line : format_.lines) {
      const uint64_t rows = line.rows(values);
      for (size_t i = line.first; i < line.end; ++i) {
        const Variable& variable = format_.variables[i];
        values[i] = std::clamp(std::min(variable.max.evaluate(values), variable.sum.value_or(INT64_MAX)),
                               variable.hull.low, variable.hull.high);
        total += Wide{rows} * (variable.is_string() ? Wide{values[i]} : variable.count(values));
      }
    }
    refuse_absurd(input_.at("lines"), total);
    format_.heaviest_case = std::max<uint64_t>(static_cast<uint64_t>(total), 1);
  }

  const Yaml& input_;
  Format format_;
  Strings all_names_;
  /// The names that an expression may use at this point, by index.
  Strings visible_;
  std::vector<Range> hulls_;
};

}  // namespace

Format read_format(const Yaml& input) {
  return FormatReader(input).read();
}

}  // namespace prejudge
