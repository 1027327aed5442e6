#include "common/pattern.h"
#include "testgen/format/read.h"
#include "testgen/format/spec_values.h"

namespace prejudge {
namespace {

/// Whether each bracket is closed within it.
bool is_balanced(std::string_view text) {
  int depth = 0;
  for (const char c : text) {
    if (c == '(') ++depth;
    if (c == ')' && --depth < 0) return false;
  }
  return depth == 0;
}

/// The text on either side of the first `word` that stands outside any bracket.
std::optional<std::pair<std::string, std::string>> split_at(const std::string& text,
                                                            const std::string& word) {
  const auto is_in_name = [](char c) { return is_letter(c) || is_digit(c) || c == '_'; };
  for (size_t at = text.find(word, 1); at != std::string::npos; at = text.find(word, at + 1)) {
    const size_t end = at + word.size();
    const bool stands_alone = end < text.size() && !is_in_name(text[at - 1]) && !is_in_name(text[end]);
    if (stands_alone && is_balanced(text.substr(0, at)))
      return std::pair(text.substr(0, at), text.substr(end));
  }
  return std::nullopt;
}

/// Adds the parts of a condition that must all hold.
void add_parts(std::string_view condition, Strings& parts) {
  const std::string text(trim(condition));
  const bool is_bracketed =
      text.starts_with('(') && text.ends_with(')') && is_balanced(text.substr(1, text.size() - 2));
  if (is_bracketed) return add_parts(text.substr(1, text.size() - 2), parts);
  const auto sides = split_at(text, "or") ? std::nullopt : split_at(text, "and");
  if (!sides) return parts.push_back(text);
  add_parts(sides->first, parts);
  add_parts(sides->second, parts);
}

class Restrictor {
 public:
  Restrictor(const Format& whole, Restriction& restriction) : whole_(whole), restriction_(restriction) {}

  /// True if the bounds now say all that `condition` does.
  bool tighten(const StatedCondition& condition) {
    static const Pattern comparison("^([^<>=!]+)(<=|>=|==|<|>)([^<>=!]+)$");
    static const Pattern logic("\\b(and|or|not)\\b");
    const std::optional<Strings> match = comparison.find(condition.text);
    if (!match || logic.find(condition.text) || !is_balanced((*match)[1])) return false;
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
      Restriction::Bounds& bounds = restriction_.bounds[variable.name];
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
  Restriction& restriction_;
};

}  // namespace

std::vector<StatedCondition> stated_conditions(const Yaml& node) {
  if (!node.is_list()) return {{&node, node.text()}};
  return mapped(node.items(), [](const Yaml& item) { return StatedCondition{&item, item.text()}; });
}

Restriction read_restriction(const Yaml& where, const Format& whole) {
  Restriction restriction;
  for (const StatedCondition& stated : stated_conditions(where)) {
    read_expression(*stated.node, stated.text, whole.slot_names);
    Strings parts;
    add_parts(stated.text, parts);
    for (std::string& part : parts) {
      StatedCondition condition{stated.node, std::move(part)};
      if (!Restrictor(whole, restriction).tighten(condition))
        restriction.conditions.push_back(std::move(condition));
    }
  }
  return restriction;
}

}  // namespace prejudge
