#include "testgen/groups/groups.h"

#include "testgen/format/spec_values.h"
#include "testgen/format/spelling.h"
#include "testgen/groups/plan.h"
#include "testgen/text/validate.h"

namespace prejudge {
namespace {

using Kind = TestGroup::Kind;

constexpr int64_t kMostCasesInTest = 100'000'000;
constexpr int64_t kMaxInputs = 100'000;
constexpr int64_t kMaxOrderedCases = 100'000;

Value read_word(const Yaml& node, const Type& type) {
  const std::optional<Value> place = parse_number(type, node.text());
  if (!place)
    node.fail(node.key() + " " + describe_misspelling(type, node.text()),
              suggestion(node.text(), type.words));
  return *place;
}

/// The slots of the indices that have a value where a variable gets its own.
std::vector<size_t> indices_around(size_t variable, const Format& format) {
  std::vector<size_t> slots;
  for (const Repeat* repeat : repeats_in(format.body)) {
    const bool holds_it = std::ranges::any_of(
        fields_in(repeat->body), [&](const Field* field) { return field->variable == variable; });
    if (holds_it && repeat->index) slots.push_back(*repeat->index);
  }
  if (const std::optional<size_t>& own = format.variables[variable].index) slots.push_back(*own);
  return slots;
}

/// A loop of the family hides an index of the same name.
Strings with_indices(Strings names, size_t variable, const Format& format) {
  for (const size_t slot : indices_around(variable, format)) {
    if (!is_among(format.slot_names[slot], names)) names[slot] = format.slot_names[slot];
  }
  return names;
}

Family read_family(const Yaml& node, const Format& format) {
  Family family;
  Strings names(format.slot_names.size());
  if (const Yaml* loops = node.find("for")) {
    for (const Yaml& loop : loops->entries()) {
      const Range range = read_constant_range(loop);
      if (range.empty()) loop.fail("impossible range: it runs downward");
      if (family.size * range.count() > kMostCasesInTest)
        loop.fail(fmt::format("a test may hold {} cases at most", with_commas(kMostCasesInTest)));
      family.size *= static_cast<uint64_t>(range.count());
      family.loops.push_back(range);
      names.push_back(loop.key());
    }
  }
  const Yaml& values = node.at("case");
  values.allow_keys(format.names());
  family.fixed.resize(format.variables.size());
  for (size_t i = 0; i < format.variables.size(); ++i) {
    const Variable& variable = format.variables[i];
    const Yaml* value = values.find(variable.name);
    if (value != nullptr && variable.type.kind == Type::Kind::kChoice) {
      family.fixed[i] = Expression(read_word(*value, variable.type));
    } else if (value != nullptr) {
      family.fixed[i] =
          read_expression(*value, value->text(), with_indices(names, i, format), variable.type.decimals);
    }
    const bool is_usable = variable.role.appears_once() && variable.type.kind == Type::Kind::kInteger;
    if (is_usable && !is_among(variable.name, names)) names[i] = variable.name;
  }
  return family;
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

TestGroup read_group(const Yaml& node, const Format* format, bool has_generator) {
  const Strings kinds{"random", "edge", "max", "small", "case", "input", "generate"};
  constexpr std::array kMeanings{Kind::kRandom, Kind::kEdge,    Kind::kMax,     Kind::kSmall,
                                 Kind::kFamily, Kind::kLiteral, Kind::kExternal};
  Strings keys{"name", "timed", "order", "size", "for"};
  extend(keys, kinds);
  node.allow_keys(keys);
  TestGroup group;
  const Yaml* source = nullptr;
  for (size_t i = 0; i < kinds.size(); ++i) {
    const Yaml* found = node.find(kinds[i]);
    if (found == nullptr) continue;
    if (source != nullptr)
      found->fail_at_key(fmt::format("a test cannot have both '{}' and '{}'", source->key(), kinds[i]));
    source = found;
    group.kind = kMeanings[i];
  }
  if (source == nullptr) node.fail("a test needs one of: " + join(kinds, ", "));
  group.name = node.find("name") != nullptr ? read_test_name(node.at("name")) : source->key();
  if (const Yaml* timed = node.find("timed")) group.timed = timed->flag();
  if (const Yaml* size = node.find("size"))
    group.size_cap = static_cast<uint64_t>(read_constant(*size, 0, kMaxValuesInCase));
  if (const Yaml* order = node.find("order"))
    group.order = order->choice<CaseOrder>({{"descending", CaseOrder::kDescending},
                                            {"repeated", CaseOrder::kRepeated},
                                            {"large-then-small", CaseOrder::kLargeThenSmall}});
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
      group.family = read_family(node, *format);
      group.count = group.family.size;
    } else {
      group.count =
          static_cast<uint64_t>(read_constant(*source, format->cases.least == 0 ? 0 : 1, kMostCasesInTest));
    }
    if (group.kind != Kind::kEdge && group.count / cases_per_input(*format, group) > kMaxInputs)
      source->fail(fmt::format("this test would need more than {} inputs", with_commas(kMaxInputs)));
    if (group.order != CaseOrder::kAsMade && group.count > kMaxOrderedCases) {
      source->fail(
          fmt::format("a test with an order may hold {} cases at most", with_commas(kMaxOrderedCases)));
    }
  }
  return group;
}

std::vector<TestGroup> read_entry(const Yaml& node, const Format* format, bool has_generator) {
  if (node.is_map() || node.is_list()) return {read_group(node, format, has_generator)};
  if (node.text() != "default") node.fail("a test is the word 'default', or has keys, as in {random: 100}");
  if (format == nullptr) node.fail("'default' needs the spec's 'input'");
  return default_groups(*format);
}

}  // namespace

std::string read_test_name(const Yaml& node) {
  const std::string& name = node.text();
  const auto plain = [](char c) { return is_letter(c) || is_digit(c) || contains("-_. +", {&c, 1}); };
  if (name.empty() || name.size() > 100 || name[0] == '.' || !std::ranges::all_of(name, plain))
    node.fail("this name is also a file name: use letters, digits, '-' and '_'");
  return name;
}

std::vector<TestGroup> read_groups(const Yaml& tests, const Format* format, bool has_generator) {
  std::vector<TestGroup> groups;
  std::set<std::string> names;
  for (const Yaml& node : tests.items()) {
    for (TestGroup& group : read_entry(node, format, has_generator)) {
      if (!names.insert(group.name).second) node.fail(fmt::format("two tests are named '{}'", group.name));
      groups.push_back(std::move(group));
    }
  }
  return groups;
}

}  // namespace prejudge
