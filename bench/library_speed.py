#!/usr/bin/env python3
"""library_speed.py [NUMBER...]: the wait for the verdict on a right solution in C++, with an empty cache and again.

The solution is the problem's reference. It is judged as it is, and with <bits/stdc++.h> in place of its headers.
"""

import re
import shutil
from pathlib import Path

from measure import GRADER, ROOT, chosen, library, run, scratch, spread


def with_all_headers(source: str) -> str:
    return "#include <bits/stdc++.h>\n" + re.sub(r"(?m)^#include.*\n", "", source)


def time_twice(name: str, source: str) -> tuple[float, float]:
    solution = Path(f"{name}.cpp")
    solution.write_text(source)
    shutil.rmtree("cache", ignore_errors=True)
    return run([GRADER, solution]).wall, run([GRADER, solution]).wall


if __name__ == "__main__":
    waits: dict[str, list[tuple[float, float]]] = {"Its own headers": [], "<bits/stdc++.h>": []}
    with scratch():
        for name in chosen(library(), "problems"):
            source = (ROOT / "problems" / name / "reference.cpp").read_text()
            for times, text in zip(waits.values(), (source, with_all_headers(source)), strict=True):
                times.append(time_twice(name, text))
            print(name, *(f"{wait:.2f}" for times in waits.values() for wait in times[-1]), flush=True)
    for title, times in waits.items():
        first, again = zip(*times, strict=True)
        print(f"{title}, s: first {spread(first)}, target 3; again {spread(again)}, target 0.5")
