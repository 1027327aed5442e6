"""The JSON Schema and the loader must accept and refuse the same specs."""

import json
import re
import unittest

import jsonschema
import yaml
from support import ROOT, Scratch

SCHEMA = json.loads((ROOT / "problems/problem.schema.json").read_text())
INPUT = "input: {lines: [n, 'a[n]'], vars: {n: {min: 1, max: 9}, a: %s}}\n"
PLAIN = INPUT % "{min: 1, max: 9}"
LINES = "input: {lines: [%s], vars: {x: {min: 1, max: 9}}}\n"
GOOD = [
    "title: x\njudge: uva\nlimits: {time: 500ms, memory: 64, output: 1GiB}\nreference: {builtin: spiral-tap}",
    "checker: {tokens: {ignore_case: true}}",
    "checker: {float: 1e-6}",
    "kind: graph\nreference: a.py\nchecker: {ties: 1e-9}",
    PLAIN + "tests: [{small: 3, name: mine}, default]\nsearch: 40",
    "input: {cases: eof, min_cases: 1, lines: [s], vars: {s: {chars: 'a ', length: 1..4, trimmed: end}}}",
    "judge: kattis\nchecker: none",
    "checker: {float: {absolute: 0.1, relative: 1e-9, ignore_case: true}}",
    "checker: {kattis: a.py, flags: x y}",
    "interactor: {testlib: a.py, out_of: 20}",
    PLAIN + "subtasks: [{name: 1, points: 2.5, where: [n < 3]}, {name: b, points: 0, tests: [samples/*]}]",
    "files: {input: gift.in, output: gift.out}",
    "input: {inferred: true, lines: [x], vars: {x: {min: 1, max: 9}}}",
    "generator: a.py\nvalidator: a.py\ntests: [{generate: 2}]",
    INPUT % "{permutation: true, min: 0}",
    INPUT % "{min: 0, max: 99, distinct: true, sorted: descending, step: 2, decimals: 1}",
    "input: {cases: {count: 1..5}, sum: {s: 9}, lines: [s], vars: {s: {chars: a-z, length: 1..4}}}",
    INPUT % "{digits: 1..30, signed: true, distinct: true}",
    INPUT % "{words: [left, 2]}",
    INPUT % "{chars: a-c, once: x, length: 1..j, index: j}",
    LINES % "{text: ''}, {either: [1 x, 2]}",
    LINES % "{until: 0, rows: 0..3, index: i, distinct: true, lines: [x, 7]}",
    "input: {layout: free, max_cases: 1, before: '', between: [a, b], after: -1, filter: a.py, require: [x > 1], keywords: [go], lines: [go x], vars: {x: {min: 1, max: 9}}}",
    PLAIN
    + 'tests: [{small: 3, size: 2}, {edge: 2, order: repeated}, {max: 1}, {input: "1\\n1"}, {for: {k: 1..2}, case: {n: k}, timed: false}]',
]
BAD = [
    "titel: x",
    "judge: nowhere",
    "limits: {time: soon}",
    "limits: {memory: 0}",
    "limits: {stack: 1}",
    "reference: {builtin: other}",
    "checker: float",
    "reference: a.py\nchecker: {ties: 0}",
    PLAIN + "tests: [all]",
    "input: {lines: [s], vars: {s: {chars: 'a ', length: 1..4, trimmed: start}}}",
    "checker: {float: -1}",
    "checker: {float: {ignore_case: true}}",
    "checker: {float: 1, tokens: {}}",
    "checker: {testlib: a.py, flags: x}",
    "interactor: a.py",
    "checker: {float: 1, out_of: 2}",
    "subtasks: []",
    "search: 0",
    "subtasks: [{name: a}]",
    PLAIN + "subtasks: [{name: a, points: 1, where: n < 3, tests: [small]}]",
    "files: {input: ../gift.in}",
    "files: {}",
    "input: {lines: [], vars: {}}",
    INPUT % "{min: 1}",
    INPUT % "{min: 1, max: 2, sorted: sideways}",
    INPUT % "{min: 1, max: 2, decimals: 99}",
    INPUT % "{digits: 3, min: 1}",
    INPUT % "{words: [a, a]}",
    INPUT % "{words: []}",
    LINES % "{either: [x]}",
    LINES % "{text: a, either: [1 x, 2]}",
    LINES % "{until: 0, line: x}",
    LINES % "{repeat: 2, rows: 1..2, line: x}",
    LINES % "{repeat: 2, line: x, lines: [x]}",
    LINES % "{line: x}",
    PLAIN + "tests: [{name: x}]",
    PLAIN + "tests: [{random: 1, max: 1}]",
    PLAIN + "tests: [{random: 1, for: {k: 1..2}}]",
]


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", {})
    for part in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ():
        yield from keys_in(part)


class Schema(Scratch):
    def both_accept(self, text):
        for name in ("a.py", "samples/1.in", "samples/1.ans"):
            self.write(name, "")
        self.write("problem.yaml", text)
        # With a solution that does not exist, the first complaint shows whether the spec was read.
        complaint = self.call("grader", "judge", ".", "absent.c", statuses=(2,)).stderr
        return jsonschema.Draft7Validator(SCHEMA).is_valid(yaml.safe_load(text)), "absent.c" in complaint

    def test_they_agree(self):
        for text in GOOD + BAD:
            self.assertEqual(self.both_accept("version: 1\n" + text), (text in GOOD,) * 2, text)

    def test_shipped_specs_fit(self):
        specs = list((ROOT / "problems").rglob("problem.yaml"))
        self.assertGreater(len(specs), 100)
        for spec in [*specs, *(ROOT / "tests/fixtures/problems").rglob("problem.yaml")]:
            jsonschema.validate(yaml.safe_load(spec.read_text()), SCHEMA)

    def test_every_key_of_the_loader_is_in_the_schema(self):
        sources = "".join(
            path.read_text()
            for path in (
                ROOT / "grader/spec/native.cpp",
                ROOT / "grader/spec/subtasks.cpp",
                *(set((ROOT / "testgen").rglob("*.cpp")) - set((ROOT / "testgen/statement").rglob("*.cpp"))),
            )
        )
        loaded = set(
            re.findall(
                r'"(\w+)"', "".join(re.findall(r"(?:allow_keys\(\s*|read_kind\(\S+ |Strings k\w+)\{([^}]*)\}", sources))
            )
        )
        self.assertEqual(loaded | {"flags", "out_of"}, set(keys_in(SCHEMA)))


if __name__ == "__main__":
    unittest.main()
