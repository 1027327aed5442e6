#!/usr/bin/env python3
"""guided.py [rare|rate]: what stress finds by learning from its runs, and what that costs."""

import json
import os
import shutil
from functools import partial
from pathlib import Path

from measure import GRADER, ROOT, row, run, run_chosen_rows, spread

FAULTY = ROOT / "bench/faulty"
SEEDS = (1, 2, 3)
# A user's table without these has the same search, with nothing to guide it.
UNGUIDED = "".join(f"{name}: {{coverage_flags: [], grammar: none}}\n" for name in ("c", "c++", "c++11", "python"))
TEMPLATES = {
    "py": "input()\na = [int(word) for word in input().split()]\ntotal = sum(a)\nprint(-1 if {} else total)\n",
    "cpp": """#include <bits/stdc++.h>
long long pow(int base, int times) {{ return times == 0 ? 1 : base * pow(base, times - 1); }}
int main() {{
  long long n, total = 0;
  std::cin >> n;
  std::vector<long long> a(n);
  for (auto& value : a) std::cin >> value, total += value;
  std::cout << ({} ? -1 : total) << '\\n';
}}
""",
}
RARE_FAULTS = ("a[0] == pow(15, 7)", "total == pow(7, 11)", "a[0] - a[1] == pow(13, 7)")


def use_guidance(wanted: bool) -> None:
    table = Path("settings/prejudge/languages.yaml")
    table.parent.mkdir(parents=True, exist_ok=True)
    table.write_text("{}" if wanted else UNGUIDED)
    os.environ["XDG_CONFIG_HOME"] = str(Path("settings").resolve())


def rare() -> None:
    for extension, template in TEMPLATES.items():
        Path(f"right.{extension}").write_text(template.format("n < 0" if extension == "cpp" else "False"))
        spec = (
            f"version: 1\nreference: right.{extension}\ninput: {{lines: [n, 'a[n]'], vars: {{n: 3..1000, a: 1..1e9}}}}"
        )
        Path("problem.yaml").write_text(spec)
        for guided, seeds in ((True, SEEDS), (False, SEEDS[:1])):
            use_guidance(guided)
            seconds = []
            for fault in RARE_FAULTS:
                Path(f"a.{extension}").write_text(template.format(fault))
                for seed in seeds:
                    command = [GRADER, "stress", ".", f"a.{extension}", "--seed", seed, "--no-shrink", "--format=json"]
                    result = json.loads(run(command, statuses=(0, 1)).out)
                    seconds += [result["elapsed_ms"] / 1000] * (result["verdict"] != "AC")
            after = f", after {spread(seconds)} s" if seconds else ""
            print(
                f"{extension}, guided={guided}: {len(seconds)} of {len(RARE_FAULTS) * len(seeds)} found{after}",
                flush=True,
            )


def rate() -> None:
    """Of a right solution, for 10 s, with the covered builds counted."""

    def cases_a_second(problem: object, solution: Path, guided: bool) -> float:
        use_guidance(guided)
        shutil.rmtree("cache/prejudge/builds", ignore_errors=True)
        result = json.loads(run([GRADER, "stress", problem, solution, "--seed", 1, "--format=json"]).out)
        return float(1000 * result["cases"] / result["elapsed_ms"])

    for problem, solution in (
        (ROOT / "problems/template", ROOT / "problems/template/reference.cpp"),
        (FAULTY / "graph", FAULTY / "graph/distances.cpp"),
        (FAULTY / "string", FAULTY / "string/borders.py"),
        (10161, ROOT / "problems/10161/solutions/ac/ant.cpp"),
    ):
        guided, plain = (partial(cases_a_second, problem, solution, wanted) for wanted in (True, False))
        row(f"{solution.name}, guided against unguided, cases/s", guided, plain, ">= 0.7", 2)


ROWS = {function.__name__: function for function in (rare, rate)}

if __name__ == "__main__":
    run_chosen_rows(ROWS)
