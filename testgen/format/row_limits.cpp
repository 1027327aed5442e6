#include "testgen/format/case_sizes.h"

namespace prejudge {
namespace {

constexpr Wide kPlenty = INT64_MAX;

Wide bounded_count(Range range) {
  return std::min<Wide>(range.count(), INT32_MAX);
}

Range possible_edges(const Format& format, const Repeat& repeat, const Environment& values) {
  const Graph& graph = repeat.graph.value();
  const Wide vertices = bounded_count(vertices_of(format, graph, values));
  const Wide spanning = std::max<Wide>(vertices - 1, 0);
  if (graph.tree) return {spanning, spanning};
  const Wide least = graph.is_spanning() ? spanning : 0;
  if (vertices == 0 || (graph.acyclic && vertices == 1)) return {0, 0};
  if (!graph.simple && !needs_distinct_edges(repeat)) return {least, kPlenty};

  const bool has_loops = !graph.simple && !graph.acyclic;
  // A second end that depends on the first is nearly always the greater or the lesser of the two.
  if (format.variables[graph.to].bounds_use(graph.from))
    return {least, vertices * spanning / 2 + (has_loops ? vertices : 0)};
  const Range from = format.variables[graph.from].range(values);
  const Range to = format.variables[graph.to].range(values);
  const Wide shared = bounded_count(from.within(to.low, to.high));
  Wide most = bounded_count(from) * bounded_count(to);
  if (!has_loops) most -= shared;
  if (graph.acyclic || (graph.simple && !graph.reachable)) most -= shared * (shared - 1) / 2;
  return {least, most};
}

/// How many values a member can take down the rows, at most.
Wide choices_of(const Variable& member, const Repeat& repeat, const Environment& values) {
  if (member.role.is_array || member.type.is_string()) return kPlenty;
  const Range range = has_steady_bounds(member, repeat) ? member.range(values) : member.extent;
  return std::min(range.count(), kPlenty);
}

/// Whether possible_rows() can be told before `variable` is chosen.
bool is_room_known_at(const Format& format, const Repeat& repeat, size_t variable) {
  const auto is_known = [&](size_t slot) {
    return slot < variable || std::ranges::binary_search(repeat.members, slot);
  };
  return std::ranges::all_of(repeat.members, [&](size_t index) {
    const Variable& member = format.variables[index];
    const bool is_end = repeat.graph && (index == repeat.graph->from || index == repeat.graph->to);
    if (!is_end && !member.order.distinct && !repeat.has_distinct_rows) return true;
    return std::all_of(member.min.slots().begin(), member.min.slots().end(), is_known) &&
           std::all_of(member.max.slots().begin(), member.max.slots().end(), is_known);
  });
}

}  // namespace

Range vertices_of(const Format& format, const Graph& graph, Environment values) {
  const Range from = format.variables[graph.from].range(values);
  const Variable& to = format.variables[graph.to];
  values[graph.from] = from.low;
  const Value low = std::min(from.low, to.min.evaluate(values));
  values[graph.from] = std::max(from.low, from.high);
  return {low, std::max(from.high, to.max.evaluate(values))};
}

bool needs_distinct_edges(const Repeat& repeat) {
  return repeat.has_distinct_rows && repeat.members.size() == 2;
}

Range possible_rows(const Format& format, const Repeat& repeat, const Environment& values) {
  Range rows = repeat.graph ? possible_edges(format, repeat, values) : Range{0, kPlenty};
  Wide combinations = 1;
  for (const size_t index : repeat.members) {
    const Variable& member = format.variables[index];
    const bool is_distinct = member.order.distinct && !member.role.is_in_branch;
    if (!is_distinct && !repeat.has_distinct_rows) continue;
    const Wide choices = choices_of(member, repeat, values);
    if (is_distinct) rows.high = std::min(rows.high, choices);
    combinations = std::min(combinations * choices, kPlenty);
  }
  const auto is_line = [](const Node& node) { return std::holds_alternative<Line>(node.kind); };
  if (repeat.has_distinct_rows && std::ranges::all_of(repeat.body, is_line))
    rows.high = std::min(rows.high, combinations);
  return rows;
}

Range within_row_limits(const Format& format, const std::vector<const Repeat*>& repeats, size_t variable,
                        Range range, const Environment& values) {
  for (const Repeat* repeat : repeats) {
    if (repeat->count.is_free || repeat->count.most.as_variable() != variable ||
        !is_room_known_at(format, *repeat, variable))
      continue;
    const Range rows = possible_rows(format, *repeat, values);
    // A count below zero is no row at all.
    range = range.within(rows.low == 0 ? range.low : rows.low, rows.high);
  }
  return range;
}

}  // namespace prejudge
