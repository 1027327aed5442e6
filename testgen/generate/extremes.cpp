#include "testgen/generate/extremes.h"

#include "testgen/format/case_sizes.h"
#include "testgen/generate/edge_plan.h"
#include "testgen/generate/related_values.h"

namespace prejudge {
namespace {

using Kinds = std::vector<Shape::Kind>;

/// Five kinds of tree as they are built, and two of them shuffled.
constexpr size_t kGraphVariants = 7;
/// Below this, a number is quick to factor in any way.
constexpr Value kLeastHardNumber = 50;

class Extremes {
 public:
  Extremes(const Format& format, const Style& base)
      : format_(format),
        base_(base),
        plans_(plan_sizes(format, base.size_cap, base.values_cap, base.sharing)),
        repeats_(repeats_in(format.body)) {
    base_.kind = CaseKind::kMax;
    base_.mix = Mix();
    // The plans keep to the cap already, by a count that leaves out the lengths of strings.
    base_.values_cap = std::min(2 * base.values_cap, kMaxValuesInCase);
    for (size_t i = 0; i < format.variables.size(); ++i) levels_.push_back(levels_of(i));
  }

  std::vector<Style> all() {
    const std::vector<Combination> combinations = combine();
    const size_t first = plans_.full.size();
    for (size_t i = 0; i < first; ++i) add_combination(combinations[i]);
    for (const Shape::Kind kind : series_shapes()) add_shaped(kind, next_full_plan());
    for (size_t i = first; i < combinations.size(); ++i) add_combination(combinations[i]);
    add_graphs();
    add_mixes();
    add_related_values();

    add_hard_numbers();
    return std::move(styles_);
  }

  std::vector<Style> lopsided() {
    for (const Caps& caps : plans_.lopsided) add_shaped(Shape::kUniform, caps);
    return std::move(styles_);
  }

 private:
  bool is_end_of_edge(size_t index) const {
    return std::ranges::any_of(repeats_, [&](const Repeat* repeat) {
      return repeat->graph && (index == repeat->graph->from || index == repeat->graph->to);
    });
  }

  /// Its extremes. A size has none here, since the plans see to it.
  Kinds levels_of(size_t index) const {
    const Variable& variable = format_.variables[index];
    const bool is_size = !variable.type.is_string() && (variable.role.is_size || variable.role.makes_room);
    const Range range = variable.type.is_string() ? variable.type.common_letters() : variable.extent;
    if (is_size || is_end_of_edge(index) || range.count() == 1) return {Shape::kAllMax};
    if (range.low < 0 && range.high > 0) return {Shape::kAllMax, Shape::kAllMin, Shape::kAllZero};
    return {Shape::kAllMax, Shape::kAllMin};
  }

  bool is_free_series(size_t index) const {
    const Variable& variable = format_.variables[index];
    return levels_[index].size() > 1 && (variable.role.has_series() || variable.type.is_string());
  }

  bool takes_primes(size_t index) const {
    const Variable& variable = format_.variables[index];
    const bool is_plain_number =
        variable.type.kind == Type::Kind::kInteger && variable.max.is_constant() && levels_[index].size() > 1;
    return is_plain_number && variable.extent.high >= kLeastHardNumber && !variable.order.distinct &&
           !variable.source;
  }

  bool any_variable(const std::function<bool(size_t, const Variable&)>& holds) const {
    for (size_t i = 0; i < levels_.size(); ++i) {
      if (holds(i, format_.variables[i])) return true;
    }
    return false;
  }

  /// The last factor is the plan of sizes. Each plan comes first with everything at its greatest.
  std::vector<Combination> combine() const {
    std::vector<size_t> counts = mapped(levels_, [](const Kinds& levels) { return levels.size(); });
    counts.push_back(plans_.full.size());
    std::vector<Combination> greatest(plans_.full.size(), Combination(counts.size()));
    for (size_t plan = 0; plan < greatest.size(); ++plan) greatest[plan].back() = plan;
    return complete_pairwise(counts, std::move(greatest));
  }

  Kinds series_shapes() const {
    if (!any_variable([&](size_t i, const Variable&) { return is_free_series(i); })) return {};
    Kinds kinds{Shape::kUniform, Shape::kAscending, Shape::kDescending, Shape::kAlternating};
    // A series of primes has few values too.
    if (any_variable([&](size_t i, const Variable&) { return is_free_series(i) && !takes_primes(i); }))
      kinds.push_back(Shape::kFewValues);
    const auto can_be_counted_through = [&](size_t i, const Variable& variable) {
      const bool is_short = variable.type.is_string() || variable.extent.count() <= format_.heaviest_case + 1;
      return is_free_series(i) && is_short && !variable.order.distinct;
    };
    if (any_variable(can_be_counted_through)) kinds.push_back(Shape::kCounting);
    const auto can_collide = [&](size_t i, const Variable& variable) {
      const bool are_keys =
          is_free_series(i) && variable.type.kind == Type::Kind::kInteger && !variable.order.distinct;
      return are_keys && !colliding_keys(variable.extent, format_.heaviest_case).empty();
    };
    if (any_variable(can_collide)) kinds.push_back(Shape::kColliding);
    return kinds;
  }

  const Caps& next_full_plan() { return plans_.full[turn_++ % plans_.full.size()]; }

  Style& add(const Caps& caps, Kinds shapes) {
    Style& style = styles_.emplace_back(base_);
    style.variant = styles_.size() - 1;
    style.caps = caps;
    style.shapes = std::move(shapes);
    return style;
  }

  void add_combination(const Combination& combination) {
    Kinds shapes;
    for (size_t i = 0; i < levels_.size(); ++i) shapes.push_back(levels_[i][combination[i]]);
    add(plans_.full[combination.back()], std::move(shapes));
  }

  /// Every series has this shape. A single number is anywhere in its range, unless others need it to be
  /// great.
  Style& add_shaped(Shape::Kind kind, const Caps& caps) {
    Kinds shapes;
    for (size_t i = 0; i < levels_.size(); ++i) {
      const Shape::Kind single = format_.variables[i].role.is_used ? Shape::kAllMax : Shape::kUniform;
      shapes.push_back(is_free_series(i) ? kind : single);
    }
    return add(caps, std::move(shapes));
  }

  void add_graphs() {
    const auto is_declared = [](const Repeat* repeat) { return repeat->graph.has_value(); };
    const auto is_apparent = [&](const Repeat* repeat) {
      return apparent_graph(format_, *repeat).has_value();
    };
    const auto is_no_tree = [&](const Repeat* repeat) {
      return is_apparent(repeat) && !(repeat->graph && repeat->graph->tree);
    };
    const auto has_weights = [&](const Repeat* repeat) { return weight_of(format_, *repeat).has_value(); };
    if (std::ranges::any_of(repeats_, is_declared)) {
      while (styles_.size() < kGraphVariants) add_shaped(Shape::kUniform, next_full_plan());
    } else if (std::ranges::any_of(repeats_, is_apparent)) {
      for (const uint64_t path_or_star : {0, 1}) {
        Style& style = add_shaped(Shape::kAllMax, plans_.full[0]);
        style.edges = Style::Edges::kAlsoApparent;
        style.variant = path_or_star;
      }
    }
    if (std::ranges::any_of(repeats_, is_no_tree)) add_search(Shape::kAllMax, Style::Edges::kLayers);
    if (std::ranges::any_of(repeats_, has_weights)) add_search(Shape::kUniform, Style::Edges::kHub);
  }

  /// A graph that is hard to search from its first vertex. A source and a target, if there are such, are its
  /// first vertex and its last.
  void add_search(Shape::Kind weights, Style::Edges edges) {
    Style& style = add_shaped(weights, plans_.full[0]);
    style.edges = edges;
    Shape::Kind end = Shape::kAllMin;
    for (size_t i = 0; i < levels_.size(); ++i) {
      const Variable& variable = format_.variables[i];
      if (variable.role.appears_once() && !variable.role.is_used && !variable.max.is_constant())
        style.shapes[i] = std::exchange(end, Shape::kAllMax);
    }
  }

  void add_mixes() {
    size_t branches = 0;
    for (const Repeat* repeat : repeats_) {
      for (const Node& node : repeat->body) {
        if (const auto* either = std::get_if<Either>(&node.kind))
          branches = std::max(branches, either->branches.size());
      }
    }
    if (branches == 0) return;
    add_shaped(Shape::kUniform, plans_.full[0]).mix = {.kind = Mix::Kind::kInBlocks};
    for (size_t branch = 0; branch < branches; ++branch)
      add_shaped(Shape::kUniform, plans_.full[0]).mix = {.kind = Mix::Kind::kNearlyAllOne,
                                                         .favoured = branch};
  }

  void add_related_values() {
    const std::vector<std::optional<size_t>> twins = find_twins(format_);
    if (std::ranges::none_of(twins, [](const std::optional<size_t>& twin) { return twin.has_value(); }))
      return;
    add_shaped(Shape::kUniform, plans_.full.back()).relation = Relation::kShuffled;
    add_shaped(Shape::kUniform, plans_.full.back()).relation = Relation::kOneSwap;
  }

  /// A series holds all three kinds at once, and a single number one kind in each case.
  void add_hard_numbers() {
    size_t cases = 0;
    for (size_t i = 0; i < levels_.size(); ++i) {
      const Variable& variable = format_.variables[i];
      if (!takes_primes(i)) continue;
      cases = std::max(cases, variable.role.has_series() ? 1 : primes_and_products(variable.extent).size());
    }
    for (; cases > 0; --cases) add(plans_.full[0], Kinds(levels_.size(), Shape::kPrimes));
  }

  const Format& format_;
  Style base_;
  SizePlans plans_;
  std::vector<const Repeat*> repeats_;
  /// By variable.
  std::vector<Kinds> levels_;
  std::vector<Style> styles_;
  size_t turn_ = 0;
};

}  // namespace

std::vector<Style> extreme_styles(const Format& format, const Style& base) {
  return Extremes(format, base).all();
}

std::vector<Style> lopsided_styles(const Format& format, const Style& base) {
  return Extremes(format, base).lopsided();
}

}  // namespace prejudge
