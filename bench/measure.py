"""Running and timing commands, for the benchmarks."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("PREJUDGE_BUILD", ROOT / "build"))
GRADER = BUILD / "bin/grader"
Command = Sequence[object]


@dataclass
class Run:
    wall: float
    cpu: float
    """Of all processes: the grader reaps its launchers, and they their programs."""
    own_mib: float
    """The peak of the process itself, without its children. 0 unless asked for."""
    out: str


def own_peak_mib(pid: int) -> float:
    for line in Path(f"/proc/{pid}/status").read_text().splitlines():
        if line.startswith("VmHWM:"):
            return int(line.split()[1]) / 1024
    return 0


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def cpu_until_end(process: subprocess.Popen[bytes]) -> float:
    """Of the process and all that it has started. No other child may be waited for meanwhile."""
    before = children_cpu()
    if process.wait() != 0:
        raise RuntimeError(f"status {process.returncode} from {process.args!r}")
    return children_cpu() - before


def run(command: Command, statuses: Sequence[int] = (0,), watch_memory: bool = False) -> Run:
    with tempfile.TemporaryFile("w+") as out:
        cpu, started, peak = children_cpu(), time.perf_counter(), 0.0
        process = subprocess.Popen([str(word) for word in command], stdin=subprocess.DEVNULL, stdout=out)
        while watch_memory and process.poll() is None:
            peak = max(peak, own_peak_mib(process.pid))
            time.sleep(min(0.002 + (time.perf_counter() - started) / 100, 0.1))
        if process.wait() not in statuses:
            raise RuntimeError(f"status {process.returncode} from {command[:6]}")
        wall = time.perf_counter() - started
        out.seek(0)
        return Run(wall, children_cpu() - cpu, peak, out.read())


def spread(values: Sequence[float]) -> str:
    def show(value: float) -> str:
        return f"{value:,.0f}" if value >= 1000 else f"{value:.3g}"

    return f"{show(statistics.median(values))} ({show(min(values))} to {show(max(values))})"


def interleave(first: Callable[[], float], second: Callable[[], float], rounds: int) -> tuple[list[float], list[float]]:
    """Measures the two in turn, after one round that is not counted."""
    pairs = [(first(), second()) for _ in range(rounds + 1)][1:]
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


def row(title: str, ours: Callable[[], float], baseline: Callable[[], float], target: str, rounds: int = 7) -> None:
    mine, theirs = interleave(ours, baseline, rounds)
    ratios = [a / b for a, b in zip(mine, theirs)]
    figures = f"{statistics.median(mine):,.3f} against {statistics.median(theirs):,.3f}"
    print(f"{title}: ratio {spread(ratios)}, target {target}; {figures}", flush=True)


@contextmanager
def scratch() -> Iterator[None]:
    """Works in a temporary folder, with an empty cache."""
    with tempfile.TemporaryDirectory(prefix="prejudge-bench.") as folder:
        os.chdir(folder)
        os.environ["XDG_CACHE_HOME"] = folder + "/cache"
        yield
        os.chdir(ROOT)


def library() -> list[str]:
    """The numbers of the shipped problems whose reference is a source."""
    return sorted((file.parent.name for file in ROOT.glob("problems/[0-9]*/reference.cpp")), key=int)


def chosen(names: Collection[str], kind: str) -> list[str]:
    """Those that the command line names, or else all."""
    if not set(sys.argv[1:]) <= set(names):
        sys.exit(f"The {kind} are: {' '.join(names)}")
    return sys.argv[1:] or list(names)


def run_chosen_rows(rows: Mapping[str, Callable[[], None]]) -> None:
    for name in chosen(rows, "rows"):
        with scratch():
            rows[name]()
