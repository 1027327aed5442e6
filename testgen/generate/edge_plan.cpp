#include "testgen/generate/edge_plan.h"

#include "testgen/format/case_sizes.h"
#include "testgen/generate/graphs.h"

namespace prejudge {
namespace {

constexpr uint64_t kRandomVariants = 20;

bool is_plain_column(const Variable& variable) {
  const bool is_number =
      variable.type.kind == Type::Kind::kInteger || variable.type.kind == Type::Kind::kDecimal;
  return is_number && variable.role.is_column() && !variable.role.is_in_branch && !variable.order.any() &&
         !variable.source && !variable.sum && !variable.role.is_size;
}

/// Tells whether an edge keeps the bounds of its ends, and the conditions on them.
std::function<bool(Edge)> edge_test(const Format& format, const Repeat& repeat, const Graph& graph,
                                    Range vertices, Environment values) {
  std::vector<const Expression*> conditions;
  for (const Field* field : fields_in(repeat.body)) {
    if (field->variable != graph.from && field->variable != graph.to) continue;
    for (const Requirement& requirement : field->on_value) {
      const Expression& condition = format.conditions[requirement.condition];
      if (requirement.over.empty() && !(repeat.index && condition.uses(*repeat.index)))
        conditions.push_back(&condition);
    }
  }
  const Variable& from = format.variables[graph.from];
  const Variable& to = format.variables[graph.to];
  if (conditions.empty() && !to.bounds_use(graph.from) && from.range(values) == to.range(values)) return {};
  return [=, &from, &to](Edge edge) mutable {
    values[graph.from] = vertices.at(edge.first);
    values[graph.to] = vertices.at(edge.second);
    const auto holds = [&](const Expression* condition) { return condition->holds(values); };
    return from.allows(values[graph.from], values) && to.allows(values[graph.to], values) &&
           std::ranges::all_of(conditions, holds);
  };
}

}  // namespace

std::optional<Graph> apparent_graph(const Format& format, const Repeat& repeat) {
  if (repeat.graph) return repeat.graph;
  if (repeat.members.size() < 2 || repeat.index || repeat.members[1] != repeat.members[0] + 1)
    return std::nullopt;
  const Variable& from = format.variables[repeat.members[0]];
  const Variable& to = format.variables[repeat.members[1]];
  const auto is_end = [&](const Variable& end) {
    return is_plain_column(end) && end.type.decimals == 0 && end.step == 1 && has_steady_bounds(end, repeat);
  };
  const bool are_alike = from.min.text() == to.min.text() && from.max.text() == to.max.text();
  if (!is_end(from) || !is_end(to) || !are_alike || from.max.is_constant()) return std::nullopt;
  return Graph{.from = repeat.members[0], .to = repeat.members[1]};
}

std::optional<size_t> weight_of(const Format& format, const Repeat& repeat) {
  if (repeat.members.size() < 3 || !apparent_graph(format, repeat)) return std::nullopt;
  const Variable& third = format.variables[repeat.members[2]];
  return is_plain_column(third) && has_steady_bounds(third, repeat) ? std::optional(repeat.members[2])
                                                                    : std::nullopt;
}

std::optional<EdgePlan> EdgePlan::make(const Format& format, const Repeat& repeat, uint64_t rows,
                                       const Environment& values, const Style& style, Random& random) {
  const std::optional<Graph> graph =
      style.edges == Style::Edges::kAsDeclared ? repeat.graph : apparent_graph(format, repeat);
  if (!graph) return std::nullopt;
  EdgePlan plan;
  plan.graph_ = *graph;
  plan.vertices_ = vertices_of(format, *graph, values);
  const GraphRequest request{
      .rules = *graph,
      .has_distinct_edges = repeat.graph ? needs_distinct_edges(repeat) : repeat.has_distinct_rows,
      .vertices = static_cast<uint64_t>(std::min<Wide>(plan.vertices_.count(), INT64_MAX)),
      .edges = plan.vertices_.empty() ? 0 : rows,
      .allows = edge_test(format, repeat, *graph, plan.vertices_, values)};
  const std::optional<size_t> weight =
      style.edges == Style::Edges::kHub ? weight_of(format, repeat) : std::nullopt;
  if (weight) {
    const Range weights = format.variables[*weight].range(values);
    if (std::optional<WeightedGraph> hub = make_hub(request, weights.within(0, weights.high), random)) {
      plan.edges_ = std::move(hub->edges);
      plan.weights_ = std::move(hub->weights);
      plan.weight_ = weight;
      plan.heaviest_ = weights.high;
      return plan;
    }
  }
  if (std::optional<EdgeList> layers =
          style.edges == Style::Edges::kLayers ? make_layers(request, random) : std::nullopt) {
    plan.edges_ = std::move(*layers);
    return plan;
  }
  const uint64_t variant = style.kind == CaseKind::kRandom ? random.below(kRandomVariants) : style.variant;
  plan.edges_ = make_graph(request, variant, random);
  if (!repeat.graph && plan.size() < rows) return std::nullopt;
  return plan;
}

std::optional<Value> EdgePlan::value_of(size_t variable, uint64_t row) const {
  if (variable == graph_.from) return vertices_.at(edges_[row].first);
  if (variable == graph_.to) return vertices_.at(edges_[row].second);
  if (variable != weight_) return std::nullopt;
  return row < weights_.size() ? weights_[row] : heaviest_;
}

}  // namespace prejudge
