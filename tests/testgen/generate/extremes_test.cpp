// What the default suite and stress must hold, to find faults that random inputs miss.
#include <unordered_set>

#include "grader/search/search.h"
#include "testgen/generate/extremes.h"
#include "testgen/groups/groups.h"
#include "testgen/groups/plan.h"
#include "testgen/groups/stress_inputs.h"
#include "tests/support/formats.h"
#include "tests/support/scratch.h"

namespace prejudge::testing {
namespace {

using ::testing::Each;
using ::testing::IsSupersetOf;
using ::testing::UnorderedElementsAre;
using Numbers = std::vector<int64_t>;

/// The inputs of the default suite's groups whose names start so.
Strings inputs_of(const std::string& spec, std::string_view name = "") {
  const Format format = format_of(spec);
  Strings inputs;
  for (const TestGroup& group : default_groups(format)) {
    if (!group.name.starts_with(name)) continue;
    for (const PlannedTest& test : plan_tests(format, group, 1)) {
      for (Input& input : test.make_whole()) inputs.push_back(std::move(input.text));
    }
  }
  return inputs;
}

std::set<std::string> first_lines(const Strings& inputs) {
  std::set<std::string> lines;
  for (const std::string& input : inputs) lines.insert(input.substr(0, input.find('\n')));
  return lines;
}

Numbers numbers_in(const std::string& text) {
  Numbers numbers;
  for (const std::string& word : split_words(text)) numbers.push_back(std::stoll(word));
  return numbers;
}

bool some_input(const Strings& inputs, const std::function<bool(const Numbers&)>& holds) {
  return std::ranges::any_of(inputs, [&](const std::string& input) { return holds(numbers_in(input)); });
}

TEST(Extremes, EachSizeIsGreatestInTurnAndAllAreInBalance) {
  const std::string grid =
      "{lines: [n m, {repeat: n, line: s}], vars: {n: {min: 1, max: 1e4}, s: {chars: '.#', length: m}, ";
  EXPECT_THAT(first_lines(inputs_of(grid + "m: {min: 1, max: 1e4/n}}}", "max")),
              UnorderedElementsAre("10000 1", "1 10000", "100 100"));
  EXPECT_THAT(first_lines(inputs_of(grid + "m: {min: 1, max: 1e4}}, require: [n*m <= 1e4]}", "max")),
              UnorderedElementsAre("10000 1", "1 10000", "100 100"));
  EXPECT_THAT(first_lines(inputs_of(
                  "{lines: [a b c, {repeat: a, lines: [{repeat: b, line: 'x[c]'}]}], require: [a*b*c <= "
                  "1000], vars: {a: &size {min: 1, max: 1e5}, b: *size, c: *size, x: {min: 0, max: 1}}}",
                  "max")),
              UnorderedElementsAre("1000 1 1", "1 1000 1", "1 1 1000", "10 10 10"));
  const std::string lists =
      "{lines: [n, {repeat: n, line: 'k a[k]'}], vars: {n: {min: 1, max: 1e4}, k: {min: 1, max: 1e4}, a: "
      "{min: 1, max: 1}}, ";
  for (const char* bound : {"sum: {k: 1e4}}", "require: [sum(k) <= 1e4]}"}) {
    const Strings inputs = inputs_of(lists + bound, "max");
    EXPECT_THAT(first_lines(inputs), UnorderedElementsAre("10000", "1", "100")) << bound;
    for (const std::string& input : inputs)
      EXPECT_EQ(std::ssize(numbers_in(input)), 1 + numbers_in(input)[0] + 10'000) << bound;
  }
}

TEST(Extremes, BoundsThatConflictGiveTheGreatestLegalInput) {
  const std::string ends = "u: {min: 1, max: n}, v: {min: 1, max: n}}}";
  const std::string connected =
      "{lines: [n m, {repeat: m, line: u v, graph: [simple, connected]}], vars: {n: {min: 2, max: 1e4}, m: "
      "{min: 1, max: 5000}, " +
      ends;
  EXPECT_THAT(first_lines(inputs_of(connected, "max")), ElementsAre("5001 5000"));
  EXPECT_THAT(first_lines(inputs_of(connected, "lopsided")), ElementsAre("101 5000"));
  EXPECT_THAT(first_lines(inputs_of(
                  "{lines: [n k m, {repeat: m, line: u v, graph: simple}], vars: {n: {min: 1, max: 50}, k: "
                  "{min: 1, max: 40}, m: {min: 1, max: 1e4}, u: {min: 1, max: n}, v: {min: 1, max: k}}}",
                  "max")),
              ElementsAre("50 40 1180"));
  EXPECT_THAT(first_lines(inputs_of("{lines: [n m, {repeat: m, line: u v, distinct: true}], require: [u < "
                                    "v], vars: {n: {min: 2, max: 30}, m: {min: 1, max: 1e4}, " +
                                        ends,
                                    "max")),
              ElementsAre("30 435"));
  EXPECT_THAT(
      first_lines(inputs_of(
          "{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 1e4}, a: {min: 1, max: 700, distinct: true}}}",
          "max")),
      ElementsAre("700"));
}

TEST(Extremes, ABoundThatOnlyRowsNeedMayDivideByTheirNumber) {
  EXPECT_THAT(first_lines(inputs_of("{cases: {count: 1..2}, lines: [n, {repeat: n, line: x}], vars: {n: "
                                    "{min: 0, max: 99}, x: {min: 0, max: 1e9/n}}}",
                                    "max")),
              Contains("2"));
}

TEST(Extremes, AStatedNumberOfCasesIsReachedUpToTheCapOnValues) {
  const std::string array = "lines: [n, 'a[n]'], vars: {n: {min: 1, max: 100}, a: {min: 0, max: 1}}}";
  for (const std::string& input : inputs_of("{cases: {count: 1..300}, " + array, "max"))
    EXPECT_EQ(numbers_in(input).size(), 1U + 300 * 101);
  for (const std::string& input : inputs_of("{cases: eof, max_cases: 20, " + array, "max"))
    EXPECT_EQ(numbers_in(input).size(), 20U * 101);
  const Strings shared = inputs_of("{cases: {count: 1..25}, sum: {n: 100}, " + array, "max");
  EXPECT_THAT(first_lines(shared), UnorderedElementsAre("1", "25"));
  EXPECT_EQ(numbers_in(shared.back()).size(), 1U + 25 + 100);
  EXPECT_THAT(
      first_lines(inputs_of(
          "{cases: {count: 1..1e9}, lines: [a b], vars: {a: {min: 1, max: 1e3}, b: {min: 1, max: 1e3}}}",
          "max")),
      ElementsAre("1000000"));
}

TEST(Extremes, EveryTwoMeetAtFullSize) {
  std::set<std::pair<int64_t, int64_t>> pairs;
  for (const std::string& input : inputs_of(
           "{lines: [n x, 'a[n]'], vars: {n: {min: 1, max: 99}, x: {min: -9, max: 9}, a: {min: -5, max: 5}}}",
           "max")) {
    const Numbers numbers = numbers_in(input);
    if (std::count(numbers.begin() + 2, numbers.end(), numbers[2]) == 99)
      pairs.emplace(numbers[1], numbers[2]);
  }
  for (const int64_t x : {-9, 0, 9}) {
    for (const int64_t a : {-5, 0, 5}) EXPECT_TRUE(pairs.contains({x, a})) << x << " " << a;
  }
}

TEST(Extremes, APairwiseCoverIsCompleteAndShort) {
  const std::vector<size_t> levels{3, 1, 2, 3, 3, 2, 3, 3, 2, 4};
  const std::vector<Combination> cover = complete_pairwise(levels, {});
  for (size_t a = 0; a < levels.size(); ++a) {
    for (size_t b = 0; b < a; ++b) {
      std::set<std::pair<size_t, size_t>> met;
      for (const Combination& combination : cover) met.emplace(combination[a], combination[b]);
      EXPECT_EQ(met.size(), levels[a] * levels[b]);
    }
  }
  EXPECT_LE(cover.size(), 24U);
}

TEST(Extremes, AnArrayHoldsEveryValueOfItsRangeButTheLast) {
  EXPECT_TRUE(some_input(
      inputs_of("{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 2000}, a: {min: 0, max: 2000}}}", "max"),
      [](const Numbers& numbers) {
        const std::set<int64_t> values(numbers.begin() + 1, numbers.end());
        return values.size() == 2000 && !values.contains(2000);
      }));
}

TEST(Extremes, KeysCollideInTheRealHashTable) {
  const Values keys = colliding_keys({-1'000'000'000, 1'000'000'000}, 200'000);
  // Keys that do not collide grow the table just the same, and quickly.
  std::unordered_set<int64_t> table;
  while (table.size() < keys.size()) table.insert(std::ssize(table));
  EXPECT_GT(keys.size(), 20'000U);
  for (const Value key : keys) ASSERT_EQ(table.bucket(static_cast<int64_t>(key)), 0U);
}

TEST(Extremes, LargePrimesTheirSquaresAndProducts) {
  EXPECT_EQ(primes_and_products({1, 1'000'000'000'000}),
            (Values{999'999'999'989, Value{999'983} * 999'983, Value{999'983} * 999'979}));
  EXPECT_EQ(primes_and_products({0, UINT64_MAX})[0], Value{UINT64_MAX} - 58);
  EXPECT_EQ(primes_and_products({0, 3'215'031'751})[0], 3'215'031'749)
      << "the bound passes for prime under four bases";
  EXPECT_THAT(inputs_of("{lines: [n], vars: {n: {min: 2, max: 1e9}}}"),
              IsSupersetOf({"999999937\n", "999002449\n", "998812807\n"}));
}

TEST(Extremes, OneMatrixIsAShuffleOfTheOther) {
  const std::string spec =
      "{lines: [h w, {repeat: h, line: 'a[w]'}, {repeat: h, line: 'b[w]'}], vars: {h: {min: 2, max: 5}, w: "
      "{min: 2, max: 5}, a: {min: 1, max: 1e9}, b: {min: 1, max: 1e9}}}";
  EXPECT_TRUE(some_input(inputs_of(spec), [](const Numbers& numbers) {
    const auto middle = numbers.begin() + 2 + numbers[0] * numbers[1];
    const bool is_varied = std::set(middle, numbers.end()).size() > 3;
    return is_varied && std::is_permutation(middle, numbers.end(), numbers.begin() + 2) &&
           !std::equal(middle, numbers.end(), numbers.begin() + 2);
  }));
}

/// The edges that Dijkstra's algorithm looks at when it does not pass over stale entries.
int64_t careless_steps(const Numbers& numbers) {
  std::map<int64_t, std::vector<std::pair<int64_t, int64_t>>> arcs;
  for (size_t i = 2; i < numbers.size(); i += 3)
    arcs[numbers[i]].emplace_back(numbers[i + 1], numbers[i + 2]);
  std::map<int64_t, int64_t> distance{{1, 0}};
  int64_t steps = 0;
  for (std::multimap<int64_t, int64_t> queue{{0, 1}}; !queue.empty();) {
    const auto node = queue.extract(queue.begin());
    steps += std::ssize(arcs[node.mapped()]);
    if (node.key() > distance[node.mapped()]) continue;
    for (const auto& [next, weight] : arcs[node.mapped()]) {
      if (distance.contains(next) && distance[next] <= node.key() + weight) continue;
      distance[next] = node.key() + weight;
      queue.emplace(distance[next], next);
    }
  }
  return steps;
}

TEST(Extremes, SomeGraphIsQuadraticForDijkstraWithoutItsStaleCheck) {
  for (const char* rules :
       {"", ", graph: reachable", ", graph: [simple, connected]", ", graph: [dag, simple]"}) {
    const Strings inputs = inputs_of(
        fmt::format(
            "{{lines: [n m, {{repeat: m, line: u v w{}}}], vars: {{n: {{min: 2, max: 500}}, m: {{min: 1, "
            "max: 1000}}, u: {{min: 1, max: n}}, v: {{min: 1, max: n}}, w: {{min: 1, max: 1e9}}}}}}",
            rules),
        "max");
    EXPECT_TRUE(some_input(inputs, [](const Numbers& numbers) { return careless_steps(numbers) > 50'000; }))
        << rules;
  }
}

double most_shortest_paths(const Numbers& numbers) {
  std::multimap<int64_t, int64_t> arcs;
  for (size_t i = 2; i < numbers.size(); i += 2) arcs.emplace(numbers[i], numbers[i + 1]);
  std::set<int64_t> seen{1};
  double most = 0;
  for (std::map<int64_t, double> layer{{1, 1}}; !layer.empty();) {
    std::map<int64_t, double> next;
    for (const auto& [vertex, paths] : layer) {
      most = std::max(most, paths);
      for (auto [arc, end] = arcs.equal_range(vertex); arc != end; ++arc) {
        if (!seen.contains(arc->second)) next[arc->second] += paths;
      }
    }
    for (const auto& entry : next) seen.insert(entry.first);
    layer = std::move(next);
  }
  return most;
}

TEST(Extremes, SomeGraphHasExponentiallyManyShortestPaths) {
  for (const char* rules :
       {"", ", graph: reachable", ", graph: [simple, connected]", ", graph: [dag, simple]"}) {
    const Strings inputs =
        inputs_of(fmt::format("{{lines: [n m, {{repeat: m, line: u v{}}}], vars: {{n: {{min: 2, max: 500}}, "
                              "m: {{min: 1, max: 1000}}, u: {{min: 1, max: n}}, v: {{min: 1, max: n}}}}}}",
                              rules),
                  "max");
    EXPECT_TRUE(some_input(inputs, [](const Numbers& numbers) {
      return most_shortest_paths(numbers) > 1e15;
    })) << rules;
  }
}

TEST(Extremes, ASmallDomainIsTestedWholeAndOnceEach) {
  const Strings inputs = inputs_of("{lines: [a b], vars: {a: {min: 0, max: 9}, b: {min: 0, max: 9}}}");
  EXPECT_EQ(std::pair(inputs.size(), first_lines(inputs).size()), std::pair(size_t{100}, size_t{100}));
  const Numbers swept =
      numbers_in(join(inputs_of("{cases: eof, lines: [n], vars: {n: {min: 1, max: 5000}}}", "all"), ""));
  EXPECT_EQ(std::pair(swept.size(), std::set(swept.begin(), swept.end()).size()),
            std::pair(size_t{5000}, size_t{5000}));
}

TEST(WrittenNumbers, AreReadAsTheLanguagesSpellThem) {
  EXPECT_EQ(
      numbers_written_in(
          "int64_t a1 = 1'000 , b=0x3fULL; x = 1e9 + 7; y = 1LL << 20, z = 10**6; w = 2_500.0f; v = 0.25"),
      (Values{1, 6, 7, 10, 20, 63, 1000, 2500, 1'000'000, 1 << 20, 1'000'000'000, 1'000'000'007}));
}

TEST(WrittenNumbers, StressDrawsOnThemAndTheirNeighboursForValuesAndSizes) {
  const Format format = format_of(
      "{lines: [n x, 'a[n]'], vars: {n: {min: 1, max: 1e5}, x: {min: 1, max: 1e9}, a: {min: 1, max: 1e9}}}");
  const StressInputs inputs(format, {}, 1, {777, 123'456'789});
  std::array<std::set<int64_t>, 3> seen;
  for (uint64_t run = 66; run < 900; run += 3) {
    if (inputs.weight(run) > 1000) continue;
    const Numbers numbers = numbers_in(inputs.make(run).value().text);
    for (size_t i = 0; i < seen.size(); ++i) seen[i].insert(numbers[i]);
  }
  EXPECT_THAT(seen[0], IsSupersetOf({776, 777, 778}));
  EXPECT_THAT(std::span(seen).subspan(1), Each(IsSupersetOf({123'456'788, 123'456'789, 123'456'790})));
}

}  // namespace
}  // namespace prejudge::testing
