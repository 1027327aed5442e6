#include "testgen/format/format.h"

namespace prejudge {
namespace {

std::string describe_values(const Format& format, const Variable& variable) {
  constexpr size_t kMostLetters = 30;
  if (variable.source) return "from " + format.variables[*variable.source].name;
  if (variable.type.kind == Type::Kind::kChoice) return "one of " + listed(variable.type.words, 4);
  const std::string& least = variable.min.text();
  const std::string& most = variable.max.text();
  const std::string range = least == most ? least : least + ".." + most;
  if (!variable.type.is_string()) return (least == most ? "= " : "in ") + range;
  const std::string& chars = variable.type.chars;
  return fmt::format("of length {} over {}", range,
                     chars.size() <= kMostLetters ? "'" + chars + "'" : counted(chars.size(), "character"));
}

std::string describe(const Format& format, const Variable& variable) {
  std::string text = variable.name + " " + describe_values(format, variable);
  if (variable.step != 1) text += fmt::format(", in steps of {}", variable.step);
  if (variable.order.distinct) text += ", distinct";
  if (variable.order.sorted != Order::Sorted::kNo) text += ", sorted";
  return text;
}

std::string describe(const Graph& graph) {
  if (graph.tree) return "a tree";
  return fmt::format("a {}{}{}graph", graph.simple ? "simple " : "", graph.is_spanning() ? "connected " : "",
                     graph.acyclic ? "acyclic " : "");
}

}  // namespace

std::string summarise(const Format& format) {
  Strings parts;
  if (format.cases.most_generated > 1 && format.cases.states_count())
    parts.push_back("up to " + counted(format.cases.most_generated, "case"));
  for (const Variable& variable : format.variables) parts.push_back(describe(format, variable));
  for (const Repeat* repeat : repeats_in(format.body)) {
    if (repeat->graph) parts.push_back(describe(*repeat->graph));
    if (repeat->has_distinct_rows) parts.emplace_back("no row twice");
  }
  for (const Expression& condition : format.conditions) parts.push_back(condition.text());
  for (const Variable& variable : format.variables) {
    if (variable.sum) parts.push_back(fmt::format("the sum of {} at most {}", variable.name, *variable.sum));
  }
  return join(parts, "; ");
}

}  // namespace prejudge
