#include "testgen/groups.h"

#include "common/text.h"
#include "testgen/plan.h"
#include "testgen/spec_values.h"
#include "testgen/validate.h"

namespace prejudge {
namespace {

using Kind = TestGroup::Kind;
using Order = TestGroup::Order;

constexpr int64_t kMaxCases = 100'000'000;
constexpr int64_t kMaxInputs = 100'000;
constexpr int64_t kMaxOrderedCases = 100'000;

void read_family(const Yaml& node, const Format& format, TestGroup& group) {
  Strings variables;
  for (const Variable& variable : format.variables) variables.push_back(variable.name);
  Strings names(variables.size());
  Wide count = 1;
  if (const Yaml* loops = node.find("for")) {
    for (const Yaml& loop : loops->entries()) {
      const auto [low, high] = read_bounds(loop, {});
      const Range& range = group.family.loops.emplace_back(Range{low.evaluate({}), high.evaluate({})});
      if (range.empty()) loop.fail("impossible range: it runs downward");
      if ((count *= range.count()) > kMaxCases)
        loop.fail(fmt::format("a test may hold {} cases at most", with_commas(kMaxCases)));
      names.push_back(loop.key());
    }
  }
  group.count = static_cast<uint64_t>(count);
  const Yaml& values = node.at("case");
  values.allow_keys(variables);
  for (size_t i = 0; i < variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    const Yaml* value = values.find(variable.name);
    std::optional<Expression>& pin = group.family.pins.emplace_back();
    if (value != nullptr) pin = read_expression(*value, value->text(), names, variable.decimals);
    const bool usable =
        !variable.length && !variable.repeated && !variable.is_string() && variable.decimals == 0;
    if (usable && !is_among(variable.name, names)) names[i] = variable.name;
  }
}

void read_literal(const Yaml& node, const Format* format, TestGroup& group) {
  group.literal = node.text();
  if (!group.literal.ends_with('\n')) group.literal += '\n';
  group.count = 1;
  if (format == nullptr) return;
  const Validation validation = validate(*format, Content(group.literal));
  if (validation.violation)
    node.fail(
        fmt::format("line {} of this input: {}", validation.violation->line, validation.violation->message));
  group.count = validation.cases;
}

std::string read_name(const Yaml& node) {
  const std::string& name = node.text();
  const auto plain = [](char c) { return is_letter(c) || is_digit(c) || contains("-_. +", {&c, 1}); };
  if (name.empty() || name.size() > 100 || name[0] == '.' || !std::all_of(name.begin(), name.end(), plain)) {
    node.fail("a test's name is also a file name: use letters, digits, '-' and '_'");
  }
  return name;
}

TestGroup read_group(const Yaml& node, const Format* format, bool has_generator) {
  const Strings kinds{"random", "edge", "max", "small", "case", "input", "generate"};
  Strings keys{"name", "timed", "order", "size", "for"};
  keys.insert(keys.end(), kinds.begin(), kinds.end());
  node.allow_keys(keys);
  TestGroup group;
  const Yaml* source = nullptr;
  for (size_t i = 0; i < kinds.size(); ++i) {
    const Yaml* found = node.find(kinds[i]);
    if (found == nullptr) continue;
    if (source != nullptr)
      found->fail_at_key(fmt::format("a test cannot have both '{}' and '{}'", source->key(), kinds[i]));
    source = found;
    group.kind = static_cast<Kind>(i);
  }
  if (source == nullptr) node.fail("a test needs one of: " + join(kinds, ", "));
  group.name = node.find("name") != nullptr ? read_name(node.at("name")) : source->key();
  if (const Yaml* timed = node.find("timed")) group.timed = timed->flag();
  if (const Yaml* size = node.find("size"))
    group.size_cap = static_cast<uint64_t>(read_constant(*size, 0, kMaxValuesInCase));
  if (const Yaml* order = node.find("order"))
    group.order = static_cast<Order>(1 + order->choice({"descending", "repeated", "large-then-small"}));
  if (node.find("for") != nullptr && group.kind != Kind::kFamily)
    node.at("for").fail_at_key("'for' goes with 'case'");

  if (group.kind == Kind::kLiteral) {
    read_literal(*source, format, group);
  } else if (group.kind == Kind::kExternal) {
    if (!has_generator) source->fail_at_key("'generate' needs a top-level 'generator'");
    group.count = static_cast<uint64_t>(read_constant(*source, 1, kMaxInputs));
  } else if (format == nullptr) {
    source->fail_at_key(fmt::format("'{}' needs the spec's 'input'", source->key()));
  } else {
    if (group.kind == Kind::kFamily) {
      read_family(node, *format, group);
    } else {
      group.count = static_cast<uint64_t>(read_constant(*source, format->min_cases == 0 ? 0 : 1, kMaxCases));
    }
    if (group.kind != Kind::kEdge && group.count / cases_per_input(*format, group) > kMaxInputs) {
      source->fail(fmt::format("this test would need more than {} inputs", with_commas(kMaxInputs)));
    }
    if (group.order != Order::kAsMade && group.count > kMaxOrderedCases) {
      source->fail(
          fmt::format("a test with an order may hold {} cases at most", with_commas(kMaxOrderedCases)));
    }
  }
  return group;
}

TestGroup make_group(std::string name, Kind kind, uint64_t count, uint64_t size_cap = kUnbounded,
                     Order order = Order::kAsMade) {
  return {.name = std::move(name), .kind = kind, .count = count, .order = order, .size_cap = size_cap};
}

TestGroup as_sweep(TestGroup group) {
  group.timed = false;
  return group;
}

}  // namespace

std::vector<TestGroup> read_groups(const Yaml& tests, const Format* format, bool has_generator) {
  std::vector<TestGroup> groups;
  std::set<std::string> names;
  for (const Yaml& node : tests.items()) {
    groups.push_back(read_group(node, format, has_generator));
    if (!names.insert(groups.back().name).second)
      node.fail(fmt::format("two tests are named '{}'", groups.back().name));
  }
  return groups;
}

std::vector<TestGroup> default_groups(const Format* format, bool has_generator) {
  std::vector<TestGroup> groups;
  if (format != nullptr && format->max_cases == 1) {
    groups = {make_group("small", Kind::kSmall, 30), make_group("edge", Kind::kEdge, 27),
              make_group("random", Kind::kRandom, 12, 200)};
    if (!format->is_flat) groups.push_back(make_group("large", Kind::kRandom, 2));
    groups.push_back(make_group("max", Kind::kMax, format->is_flat ? 3 : Shape::kKinds - 2));
  } else if (format != nullptr) {
    // Where an input holds few cases, many cases would mean many runs.
    const uint64_t many = std::min<uint64_t>(format->max_cases, 200) * (format->is_flat ? 50 : 5);
    const uint64_t few = std::min<uint64_t>(format->max_cases, 50);
    groups = {as_sweep(make_group("small", Kind::kSmall, many)),
              as_sweep(make_group("edge", Kind::kEdge, format->is_flat ? many : 72)),
              make_group("descending", Kind::kRandom, few, 30, Order::kDescending),
              make_group("repeated", Kind::kRandom, (few + 1) / 2, 30, Order::kRepeated),
              make_group("large-then-small", Kind::kRandom, few, 30, Order::kLargeThenSmall),
              as_sweep(make_group("random", Kind::kRandom, many, 100)),
              make_group("max", Kind::kMax,
                         format->is_flat ? std::min<uint64_t>(format->max_cases, 100) : Shape::kKinds - 2)};
    if (format->min_cases == 0) groups.insert(groups.begin(), make_group("no-cases", Kind::kRandom, 0));
    if (format->cases == Format::Cases::kCounted) {
      groups.push_back(
          make_group("most-cases", Kind::kRandom, std::min<uint64_t>(format->max_cases, 200'000)));
    }
  }
  if (has_generator) groups.push_back(make_group("generated", Kind::kExternal, 20));
  return groups;
}

}  // namespace prejudge
