#include "common/yaml.h"
#include "testgen/expression/decimal.h"
#include "testgen/infer/input_text.h"
#include "testgen/infer/stages.h"

namespace prejudge::infer {
namespace {

using Kind = Guessed::Kind;

std::string tightest(const char* function, const Strings& bounds) {
  return bounds.size() == 1 ? bounds[0] : fmt::format("{}({})", function, join(bounds, ", "));
}

class SpecWriter {
 public:
  explicit SpecWriter(const Model& model) : model_(model), names_(model.names), terms_(names_) {
    for (const size_t id : model.order) {
      if (model.variables[id].has_length()) terms_[id] = "len(" + names_[id] + ")";
    }
  }

  std::string write() {
    text_ =
        "input:\n"
        "  # A guess. It keeps every rule that held in the examples, and goes no higher than they do.\n"
        "  # Check it against the statement, raise the bounds, and then delete the next line.\n"
        "  inferred: true\n";
    write_framing();
    write_keywords();
    text_ += "  lines:\n";
    for (size_t part = 0; part < model_.layout.parts.size(); ++part) write_part(part);
    text_ += "  vars:\n";
    for (const size_t id : model_.order) write_variable(model_.variables[id]);
    write_sums();
    for (const Condition& condition : model_.conditions) conditions_.push_back(spell(condition));
    if (!conditions_.empty()) text_ += fmt::format("  require: {}\n", flow_list(conditions_));
    return text_;
  }

 private:
  void write_framing() {
    using enum Framing::Kind;
    const Layout& layout = model_.layout;
    const size_t most = model_.most_cases;
    if (layout.framing == kSingle) return;
    if (layout.framing == kCounted) {
      text_ += fmt::format("  cases: {{count: {}..{}}}\n",
                           std::min<size_t>(std::ranges::min(model_.evidence.cases), 1), most);
    } else {
      const std::string until = fmt::format("{{until: {}}}", Yaml::quoted(join(layout.terminator, " ")));
      text_ +=
          fmt::format("  cases: {}\n  max_cases: {}\n", layout.framing == kUntilEof ? "eof" : until, most);
    }
    if (model_.evidence.before_first_case.always()) text_ += "  before: \"\"\n";
    if (model_.evidence.between_cases.always()) text_ += "  between: \"\"\n";
  }

  void write_keywords() {
    std::set<std::string> keywords;
    for (const Part& part : model_.layout.parts) {
      for (const LineShape& shape : part.lines) {
        if (!shape.keyword.empty() && !as_integer(shape.keyword)) keywords.insert(shape.keyword);
      }
    }
    if (!keywords.empty())
      text_ += fmt::format("  keywords: {}\n", flow_list({keywords.begin(), keywords.end()}));
  }

  std::string spell(const LineShape& shape) const {
    Strings words;
    if (!shape.keyword.empty()) words.push_back(shape.keyword);
    for (size_t id = shape.first; id < shape.end(); ++id) words.push_back(names_[id]);
    if (shape.tail == LineShape::Tail::kCounted) {
      words.back() += "[" + shape.length.text(names_, "i") + "]";
    } else if (shape.tail == LineShape::Tail::kFree) {
      words.back() += fmt::format("[1..{}]", model_.evidence.columns[shape.array()].lengths().high);
    }
    return join(words, " ");
  }

  static bool uses_place(const Guessed& variable) {
    const auto is_place = [](const Bound& bound) { return bound.per_row != 0; };
    return variable.avoids_place || std::ranges::any_of(variable.at_most, is_place) ||
           std::ranges::any_of(variable.at_least, is_place);
  }

  bool needs_index(size_t part) const {
    const auto& lines = model_.layout.parts[part].lines;
    return std::ranges::any_of(lines, [](const LineShape& shape) { return shape.length.per_row != 0; }) ||
           std::ranges::any_of(model_.singles_of(part),
                               [&](size_t id) { return uses_place(model_.variables[id]); });
  }

  void write_part(size_t index) {
    const Part& part = model_.layout.parts[index];
    const Evidence::OfPart& seen = model_.evidence.parts[index];
    if (index > 0 && seen.blanks.always()) text_ += "    - {text: \"\"}\n";
    const Strings lines = mapped(part.lines, [&](const LineShape& shape) { return spell(shape); });
    if (!part.has_rows() && !part.has_kinds) {
      text_ += fmt::format("    - {}\n", lines[0]);
      return;
    }
    Strings keys;
    if (part.repetition == Part::Repetition::kCounted) {
      keys.push_back("repeat: " + flow_scalar(part.count.text(names_, "")));
    } else if (part.repetition == Part::Repetition::kUntil) {
      keys.push_back("until: " + Yaml::quoted(join(part.terminator, " ")));
      keys.push_back(fmt::format("rows: {}..{}", std::min<Value>(seen.rows.low, 1), seen.rows.high));
    }
    if (needs_index(index)) keys.emplace_back("index: i");
    if (lines.size() == 1) {
      keys.push_back("line: " + flow_scalar(lines[0]));
    } else {
      keys.push_back((part.has_kinds ? "either: " : "lines: ") + flow_list(lines));
    }
    const RowRules& rules = model_.rows[index];
    if (!rules.graph.empty())
      keys.push_back("graph: " + (rules.graph.size() == 1 ? rules.graph[0] : flow_list(rules.graph)));
    if (rules.are_distinct) keys.emplace_back("distinct: true");
    text_ += fmt::format("    - {{{}}}\n", join(keys, ", "));
  }

  enum class Side { kLower, kUpper };

  /// The bounds of a sorted or distinct series must be the same for all of it. Others become conditions.
  std::string spell_bounds(const Guessed& variable, Side side) {
    const bool is_upper = side == Side::kUpper;
    Strings bounds;
    bool needs_constant = is_upper ? variable.needs_greatest : variable.needs_least;
    for (const Bound& bound : is_upper ? variable.at_most : variable.at_least) {
      const std::string text = bound.text(terms_, variable.role.is_array ? "j" : "i");
      const bool is_of_row = variable.role.is_column() && bound.form != Size::Form::kConstant &&
                             model_.variables[bound.variable].part == variable.part;
      if (variable.order.any() && !variable.has_length() && (bound.per_row != 0 || is_of_row)) {
        conditions_.push_back(fmt::format("{} {} {}", names_[variable.id], is_upper ? "<=" : ">=", text));
        needs_constant = true;
      } else {
        bounds.push_back(text);
      }
    }
    const Value constant = is_upper ? variable.range.high : variable.range.low;
    if (needs_constant) bounds.insert(bounds.begin(), format_scaled(constant, variable.decimals));
    return tightest(is_upper ? "min" : "max", bounds);
  }

  std::string spell_lengths(const Guessed& variable) {
    const std::string least = spell_bounds(variable, Side::kLower);
    const std::string most = spell_bounds(variable, Side::kUpper);
    return flow_scalar(least == most ? least : least + ".." + most);
  }

  void add_number_keys(const Guessed& variable, Strings& keys) {
    if (variable.is_permutation) {
      keys.emplace_back("permutation: true");
      if (variable.seen.low == 0) keys.emplace_back("min: 0");
      return;
    }
    keys.push_back("min: " + flow_scalar(spell_bounds(variable, Side::kLower)));
    keys.push_back("max: " + flow_scalar(spell_bounds(variable, Side::kUpper)));
    if (variable.decimals > 0) keys.push_back(fmt::format("decimals: {}", variable.decimals));
    if (variable.role.is_array && uses_place(variable)) keys.emplace_back("index: j");
  }

  void write_variable(const Guessed& variable) {
    Strings keys;
    if (variable.source) {
      keys.push_back("from: " + names_[*variable.source]);
    } else if (variable.kind == Kind::kWords) {
      keys.push_back("words: " + flow_list(variable.words));
    } else if (variable.kind == Kind::kString) {
      keys = {"chars: " + spell_chars(variable.chars), "length: " + spell_lengths(variable)};
      if (!variable.marks.empty()) keys.push_back("once: " + spell_chars(variable.marks));
    } else if (variable.kind == Kind::kDigits) {
      keys.push_back("digits: " + spell_lengths(variable));
      if (variable.is_signed) keys.emplace_back("signed: true");
    } else {
      add_number_keys(variable, keys);
    }
    if (variable.avoids_place)
      conditions_.push_back(fmt::format("{} != {}", names_[variable.id], variable.role.is_array ? "j" : "i"));
    if (variable.keeps_parity) add_parity(variable, keys);
    if (variable.order.distinct && !variable.is_permutation) keys.emplace_back("distinct: true");
    if (variable.order.sorted == Order::Sorted::kAscending) keys.emplace_back("sorted: ascending");
    if (variable.order.sorted == Order::Sorted::kDescending) keys.emplace_back("sorted: descending");
    constexpr int kCommentColumn = 56;
    text_ +=
        fmt::format("    {:<{}}  # {}\n", fmt::format("{}: {{{}}}", names_[variable.id], join(keys, ", ")),
                    kCommentColumn, describe_seen(variable));
  }

  void add_parity(const Guessed& variable, Strings& keys) {
    if (variable.is_integer() && variable.at_least.empty()) {
      keys.emplace_back("step: 2");
    } else if (!(variable.has_length() && variable.role.is_array)) {
      conditions_.push_back(
          fmt::format("{} % 2 {} 0", terms_[variable.id], variable.seen.low % 2 == 0 ? "==" : "!="));
    }
  }

  static std::string describe_seen(const Guessed& variable) {
    const std::string count = counted(variable.values.size(), variable.has_length() ? "string" : "value");
    if (variable.kind == Kind::kWords) return "seen: " + count;
    const std::string least = format_scaled(variable.seen.low, variable.decimals);
    const std::string most = format_scaled(variable.seen.high, variable.decimals);
    return fmt::format("seen: {}, {}{}", count, variable.has_length() ? "of length " : "",
                       least == most ? least : least + " to " + most);
  }

  /// Many cases, each as large as the largest, could be far more than any example holds.
  void write_sums() {
    constexpr Value kHarmless = 1000;
    const std::vector<size_t>& cases = model_.evidence.cases;
    Strings sums;
    for (const size_t id : model_.order) {
      const Guessed& variable = model_.variables[id];
      if (!variable.role.is_size || variable.role.has_series()) continue;
      Value most = 0;
      auto next = variable.values.begin();
      for (const size_t count : cases) {
        Value sum = 0;
        for (size_t i = 0; i < count; ++i) sum += *next++;
        most = std::max(most, sum);
      }
      if (variable.seen.high * std::ranges::max(cases) > std::max(most, kHarmless))
        sums.push_back(fmt::format("{}: {}", names_[id], most));
    }
    if (!sums.empty()) text_ += fmt::format("  sum: {{{}}}\n", join(sums, ", "));
  }

  std::string spell(const Condition& condition) const {
    const std::string& left = names_[condition.left];
    const std::string text = fmt::format("{} {} {}", condition.sums_left ? "sum(" + left + ")" : left,
                                         condition.sign, names_[condition.right]);
    if (!condition.only_where) return text;
    return fmt::format("{} != {} or {}", names_[condition.only_where->first], condition.only_where->second,
                       text);
  }

  const Model& model_;
  Strings names_;
  /// How an expression names each variable.
  Strings terms_;
  Strings conditions_;
  std::string text_;
};

}  // namespace

std::string write_spec(const Model& model) {
  return SpecWriter(model).write();
}

}  // namespace prejudge::infer
