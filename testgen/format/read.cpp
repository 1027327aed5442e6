#include "testgen/format/read.h"

#include "testgen/format/blank_lines.h"
#include "testgen/format/case_sizes.h"
#include "testgen/format/read_parts.h"
#include "testgen/format/spec_values.h"

namespace prejudge {
namespace {

constexpr size_t kMaxVariables = 200;

bool is_flat(const Format& format) {
  const auto is_line = [](const Node& node) { return std::holds_alternative<Line>(node.kind); };
  const auto is_one_number = [](const Variable& variable) {
    return !variable.role.is_array && !variable.type.is_string();
  };
  return format.conditions.empty() && std::ranges::all_of(format.body, is_line) &&
         std::ranges::all_of(format.variables, is_one_number);
}

/// The sizes in reading order will do, unless the first ones leave the later ones no room.
Wide weigh_heaviest_case(const Format& format) {
  const CaseSizes in_order = case_sizes(format, {}, 1);
  if (in_order.is_possible) return in_order.values;
  Wide heaviest = 0;
  for (const Caps& caps : plan_sizes(format, kUnbounded, kUnbounded, 1).full)
    heaviest = std::max(heaviest, case_sizes(format, caps, 1).values);
  return heaviest;
}

/// Marks the variables that must be great for a case to be large.
void note_what_makes_room(Format& format) {
  std::set<size_t> ends;
  for (const Repeat* repeat : repeats_in(format.body)) {
    if (repeat->graph) ends.insert({repeat->graph->from, repeat->graph->to});
    if (repeat->has_distinct_rows) ends.insert(repeat->members.begin(), repeat->members.end());
  }
  for (size_t i = format.variables.size(); i-- > 0;) {
    const Variable& variable = format.variables[i];
    const bool needs_room =
        variable.adds_length() || variable.role.makes_room || variable.order.distinct || ends.contains(i);
    for (size_t earlier = 0; earlier < i && needs_room; ++earlier) {
      Role& role = format.variables[earlier].role;
      if (variable.bounds_use(earlier) && !ends.contains(earlier)) role.makes_room = true;
    }
  }
}

void share_blank_line_between_cases(Format& format) {
  const Framing& cases = format.cases;
  auto* last = std::get_if<Repeat>(&format.body.back().kind);
  if (last == nullptr || !last->count.is_free || !last->terminator.empty()) return;
  const bool ends_with_the_file = cases.terminator.empty() && cases.after.empty();
  last->ends_between_cases = ends_with_the_file && cases.between == Strings{""};
}

class FormatReader {
 public:
  FormatReader(const Yaml& input, const Restriction& restriction)
      : input_(input), restriction_(restriction) {}

  Format read() {
    format_.declaration = std::make_shared<const Yaml>(input_);
    format_.cases = read_framing(input_);
    if (const Yaml* layout = input_.find("layout"))
      format_.has_free_layout = layout->choice<bool>({{"lines", false}, {"free", true}});
    if (const Yaml* inferred = input_.find("inferred")) format_.is_inferred = inferred->flag();
    if (const Yaml* bounds = input_.find("bounds"))
      format_.has_stated_bounds = bounds->choice<bool>({{"guessed", false}, {"stated", true}});
    format_.is_filtered = input_.find("filter") != nullptr;
    // Nothing says that an input may consist of its terminator alone.
    if (format_.is_inferred && !format_.cases.terminator.empty())
      format_.cases.least = format_.cases.fewest();
    const Yaml& lines = input_.at("lines");
    if (lines.items().empty()) lines.fail("a case needs at least one line");
    format_.body = read_block(lines, nullptr);
    share_blank_line_between_cases(format_);
    lines_.require_all_used();
    if (format_.variables.empty()) lines.fail("a case needs at least one variable");
    if (const Yaml* sums = input_.find("sum")) read_sums(*sums);
    const std::vector<StatedCondition> conditions = conditions_of(input_, restriction_);
    read_conditions(conditions, format_);
    note_what_makes_room(format_);
    format_.is_flat = is_flat(format_);
    const Wide heaviest = weigh_heaviest_case(format_);
    refuse_absurd_size(lines, heaviest);
    format_.heaviest_case = std::max<uint64_t>(static_cast<uint64_t>(heaviest), 1);
    refuse_slow_conditions(conditions, format_);
    return std::move(format_);
  }

 private:
  Block read_block(const Yaml& lines, Repeat* repeat) {
    Block block;
    for (const Yaml& node : lines.items()) block.push_back(read_node(node, repeat));
    return block;
  }

  Node read_node(const Yaml& node, Repeat* repeat) {
    if (!node.is_map()) return {lines_.read_line(node, repeat)};
    if (node.find("repeat") != nullptr || node.find("until") != nullptr) return {read_repeat(node)};
    node.allow_keys(
        {"text", "either", "repeat", "until", "line", "lines", "rows", "index", "distinct", "graph"});
    const Yaml* text = node.find("text");
    const Yaml* either = node.find("either");
    if (node.entries().size() != 1 || (text == nullptr && either == nullptr))
      node.fail("missing key 'repeat' or 'until'", "without one, 'text' or 'either' stands alone");
    if (either != nullptr) return {lines_.read_either(*either, repeat)};
    const Strings words = split(read_one_line(*text), ' ');
    return {Line{{words.begin(), words.end()}}};
  }

  Repeat read_repeat(const Yaml& node) {
    Repeat repeat = node.find("until") != nullptr ? read_until(node) : read_counted(node);
    const Scope::Known outside = scope_.known();
    if (const Yaml* index = node.find("index")) repeat.index = scope_.show_index(*index, repeat.count);
    repeat.body = read_body(node, repeat);
    if (const Yaml* distinct = node.find("distinct")) repeat.has_distinct_rows = distinct->flag();
    if (const Yaml* graph = node.find("graph")) repeat.graph = read_graph(*graph, repeat);
    if (repeat.count.is_free && repeat.terminator.empty()) check_blank_terminator(node.at("until"), repeat);
    scope_.go_back_to(outside);
    for (const size_t member : repeat.members) {
      const Role& role = format_.variables[member].role;
      const Range& rows = repeat.count.extent;
      if (role.is_column()) scope_.show_totals(member, {role.is_in_branch ? 0 : rows.low, rows.high});
    }
    return repeat;
  }

  Repeat read_counted(const Yaml& node) {
    node.allow_keys({"repeat", "line", "lines", "either", "index", "distinct", "graph"});
    const Yaml& count = node.at("repeat");
    Repeat repeat{.count = scope_.read_count(count, count.text(), scope_.add_slot())};
    if (repeat.count.is_free)
      count.fail("nothing would show where these rows end", "write {until: TERMINATOR, rows: LOW..HIGH}");
    return repeat;
  }

  Repeat read_until(const Yaml& node) {
    node.allow_keys({"until", "rows", "line", "lines", "either", "index", "distinct", "graph"});
    const Yaml& rows = node.at("rows");
    Repeat repeat{.count = scope_.read_count(rows, rows.text(), scope_.add_slot()),
                  .terminator = split_words(read_one_line(node.at("until")))};
    repeat.count.is_free = true;
    return repeat;
  }

  void check_blank_terminator(const Yaml& until, const Repeat& repeat) const {
    if (format_.has_free_layout)
      until.fail("'layout: free' ignores blank lines, so one cannot end these rows");
    if (repeat.count.extent.low == 0) until.fail("a blank line can end rows only if there is at least one");
    if (blank_lines_before(format_, repeat.body) == BlankLines::kKept)
      until.fail("a blank line cannot end rows that may be empty themselves");
  }

  Block read_body(const Yaml& node, Repeat& repeat) {
    const Yaml* line = node.find("line");
    const Yaml* lines = node.find("lines");
    const Yaml* either = node.find("either");
    const std::array given{line, lines, either};
    if (std::ranges::count(given, nullptr) != 2) node.fail("rows take exactly one of: line, lines, either");
    if (line != nullptr) return {Node{lines_.read_line(*line, &repeat)}};
    if (either != nullptr) return {Node{lines_.read_either(*either, &repeat)}};
    if (lines->items().empty()) lines->fail("a row needs at least one line");
    return read_block(*lines, &repeat);
  }

  Graph read_graph(const Yaml& node, const Repeat& repeat) {
    const auto is_end = [&](size_t place) {
      if (place >= repeat.members.size()) return false;
      const Variable& variable = format_.variables[repeat.members[place]];
      const bool is_plain = variable.step == 1 && !variable.order.any() && !variable.source;
      return is_plain && variable.type.kind == Type::Kind::kInteger && !variable.role.is_array &&
             !variable.role.is_in_branch;
    };
    if (!is_end(0) || !is_end(1) || !std::holds_alternative<Line>(repeat.body[0].kind) ||
        repeat.members[1] != repeat.members[0] + 1)
      node.fail("a graph's line must start with two plain whole numbers, the ends of an edge");
    Graph graph{.from = repeat.members[0], .to = repeat.members[1]};
    if (repeat.index && (format_.variables[graph.from].bounds_use(*repeat.index) ||
                         format_.variables[graph.to].bounds_use(*repeat.index)))
      node.fail("the bounds of an edge's ends give the vertices, so they cannot use the index");
    for (const Yaml& rule : node.is_list() ? node.items() : std::vector{node}) {
      graph.*rule.choice<bool Graph::*>({{"tree", &Graph::tree},
                                         {"simple", &Graph::simple},
                                         {"connected", &Graph::connected},
                                         {"dag", &Graph::acyclic},
                                         {"reachable", &Graph::reachable}}) = true;
    }
    if (graph.tree) graph.simple = graph.connected = true;
    // Each further vertex takes a further edge.
    for (size_t i = 0; i < graph.from && graph.is_spanning(); ++i) {
      Variable& variable = format_.variables[i];
      if (!variable.type.is_string() && format_.variables[graph.to].max.uses(i)) variable.role.is_size = true;
    }
    return graph;
  }

  void read_sums(const Yaml& node) {
    node.allow_keys(format_.names());
    for (Variable& variable : format_.variables) {
      const Yaml* bound = node.find(variable.name);
      if (bound == nullptr) continue;
      const bool is_countable = variable.type.kind == Type::Kind::kInteger || variable.type.is_string();
      if (!is_countable || variable.extent.low < 0)
        bound->fail_at_key("a sum is over a string, or a whole number that is never negative");
      variable.sum = read_constant(*bound, 0, INT64_MAX);
      if (variable.role.appears_once() && variable.extent.low * format_.cases.fewest() > *variable.sum)
        bound->fail("impossible range: even the smallest input has a greater sum");
    }
  }

  const Yaml& input_;
  const Restriction& restriction_;
  Format format_;
  Scope scope_{format_, input_.at("vars"), restriction_};
  LineReader lines_{input_, scope_, format_};
};

}  // namespace

Format read_format(const Yaml& input, const Restriction& restriction) {
  input.allow_keys({"cases", "min_cases", "max_cases", "before", "between", "after", "layout", "keywords",
                    "lines", "vars", "sum", "require", "filter", "inferred", "bounds"});
  const std::vector<Yaml>& declared = input.at("vars").entries();
  if (declared.size() > kMaxVariables)
    declared[kMaxVariables].fail_at_key(fmt::format("a format may have {} variables at most", kMaxVariables));
  return FormatReader(input, restriction).read();
}

}  // namespace prejudge
