#!/usr/bin/env python3
"""speed.py [ROW...]: measures each row beside its baseline, interleaved, with the sandbox on."""

import itertools
import json
import os
import shutil
import statistics
import subprocess
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

from measure import BUILD, GRADER, ROOT, Command, Run, cpu_until_end, interleave, row, run, run_chosen_rows, spread

ANT = ROOT / "problems/10161/solutions/ac/ant.cpp"
SUM = ROOT / "problems/template"
UVA_FLAGS = ["-std=c++11", "-O2", "-pipe", "-DONLINE_JUDGE", "-lm", "-lcrypt"]
EDITS = itertools.count()


def memory(title: str, *commands: Command) -> None:
    peaks = [f"{run(command, watch_memory=True).own_mib:.1f}" for command in commands]
    print(f"  grader's own memory, {title}: {' then '.join(peaks)} MiB", flush=True)


def compiled(source: Path, name: str) -> Path:
    run(["g++", source, "-o", name, *UVA_FLAGS])
    return Path(name).resolve()


def tiny_tests(count: int) -> Path:
    folder = Path(f"tiny{count}")
    folder.mkdir(exist_ok=True)
    for index in range(count):
        (folder / f"{index}.in").write_text(f"1\n{index}\n")
        (folder / f"{index}.ans").write_text(f"{index}\n")
    return folder


def tiny() -> None:
    solution, folder = compiled(SUM / "reference.cpp", "sum"), tiny_tests(1000)
    inputs = sorted(folder.glob("*.in"))

    def judge(jobs: int) -> float:
        return run([GRADER, "judge", folder, solution, "--jobs", jobs]).wall

    row(
        "1,000 tiny tests, s",
        lambda: judge(1),
        lambda: run([BUILD / "bench/spawn_loop", solution, *inputs]).wall,
        "<= 1.25",
        15,
    )
    row("one job against two, s", lambda: judge(1), lambda: judge(2), ">= 1.8", 15)
    memory("1,000 and 10,000 tests", *([GRADER, "judge", tiny_tests(count), solution] for count in (1000, 10000)))


def stress() -> None:
    def loop(generator_body: str, source: Path) -> Callable[[], float]:
        Path("gen.cpp").write_text(
            f"#include <cstdio>\n#include <cstdlib>\nint main(int, char** v) {{ srand(atoi(v[1])); {generator_body} }}"
        )
        compiled(Path("gen.cpp"), "gen")
        compiled(source, "solution")
        script = (
            "for i in {1..400}; do ./gen $i >in; ./solution <in >want; ./solution <in >got; cmp want got || exit; done"
        )
        return lambda: 400 / run(["bash", "-c", script]).wall

    def rate(command: Command, field: str) -> float:
        result = run([GRADER, "stress", *command, "--for", "2s", "--jobs", "1", "--format", "json"])
        return float(json.loads(result.out)[field]) / result.wall

    array = 'int n = 1 + rand() % 12; printf("%d\\n", n); while (n--) printf("%d ", rand() % 1000); puts("");'
    row(
        "stress, one case a run, runs/s",
        lambda: rate([SUM, SUM / "reference.cpp"], "runs"),
        loop(array, SUM / "reference.cpp"),
        ">= 3",
        5,
    )
    row(
        "stress on 10161, cases/s",
        lambda: rate([10161, ANT], "cases"),
        loop('printf("%d\\n0\\n", 1 + rand() % 2000000000);', ANT),
        ">= 2000",
        5,
    )
    memory("0.5 s and 5 s of stress", *([GRADER, "stress", 10161, ANT, "--for", time] for time in (0.5, 5)))


def prove() -> None:
    solution = compiled(ANT, "ant")
    run(["sh", "-c", "(seq 50000000; echo 0) > all.in"])
    row(
        "prove 50,000,000 cases, CPU s",
        lambda: run([GRADER, "prove", 10161, ANT, "--where", "N=1..5e7"]).cpu,
        lambda: run(["sh", "-c", f"rm -f all.out; exec '{solution}' < all.in > all.out"]).cpu,
        "<= 1.15",
        5,
    )
    memory("5e6 and 5e7 cases", *([GRADER, "prove", 10161, ANT, "--where", f"N=1..{last}"] for last in ("5e6", "5e7")))


def compare() -> None:
    Path("big").mkdir()
    run(["sh", "-c", "seq 20000000 | head -c 99999999 > big/1.in; echo >> big/1.in; cp big/1.in big/1.ans"])

    def against_cmp(mode: str, target: str) -> None:
        files = ["big/1.ans", "big/1.in"]
        ours = [BUILD / "bench/compare_files", mode, *files]
        row(f"compare 100 MB, {mode}, s", lambda: run(ours).wall, lambda: run(["cmp", *files]).wall, target)

    against_cmp("exact", "<= 1.2")
    against_cmp("tokens", "<= 3")
    memory("judging a 100 MB test", [GRADER, "judge", "big", shutil.which("cat")])


def edit() -> None:
    def edited() -> str:
        Path("edit.cpp").write_text(f"#include <bits/stdc++.h>\n{ANT.read_text()}int edit{next(EDITS)};\n")
        return "edit.cpp"

    row(
        "edit, then judge, s",
        lambda: run([GRADER, "judge", 10161, edited()]).wall,
        lambda: run(["g++", edited(), *UVA_FLAGS]).wall,
        "<= 0.7",
    )
    for problem, source in ((10161, ANT), (10920, ROOT / "problems/10920/solutions/ac/spiral.cpp")):
        times = [run([GRADER, "judge", problem, source]).wall for _ in range(10)][1:]
        report = json.loads(run([GRADER, "judge", problem, source, "--format", "json"]).out)
        run([BUILD / "bin/testgen", problem, "--out", problem])
        alone = f'for test in {problem}/*.in; do "$0" <"$test" >/dev/null; done'
        own = statistics.median(run(["sh", "-c", alone, compiled(source, "alone")]).cpu for _ in range(3))
        print(f"judge {problem} again, unchanged, s: {spread(times)}, target < 0.3;", end=" ")
        print(f"the solution alone needs {own:.2f} s of CPU for its {report['cases']:,} cases")
        memory("the whole suite", [GRADER, "judge", problem, source])


PREAMBLES = {
    "a pragma": '#pragma GCC optimize("O3,unroll-loops")\n',
    "macros": "#define _USE_MATH_DEFINES\n#define ll long long\n",
}


def preamble() -> None:
    def wait(above: str) -> float:
        Path("edit.cpp").write_text(f"{above}#include <bits/stdc++.h>\n{ANT.read_text()}int edit{next(EDITS)};\n")
        return run([GRADER, "judge", 10161, "edit.cpp"]).wall

    wait("")
    for name, above in PREAMBLES.items():
        wait(above)
        row(f"edit, then judge, with {name} against none, s", partial(wait, above), partial(wait, ""), "<= 1.5")


def listing() -> None:
    mine, theirs = interleave(lambda: run([GRADER, "list"]).wall, lambda: run(["/bin/true"]).wall, 100)
    print(f"grader list, ms more than /bin/true: {spread([1000 * (a - b) for a, b in zip(mine, theirs)])}, target < 5")


def compare_with_loops(title: str, graded: Callable[[int], Run], few: int, many: int, loops: Command) -> None:
    small, before, large, after = graded(few), run(loops).wall, graded(many), run(loops).wall
    ratios = spread([large.wall / before, large.wall / after])
    print(f"{title}, s: ratio {ratios}, target <= 1.15; {large.wall:.0f} against {before:.0f} and {after:.0f}")
    print(f"  grader's own memory, at {few} and {many}: {small.own_mib:.1f} then {large.own_mib:.1f} MiB")


def write_graded_tests(folder: Path) -> None:
    """batch runs only a sample of a large sweep, so the loops get as many cases of each test as it does."""
    run([BUILD / "bin/testgen", 10161, "--out", folder])
    run([GRADER, "batch", 10161, ANT, "--out", "one"])
    for test in json.loads(Path("one/results.jsonl").read_text())["tests"]:
        file = folder / f"{test['name']}.in"
        *cases, sentinel = file.read_text().splitlines(keepends=True)
        file.write_text("".join([*cases[: test["cases"]], sentinel]))


def batch() -> None:
    """Classes of distinct correct sources, against plain builds and runs of as many cases on both cores."""
    write_graded_tests(Path("tests"))
    for count in (100, 1000):
        Path(f"class{count}").mkdir()
        for index in range(count):
            Path(f"class{count}/{index}.cpp").write_text(f"{ANT.read_text()}int student{next(EDITS)};\n")
    script = """half() {
      for source in class1000/*[$1].cpp; do
        g++ "$source" -o "$1" "${@:2}"; for test in tests/*.in; do "./$1" <"$test" >>"$1.out"; done; rm "$1.out"
      done
    }; half 0-4 "$@" & half 5-9 "$@"; wait"""

    def graded(count: int) -> Run:
        return run([GRADER, "batch", 10161, f"class{count}", "--out", f"out{count}", "--jobs", 2], watch_memory=True)

    compare_with_loops("batch of 1,000", graded, 100, 1000, ["bash", "-c", script, "bash", *UVA_FLAGS])


CLASS_PROBLEMS = ("first", "second", "third")
CLASS_COMMAND = [GRADER, "class", "assignment.yaml", "download.zip", "--gradebook", "worksheet.csv", "--out", "out"]
CLASS_LOOP = """part() {
  for source in unpacked/*[$1]_assignsubmission_file/*.cpp; do
    g++ -std=gnu++20 -O2 -pipe -DONLINE_JUDGE -pthread "$source" -o "$1"; name=${source##*/}
    for test in "${name%.cpp}"/*.in; do "./$1" <"$test" >>"$1.out"; done; rm "$1.out"
  done
}; """


def write_assignment() -> None:
    """Three problems of 20 test files."""
    for seed, name in enumerate(CLASS_PROBLEMS):
        Path(name).mkdir()
        for index in range(20):
            test = Path(f"{name}/{index}.in")
            test.write_text(run([BUILD / "bin/testgen", 10161, "--cases", 2000, "--seed", 20 * seed + index]).out)
        run(
            [
                "bash",
                "-c",
                'for test in "$1"/*.in; do "$2" 10161 <"$test" >"${test%.in}.ans"; done',
                "bash",
                name,
                BUILD / "bin/reference",
            ]
        )
    problems = [{"name": name, "problem": name, "files": [f"{name}.*"], "points": 10} for name in CLASS_PROBLEMS]
    Path("assignment.yaml").write_text(json.dumps({"version": 1, "problems": problems}))


def write_download(count: int) -> None:
    """From Moodle. The sources are new each time, so that no build is in the cache."""
    for folder in ("out", "unpacked"):
        shutil.rmtree(folder, ignore_errors=True)
    with zipfile.ZipFile("download.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for index, name in itertools.product(range(count), CLASS_PROBLEMS):
            source = f"{ANT.read_text()}int student{next(EDITS)};\n"
            download.writestr(f"Student {index}_{index}_assignsubmission_file/{name}.cpp", source)
        download.extractall("unpacked")
    rows = "".join(f"Participant {index},Student {index},Submitted,,30.00,-\n" for index in range(count))
    Path("worksheet.csv").write_text(f"Identifier,Full name,Status,Grade,Maximum grade,Last modified\n{rows}")


def whole_class() -> None:
    """Against plain builds and runs on both cores. The rounds are short, since a machine's speed drifts."""
    write_assignment()

    def graded(count: int) -> Run:
        write_download(count)
        return run([*CLASS_COMMAND, "--jobs", 2], watch_memory=True)

    loops = ["bash", "-c", CLASS_LOOP + "part 0-4 & part 5-9; wait"]
    row("class of 30, s", lambda: graded(30).wall, lambda: run(loops).wall, "<= 1.15", 11)
    print(f"  grader's own memory, at 30 and 300: {graded(30).own_mib:.1f} then {graded(300).own_mib:.1f} MiB")


def class_on_one_core() -> None:
    """The class and the loop share a core at the same time, so that any drift slows both alike."""
    write_assignment()
    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    ratios = []
    for _ in range(5):
        write_download(10)
        commands: list[Command] = [[*CLASS_COMMAND, "--jobs", 1], ["bash", "-c", CLASS_LOOP + "part 0-9"]]
        started = [subprocess.Popen([*pinned, *map(str, words)], stdout=subprocess.DEVNULL) for words in commands]
        ours, loop = (cpu_until_end(process) for process in started)
        ratios.append(ours / loop)
    print(f"class of 10 beside its loop, CPU s: ratio {spread(ratios)}, target <= 1.15")


ROWS = {
    function.__name__: function
    for function in (tiny, stress, prove, compare, edit, preamble, listing, batch, whole_class, class_on_one_core)
}

if __name__ == "__main__":
    run_chosen_rows(ROWS)
