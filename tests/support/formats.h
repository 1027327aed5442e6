#pragma once

#include "testgen/generate/generator.h"
#include "testgen/text/input.h"
#include "testgen/text/validate.h"

namespace prejudge::testing {

inline Format format_of(const std::string& yaml) {
  return read_workable_format(Yaml::parse(yaml, "input.yaml"));
}

/// The numbers that a case prints. Any other word counts as its length.
inline std::vector<int64_t> numbers_of(const Format& format, const Case& values) {
  if (format.is_flat) {
    const Values flat = values.values();
    return {flat.begin(), flat.end()};
  }
  InputBuilder builder(format);
  builder.add(values);
  std::vector<int64_t> numbers;
  for (const std::string& word : split_words(builder.last_case()))
    numbers.push_back(static_cast<int64_t>(parse_scaled(word, 0).value_or(word.size())));
  return numbers;
}

inline constexpr const char* kSpiral =
    "{cases: {until: 0 0}, lines: [SZ P], vars: {SZ: {min: 1, max: 99999, step: 2}, P: {min: 1, max: "
    "SZ*SZ}}}";
inline constexpr const char* kAnt = "{cases: {until: 0}, lines: [N], vars: {N: {min: 1, max: 2e9}}}";
inline constexpr const char* kArray =
    "{lines: [n, 'a[n]'], vars: {n: {min: 1, max: 300}, a: {min: -1e9, max: 1e9}}}";
inline constexpr const char* kTree =
    "{lines: [n, {repeat: n-1, line: u v, graph: tree}], vars: {n: {min: 1, max: 200}, u: {min: 1, max: n}, "
    "v: {min: 1, max: n}}}";

/// Between them they use every kind of node and field.
inline const Strings kAllShapes{
    kSpiral,
    kAnt,
    kArray,
    kTree,
    "{cases: eof, lines: [a b], vars: {a: {min: -2^63, max: 2^63-1}, b: {min: a, max: 2^63-1}}}",
    "{cases: {until: 0}, lines: [n, 'a[n]'], vars: {n: {min: 0, max: 5}, a: {min: 0, max: 1}}}",
    "{cases: {count: 3..5}, lines: [x], vars: {x: {min: -0.5, max: 2.25, decimals: 2, step: 0.05}}}",
    R"({cases: {count: 1..50}, sum: {n: 100}, lines: [n, 'p[n]'],
        vars: {n: {min: 2, max: 100}, p: {permutation: true}}})",
    "{cases: {count: 0..9}, sum: {s: 40}, lines: [s], vars: {s: {chars: a-c, length: 0..30}}}",
    R"({lines: [n m, {repeat: n, line: row}],
        vars: {n: {min: 1, max: 20}, m: {min: 1, max: 100/n}, row: {chars: '.#', length: m}}})",
    R"({lines: [n, 'a[n]', 'b[n]'],
        vars: {n: {min: 0, max: 50}, a: {min: 1, max: 60, distinct: true, sorted: true},
        b: {min: -3, max: 3, sorted: descending}}})",
    R"({lines: [n, {repeat: n, line: 'x k a[k]'}],
        vars: {n: {min: 0, max: 20}, x: {min: 0, max: 99, distinct: true}, k: {min: 0, max: 4},
        a: {min: 1, max: n}}})",
    R"({lines: [n m, {repeat: m, line: u v w, graph: [simple, connected]}],
        vars: {n: {min: 1, max: 30}, m: {min: 0, max: 500}, u: {min: 1, max: n}, v: {min: 1, max: n},
        w: {min: 1, max: 9}}})",
    R"({lines: [n m, {repeat: m, line: u v, graph: simple}],
        vars: {n: {min: 2, max: 1e9}, m: {min: 0, max: 40}, u: {min: 0, max: n-2},
        v: {min: u+1, max: n-1}}})",
    R"({lines: [n m, 'a[n]', {repeat: m, line: u v}, s],
        vars: {n: {min: 1, max: 99}, m: {min: 0, max: 99}, a: {min: -1e9, max: 1e9},
        u: {min: 1, max: n}, v: {min: u, max: n}, s: {chars: a-z, length: 1..n}}})",
    R"({cases: eof, between: '', after: END, lines: [s, n t],
        vars: {s: {chars: 'ab ', length: 0..9}, n: {min: 0, max: 2^64-1},
        t: {chars: '0 ', length: 0..len(s)}}})",
    R"({cases: {until: 0}, layout: free, keywords: [push],
        lines: [n, 'a[n]', {until: 0 0, rows: 0..9, either: [push x, 0 l r]}],
        require: [l < r],
        vars: {n: {min: 2, max: 9}, a: {digits: 1..30, signed: true}, x: {from: a},
        l: {min: 0, max: n}, r: {min: 0, max: n}}})",
    R"({lines: [n m, {repeat: m, line: u v, graph: [dag, reachable], distinct: true},
        {repeat: n, index: i, lines: [row, 'b[0..i]']}],
        vars: {n: {min: 2, max: 9}, m: {min: 0, max: 30}, u: {min: 1, max: n}, v: {min: 1, max: n},
        row: {chars: '.#', once: AB, length: n}, b: {words: [yes, no]}}})",
    R"({cases: {until: end}, min_cases: 1, lines: [s, t],
        vars: {s: {chars: ' ab', length: 1..6, trimmed: true}, t: {chars: 'a ', length: 0..6, trimmed: end}}})",
};

}  // namespace prejudge::testing
