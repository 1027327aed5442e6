#include "testgen/format/narrowing.h"

#include "common/pattern.h"
#include "common/text.h"
#include "testgen/format/spec_values.h"

namespace prejudge {
namespace {

/// The parts that must all hold. An `or` outside any bracket makes it one.
Strings split_at_and(const std::string& text) {
  Strings parts{""};
  int depth = 0;
  for (const std::string& word : split_words(replace_all(replace_all(text, "(", " ( "), ")", " ) "))) {
    if (word == "(") ++depth;
    if (word == ")") --depth;
    if (depth == 0 && word == "or") return {text};
    if (depth == 0 && word == "and") {
      parts.emplace_back();
    } else {
      const bool needs_space =
          !parts.back().empty() && !parts.back().ends_with('(') && word != "(" && word != ")";
      parts.back() += needs_space ? " " + word : word;
    }
  }
  // A variable may itself be named `and`.
  return is_among("", parts) ? Strings{text} : parts;
}

class Narrower {
 public:
  Narrower(const Format& whole, Narrowing& narrowing) : whole_(whole), narrowing_(narrowing) {}

  /// True if the bounds now say all that `condition` does.
  bool tighten(const StatedCondition& condition) {
    static const Pattern comparison("^([^<>=!]+)(<=|>=|==|<|>)([^<>=!]+)$");
    static const Pattern logic("\\b(and|or|not)\\b");
    const std::optional<Strings> match = comparison.find(condition.text);
    if (!match || logic.find(condition.text)) return false;
    const Expression left = read_expression(*condition.node, (*match)[1], whole_.slot_names);
    const Expression right = read_expression(*condition.node, (*match)[3], whole_.slot_names);
    const std::string& sign = (*match)[2];
    std::string mirrored = sign;
    if (sign != "==") mirrored[0] = sign[0] == '<' ? '>' : '<';
    return tighten(left, sign, right) || tighten(right, mirrored, left);
  }

 private:
  bool tighten(const Expression& subject, const std::string& sign, const Expression& bound) {
    const std::optional<size_t> slot = subject.as_variable();
    for (size_t i = 0; slot && i < whole_.variables.size(); ++i) {
      const Variable& variable = whole_.variables[i];
      const bool is_itself = *slot == i;
      const bool has_totals = variable.role.has_series();
      const bool limits_most =
          sign[0] != '>' && (is_itself || (has_totals && *slot == variable.totals.greatest));
      const bool limits_least =
          sign[0] != '<' && (is_itself || (has_totals && *slot == variable.totals.least));
      if (!(limits_most || limits_least) || !may_tighten(i, bound)) continue;
      Narrowing::Bounds& bounds = narrowing_.bounds[variable.name];
      if (limits_most) bounds.most.push_back(sign == "<" ? bound.text() + " - 1" : bound.text());
      // The steps count from the least value.
      const bool moves_least = limits_least && variable.step == 1;
      if (moves_least) bounds.least.push_back(sign == ">" ? bound.text() + " + 1" : bound.text());
      return is_itself && moves_least == limits_least;
    }
    return false;
  }

  bool may_tighten(size_t index, const Expression& bound) const {
    // The bounds of an edge's ends say which vertices there are.
    for (const Repeat* repeat : repeats_in(whole_.body)) {
      if (repeat->graph && (repeat->graph->from == index || repeat->graph->to == index)) return false;
    }
    const auto is_known = [&](size_t slot) {
      return slot < index && whole_.variables[slot].role.appears_once();
    };
    return !whole_.variables[index].source && std::ranges::all_of(bound.slots(), is_known);
  }

  const Format& whole_;
  Narrowing& narrowing_;
};

}  // namespace

std::vector<StatedCondition> stated_conditions(const Yaml& node) {
  if (!node.is_list()) return {{&node, node.text()}};
  std::vector<StatedCondition> conditions;
  conditions.reserve(node.items().size());
  for (const Yaml& item : node.items()) conditions.push_back({&item, item.text()});
  return conditions;
}

Narrowing read_narrowing(const Yaml& where, const Format& whole) {
  Narrowing narrowing;
  for (const StatedCondition& stated : stated_conditions(where)) {
    read_expression(*stated.node, stated.text, whole.slot_names);
    for (std::string& part : split_at_and(stated.text)) {
      StatedCondition condition{stated.node, std::move(part)};
      if (!Narrower(whole, narrowing).tighten(condition))
        narrowing.conditions.push_back(std::move(condition));
    }
  }
  return narrowing;
}

}  // namespace prejudge
